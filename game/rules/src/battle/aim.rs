//! Spots on the field, and what is at them.

use super::{Battle, Combat, Hunt, Monster};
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

    /// How far it has to go, as an onlooker sees it: along its route, or else in a straight line to
    /// the gate, or to a hunt's warden.
    pub fn distance_to_go(&self, target: &Monster) -> f32 {
        match self.paths.get(target.landing.zone).filter(|_| target.is_foe()) {
            Some(path) => path.length() - target.distance_walked(&self.setup.tuning),
            None => target.ground.distance(self.origin() + self.layout.gate.into()),
        }
    }

    /// Of the targets that `count`, the one with the least [`Battle::distance_to_go`].
    pub fn foremost(&self, counts: impl Fn(&Monster) -> bool) -> Option<&Monster> {
        let wanted = self.targets().iter().filter(|it| self.is_in_sight(it) && counts(it));
        wanted.min_by(|a, b| self.distance_to_go(a).total_cmp(&self.distance_to_go(b)))
    }

    /// In a hunt, it keeps to what every shape of screen shows.
    pub fn is_in_sight(&self, target: &Monster) -> bool {
        self.hunt().is_none() || target.centre().distance(self.origin()) <= Hunt::SIGHT / 2.0
    }

    /// From a monster to the stretch of its route that it has just walked.
    pub fn way_back(&self, monster: &Monster) -> Vec2 {
        const LOOK_BACK: f32 = 150.0;
        let (walked, up) =
            (monster.distance_walked(&self.setup.tuning), Vec2::new(0.0, -LOOK_BACK));
        let path = self.paths.get(monster.landing.zone).filter(|_| walked > LOOK_BACK / 4.0);
        path.map_or(up, |path| path.position((walked - LOOK_BACK).max(0.0)) - path.position(walked))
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
