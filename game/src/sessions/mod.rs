//! What a screen shares with the scripts of its scene: a battle or a Grove that is being played.

mod battle;
mod grove;

pub use battle::{
    Ability, Actor, Banner, BattleSession, BattleStyle, Cloud, Control, FeatureSpot, Hit, Receipt,
    is_won, pays_gold, stand_of,
};
pub use grove::{GroveLevel, GroveSession};
