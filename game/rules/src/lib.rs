//! The rules of Castle Defense. They know no engine, clock, file or language.
//!
//! [`Content`] turns a round into a [`Setup`]. A [`Battle`] takes that, a [`Layout`] and a seed,
//! and then [`Command`]s, one tick at a time; it answers with [`Event`]s. A [`Run`] feeds a battle
//! from a player, a [`Bot`] or a [`Replay`] and records it. A [`Profile`] keeps the rewards.

mod battle;
mod bot;
pub mod content;
mod geometry;
mod ids;
mod layout;
mod number;
mod problem;
mod profile;
mod random;
mod replay;
mod reward;
mod run;
pub mod text_file;

pub use battle::{Battle, Command, Event, Monster, MonsterId, Outcome, Phase, Setup, Spawn};
pub use bot::{Bot, BotKind, BotSkill};
pub use content::{Content, Difficulty, Rank};
pub use geometry::{FIELD_SIZE, Point, Vec2};
pub use ids::{Id, RoundId, SpeciesId, StageId};
pub use layout::{Layout, LayoutFault, Zone};
pub use number::{Real, Whole};
pub use problem::Problem;
pub use profile::{Best, Profile};
pub use replay::Replay;
pub use reward::{Level, Settlement};
pub use run::{Pilot, Run, Summary};

/// The rules always advance in steps of this many to the second, whatever the frame rate.
pub const TICKS_PER_SECOND: u32 = 60;

fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as u32
}
