use super::{ByRank, SchemaLink};
use crate::{Real, Whole};
use schemars::JsonSchema;
use serde::Deserialize;

/// `rules/growth.json`: what battles pay, and what a level costs.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Growth {
    #[serde(rename = "$schema", default)]
    _schema: SchemaLink,
    pub victory_gold: Whole<0, 1_000_000>,
    /// Paid on top of a victory in a round with a mini-boss.
    pub elite_gold: Whole<0, 1_000_000>,
    /// Multiplied by the stage's number.
    pub kill_gold: ByRank<Whole<0, 10_000>>,
    /// Multiplied by the stage's number.
    pub kill_xp: ByRank<Whole<0, 10_000>>,
    pub level_xp: LevelCurve,
}

/// The XP from one level to the next is `base × level ^ exponent`, rounded.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelCurve {
    pub base: Whole<1, 1_000_000>,
    pub exponent: Real<0, 4>,
    pub top_level: Whole<1, 1000>,
}
