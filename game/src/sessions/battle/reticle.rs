//! What keys and the gamepad aim with. It rides on a monster whenever it is not being steered. It
//! knows nothing of traits and tricks: what to leave alone is for the player to see.

use super::{crowd::Crowd, spots::Cloud};
use castle_rules::{Battle, FIELD_SIZE, Monster, MonsterId, Phase, Rank, Role, Vec2};

/// A direction that is held for longer than this pulls the reticle off its monster.
const HOP_SECONDS: f32 = 0.25;
/// How quickly the picture catches up with a hop, per second.
const EASING: f32 = 30.0;
/// Presses of Next threat that come sooner than this go on down the list.
const CYCLE_SECONDS: f32 = 0.8;

pub struct Reticle {
    /// Where a tap lands.
    pub at: Vec2,
    pub target: Option<MonsterId>,
    /// From `at` to the picture, which glides where `at` jumps.
    pub lag: Vec2,
    /// Whether the player moved it to its target.
    is_chosen: bool,
    is_on_cloud: bool,
    /// Seconds for which Next threat goes on from the target, and not from the gate.
    cycle: f32,
}

impl Default for Reticle {
    fn default() -> Self {
        let at = Vec2::new(FIELD_SIZE, FIELD_SIZE) * 0.5;
        Self {
            at,
            target: None,
            lag: Vec2::default(),
            is_chosen: false,
            is_on_cloud: false,
            cycle: 0.0,
        }
    }
}

/// What it moves to by itself. A token is never tapped without the player having moved to it.
fn looks_like_a_threat(target: &Monster) -> bool {
    target.is_foe() || target.is_clone() || target.is_shot()
}

impl Reticle {
    /// `velocity` is in field units a second, and has been asked for since `held_seconds`.
    pub fn advance(
        &mut self,
        battle: &Battle,
        crowd: &Crowd,
        velocity: Vec2,
        held_seconds: f32,
        dt: f32,
    ) {
        self.ease(dt);
        self.is_on_cloud &= battle.call_reward().is_some();
        let is_free =
            held_seconds > HOP_SECONDS || battle.targets().is_empty() && !self.is_on_cloud;
        if velocity != Vec2::default() && is_free {
            let Vec2 { x, y } = self.at + velocity * dt;
            self.at = Vec2::new(x.clamp(0.0, FIELD_SIZE), y.clamp(0.0, FIELD_SIZE));
            (self.target, self.is_on_cloud) = (None, false);
        } else if let Some(monster) = self.ridden(battle) {
            self.at = crowd.centre(monster);
        } else if !self.is_on_cloud {
            if self.target.take().is_some() {
                // Or the spare press after a kill in the sky would call the next wave down.
                let clear = Vec2::new(self.at.x, self.at.y.max(Cloud::LOWEST));
                (self.lag, self.at) = (self.lag + self.at - clear, clear);
            }
            let threats = battle.targets().iter().filter(|it| looks_like_a_threat(it));
            let distance = |it: &Monster| crowd.centre(it).distance(self.at);
            if let Some(nearest) = threats.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                self.ride(nearest, crowd);
            }
        }
    }

    /// In a hunt the directions walk, so it finds its own way: it keeps to the nearest threat, or to
    /// a token or a boss that the player has moved it to.
    pub fn keep_watch(&mut self, battle: &Battle, crowd: &Crowd, dt: f32) {
        self.ease(dt);
        let ridden = self.ridden(battle).filter(|it| self.is_chosen && battle.is_in_sight(it));
        self.is_chosen = ridden.is_some();
        match ridden.or_else(|| battle.foremost(looks_like_a_threat)) {
            Some(monster) if Some(monster.id) == self.target => self.at = crowd.centre(monster),
            Some(monster) => self.ride(monster, crowd),
            None => (self.at, self.target) = (battle.ahead(), None),
        }
    }

    /// To the nearest target within about 60 degrees of that way, preferring those in line. Upwards
    /// past the last of them, to a cloud that can be called down.
    pub fn hop(&mut self, direction: Vec2, battle: &Battle, crowd: &Crowd) {
        let cost = |to: Vec2| {
            let offset = to - self.at;
            let ahead = offset.dot(direction) / direction.length();
            (2.0 * ahead > offset.length()).then(|| 2.0 * offset.length() - ahead)
        };
        let others = battle.targets().iter().filter(|it| Some(it.id) != self.target);
        let costs = others.filter_map(|it| Some((it, cost(crowd.centre(it))?)));
        if let Some((monster, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
            return self.ride(monster, crowd);
        }
        let clouds = Cloud::all(battle).into_iter().map(|it| it.at);
        let cloud = clouds.min_by(|a, b| a.distance(self.at).total_cmp(&b.distance(self.at)));
        if let Some(cloud) = cloud.filter(|_| direction.y < -0.5 && battle.call_reward().is_some())
        {
            self.lag = self.lag + self.at - cloud;
            (self.at, self.target, self.is_on_cloud) = (cloud, None, true);
        }
    }

    /// To the monster nearest the gate, or from that one to the next. Outside Classic, each further
    /// press goes on to the foremost of another species, or to a token, so that any is a few away.
    pub fn next_threat(&mut self, battle: &Battle, crowd: &Crowd) {
        let is_other = |it: &Monster| Some(it.id) != self.target;
        let next = if battle.combat().is_some() {
            let stops = stops(battle);
            let place = stops.iter().position(|it| !is_other(it));
            let place = place.filter(|&place| place == 0 || self.cycle > 0.0 || self.is_chosen);
            let stop = stops.iter().cycle().nth(place.map_or(0, |place| place + 1));
            stop.copied().filter(|it| is_other(it)).or_else(|| battle.foremost(is_other))
        } else {
            let gate = battle.layout().gate.into();
            let threat =
                |it: &Monster| (it.phase != Phase::Walking, it.ground.distance(gate).to_bits());
            battle.monsters().iter().filter(|it| is_other(it)).min_by_key(|it| threat(it))
        };
        self.cycle = CYCLE_SECONDS;
        if let Some(monster) = next {
            self.ride(monster, crowd);
            self.is_chosen = battle.hunt().is_some() && stands_out(monster);
        }
    }

    fn ease(&mut self, dt: f32) {
        self.lag = self.lag * (-EASING * dt).exp();
        self.cycle -= dt;
    }

    fn ridden<'a>(&self, battle: &'a Battle) -> Option<&'a Monster> {
        battle.targets().iter().find(|it| Some(it.id) == self.target)
    }

    fn ride(&mut self, monster: &Monster, crowd: &Crowd) {
        self.lag = self.lag + self.at - crowd.centre(monster);
        (self.at, self.target, self.is_on_cloud) = (crowd.centre(monster), Some(monster.id), false);
    }
}

fn stands_out(target: &Monster) -> bool {
    !target.is_foe() || target.rank != Rank::Normal
}

/// The foremost of each species and of the shots, and then champions and tokens from left to right.
/// In a hunt's crowd the foremost is the monster beside this one, so there it has only the rest.
fn stops(battle: &Battle) -> Vec<&Monster> {
    let is_single = |it: &&Monster| it.rank != Rank::Normal || matches!(it.role, Role::Token(_));
    let in_sight = battle.targets().iter().filter(|it| battle.is_in_sight(it));
    let (mut singles, mut crowd): (Vec<_>, Vec<_>) = in_sight.partition(is_single);
    crowd.retain(|it| battle.hunt().is_none() || stands_out(it));
    crowd.sort_by(|a, b| battle.distance_to_go(a).total_cmp(&battle.distance_to_go(b)));
    singles.sort_by(|a, b| a.ground.x.total_cmp(&b.ground.x));
    let mut stops = Vec::<&Monster>::new();
    for monster in crowd {
        if stops.iter().all(|it| battle.species_of(it) != battle.species_of(monster)) {
            stops.push(monster);
        }
    }
    stops.extend(singles);
    stops
}
