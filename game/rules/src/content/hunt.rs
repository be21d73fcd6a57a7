//! `rules/hunt.json`: Night Hunt's numbers, waves and grounds.

use super::{
    Amount, ByRank, Effect, GroundEvent, ItemLevel, Landmark, Length, Modifier, Period, Price,
    SchemaLink, Seconds, Share, Speed, Weapon, is_default, tuning::Body,
};
use crate::{Id, PassiveId, Real, RoundId, SpeciesId, StageId, WeaponId, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

type Factor = Real<1, 1000>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HuntRules {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// The round whose clear opens the first ground.
    pub(crate) after: RoundId,
    pub(crate) night: Night,
    /// A win opens the next.
    pub grounds: Vec<HuntingGround>,
}

/// What all grounds share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Night {
    pub warden: WardenMovement,
    pub monsters: Chasers,
    pub drops: Drops,
    pub levels: Levels,
    pub wave_seconds: Whole<1, 600>,
    /// Rings of the first wave's monsters that are there from the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<OpeningRing>,
    pub waves: Vec<HuntWave>,
    pub overtime: Overtime,
    /// A win pays as much as this many more minutes.
    pub victory_minutes: Whole<0, 100>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct OpeningRing {
    pub count: Whole<1, 200>,
    /// From the warden.
    pub distance: Length,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WardenMovement {
    pub speed: Speed,
    /// The most that the `speed` stat can make of that.
    pub top_speed: Speed,
    pub radius: Real<100, 100>,
    /// After a hit, nothing hurts for this long.
    pub grace_seconds: Period,
    /// They hold for the whole hunt.
    pub modifiers: Vec<Modifier>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chasers {
    /// With `bodies`, it replaces that of `battle.json`.
    pub walk_speed: Real<100, 2000>,
    pub bodies: ByRank<Body>,
    /// Multiplies a wave's HP.
    pub hp: ByRank<Factor>,
    /// The power of a touch.
    pub touch: ByRank<Amount>,
    /// Beyond this many at once, only elites and bosses come.
    pub most: Whole<1, 2000>,
    /// How near the warden one must be to throw, summon, blink or play a trick.
    pub acts_within: Length,
    pub shot_speed: Speed,
    /// How long before a boss its warning comes.
    pub warning_seconds: Seconds,
    /// Only one in this many ordinary kills feeds the soul, the gauge, triggers and loot.
    pub kills_per_reward: Whole<1, 1000>,
    /// Whether one that meets an obstacle walks round it. Otherwise it only slides along.
    #[serde(default, skip_serializing_if = "is_default")]
    pub walk_round: bool,
    /// Whether they keep their kinds, sizes, toughness and traits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keep_traits: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Drops {
    /// What a kill's gem is worth.
    pub gem: ByRank<Whole<1, 10_000>>,
    /// Within this distance a gem flies to the warden.
    pub pull: Length,
    /// Beyond this many, gems merge.
    pub most_gems: Whole<1, 2000>,
    /// The chance that a rewarded kill leaves food.
    pub food: Share,
    /// The share of full HP that food gives.
    pub food_heals: Share,
    /// The chance that a rewarded kill leaves a lodestone, which pulls in every gem.
    pub lodestone: Share,
    /// The levels that a chest gives when it has nothing to evolve.
    pub chest_levels: Whole<0, 8>,
    /// The gold in place of a level, once nothing is left to raise.
    pub spare_gold: Whole<0, 1000>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Levels {
    /// From level n to the next takes `a + b n + c n²` XP.
    pub xp: (Real<100, 10_000>, Amount, Amount),
    pub choices: Whole<1, 4>,
    /// How often in a hunt the player can ask for other choices.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rerolls: Whole<0, 99>,
    /// How many things the player can strike from a hunt's offers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub banishes: Whole<0, 99>,
    /// The share of the next level's XP that taking nothing gives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skip_xp: Share,
    pub weapon_slots: Whole<1, 7>,
    pub passive_slots: Whole<0, 7>,
    pub passive_ranks: Whole<1, 9>,
    /// How much likelier than a new one an offer is to show a weapon that is held.
    pub held_weight: Factor,
    /// Likewise, for a passive that would evolve a held weapon.
    pub partner_weight: Factor,
    /// What each level adds to the warden.
    pub modifiers: Vec<Modifier>,
    pub weapon_levels: [RunLevel; Weapon::TOP_LEVEL as usize],
    /// A weapon that is not listed has 1 for all.
    pub weapons: BTreeMap<WeaponId, Temper>,
    /// What a passive does in a hunt besides its own perk. Each rank adds both again.
    pub passives: BTreeMap<PassiveId, Vec<Modifier>>,
}

/// A weapon's level within a hunt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RunLevel {
    /// Multiplies listed damage.
    pub power: Real<1, 100>,
    /// Multiplies the cooldown.
    pub cooldown: Real<10, 10>,
    /// Multiplies areas and ranges.
    pub reach: Real<10, 3>,
    /// How many monsters it fires at, at once.
    pub aims: Whole<1, 16>,
}

/// Fits a weapon to crowds. Each multiplies that number of its level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Temper {
    pub power: Factor,
    /// Rounded, and at least 1.
    pub aims: Real<0, 4>,
    pub evolved_power: Factor,
    pub evolved_aims: Real<0, 4>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct HuntWave {
    /// Monsters take these places in the ground's `species`, in turn. A place wraps round.
    pub kinds: Vec<Whole<1, 64>>,
    pub per_second: Real<0, 1000>,
    pub hp: Real<1, 10_000>,
    /// Added to the ground's.
    pub attack: Amount,
    /// Whether the ground's next elite opens it.
    #[serde(default)]
    pub elite: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub horde: Option<Horde>,
}

/// This many of a wave's first kind, all at its start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Horde {
    /// From every side.
    Ring(Whole<1, 2000>),
    /// From one.
    Pack(Whole<1, 2000>),
}

/// After the last wave the final ones repeat, each harder than the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Overtime {
    pub waves: Whole<1, 100>,
    /// Multiplies the HP of the wave before.
    pub hp: Real<100, 2>,
    /// Added to its attack.
    pub attack: Amount,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HuntingGround {
    /// Names its scene, picture and strings, and its record in a profile.
    pub id: StageId,
    pub music: Id,
    /// The round that it is tuned for: bots bring what is usual after it.
    pub suits: RoundId,
    pub item_level: ItemLevel,
    /// It cannot be won. Its bosses repeat, and each pass through the waves adds an item level.
    #[serde(default)]
    pub endless: bool,
    /// Multiplies the waves' HP.
    pub(crate) hp: Factor,
    pub(crate) attack: Amount,
    pub defence: Amount,
    pub species: Vec<SpeciesId>,
    /// They come in turn.
    pub(crate) elites: Vec<SpeciesId>,
    /// Killing the last wins the hunt.
    pub bosses: Vec<BossVisit>,
    pub(crate) pay_per_minute: Pay,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub landmarks: Vec<Landmark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<GroundEvent>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossVisit {
    /// From the start of the hunt.
    pub seconds: Whole<1, 3600>,
    pub species: SpeciesId,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pay {
    pub gold: Price,
    pub xp: Price,
    pub honbaek: Price,
}

impl Default for Temper {
    fn default() -> Self {
        let (power, aims) = (Real::one(), Real::one());
        Self { power, aims, evolved_power: power, evolved_aims: aims }
    }
}

impl HuntingGround {
    pub(crate) fn effect_lists(&self) -> impl Iterator<Item = &[Effect]> {
        let volleys = self.event.iter().flat_map(|it| &it.volleys).map(|it| &it.effects);
        let landmarks = self.landmarks.iter().map(|it| &it.effects);
        landmarks.chain(self.event.iter().map(|it| &it.effects)).chain(volleys).map(Vec::as_slice)
    }

    /// Those that its event brings.
    pub fn visitor(&self) -> Option<&SpeciesId> {
        Some(&self.event.as_ref()?.visitors.as_ref()?.species)
    }
}

impl HuntRules {
    /// `number` starts at 1.
    pub fn ground(&self, number: u32) -> Option<&HuntingGround> {
        self.grounds.get(number.checked_sub(1)? as usize)
    }

    pub fn ground_number(&self, id: &StageId) -> Option<u32> {
        Some(self.grounds.iter().position(|ground| ground.id == *id)? as u32 + 1)
    }

    /// The ground, or a sentence that says which there are.
    pub fn require(&self, number: u32) -> Result<&HuntingGround, String> {
        let count = self.grounds.len();
        self.ground(number)
            .ok_or_else(|| format!("there is no ground {number}: they run from 1 to {count}"))
    }
}
