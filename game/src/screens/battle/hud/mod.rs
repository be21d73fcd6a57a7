//! The readouts and buttons round a battle.

mod abilities;
mod readouts;
mod widgets;

pub use abilities::has_bag;
pub use readouts::{Hint, HudTexts};
pub use widgets::HudWidgets;
