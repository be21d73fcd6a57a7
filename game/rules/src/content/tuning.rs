use super::{ByRank, HitPoints, Rank, SchemaLink};
use crate::{Real, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// `rules/battle.json`: the numbers that every round shares. Lengths are in field units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    pub(crate) castle_hp: Whole<1, 1000>,
    pub(crate) arrival_damage: Whole<1, 1000>,
    pub(crate) tap_damage: HitPoints,
    /// How far outside a monster a finger may land and still hit it.
    pub(crate) tap_slack: Real<0, 500>,
    pub(crate) fall_seconds: Real<5, 60>,
    /// The flight from the gate back to the sky.
    pub(crate) hurl_seconds: Real<5, 60>,
    /// Units a second.
    pub(crate) walk_speed: Real<100, 2000>,
    /// The share of its distance from the zone's centre that a monster still keeps at the gate.
    pub(crate) spread_at_gate: Real<0, 1>,
    pub(crate) bodies: ByRank<Body>,
    pub(crate) two_star_arrivals: Whole<0, 1000>,
    pub(crate) three_star_arrivals: Whole<0, 1000>,
    pub(crate) score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Body {
    pub radius: Real<500, 250>,
    pub slowdown: Real<10, 100>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    pub kill: ByRank<Whole<0, 100_000>>,
    pub per_castle_hp: Whole<0, 100_000>,
    pub per_second_left: Whole<0, 100_000>,
}

impl Tuning {
    pub fn castle_hp(&self) -> u32 {
        self.castle_hp.get()
    }

    pub fn two_star_arrivals(&self) -> u32 {
        self.two_star_arrivals.get()
    }

    pub fn three_star_arrivals(&self) -> u32 {
        self.three_star_arrivals.get()
    }

    /// How far outside a monster's radius a tap still hits, in field units.
    pub fn tap_slack(&self) -> f32 {
        self.tap_slack.as_f32()
    }

    pub fn radius(&self, rank: Rank) -> f32 {
        self.bodies[rank].radius.as_f32()
    }

    /// Units a second.
    pub fn walk_speed(&self, rank: Rank) -> f32 {
        self.walk_speed.as_f32() / self.bodies[rank].slowdown.as_f32()
    }
}
