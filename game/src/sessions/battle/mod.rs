//! One battle as it is being played, in a round or a hunt.

mod ability;
mod acting;
mod actor;
mod cast;
mod crowd;
mod reticle;
mod session;
mod spots;
mod style;
mod swipe;

pub use ability::{Ability, Control};
pub use actor::{Actor, Hit, stand_of};
pub use session::{Banner, BattleSession, Receipt, is_won, pays_gold};
pub use spots::{Cloud, FeatureSpot};
pub use style::BattleStyle;
