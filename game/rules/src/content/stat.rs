//! Stats, and the modifiers by which everything changes them.

use super::Effect;
use crate::{Fixed, Real};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::EnumCount;
use strum_macros::{EnumCount, EnumIter, IntoStaticStr};

#[derive(EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    MaxHp,
    Attack,
    Defence,
    CritChance,
    /// What a crit multiplies damage by.
    CritDamage,
    /// Multiplies listed damage.
    Power,
    /// Multiplies the radius of areas and patches.
    Area,
    /// Multiplies how far weapons see and shots fly.
    Range,
    /// Multiplies the wait for a weapon, the soul's skill or the next card.
    Cooldown,
    /// Multiplies how long patches, allies, slows and charms last.
    Duration,
    /// Multiplies how far monsters are pushed.
    Push,
    /// Shots in a volley, or allies in a call, beyond those listed.
    Extra,
    /// Monsters that a shot passes through, beyond those listed.
    Pierce,
    /// Multiplies how fast mana comes back.
    ManaRate,
    CaptureChance,
    /// Multiplies the coins that effects drop.
    Coins,
    /// Multiplies the XP that the soul earns.
    SoulXp,
    /// Multiplies how much resonance a kill gives.
    Resonance,
    /// The chance that a hit on the warden misses.
    Dodge,
    /// Multiplies how fast the warden draws cards, gets up and, in a hunt, walks.
    Speed,
    /// Divides what hits and time take off the yin-yang gauge.
    Stability,
    /// Multiplies how fast monsters walk.
    MonsterSpeed,
    MonsterAttack,
    /// The round's defence, before that of a species.
    MonsterDefence,
    /// The chance that a tap hits as if the monster had no traits, and breaks its shield.
    Force,
    /// Multiplies monsters' HP, rounded up. This and those below, but for a hunt's `pull` and `xp`,
    /// are set before the battle, so boosts and the gauge cannot change them.
    MonsterHp,
    /// Multiplies the XP from kills.
    Xp,
    /// Multiplies the gold from kills.
    Gold,
    /// Multiplies the honbaek from stars.
    Honbaek,
    /// Multiplies how often gear and materials drop.
    Luck,
    /// Weapon slots beyond those unlocked.
    WeaponSlots,
    /// Cards, or a hunt's weapons and passives, on offer beyond the usual ones.
    Choices,
    /// Multiplies how far gems fly to the warden.
    Pull,
}

/// Whose hits a modifier counts for.
#[derive(EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Taps,
    Cards,
    Weapons,
    Soul,
    Summon,
    /// What a kill, a hit or an extreme triggers.
    Relics,
}

/// A stat is its base plus every `add`, times every `times`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub stat: Stat,
    #[serde(default)]
    pub add: Fixed,
    #[serde(default = "Real::<0, 100>::one")]
    pub times: Real<0, 100>,
    /// Without it, the modifier counts for everything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only: Option<Scope>,
}

/// What a trait, a passive, a relic, a set or a curse does for as long as it is there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Perk {
    pub modifiers: Vec<Modifier>,
    pub triggers: Vec<Trigger>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Moment,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// The battle's first tick.
    Start,
    /// A tap has hit a monster.
    Tap,
    /// A card has been played.
    Card,
    /// One of the round's monsters has died, unless at once of such a trigger. It is aimed at the spot.
    Kill,
    /// The castle or the warden has lost HP.
    Hurt,
    ExtremeYang,
    ExtremeYin,
}

impl Modifier {
    /// The same change, this many times as large.
    #[must_use]
    pub fn scaled(self, factor: f64) -> Self {
        let times = Real::clamped(1.0 + (self.times.get() - 1.0) * factor);
        Self { add: Fixed::new(f64::from(self.add) * factor), times, ..self }
    }
}

impl Stat {
    /// Its value under these perks alone, for a stat that is set before the battle.
    pub fn under<'a>(self, perks: impl IntoIterator<Item = &'a Perk>) -> Fixed {
        self.raise(Stats::neutral()[self], perks)
    }

    /// What these perks make of a base value.
    pub fn raise<'a>(self, base: Fixed, perks: impl IntoIterator<Item = &'a Perk>) -> Fixed {
        let mut stats = Stats::neutral();
        stats[self] = base;
        stats.modified(Scope::Taps, perks.into_iter().flat_map(|perk| &perk.modifiers))[self]
    }
}

impl From<Vec<Modifier>> for Perk {
    fn from(modifiers: Vec<Modifier>) -> Self {
        Self { modifiers, triggers: Vec::new() }
    }
}

/// The value of every stat, for one scope.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stats(#[serde(with = "serde_big_array::BigArray")] [Fixed; Stat::COUNT]);

impl Stats {
    /// The stats that no rules file sets: factors are 1, and counts 0.
    pub fn neutral() -> Self {
        let mut stats = Self([Fixed::ONE; Stat::COUNT]);
        use Stat::*;
        for count in [Extra, Pierce, Dodge, MonsterDefence, Force, WeaponSlots, Choices] {
            stats[count] = Fixed::ZERO;
        }
        stats
    }

    pub fn modified<'a>(
        mut self,
        scope: Scope,
        modifiers: impl Iterator<Item = &'a Modifier>,
    ) -> Self {
        let mut factors = [Fixed::ONE; Stat::COUNT];
        for modifier in modifiers.filter(|it| it.only.is_none_or(|only| only == scope)) {
            self[modifier.stat] += modifier.add;
            let factor = &mut factors[modifier.stat as usize];
            *factor = *factor * modifier.times.fixed();
        }
        for (value, factor) in self.0.iter_mut().zip(factors) {
            *value = (*value * factor).max(Fixed::ZERO);
        }
        self
    }
}

impl std::ops::Index<Stat> for Stats {
    type Output = Fixed;

    fn index(&self, stat: Stat) -> &Fixed {
        &self.0[stat as usize]
    }
}

impl std::ops::IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut Fixed {
        &mut self.0[stat as usize]
    }
}
