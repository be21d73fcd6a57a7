//! The player's shots in flight.

use super::{
    Turn,
    effects::{Cast, Stroke},
};
use crate::{
    Monster, MonsterId, Shared, Source, TICKS_PER_SECOND, Vec2,
    battle::snapshot::as_json,
    content::{Flight, Shot, Stat, TraitKind},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

/// In a round of fewer monsters, trying them all costs less than filing them in a grid.
pub(super) const THRONG: usize = 500;

/// In a hunt, further shots would be wasted on the path of the first.
const LEAST_SPREAD: f32 = 10.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Missile {
    #[serde(with = "as_json")]
    pub shot: Shared<Shot>,
    pub at: Vec2,
    /// `at` a tick ago.
    pub previous: Vec2,
    pub age: u32,
    cast: Cast,
    origin: Vec2,
    angle: f32,
    distance: f32,
    life: u32,
    hits_left: u32,
    bounces_left: u32,
    /// What it follows.
    quarry: Option<MonsterId>,
    /// What it hit last, or burst out of.
    spared: Option<MonsterId>,
}

impl Missile {
    fn step(&self) -> f32 {
        self.shot.speed.as_f32() / TICKS_PER_SECOND as f32
    }

    fn ticks_for(&self, distance: f32) -> u32 {
        ((distance / self.step()).ceil() as u32).max(1)
    }

    /// Where its flight puts it now. One that follows a monster is steered instead.
    fn course(&self) -> Vec2 {
        let progress = self.age as f32 / self.life as f32;
        let ahead = |distance: f32| self.origin + Vec2::from_angle(self.angle) * distance;
        let round = |distance: f32| {
            let turned = self.age as f32 * self.step() / self.distance.max(1.0);
            self.origin + Vec2::from_angle(self.angle + turned) * distance
        };
        match self.shot.flight {
            Flight::Straight | Flight::Homing => {
                self.at + Vec2::from_angle(self.angle) * self.step()
            }
            Flight::Lob => {
                let rise = self.distance * progress * (1.0 - progress);
                ahead(self.distance * progress) - Vec2::new(0.0, rise)
            }
            Flight::Boomerang => ahead(self.distance * libm::sinf(PI * progress)),
            Flight::Orbit => round(self.distance),
            Flight::Spiral => round(self.distance * progress),
        }
    }

    /// A hit is the moment that it enters a body, so that passing through one hits once.
    fn enters(&self, monster: &Monster, margin: f32) -> bool {
        let reach = monster.radius + margin;
        let was_inside = (monster.centre() - monster.velocity()).distance(self.previous) <= reach;
        let is_new = Some(monster.id) == self.quarry || self.age == 1 || !was_inside;
        let passes_again = !matches!(self.shot.flight, Flight::Straight | Flight::Homing);
        monster.centre().distance(self.at) <= reach
            && is_new
            && (passes_again && self.age > 1 || Some(monster.id) != self.spared)
            && self.cast.touches(monster)
    }
}

/// Without the fall that has just ended, or the jolt of a push.
fn walking_velocity(monster: &Monster) -> Vec2 {
    const FASTEST_STEP: f32 = 2.5;
    Vec2::default().towards(monster.ground - monster.previous.0, FASTEST_STEP)
}

impl Turn<'_> {
    pub(super) fn shoot(&mut self, shot: &Shared<Shot>, cast: Cast) {
        let (origin, count) = (cast.origin(shot.from), self.volley(shot.count, cast));
        let target = cast.target.map(|index| self.monster(index));
        let (target, velocity) = (target.map(|it| it.id), target.map(walking_velocity));
        let spread = shot.spread.as_f32().max(if self.is_hunt() { LEAST_SPREAD } else { 0.0 });
        let bursts_out = origin != cast.from;
        let pierce = shot.pierce.get().saturating_add(self.stat(cast, Stat::Pierce).floor());
        for place in (0..count).take(self.kit.rules.hits.most_shots() - self.combat.missiles.len())
        {
            let fan = (place as f32 - (count - 1) as f32 / 2.0) * spread.to_radians();
            let mut missile = Missile {
                shot: shot.clone(),
                at: origin,
                previous: origin,
                age: 0,
                cast: Cast { target: None, direct: false, stroke: Stroke::Shot, ..cast },
                origin,
                angle: (cast.at - cast.from).angle() + fan,
                distance: self.stretched(shot.distance.as_f32(), cast, Stat::Range),
                life: 1,
                hits_left: u32::MAX,
                bounces_left: shot.bounces.get(),
                quarry: target.filter(|_| shot.flight == Flight::Homing && !bursts_out),
                spared: target.filter(|_| bursts_out),
            };
            match shot.flight {
                Flight::Straight | Flight::Homing => {
                    missile.life = missile.ticks_for(missile.distance);
                    missile.hits_left = pierce.saturating_add(1);
                }
                Flight::Boomerang => missile.life = missile.ticks_for(2.0 * missile.distance),
                Flight::Orbit | Flight::Spiral => {
                    missile.angle += TAU * place as f32 / count as f32 - fan;
                    missile.life = self.lasting(shot.seconds, cast);
                    missile.at = missile.course();
                }
                Flight::Lob => {
                    missile.life =
                        missile.ticks_for(origin.distance(cast.at).max(shot.scatter.as_f32()));
                    let lead = velocity.unwrap_or_default() * missile.life as f32;
                    let scatter = self.battle.random.in_unit_disc() * shot.scatter.as_f32();
                    let way = self.battle.confine(cast.at + lead + scatter, 0.0) - origin;
                    (missile.angle, missile.distance) =
                        (way.angle(), way.length().min(missile.distance));
                }
            }
            self.combat.missiles.push(missile);
        }
    }

    pub(super) fn fly_missiles(&mut self) {
        if let Some(grid) = self.combat.grid.as_mut().filter(|_| !self.combat.missiles.is_empty()) {
            grid.file(&self.battle.monsters);
        }
        for index in 0..self.combat.missiles.len() {
            let mut missile = self.combat.missiles[index].clone();
            self.fly(&mut missile);
            self.combat.missiles[index] = missile;
        }
        self.combat.missiles.retain(|missile| missile.age < missile.life && missile.hits_left > 0);
    }

    fn fly(&mut self, missile: &mut Missile) {
        if missile.shot.flight == Flight::Homing || missile.quarry.is_some() {
            self.steer(missile);
        }
        let circles = matches!(missile.shot.flight, Flight::Orbit | Flight::Boomerang);
        if let Some(hunt) = self.combat.hunt.as_ref().filter(|_| circles) {
            // It keeps to a warden who walks on.
            missile.origin = missile.origin + self.combat.warden.at - hunt.previous;
        }
        missile.age += 1;
        (missile.previous, missile.at) = (missile.at, missile.course());
        let usual = self.kit.rules.hits.shot_radius.as_f32();
        let margin = missile.shot.radius.map_or(usual, |it| it.as_f32());
        let cast = Cast { from: missile.previous, at: missile.at, ..missile.cast };
        if missile.shot.flight == Flight::Lob {
            if missile.age == missile.life {
                let target = self.battle.monster_under(missile.at, margin, |it| cast.touches(it));
                self.run(&missile.shot.effects, Cast { target, ..cast });
            }
            return;
        }
        let mut from = 0;
        while let Some(index) = self.next_entered(missile, margin, from) {
            from = index + 1;
            (missile.spared, missile.quarry) = (Some(self.monster(index).id), None);
            if self.monster(index).condition.traits.lures && cast.source != Source::Field {
                missile.hits_left = 0;
                return self.announce(TraitKind::Lure, index, index);
            }
            self.run(&missile.shot.effects, self.aimed(cast, index));
            if missile.bounces_left == 0 {
                missile.hits_left -= 1;
                continue;
            }
            missile.bounces_left -= 1;
            missile.life = missile.age.saturating_add(missile.ticks_for(missile.distance));
            self.steer(missile);
            if missile.quarry.is_none() {
                missile.hits_left = 0;
            }
            break;
        }
    }

    /// The first monster, from this index on, that it hits now.
    fn next_entered(&mut self, missile: &Missile, margin: f32, from: usize) -> Option<usize> {
        let (count, mut looks) = (self.battle.monsters.len(), 0);
        let is_hit = |&index: &usize| {
            looks += 1;
            index >= from && missile.enters(self.monster(index), margin)
        };
        let hit = match (&self.combat.hunt, &self.combat.grid) {
            _ if missile.hits_left == 0 || self.budget == 0 => None,
            (Some(hunt), _) => hunt.grid.touching(missile.at, margin).filter(is_hit).min(),
            (_, Some(grid)) => {
                grid.touching(missile.at, margin).chain(grid.filed..count).filter(is_hit).min()
            }
            _ => (from..count).find(is_hit),
        };
        self.pay_for_looks(looks);
        hit
    }

    /// Turns it to its quarry, or else to the nearest other monster.
    fn steer(&self, missile: &mut Missile) {
        let open = |it: &Monster| missile.cast.touches(it) && Some(it.id) != missile.spared;
        let cost = |it: &Monster| {
            if Some(it.id) == missile.quarry { 0.0 } else { it.centre().distance(missile.at) }
        };
        let known = missile.quarry.and_then(|id| self.battle.index_of(id));
        let known = known.filter(|&index| open(self.monster(index)));
        let quarry = known.or_else(|| self.least(open, cost)).map(|index| self.monster(index));
        missile.quarry = quarry.map(|monster| monster.id);
        if let Some(monster) = quarry {
            missile.angle = (monster.centre() - missile.at).angle();
        }
    }
}
