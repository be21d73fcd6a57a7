//! What a screen shares with the scripts of its scene: a battle or a Grove that is being played.

mod battle;
mod grove;

pub use battle::{
    Ability, BattleSession, BattleStyle, Cloud, FeatureSpot, Receipt, is_won, pays_gold,
};
pub use grove::{GroveLevel, GroveSession};
