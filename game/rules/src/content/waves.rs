//! A round's shape outside Classic: who gathers on the storm cloud, and where and when they drop.

use super::{
    effect::{Period, Seconds},
    is_default,
};
use crate::{Real, SpeciesId, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_WAVES: usize = 40;
pub(crate) const MAX_GROUPS: usize = 64;
/// In one round.
pub(crate) const MAX_MONSTERS: u32 = 20_000;

/// The `number` of a `Spawner` in the stage's scene.
pub type ZoneNumber = Whole<1, 64>;

/// The numbers of the storm cloud.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StormRules {
    /// In a round with waves, this replaces the one in `battle.json`.
    pub fall_seconds: Real<5, 60>,
    /// Seconds between two monsters of a group on one zone, unless the group has its own.
    pub gap: Seconds,
    /// The least time that a whole wave is seen on the cloud.
    pub warning_seconds: Seconds,
    /// With no monster on the field, the next wave waits no longer than this.
    pub longest_lull: Period,
    /// For each second by which a wave is called early, times the stage's number.
    pub gold_per_second: Real<0, 100>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// Seconds from the last drop of the wave before. It also waits until all of it has appeared.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wait: Seconds,
    /// It comes with a drum and a banner.
    #[serde(default, skip_serializing_if = "is_default")]
    pub big: bool,
    pub groups: Vec<Group>,
    /// Only in the last wave: where the mini-boss or boss drops. Without this, on the round's first zone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub champion: Option<ChampionDrop>,
}

/// Monsters that drop in a row. They take its species in turn, and its zones in turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Group {
    /// Without it, the group has a `share` of the monsters that the round's counts leave over.
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<Whole<1, MAX_MONSTERS>>,
    #[serde(skip_serializing_if = "is_default")]
    pub share: Whole<1, 100>,
    /// Without it, the round's.
    #[serde(skip_serializing_if = "is_default")]
    pub species: Vec<SpeciesId>,
    /// Without it, the round's.
    #[serde(skip_serializing_if = "is_default")]
    pub zones: Vec<ZoneNumber>,
    /// Seconds from the wave's start to its first drop.
    #[serde(skip_serializing_if = "is_default")]
    pub after: Seconds,
    /// Seconds between two drops on one zone. Without it, `storm.gap` in `combat.json`.
    #[serde(skip_serializing_if = "is_default")]
    pub gap: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a place, such as {\"zone\": 3}")]
pub struct ChampionDrop {
    pub zone: ZoneNumber,
    /// Seconds from the wave's start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: Seconds,
}
