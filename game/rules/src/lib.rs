//! The rules of Castle Defense. They know no engine, clock, file or language.
//!
//! [`Content`] turns a round into a [`Setup`]. A [`Battle`] takes that, a [`Layout`] and a seed,
//! and then [`Command`]s, one tick at a time; it answers with [`Event`]s. A [`Run`] feeds a battle
//! from a player, a [`Bot`] or a [`Replay`] and records it. A [`Profile`] keeps the rewards.
//! Outside Classic, its [`Loadout`] becomes the setup's [`Kit`], and the battle has a [`Combat`].
//! A Night Hunt is the same battle with a [`HuntPlan`] and a [`Terrain`], and so with a [`Hunt`].
//! The idle mode is a small world of its own, in [`grove`]. A [`pack`] is a content of its own making.

mod battle;
mod bot;
pub mod content;
mod demo;
mod fixed;
mod gear;
mod geometry;
pub mod grove;
mod hunt_plan;
mod ids;
mod kit;
mod layout;
mod level;
mod loadout;
mod number;
pub mod pack;
mod problem;
mod profile;
mod random;
mod replay;
mod run;
mod save;
mod settlement;
mod shared;
mod terrain;
pub mod text_file;

pub use battle::{
    Battle, Build, Choice, Combat, Command, Condition, Dash, Event, FeatureState, Fighter, Finger,
    Gauge, Gem, Hand, Held, Hunt, LaidPatch, LandmarkSite, Missile, Monster, MonsterId, Outcome,
    Phase, Pickup, PickupKind, Refusal, Role, Setup, Snapshot, SoulState, Source, Spawn, Spoils,
    Storm, Token, TraitState, Turret, Volley, WardenState, WavePlan,
};
pub(crate) use battle::{Loot, LootOdds};
pub use bot::{Bot, BotKind, BotSkill};
pub use content::{Content, Difficulty, Rank};
pub use demo::{Demo, Exhibit};
pub use fixed::Fixed;
pub use gear::Gear;
pub use geometry::{FIELD_SIZE, Heading, Point, Vec2};
pub use hunt_plan::HuntPlan;
pub use ids::{
    AchievementId, AffixId, BlessingId, CardId, CurseId, EventId, FeatureId, Id, ItemId,
    LandmarkId, Look, PackId, PassiveId, RelicId, RoleId, RoundId, SetId, SoulId, SpeciesId,
    StageId, SuitId, WardenId, WeaponId, WorkId,
};
pub use kit::{Companion, Kit, MountedWeapon, Supply};
pub use layout::{FeatureSite, Layout, LayoutFault, Zone};
pub use level::Level;
pub use loadout::{Loadout, SoulChoice, WeaponChoice};
pub use number::{Real, Whole};
pub use problem::Problem;
pub use profile::{
    Armoury, Belonging, Best, Cost, Denial, Gain, GearId, HuntRecord, Order, OwnedGear,
    OwnedWeapon, Profile, Unlocks,
};
pub use replay::Replay;
pub use run::{Pilot, Run, Summary};
pub use save::{HuntFile, Save, SuspendedHunt};
pub use settlement::{HuntResult, Settlement};
pub use shared::Shared;
pub use terrain::{Chunk, Obstacle, Plot, Terrain, TerrainFault};

/// The rules always advance in steps of this many to the second, whatever the frame rate.
pub const TICKS_PER_SECOND: u32 = 60;

fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as u32
}

fn unknown(kind: &str, id: &impl std::fmt::Display) -> String {
    format!("there is no {kind} `{id}`")
}
