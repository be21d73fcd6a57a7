//! In the rules monsters walk through each other. On the screen they make room, so that each shows
//! its face, and a tap is moved by as much as the monster under it was.

use crate::render::Spread;
use castle_rules::{Battle, FIELD_SIZE, Monster, MonsterId, Phase, Rank, Vec2};

/// Two bodies may come this near, as a share of their radii together.
const CLOSEST: f32 = 1.1;
/// In field units. Least towards the gate, as that would lie about the time that is left.
const FARTHEST_ASIDE: f32 = 230.0;
const FARTHEST_BACK: f32 = 130.0;
const FARTHEST_AHEAD: f32 = 80.0;
/// In units a second: how quickly a monster steps aside, and how quickly it returns to its place.
const SIDESTEP: f32 = 380.0;
const RETURN: f32 = 45.0;
/// Each pass carries a push one monster farther through a crowd.
const PASSES: usize = 5;
/// A monster in a crush is drawn this much smaller. It keeps its room, so that ground shows round it.
const MOST_SQUEEZE: f32 = 0.18;
const WEAPON_RADIUS: f32 = 30.0;
/// Every pair is compared, and a larger crowd has no room to make anyway.
const MOST: usize = 250;

#[derive(Clone, Copy, Debug, Default)]
struct Seat {
    /// How far the monster is drawn from its place.
    offset: Vec2,
    /// The share of its size that it has given up.
    squeeze: f32,
}

/// A circle on the canvas.
#[derive(Clone, Copy)]
struct Body {
    centre: Vec2,
    radius: f32,
    /// Its part in making room. 0 for what cannot move.
    give: f32,
}

#[derive(Debug, Default)]
pub struct Crowd {
    /// By monster id.
    seats: Vec<Seat>,
    /// The viewport's, which decides who overlaps.
    pub spread: Spread,
}

impl Crowd {
    fn seat(&self, monster: MonsterId) -> Seat {
        self.seats.get(monster.0).copied().unwrap_or_default()
    }

    pub fn offset(&self, monster: MonsterId) -> Vec2 {
        self.seat(monster).offset
    }

    /// As it is drawn.
    pub fn radius(&self, monster: &Monster) -> f32 {
        monster.radius * self.spread.figure_scale() * (1.0 - self.seat(monster.id).squeeze)
    }

    /// The place of the field at which the middle of its picture is.
    pub fn centre(&self, monster: &Monster) -> Vec2 {
        monster.centre()
            + self.offset(monster.id)
            + Vec2::new(0.0, monster.radius - self.radius(monster))
    }

    /// How far to move what is at this place, so that it goes with the monsters there.
    pub fn drift_at(&self, battle: &Battle, place: Vec2) -> Vec2 {
        /// At this distance from a lone monster, half of its offset is left.
        const HALFWAY: f32 = 100.0;
        if self.seats.is_empty() {
            return Vec2::default();
        }
        let (mut sum, mut weights) = (Vec2::default(), 1.0);
        for monster in battle.monsters() {
            let weight = (HALFWAY / monster.centre().distance(place).max(1.0)).powi(4);
            (sum, weights) = (sum + self.offset(monster.id) * weight, weights + weight);
        }
        sum * (1.0 / weights)
    }

    pub fn advance(&mut self, battle: &Battle, dt: f32) {
        let monsters = battle.monsters();
        let ids = monsters.iter().map(|monster| monster.id.0 + 1).max().unwrap_or(0);
        self.seats.resize(ids.max(self.seats.len()), Seat::default());
        for monster in monsters {
            let offset = &mut self.seats[monster.id.0].offset;
            *offset = offset.towards(Vec2::default(), RETURN * dt);
        }
        let takes_room = |it: &&Monster| {
            matches!(it.phase, Phase::Walking | Phase::Falling) && monsters.len() <= MOST
        };
        let present = Vec::from_iter(monsters.iter().filter(takes_room));
        let weapons = battle.combat().into_iter().flat_map(|it| &it.turrets).map(|it| Body {
            centre: self.spread.apply(it.at),
            radius: WEAPON_RADIUS,
            give: 0.0,
        });
        // Behind the farthest drop zone lie the sky and the scenery.
        let zones = battle.layout().zones.iter();
        let horizon = zones.map(|it| Vec2::from(it.centre).y - f32::from(it.radius) / 2.0);
        let horizon = horizon.fold(FIELD_SIZE, f32::min);
        let before = Vec::from_iter(present.iter().map(|it| self.body(it)).chain(weapons));
        for ((monster, before), after) in present.iter().zip(&before).zip(part(&before)) {
            let step = Vec2::default().towards(after.centre - before.centre, SIDESTEP * dt);
            let seat = &mut self.seats[monster.id.0];
            let Vec2 { x, y } = seat.offset + Vec2::new(step.x / self.spread.0, step.y);
            let room = |to_edge: f32| (to_edge - monster.radius).clamp(0.0, FARTHEST_ASIDE);
            let to_gate = (Vec2::from(battle.layout().gate).y - monster.ground.y).max(0.0);
            let to_horizon = (monster.ground.y - horizon).max(0.0);
            seat.offset = Vec2::new(
                x.clamp(-room(monster.ground.x), room(FIELD_SIZE - monster.ground.x)),
                y.clamp(-FARTHEST_BACK.min(to_horizon), FARTHEST_AHEAD.min(to_gate)),
            );
        }
        for monster in monsters.iter().filter(|it| it.rank == Rank::Normal && it.is_foe()) {
            let is_near = |it: &&&Monster| it.ground.distance(monster.ground) < FARTHEST_BACK;
            let crush = (present.iter().filter(is_near).count() as f32 - 6.0) / 12.0;
            let squeeze = &mut self.seats[monster.id.0].squeeze;
            *squeeze += (MOST_SQUEEZE * crush.clamp(0.0, 1.0) - *squeeze) * (2.0 * dt).min(1.0);
        }
    }

    /// One that falls is counted where it will land, so that it lands in a gap.
    fn body(&self, monster: &Monster) -> Body {
        let drop = if monster.phase == Phase::Falling { monster.height } else { 0.0 };
        Body {
            centre: self.spread.apply(self.centre(monster) + Vec2::new(0.0, drop)),
            radius: monster.radius * self.spread.figure_scale(),
            give: monster.radius.powi(-3),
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

/// Where they stand once those that overlap have pushed each other away.
fn part(bodies: &[Body]) -> Vec<Body> {
    let mut bodies = bodies.to_vec();
    let may_touch = |&(a, b): &(usize, usize)| {
        let (one, other) = (bodies[a], bodies[b]);
        one.give + other.give > 0.0
            && one.centre.distance(other.centre) < 1.3 * (one.radius + other.radius)
    };
    let pairs = (0..bodies.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let pairs = Vec::from_iter(pairs.filter(may_touch));
    for &(a, b) in std::iter::repeat_n(&pairs, PASSES).flatten() {
        let (one, other) = (bodies[a], bodies[b]);
        let apart = one.centre - other.centre;
        let overlap = CLOSEST * (one.radius + other.radius) - apart.length();
        if overlap > 0.0 {
            // With a lean to one side, or a single file would only stretch and never fan out.
            let way = apart + Vec2::new(0.5 * one.radius.copysign(apart.x), 0.0);
            let push = way * (overlap / way.length() / (one.give + other.give));
            bodies[a].centre = one.centre + push * one.give;
            bodies[b].centre = other.centre - push * other.give;
        }
    }
    bodies
}
