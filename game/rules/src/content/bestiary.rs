use super::{
    Matchups, MonsterKind, Rank, SchemaLink, Traits,
    effect::{Amount, Period},
    is_default,
};
use crate::{Real, SpeciesId, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

/// Multiplies a walking speed.
pub type SpeedFactor = Real<10, 10>;

/// `rules/monsters.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bestiary {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    pub species: Vec<Species>,
}

/// Classic reads only `id` and `rank`. A hunt ignores `blow` and a mini-boss's `trick`, and without
/// `keep_traits`, and for champions, also `kind`, `traits`, `toughness` and `size`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub id: SpeciesId,
    pub rank: Rank,
    #[serde(default)]
    pub behaviour: Behaviour,
    #[serde(default = "SpeedFactor::one")]
    pub speed: SpeedFactor,
    /// Added to the stage's defence.
    #[serde(default)]
    pub defence: Amount,
    /// Weapons, cards and souls are good or poor against it by this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<MonsterKind>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
    /// Divides the damage of every hit on it, but not of poison.
    #[serde(default, skip_serializing_if = "is_default")]
    pub toughness: Option<Real<10, 100>>,
    /// Multiplies the radius that its rank gives it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub size: Option<Real<30, 2>>,
    /// Multiplies what the castle loses when it arrives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blow: Whole<1, 10>,
    /// What it summons.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) minion: Option<SpeciesId>,
    /// What a mini-boss does, in turn and over and over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub intents: Vec<Intent>,
    /// A mini-boss's or a boss's own mechanic. It opens each of a boss's phases.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trick: Option<Trick>,
    /// A boss's three phases.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phases: Option<[BossPhase; 3]>,
}

/// Their numbers are in `combat.json`.
#[derive(EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Behaviour {
    #[default]
    Chase,
    /// Runs.
    FastChase,
    /// Blinks ahead along its route.
    Teleport,
    /// Is the faster the more of its kind are near.
    Swarm,
    /// Throws shots at the warden.
    Ranged,
    /// Calls up its `minion`.
    Summoner,
}

#[derive(Copy, Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Intent {
    /// Throws a shot of this power at the warden.
    Attack(Amount),
    /// Gains this much block.
    Block(Amount),
    /// Calls up its `minion`.
    Summon,
    /// Gives every monster attack up, which also hastens them.
    Buff,
    /// Plays its `trick` again.
    Trick,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    #[serde(default = "SpeedFactor::one")]
    pub speed: SpeedFactor,
    /// How many escorts, clones, swords and so on its trick brings.
    pub(crate) tokens: Whole<1, 4>,
    pub intents: Vec<Intent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    pub kind: TrickKind,
    /// How long the player has to answer it.
    pub seconds: Period,
    /// How many taps each token takes.
    #[serde(default)]
    pub taps: Whole<1, 20>,
    /// The hit for a wrong answer or for none; for shades, the HP that each brings.
    pub power: Amount,
    /// The HP that the castle loses to a wrong answer or to none, which counts as an arrival.
    #[serde(default, skip_serializing_if = "is_default")]
    pub breach: Whole<0, 10>,
}

#[derive(EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TrickKind {
    /// Shielded while its escort of minions lives.
    Court,
    /// Hides among harmless clones, which cast no shadow.
    Clones,
    /// Shuts a gate that answers each tap with a blow. Left alone, it opens on a dazed boss.
    Riposte,
    /// Flies out of reach until its pearl is knocked away.
    Pearl,
    /// Shielded by numbered swords, to be tapped in order.
    Swords,
    /// Freezes the warden's cards and the weapons until the ice is broken.
    Ice,
    /// Draws in shades, each of which heals it.
    Shades,
    /// Shielded until the guilty souls are tapped. Tapping an innocent one hurts the warden.
    Trial,
    /// Shielded until its doors, which let out minions, are shut: by taps, or by walking onto them.
    Doors,
    /// Shielded until its crown is caught, which hops away from each tap.
    Crown,
    /// Crouches, and leaps ahead unless it is flicked.
    Pounce,
    /// Hides under one of three mounds, which shows a sting for a moment before they circle.
    Mounds,
    /// Shielded by two claws that open in turn. Only the open one may be tapped.
    Claws,
    /// Shielded until three braziers burn at once. Each tap lights one for a while.
    Braziers,
    /// Rolls a snowball at the gate, which only a flick stops.
    Snowball,
    /// Shielded until its drum is tapped on the beat, so many times running.
    Drum,
    /// Shielded until the one of three keys that fits its lock is tapped.
    Keys,
}

impl Species {
    /// As a hunt has it.
    pub(crate) fn for_hunt(&self, keeps_traits: bool) -> Self {
        let keeps_trick = self.rank == Rank::Boss;
        let intents = self.intents.iter().filter(|&&it| keeps_trick || it != Intent::Trick);
        let hunted = Self {
            blow: Whole::default(),
            trick: (self.trick.filter(|_| keeps_trick))
                .map(|trick| Trick { breach: Whole::default(), ..trick }),
            intents: intents.copied().collect(),
            ..self.clone()
        };
        // A champion's HP in a hunt is the hunt's own.
        match (keeps_traits, self.rank) {
            (true, Rank::Normal) => hunted,
            _ => Self {
                kind: None,
                traits: Traits::default(),
                toughness: None,
                size: None,
                ..hunted
            },
        }
    }

    /// Whether a weapon with these matchups can find it and reach it.
    pub fn is_open_to(&self, weapon: Matchups) -> bool {
        crate::TraitState::of(self).is_open_to(weapon)
    }

    /// Those that it calls up or lets out.
    pub fn companions(&self) -> impl Iterator<Item = &SpeciesId> {
        self.minion.iter().chain(self.traits.brood.iter().map(|brood| &brood.species))
    }
    /// `phase` starts at 0.
    pub(crate) fn intents_in(&self, phase: usize) -> &[Intent] {
        self.phases.as_ref().map_or(&self.intents, |phases| &phases[phase].intents)
    }

    /// `all` is the list that its minion must be in.
    pub(crate) fn check(&self, all: &[Species]) -> Result<(), String> {
        let intends = |wanted| (0..3).any(|phase| self.intents_in(phase).contains(&wanted));
        let summons = self.behaviour == Behaviour::Summoner
            || intends(Intent::Summon)
            || self
                .trick
                .is_some_and(|trick| matches!(trick.kind, TrickKind::Court | TrickKind::Doors));
        let is_normal =
            |id: &SpeciesId| all.iter().any(|it| it.id == *id && it.rank == Rank::Normal);
        match self.companions().find(|id| !is_normal(id)) {
            Some(id) => Err(format!("there is no normal species `{id}`")),
            _ if summons && self.minion.is_none() => {
                Err("it summons, so it needs a `minion`".into())
            }
            _ if self.rank != Rank::Boss && self.phases.is_some() => {
                Err("only a boss has `phases`".into())
            }
            _ if self.rank == Rank::Normal && self.trick.is_some() => {
                Err("only a mini-boss or a boss has a `trick`".into())
            }
            _ if self.phases.is_some() && !self.intents.is_empty() => {
                Err("it has `phases`, so its `intents` belong in those".into())
            }
            _ if self.trick.is_none() && intends(Intent::Trick) => {
                Err("it intends a trick, so it needs a `trick`".into())
            }
            _ if self.trick.is_some() && self.rank == Rank::MiniBoss && !intends(Intent::Trick) => {
                Err("it plays its `trick` only if `intents` has \"trick\"".into())
            }
            _ => Ok(()),
        }
    }
}
