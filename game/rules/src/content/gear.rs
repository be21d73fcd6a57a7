//! `rules/gear.json`: what gear can be, how often it drops, and what the blacksmith asks.

use super::{
    ByRank, Modifier, Perk, Price, SchemaLink,
    effect::Share,
    items::{DropRate, Goods},
};
use crate::{AffixId, Real, RoundId, SetId, SoulId, WardenId, WeaponId, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

pub type ItemLevel = Whole<1, 100>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GearRules {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// The round whose clear brings gear, materials and the bag.
    pub(crate) after: RoundId,
    pub(crate) drops: ByRank<DropRate>,
    /// The share of drops that is for a soul, once there is one.
    pub(crate) soul_share: Share,
    /// The item level that each stage drops. Later stages have the last.
    pub(crate) stage_levels: Vec<ItemLevel>,
    /// From item level 1.
    pub(crate) levels: Vec<LevelRules>,
    /// Normal, magic, rare and legendary.
    pub(crate) rarities: [RarityRules; 4],
    pub(crate) affixes: Vec<Affix>,
    pub sets: Vec<GearSet>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRules {
    /// Multiplies each affix.
    pub scale: Real<1, 100>,
    /// To reach this level from the one before.
    #[serde(default)]
    pub fee: Fee,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RarityRules {
    /// Of all drops.
    pub share: Share,
    pub affixes: Whole<1, 8>,
    /// To reach this rarity from the one before.
    #[serde(default)]
    pub fee: Fee,
    /// What scrapping a piece gives.
    pub scrap: Goods,
}

/// What the blacksmith asks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Fee {
    pub gold: Price,
    pub materials: Goods,
}

#[derive(EnumIter, IntoStaticStr, PartialOrd, Ord)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    #[default]
    Normal,
    Magic,
    Rare,
    /// Always part of a set.
    Legendary,
}

/// A soul's slots open in this order.
#[derive(EnumIter, IntoStaticStr, PartialOrd, Ord)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GearSlot {
    Head,
    Body,
    Feet,
    Accessory,
    Special,
}

#[derive(EnumIter, IntoStaticStr, PartialOrd, Ord)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wearer {
    Warden,
    Soul,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Affix {
    pub id: AffixId,
    /// At item level 1.
    pub modifier: Modifier,
    /// All worn gear together gives the modifier this many times over, at most.
    pub most: Real<1, 100>,
    /// The warden's slots that it comes on.
    #[serde(default)]
    pub warden: Vec<GearSlot>,
    /// The soul's.
    #[serde(default)]
    pub soul: Vec<GearSlot>,
    /// Whether every piece for those slots has it.
    #[serde(default)]
    pub always: bool,
    /// The least rarity that has it.
    #[serde(default)]
    pub rarity: Rarity,
    /// How much it counts when the best gear is picked.
    #[serde(default = "Real::<0, 100>::one")]
    pub worth: Real<0, 100>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GearSet {
    pub id: SetId,
    pub owner: SetOwner,
    /// A soul's own are in `souls.json`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) bonuses: Vec<SetBonus>,
}

/// Refining makes pieces of the set of whoever is chosen. Any warden gets a warden set's bonuses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SetOwner {
    Warden(WardenId),
    Soul(SoulId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SetBonus {
    pub pieces: Whole<1, 5>,
    #[serde(default)]
    pub perk: Perk,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) weapon: Option<WeaponBonus>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeaponBonus {
    pub id: WeaponId,
    /// Multiplies its listed damage.
    #[serde(default = "Real::<1, 100>::one")]
    pub power: Real<1, 100>,
    /// Whether it fights evolved, at any level and without a chest.
    #[serde(default)]
    pub evolves: bool,
}

impl Rarity {
    pub fn next(self) -> Option<Self> {
        <Self as strum::IntoEnumIterator>::iter().find(|&other| other > self)
    }
}

impl Affix {
    pub fn fits(&self, wearer: Wearer, slot: GearSlot) -> bool {
        match wearer {
            Wearer::Warden => self.warden.contains(&slot),
            Wearer::Soul => self.soul.contains(&slot),
        }
    }
}

impl GearSet {
    pub fn wearer(&self) -> Wearer {
        match self.owner {
            SetOwner::Warden(_) => Wearer::Warden,
            SetOwner::Soul(_) => Wearer::Soul,
        }
    }
}

impl GearRules {
    pub fn set(&self, id: &SetId) -> Option<&GearSet> {
        self.sets.iter().find(|set| set.id == *id)
    }

    pub fn top_level(&self) -> u32 {
        self.levels.len() as u32
    }

    /// What scrapping a piece gives.
    pub fn scrap(&self, rarity: Rarity) -> &Goods {
        &self.rarity(rarity).scrap
    }

    pub(crate) fn affix(&self, id: &AffixId) -> Option<&Affix> {
        self.affixes.iter().find(|affix| affix.id == *id)
    }

    pub(crate) fn rarity(&self, rarity: Rarity) -> &RarityRules {
        &self.rarities[rarity as usize]
    }

    /// Past the table's end it is the last.
    pub(crate) fn level(&self, level: u32) -> &LevelRules {
        &self.levels[level.clamp(1, self.top_level()) as usize - 1]
    }

    pub(crate) fn stage_level(&self, stage: u32) -> u32 {
        self.stage_levels[(stage as usize).clamp(1, self.stage_levels.len()) - 1].get()
    }
}
