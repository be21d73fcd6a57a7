//! One battle as it is being played, in a round or a hunt.

mod ability;
mod crowd;
mod reticle;
mod session;
mod style;

pub use ability::Ability;
pub use session::{BattleSession, Receipt, is_won, pays_gold};
pub use style::BattleStyle;
