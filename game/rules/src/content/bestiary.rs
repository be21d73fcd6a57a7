use super::{
    Rank, SchemaLink,
    effect::{Amount, Period},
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

/// Classic reads only `id` and `rank`.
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
    /// What it summons.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) minion: Option<SpeciesId>,
    /// What a mini-boss does, in turn and over and over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub intents: Vec<Intent>,
    /// A boss's own mechanic. It opens each phase.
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
}

impl Species {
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
        match &self.minion {
            None if summons => Err("it summons, so it needs a `minion`".into()),
            Some(id) if !is_normal(id) => Err(format!("there is no normal species `{id}`")),
            _ if self.rank != Rank::Boss && (self.trick.is_some() || self.phases.is_some()) => {
                Err("only a boss has a `trick` and `phases`".into())
            }
            _ if self.phases.is_some() && !self.intents.is_empty() => {
                Err("it has `phases`, so its `intents` belong in those".into())
            }
            _ if self.trick.is_none() && intends(Intent::Trick) => {
                Err("it intends a trick, so it needs a `trick`".into())
            }
            _ => Ok(()),
        }
    }
}
