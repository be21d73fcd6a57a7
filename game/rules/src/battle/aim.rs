//! Spots on the field, and what is at them.

use super::{Battle, Combat, Monster};
use crate::{Point, Vec2};

impl Battle {
    /// The nearest monster in reach; on a tie, the one closer to the gate.
    pub(super) fn monster_under(
        &self,
        finger: Vec2,
        slack: f32,
        counts: impl Fn(&Monster) -> bool,
    ) -> Option<usize> {
        let to_gate = |monster: &Monster| monster.ground.distance(self.layout.gate.into());
        let monsters = self.monsters.iter().enumerate().filter(|(_, monster)| counts(monster));
        monsters
            .map(|(index, monster)| (index, monster, monster.centre().distance(finger)))
            .filter(|(_, monster, distance)| *distance <= monster.radius + slack)
            .min_by(|a, b| a.2.total_cmp(&b.2).then(to_gate(a.1).total_cmp(&to_gate(b.1))))
            .map(|(index, ..)| index)
    }

    /// What the next tick's commands measure their points from.
    pub(crate) fn origin(&self) -> Vec2 {
        self.combat().map(Combat::origin).unwrap_or_default()
    }

    /// How a command for the next tick names this spot.
    pub fn point(&self, at: Vec2) -> Point {
        (at - self.origin()).rounded()
    }

    /// Where to aim when there is nothing to aim at.
    pub fn ahead(&self) -> Vec2 {
        self.ahead_of(self.origin())
    }

    pub(super) fn ahead_of(&self, warden: Vec2) -> Vec2 {
        const A_STONES_THROW: Vec2 = Vec2::new(0.0, -200.0);
        self.layout.zones.first().map_or(warden + A_STONES_THROW, |zone| zone.centre.into())
    }

    /// The nearest spot that is `margin` or more inside the field. A hunt has no edge.
    pub(super) fn confine(&self, at: Vec2, margin: f32) -> Vec2 {
        if self.setup.hunt.is_some() { at } else { at.inside_field(margin) }
    }
}
