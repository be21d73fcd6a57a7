//! What keys and the gamepad aim with. It rides on a monster whenever it is not being steered.

use super::crowd::Crowd;
use castle_rules::{Battle, FIELD_SIZE, Monster, MonsterId, Phase, Rank, Vec2};

/// A direction that is held for longer than this pulls the reticle off its monster.
const HOP_SECONDS: f32 = 0.25;
/// How quickly the picture catches up with a hop, per second.
const EASING: f32 = 30.0;

pub struct Reticle {
    /// Where a tap lands.
    pub at: Vec2,
    pub target: Option<MonsterId>,
    /// From `at` to the picture, which glides where `at` jumps.
    pub lag: Vec2,
    /// Whether the player moved it to its target.
    is_chosen: bool,
}

impl Default for Reticle {
    fn default() -> Self {
        let middle = Vec2::new(FIELD_SIZE, FIELD_SIZE) * 0.5;
        Self { at: middle, target: None, lag: Vec2::default(), is_chosen: false }
    }
}

impl Reticle {
    /// `velocity` is in field units a second, and has been asked for since `held_seconds`.
    pub fn advance(
        &mut self,
        monsters: &[Monster],
        crowd: &Crowd,
        velocity: Vec2,
        held_seconds: f32,
        dt: f32,
    ) {
        self.lag = self.lag * (-EASING * dt).exp();
        if velocity != Vec2::default() && (held_seconds > HOP_SECONDS || monsters.is_empty()) {
            let Vec2 { x, y } = self.at + velocity * dt;
            self.at = Vec2::new(x.clamp(0.0, FIELD_SIZE), y.clamp(0.0, FIELD_SIZE));
            self.target = None;
        } else if let Some(monster) = monsters.iter().find(|m| Some(m.id) == self.target) {
            self.at = crowd.centre(monster);
        } else {
            self.target = None;
            self.snap(monsters, crowd, |offset| Some(offset.length()));
        }
    }

    /// In a hunt the directions walk, so it finds its own way: it keeps to the worst threat, or to
    /// a token or a boss that the player has moved it to.
    pub fn keep_watch(&mut self, battle: &Battle, crowd: &Crowd, dt: f32) {
        self.lag = self.lag * (-EASING * dt).exp();
        let ridden = battle.most_urgent(|monster| Some(monster.id) == self.target);
        self.is_chosen &= ridden.is_some();
        match ridden.filter(|_| self.is_chosen).or_else(|| battle.most_urgent(|_| true)) {
            Some(monster) if Some(monster.id) == self.target => self.at = crowd.centre(monster),
            Some(monster) => self.ride(monster, crowd),
            None => (self.at, self.target) = (battle.ahead(), None),
        }
    }

    /// To the nearest monster within about 60 degrees of that way, preferring those in line.
    pub fn hop(&mut self, direction: Vec2, monsters: &[Monster], crowd: &Crowd) {
        self.snap(monsters, crowd, |offset| {
            let ahead = (offset.x * direction.x + offset.y * direction.y) / direction.length();
            (2.0 * ahead > offset.length()).then(|| 2.0 * offset.length() - ahead)
        });
    }

    /// To the monster nearest the gate, or from that one to the second nearest. On Normal, shots
    /// and a boss's tokens take their turn too.
    pub fn next_threat(&mut self, battle: &Battle, crowd: &Crowd) {
        if battle.combat().is_some() {
            let is_other = |monster: &Monster| Some(monster.id) != self.target;
            // In a hunt's crowd, the next threat would only be the monster beside this one.
            let stands_out = |it: &Monster| !it.is_foe() || it.rank != Rank::Normal;
            let special =
                battle.hunt().and(battle.most_urgent(|it| is_other(it) && stands_out(it)));
            let next = special.or_else(|| battle.most_urgent(is_other));
            self.is_chosen = special.is_some();
            if let Some(monster) = next {
                self.ride(monster, crowd);
            }
            return;
        }
        let gate = battle.layout().gate.into();
        let threat = |m: &Monster| (m.phase != Phase::Walking, m.ground.distance(gate).to_bits());
        let others = battle.monsters().iter().filter(|m| Some(m.id) != self.target);
        if let Some(monster) = others.min_by_key(|m| threat(m)) {
            self.ride(monster, crowd);
        }
    }

    fn snap(&mut self, monsters: &[Monster], crowd: &Crowd, cost: impl Fn(Vec2) -> Option<f32>) {
        let others = monsters.iter().filter(|m| Some(m.id) != self.target && !m.is_trap());
        let costs = others.filter_map(|m| Some((m, cost(crowd.centre(m) - self.at)?)));
        if let Some((monster, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.ride(monster, crowd);
        }
    }

    fn ride(&mut self, monster: &Monster, crowd: &Crowd) {
        self.lag = self.lag + self.at - crowd.centre(monster);
        (self.at, self.target) = (crowd.centre(monster), Some(monster.id));
    }
}
