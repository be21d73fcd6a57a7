//! The requests for the screens that lead to each other. They stand here so that no screen imports
//! another in a circle. A screen that only one other leads to can keep its request in its own folder.

use crate::{context::Context, level::SceneFault};
use castle_rules::{Replay, RoundId, Run, SuspendedHunt};

pub struct ToTitle;

/// By the stage's number.
pub struct ToMap(pub u32);

#[derive(Default)]
pub struct ToHub {
    /// The round that the player was about to play.
    pub next_round: Option<RoundId>,
}

#[derive(Default)]
pub struct ToGrove {
    pub as_strip: bool,
}

pub struct ToEnding;

pub enum ToRound {
    /// With a stop before it, for the loadout and the mounts.
    Prepare(RoundId),
    Play(RoundId),
    /// One that was interrupted, as it stood.
    Resume(Box<Run>),
    Watch(Box<Replay>),
}

pub enum ToHunt {
    /// By the ground's number.
    Begin(u32),
    Resume(Box<SuspendedHunt>),
    Watch(Box<Replay>),
}

/// Paths in the data folder.
pub struct SceneFiles {
    pub scene: String,
    /// In `audio/music/`, without `.ogg`. `None` is the menus' music.
    pub music: Option<String>,
}

impl SceneFiles {
    pub fn new(scene: impl Into<String>, music: Option<&str>) -> Self {
        Self { scene: scene.into(), music: music.map(Into::into) }
    }
}

/// Why a screen cannot open, for the player to read.
pub struct OpenError(pub Vec<String>);

impl From<String> for OpenError {
    fn from(cause: String) -> Self {
        Self(vec![cause])
    }
}

impl From<Vec<SceneFault>> for OpenError {
    fn from(faults: Vec<SceneFault>) -> Self {
        Self(faults.into_iter().map(|fault| fault.cause).collect())
    }
}

impl ToHunt {
    /// A suspended hunt comes before a new one, which would take its file.
    pub fn on(ground: u32, ctx: &Context) -> Self {
        match ctx.player.saves.hunt().filter(|_| ctx.bot.is_none()) {
            Some(hunt) => Self::Resume(Box::new(hunt.clone())),
            None => Self::Begin(ground),
        }
    }
}
