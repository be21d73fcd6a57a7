//! What goes into a battle, and what comes out.

use super::MonsterId;
use crate::{Point, Rank, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    Tap(Point),
    /// While on, the castle loses no HP.
    GodMode(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A monster's first appearance, in the sky over `zone` (an index into the layout's zones).
    Spawned {
        monster: MonsterId,
        rank: Rank,
        zone: usize,
        at: Vec2,
    },
    Landed {
        monster: MonsterId,
        rank: Rank,
        zone: usize,
        at: Vec2,
    },
    Missed {
        at: Vec2,
    },
    Hit {
        monster: MonsterId,
        damage: u32,
        at: Vec2,
    },
    /// Follows the `Hit` that did it.
    Killed {
        monster: MonsterId,
        rank: Rank,
        at: Vec2,
    },
    /// It reached the gate, and the ward is hurling it back.
    Arrived {
        monster: MonsterId,
        damage: u32,
    },
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    Cleared,
    CastleFell,
    TimedOut,
}
