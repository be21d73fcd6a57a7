//! In the rules monsters walk through each other. On the screen they make room, so that each shows
//! its face, and a tap is moved by as much as the monster under it was.

use crate::render::Spread;
use castle_rules::{Battle, FIELD_SIZE, Monster, MonsterId, Phase, Vec2};

/// Two bodies may come this near, as a share of their radii together.
const CLOSEST: f32 = 0.98;
/// In field units.
const FARTHEST: f32 = 105.0;
/// Per second: how quickly an overlap is undone, and how quickly a monster returns to its place.
const PUSH: f32 = 7.0;
const RETURN: f32 = 0.7;
/// Every pair is compared, and a larger crowd has no room to make anyway.
const MOST: usize = 250;

#[derive(Debug, Default)]
pub struct Crowd {
    /// How far each monster is drawn from its place, by its id.
    offsets: Vec<Vec2>,
    /// The viewport's, which decides who overlaps.
    pub spread: Spread,
}

impl Crowd {
    pub fn offset(&self, monster: MonsterId) -> Vec2 {
        self.offsets.get(monster.0).copied().unwrap_or_default()
    }

    /// As it is drawn.
    pub fn radius(&self, monster: &Monster) -> f32 {
        monster.radius * self.spread.figure_scale()
    }

    /// The place of the field at which the middle of its picture is.
    pub fn centre(&self, monster: &Monster) -> Vec2 {
        monster.centre()
            + self.offset(monster.id)
            + Vec2::new(0.0, monster.radius - self.radius(monster))
    }

    pub fn advance(&mut self, monsters: &[Monster], dt: f32) {
        let ids = monsters.iter().map(|monster| monster.id.0 + 1).max().unwrap_or(0);
        self.offsets.resize(ids.max(self.offsets.len()), Vec2::default());
        let walks = |monster: &&Monster| monster.phase == Phase::Walking && monsters.len() <= MOST;
        for (index, one) in monsters.iter().enumerate().filter(|(_, monster)| walks(monster)) {
            for other in monsters[..index].iter().filter(walks) {
                self.part(one, other, (PUSH * dt).min(1.0));
            }
        }
        for monster in monsters {
            let offset = self.offset(monster.id) * (-RETURN * dt).exp();
            let mut offset = offset * (FARTHEST / offset.length().max(FARTHEST));
            let x = monster.ground.x;
            offset.x = offset
                .x
                .min((FIELD_SIZE - monster.radius - x).max(0.0))
                .max((monster.radius - x).min(0.0));
            self.offsets[monster.id.0] = offset;
        }
    }

    fn part(&mut self, one: &Monster, other: &Monster, share: f32) {
        let apart = self.spread.apply(self.centre(one)) - self.spread.apply(self.centre(other));
        let overlap = CLOSEST * (self.radius(one) + self.radius(other)) - apart.length();
        if overlap > 0.0 {
            // With a lean to one side, or a single file would only stretch and never fan out.
            let side = if apart.x == 0.0 { 1.0 } else { apart.x.signum() };
            let way = apart + Vec2::new(side * 0.3 * one.radius, 0.0);
            let push = Vec2::new(way.x / self.spread.0, way.y) * (overlap * share / way.length());
            let ones = other.radius.powi(3) / (one.radius.powi(3) + other.radius.powi(3));
            self.offsets[one.id.0] = self.offset(one.id) + push * ones;
            self.offsets[other.id.0] = self.offset(other.id) - push * (1.0 - ones);
        }
    }

    /// Of the targets that `count`, the one that is drawn at `finger`. Tokens are drawn in front.
    pub fn under<'a>(
        &self,
        battle: &'a Battle,
        finger: Vec2,
        counts: impl Fn(&Monster) -> bool,
    ) -> Option<&'a Monster> {
        let slack = battle.setup().tuning.tap_slack();
        let near = battle.targets().iter().filter(|it| counts(it));
        let near = near.map(|it| (it, self.spread.distance(self.centre(it), finger)));
        let depth = |&(it, distance): &(&Monster, f32)| {
            let is_in_front = !it.is_foe() && !it.is_clone() && distance <= self.radius(it);
            (!is_in_front, distance.to_bits())
        };
        near.filter(|(it, distance)| *distance <= self.radius(it) + slack)
            .min_by_key(depth)
            .map(|(it, _)| it)
    }

    /// Where the rules must be tapped to hit what is drawn at `finger`.
    pub fn aim(&self, battle: &Battle, finger: Vec2) -> Vec2 {
        let slack = battle.setup().tuning.tap_slack();
        let near = battle.targets().iter().map(|it| (it, it.centre().distance(finger)));
        let placed = near
            .filter(|(it, distance)| *distance <= it.radius + slack)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        match self.under(battle, finger, |_| true) {
            Some(drawn) if placed.is_none_or(|(it, _)| it.id != drawn.id) => drawn.centre(),
            _ => finger,
        }
    }
}
