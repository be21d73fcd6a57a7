//! The readouts and buttons round a battle.

mod abilities;
mod arrangement;
mod hints;
mod readouts;
mod widgets;

pub use abilities::has_bag;
pub use abilities::is_gauge_pressing;
pub use hints::{Hint, Pointing};
pub use readouts::HudTexts;
pub use widgets::HudWidgets;
