//! `rules/grove.json`: the idle mode's numbers. Lengths are in field units.

use super::{SchemaLink, Share};
use crate::{
    ItemId, Real, RoundId, SpeciesId, SuitId, Whole,
    grove::{Building, Slot},
};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

type Mana = Whole<0, 1000>;
type Duration = Real<10, 3600>;
type Distance = Whole<0, 1000>;
/// Units a second, in steps of ten.
type WalkSpeed = Whole<10, 1000>;
type StatPoints = Real<0, 100>;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GroveRules {
    #[serde(rename = "$schema", default)]
    _schema: SchemaLink,
    /// The round whose clear opens the Grove.
    pub(crate) after: RoundId,
    /// The longest absence that it lives through. Without this, it runs only while it is shown.
    #[serde(default)]
    pub(crate) most_hours_away: Whole<0, 100>,
    pub tree: TreeRules,
    pub villagers: VillagerRules,
    pub(crate) waves: WaveRules,
    pub buildings: BuildingRules,
    pub gear: SuitRules,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TreeRules {
    pub(crate) first_mana: Mana,
    /// What the tree holds in the smallest territory.
    pub(crate) most_mana: Whole<1, 1000>,
    pub(crate) most_mana_per_step: Mana,
    pub(crate) mana_per_kill: Mana,
    pub(crate) mana_on_shrink: Mana,
    pub villager_price: Mana,
    pub widen_price: Mana,
    /// With nobody alive in the smallest territory, a villager is born after this long.
    pub(crate) rebirth_seconds: Duration,
    pub(crate) plant_seconds: Duration,
    pub plant_mana: Mana,
    /// No building stands this near the trunk's middle.
    pub(crate) clearance: Distance,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VillagerRules {
    pub(crate) hp: Real<100, 100>,
    /// With the club that each is born with.
    pub(crate) attack: StatPoints,
    pub(crate) defence: StatPoints,
    pub(crate) hp_per_level: Real<0, 10>,
    /// Shared by the survivors.
    pub(crate) xp_per_fight: Whole<0, 1000>,
    /// From level n to the next takes n times this.
    pub(crate) xp_per_level: Whole<1, 1000>,
    /// How many live in the smallest territory.
    pub(crate) room: Whole<1, 100>,
    pub(crate) room_per_step: Whole<0, 100>,
    pub per_party: Whole<1, 6>,
    pub(crate) patrol_speed: WalkSpeed,
    /// Towards a monster, the tree or the arena.
    pub(crate) hurry_speed: WalkSpeed,
    /// A party this near a monster fights it.
    pub(crate) reach: Whole<120, 1000>,
    /// How long a party stands still after a fight.
    pub(crate) brawl_seconds: Duration,
    /// A party goes to rest once one of it has less than this share of its HP.
    pub(crate) rest_below: Share,
    /// From no HP to full, on patrol.
    pub(crate) heal_seconds: Duration,
    /// Likewise, under the tree.
    pub(crate) rest_seconds: Duration,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WaveRules {
    /// From one wave to the next. They come from each side in turn.
    pub seconds: Duration,
    /// How far outside the barrier the first of a wave lands.
    pub landing: Distance,
    pub speed: WalkSpeed,
    pub blow_seconds: Duration,
    /// A monster gives up and leaves after this many.
    pub blows: Whole<1, 1000>,
    pub most: Whole<1, 200>,
    pub foes: Vec<Foe>,
    pub tiers: Vec<Tier>,
    pub beyond: Beyond,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Foe {
    pub species: SpeciesId,
    /// Whose material its corpse gives.
    pub set: SuitId,
    pub hp: Real<10, 1000>,
    /// Also the mana that a blow on the barrier drains.
    pub attack: Whole<1, 100>,
    pub defence: StatPoints,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tier {
    /// A wave's monsters take these in turn.
    pub species: Vec<SpeciesId>,
    pub count: Whole<1, 6>,
    #[serde(default)]
    pub boost: FoeBoost,
}

/// Added to a foe's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FoeBoost {
    pub hp: Real<0, 80>,
    pub attack: Whole<0, 80>,
    pub defence: Real<0, 80>,
}

/// After the last tier its wave repeats, and each tier adds `boost` again.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Beyond {
    /// Whose material these monsters give in place of their own.
    pub set: SuitId,
    pub boost: FoeBoost,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuildingRules {
    /// One that is not listed is free.
    pub(crate) prices: BTreeMap<Building, Mana>,
    pub width: Distance,
    /// The least gap to another building, the tree's clearance or the barrier.
    pub(crate) margin: Distance,
    pub(crate) porter_speed: WalkSpeed,
    /// How long a corpse lasts with no dismantler to fetch it.
    pub(crate) rot_seconds: Duration,
    pub(crate) most_corpses: Whole<1, 200>,
    pub(crate) dismantle_seconds: Duration,
    /// Each try on a corpse gives one material with `chance`.
    pub(crate) tries: Whole<1, 20>,
    pub(crate) chance: Share,
    pub(crate) craft_seconds: Duration,
    /// The materials in one piece.
    pub(crate) craft_price: Whole<1, 100>,
    /// From one capture to the next.
    pub(crate) cage_seconds: Duration,
    pub summon_price: Mana,
    /// The arena leaves the tree this much mana.
    pub summon_above: Mana,
    pub(crate) bout_seconds: Duration,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SuitRules {
    /// How many a new piece lasts.
    pub(crate) fights: Whole<1, 100>,
    /// The most that absorbing can make of that.
    pub(crate) most_fights: Whole<1, 100>,
    /// The pieces that the stock keeps of each slot. One more is absorbed.
    pub(crate) spares: Whole<1, 8>,
    /// What each level above the first adds to a piece's stat.
    pub(crate) stat_per_level: Real<0, 5>,
    /// In the order in which the workshop makes them.
    pub slots: Vec<SlotRule>,
    pub sets: Vec<Suit>,
    /// The materials of each set that stay when a cart leaves by itself.
    pub reserve: Whole<0, 1000>,
    pub(crate) most_materials: Whole<1, 10_000>,
    /// No cart brings an item of which the bag holds this many.
    pub(crate) blacksmith_holds: Whole<0, 999>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SlotRule {
    pub slot: Slot,
    pub stat: Virtue,
    /// At level 1.
    pub(crate) amount: StatPoints,
}

/// A villager's stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Virtue {
    Hp,
    Attack,
    Defence,
}

/// A set of villager gear, and the material that it is made of.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Suit {
    pub id: SuitId,
    /// That of a new piece. The set of `beyond` is cut to fit: this is its most at the first of
    /// those tiers, and each further one adds 1.
    pub level: Whole<1, 99>,
    /// What the blacksmith makes of `load` of its material.
    pub item: ItemId,
    pub load: Whole<1, 1000>,
}

impl GroveRules {
    pub fn price_of(&self, building: Building) -> u32 {
        self.buildings.prices.get(&building).map_or(0, |price| price.get())
    }

    /// The species that come here, and that the arena can summon.
    pub fn species(&self) -> impl Iterator<Item = &SpeciesId> {
        self.waves.foes.iter().map(|foe| &foe.species)
    }

    /// Those after it are the manastone tiers.
    pub fn last_listed_tier(&self) -> u32 {
        self.waves.tiers.len() as u32
    }

    pub(crate) fn foe(&self, species: &SpeciesId) -> Option<&Foe> {
        self.waves.foes.iter().find(|foe| foe.species == *species)
    }
}
