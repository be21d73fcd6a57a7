use super::Spawn;
use crate::{Rank, TICKS_PER_SECOND, Vec2, content::Tuning, layout::Path, ticks};

/// A monster's place in [`Setup::spawns`](crate::Setup::spawns).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MonsterId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    Falling,
    Walking,
    /// On its way from the gate back to the sky.
    Hurled,
}

/// The spot that a monster falls on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    pub zone: usize,
    pub at: Vec2,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Monster {
    pub id: MonsterId,
    pub rank: Rank,
    pub hp: u32,
    pub radius: f32,
    pub phase: Phase,
    pub ticks_in_phase: u32,
    /// Where its feet or its shadow are.
    pub ground: Vec2,
    pub height: f32,
    /// `ground` and `height` a tick ago, for drawing between ticks.
    pub previous: (Vec2, f32),
    pub(super) landing: Landing,
    hurled_from: Vec2,
    /// Ticks until it reaches the gate, as far as an onlooker can tell.
    pub(crate) ticks_to_gate: f32,
}

impl Monster {
    pub(super) fn new(id: MonsterId, spawn: &Spawn, landing: Landing, tuning: &Tuning) -> Self {
        let mut monster = Self {
            id,
            rank: spawn.rank,
            hp: spawn.hp.get(),
            radius: tuning.radius(spawn.rank),
            phase: Phase::Falling,
            ticks_in_phase: 0,
            ground: landing.at,
            height: 0.0,
            previous: Default::default(),
            landing,
            hurled_from: landing.at,
            ticks_to_gate: f32::INFINITY,
        };
        monster.height = monster.sky_height();
        monster.previous = (monster.ground, monster.height);
        monster
    }

    /// The middle of its body, where it is drawn and where a tap is measured from.
    pub fn centre(&self) -> Vec2 {
        self.ground - Vec2::new(0.0, self.height + self.radius)
    }

    /// How far [`Monster::centre`] moved in the last tick.
    pub(crate) fn velocity(&self) -> Vec2 {
        self.ground - self.previous.0 - Vec2::new(0.0, self.height - self.previous.1)
    }

    /// The fall starts with the head at the field's top edge, so that it can always be tapped.
    fn sky_height(&self) -> f32 {
        (self.landing.at.y - 2.0 * self.radius).max(0.0)
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.ticks_in_phase = 0;
    }

    pub(super) fn hurl(&mut self, landing: Landing) {
        self.hurled_from = self.ground;
        self.landing = landing;
        self.ticks_to_gate = f32::INFINITY;
        self.enter(Phase::Hurled);
    }

    pub(super) fn has_just_landed(&self) -> bool {
        self.phase == Phase::Walking && self.ticks_in_phase == 0
    }

    pub(super) fn is_at_gate(&self) -> bool {
        self.phase == Phase::Walking && self.ticks_to_gate <= 0.0
    }

    /// Moves on by one tick. `path` belongs to the zone of its landing.
    pub(super) fn advance(&mut self, path: &Path, tuning: &Tuning) {
        self.previous = (self.ground, self.height);
        self.ticks_in_phase += 1;
        let elapsed = self.ticks_in_phase as f32;
        let stride = tuning.walk_speed(self.rank) / TICKS_PER_SECOND as f32;
        let walk_ticks = path.length() / stride;
        match self.phase {
            Phase::Falling => {
                let duration = ticks(tuning.fall_seconds.get()) as f32;
                let progress = elapsed / duration;
                self.height = self.sky_height() * (1.0 - progress * progress);
                self.ticks_to_gate = duration - elapsed + walk_ticks;
                if elapsed >= duration {
                    self.enter(Phase::Walking);
                }
            }
            Phase::Walking => {
                let progress = (elapsed / walk_ticks).min(1.0);
                // Keeping part of the landing's offset stops a crowd from walking in single file.
                let spread = 1.0 - (1.0 - tuning.spread_at_gate.as_f32()) * progress;
                let offset = (self.landing.at - path.position(0.0)) * spread;
                self.ground = path.position(elapsed * stride) + offset;
                self.ticks_to_gate = walk_ticks - elapsed;
            }
            Phase::Hurled => {
                let duration = ticks(tuning.hurl_seconds.get()) as f32;
                let rest = 1.0 - elapsed / duration;
                let progress = 1.0 - rest * rest;
                self.ground = self.hurled_from.lerp(self.landing.at, progress);
                self.height = self.sky_height() * progress;
                if elapsed >= duration {
                    self.ground = self.landing.at;
                    self.enter(Phase::Falling);
                }
            }
        }
    }
}
