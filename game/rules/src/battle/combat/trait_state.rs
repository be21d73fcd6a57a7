use crate::{
    Fixed,
    content::{Matchups, MonsterKind, Species},
};
use serde::{Deserialize, Serialize};

/// Where a monster's traits stand. Timers count the ticks that are left.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct TraitState {
    pub kind: Option<MonsterKind>,
    pub flies: bool,
    pub is_unseen: bool,
    pub lures: bool,
    pub has_shield: bool,
    pub is_buried: bool,
    pub is_enraged: bool,
    pub dash: Dash,
    /// In its shell.
    pub withdrawn: u32,
    /// Lying in a heap.
    pub heap: u32,
    pub hastened: u32,
    pub covered: u32,
    pub revealed: u32,
    /// The gold that a thief is running away with.
    pub loot: u32,
    /// The share of its first HP that swelling or feasting has added.
    pub(super) growth: Fixed,
    pub(super) has_stolen: bool,
    pub(super) has_fallen: bool,
    pub(super) haste_speed: f32,
    pub(super) shield_wait: u32,
    /// Until it digs down, or comes up.
    pub(super) burrow_wait: u32,
    /// Until the next stage of its `dash`.
    pub dash_wait: u32,
    /// Until a thrown monster can hit it again.
    pub(super) crash_wait: u32,
    /// Ticks for which it has walked freely.
    pub(super) clock: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dash {
    #[default]
    Resting,
    WindingUp,
    Running,
}

impl TraitState {
    pub(crate) fn of(Species { kind, traits, .. }: &Species) -> Self {
        Self {
            kind: *kind,
            flies: traits.fly.is_some(),
            is_unseen: traits.unseen.is_some(),
            lures: traits.lure.is_some(),
            has_shield: traits.shield.is_some(),
            burrow_wait: traits.burrow.as_ref().map_or(0, |it| it.every.ticks()),
            dash_wait: traits.charge.as_ref().map_or(0, |it| it.every.ticks()),
            ..Self::default()
        }
    }

    /// Underground, or in a heap.
    pub fn is_out_of_reach(&self) -> bool {
        self.is_buried || self.heap > 0
    }

    /// Whether a weapon can find it and reach it.
    pub(crate) fn is_open_to(&self, weapon: Matchups) -> bool {
        let is_hidden =
            self.covered > 0 || self.is_unseen && !weapon.good.contains(MonsterKind::Ghost);
        (!is_hidden || self.revealed > 0)
            && !(self.flies && weapon.poor.contains(MonsterKind::Flying))
    }
}
