//! One villager: its stats and its levels.

use super::{PartyNumber, Piece, Slot};
use crate::{
    Fixed, Whole,
    content::{GroveRules, Virtue},
};
use serde::{Deserialize, Serialize};

const TOP_LEVEL: u32 = 99;

/// Counts up from 1, and is never given twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct VillagerId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Villager {
    pub id: VillagerId,
    pub party: PartyNumber,
    pub level: Whole<1, TOP_LEVEL>,
    /// Towards the next level.
    pub xp: u32,
    /// The HP that it lacks.
    #[serde(rename = "wounds")]
    pub hp_lost: Fixed,
    pub gear: Vec<Piece>,
}

impl Villager {
    /// With its gear. For HP, the most that it can have.
    pub fn stat(&self, rules: &GroveRules, stat: Virtue) -> Fixed {
        let own = &rules.villagers;
        let bare = match stat {
            Virtue::Hp => own.hp.fixed() + own.hp_per_level.fixed() * (self.level.get() - 1).into(),
            Virtue::Attack => own.attack.fixed(),
            Virtue::Defence => own.defence.fixed(),
        };
        let bonuses = self.gear.iter().filter_map(|piece| piece.bonus(rules));
        bonuses.filter(|&(of, _)| of == stat).fold(bare, |sum, (_, bonus)| sum + bonus)
    }

    /// Gear that breaks takes its HP with it, but never the last.
    pub fn hp(&self, rules: &GroveRules) -> Fixed {
        (self.stat(rules, Virtue::Hp) - self.hp_lost).max(Fixed::new(0.1))
    }

    /// From 0 to 1.
    pub fn health(&self, rules: &GroveRules) -> f32 {
        self.hp(rules).as_f32() / self.stat(rules, Virtue::Hp).as_f32()
    }

    /// What the next level takes in all.
    pub fn xp_needed(&self, rules: &GroveRules) -> u32 {
        rules.villagers.xp_per_level.get() * self.level.get()
    }

    pub fn worn(&self, slot: Slot) -> Option<&Piece> {
        self.gear.iter().find(|piece| piece.slot == slot)
    }

    /// Whether it may wear a piece of this level, and has nothing as good.
    pub(super) fn wants(&self, slot: Slot, level: u32) -> bool {
        level <= self.level.get() && self.worn(slot).is_none_or(|old| old.level.get() < level)
    }

    /// Returns whether its level has risen.
    pub(super) fn learn(&mut self, rules: &GroveRules, xp: u32) -> bool {
        let before = self.level;
        self.xp = self.xp.saturating_add(xp);
        while self.level.get() < TOP_LEVEL && self.xp >= self.xp_needed(rules) {
            self.xp -= self.xp_needed(rules);
            self.level = Whole::clamped(self.level.get() + 1);
        }
        self.xp = self.xp.min(self.xp_needed(rules));
        self.level > before
    }
}
