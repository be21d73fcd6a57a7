//! Kinds of monster, and what is good or poor against each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use strum_macros::{EnumCount, EnumIter, IntoStaticStr};

#[derive(EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MonsterKind {
    Small,
    Beast,
    Armoured,
    /// What is good against these also breaks any monster's `shield`.
    Shielded,
    /// A weapon that is poor against these cannot reach any monster that has `fly`.
    Flying,
    /// Only a weapon that is good against these sees a monster that is `unseen`.
    Ghost,
    Caster,
    Giant,
}

/// A file holds it as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Vec<MonsterKind>", into = "Vec<MonsterKind>")]
pub struct KindSet(u8);

/// The kinds of monster that a weapon, a card or a soul hits harder or more weakly. `matchups` in
/// `combat.json` says by how much.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Matchups {
    pub good: KindSet,
    pub poor: KindSet,
}

impl KindSet {
    pub fn contains(self, kind: impl Into<Option<MonsterKind>>) -> bool {
        kind.into().is_some_and(|kind| self.0 & 1 << kind as u8 != 0)
    }

    pub fn iter(self) -> impl Iterator<Item = MonsterKind> {
        MonsterKind::iter().filter(move |&kind| self.contains(kind))
    }
}

impl From<Vec<MonsterKind>> for KindSet {
    fn from(kinds: Vec<MonsterKind>) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8))
    }
}

impl From<KindSet> for Vec<MonsterKind> {
    fn from(set: KindSet) -> Self {
        set.iter().collect()
    }
}

impl Matchups {
    pub(crate) fn check(self) -> Result<(), String> {
        match self.good.iter().find(|&kind| self.poor.contains(kind)) {
            Some(kind) => Err(format!("it is both good and poor against {}", <&str>::from(kind))),
            None => Ok(()),
        }
    }
}
