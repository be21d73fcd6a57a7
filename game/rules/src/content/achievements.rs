//! `rules/achievements.json`.

use super::{Difficulty, Price, SchemaLink, items::Goods};
use crate::{AchievementId, Look, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum_macros::{EnumCount, EnumIter, IntoStaticStr};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Achievements {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    pub achievements: Vec<Achievement>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub id: AchievementId,
    /// A sprite, shown on its medal.
    pub look: Look,
    pub count: Measure,
    pub at_least: Whole<1, 1_000_000_000>,
    pub reward: Prize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Prize {
    pub gold: Price,
    pub honbaek: Price,
    pub items: Goods,
}

/// Something about a profile that can be counted.
#[derive(IntoStaticStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Feat(Feat),
    /// Rounds cleared on this difficulty.
    Clears(Difficulty),
    Stars(Difficulty),
    Level,
    /// Species captured.
    Codex,
    Relics,
    Cards,
    Evolutions,
    /// Ranks bought at the shrine.
    Blessings,
    /// The most worn pieces of one set.
    SetPieces,
}

/// Counted as it happens.
#[derive(IntoStaticStr, EnumIter, EnumCount, PartialOrd, Ord)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    #[default]
    Kills,
    Crits,
    CardsPlayed,
    SoulSkills,
    /// Bosses' tricks that were answered.
    Tricks,
    /// Of yin or yang.
    Extremes,
    Consumables,
    GearFound,
    /// Levels and rarities that the blacksmith has added.
    GearUpgrades,
    /// The most curses that a round has been cleared under.
    Curses,
}
