//! `rules/hub.json`: when the shaman's house opens, the reaper's curses and the shrine's upgrades.

use super::{Modifier, Perk, Price, SchemaLink};
use crate::{BlessingId, CurseId, RoundId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HubRules {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// The round whose clear opens the house.
    pub(crate) after: RoundId,
    pub(crate) shrine_after: RoundId,
    pub(crate) curses_after: RoundId,
    pub blessings: Vec<Blessing>,
    pub curses: Vec<Curse>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blessing {
    pub id: BlessingId,
    /// What each rank adds.
    pub modifier: Modifier,
    /// Honbaek for each rank.
    pub prices: Vec<Price>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Curse {
    pub id: CurseId,
    /// The handicap, and what it multiplies `honbaek` by.
    pub perk: Perk,
}

impl HubRules {
    pub(crate) fn blessing(&self, id: &BlessingId) -> Option<&Blessing> {
        self.blessings.iter().find(|blessing| blessing.id == *id)
    }

    pub(crate) fn curse(&self, id: &CurseId) -> Option<&Curse> {
        self.curses.iter().find(|curse| curse.id == *id)
    }
}
