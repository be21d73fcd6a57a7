use super::{Condition, Role};
use crate::{Fixed, Rank, TICKS_PER_SECOND, Vec2, content::Tuning, layout::Path, ticks};
use serde::{Deserialize, Serialize};

/// A monster's place in [`Setup::spawns`](crate::Setup::spawns). Minions, tokens and shots take
/// the numbers after those, and hand them on when they are gone. A hunt's monsters count on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MonsterId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Falling,
    Walking,
    /// On its way from the gate back to the sky.
    Hurled,
    /// In flight, after a flick.
    Thrown,
}

/// The spot that a monster falls on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Landing {
    pub zone: usize,
    /// Within the zone.
    pub at: Vec2,
    /// Where its feet touch down: `at`, unless it starts part of the way along its route.
    pub spot: Vec2,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Monster {
    pub id: MonsterId,
    pub rank: Rank,
    pub role: Role,
    /// `health`, rounded up.
    pub hp: u32,
    pub health: Fixed,
    pub max_health: Fixed,
    pub condition: Condition,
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
    /// How far along its route it is, in ticks of walking at the usual speed.
    pub(super) steps: f32,
    /// The steps that it takes in this tick.
    pub(super) pace: f32,
    /// How far wind or a trick holds it off its route.
    pub(super) shift: Vec2,
    /// How far off its route a throw has left it. It walks that back before it goes on.
    pub(super) stray: Vec2,
    /// While it is thrown: how far it flies in a tick, and for how many ticks in all.
    pub(super) flight: (Vec2, u32),
    /// How high it flies while it follows its route.
    pub(super) hover: f32,
    /// In a hunt, how far a push has yet to carry it.
    pub(super) recoil: f32,
    /// Ticks until it reaches the gate, or in a hunt the warden, as far as an onlooker can tell.
    pub ticks_to_gate: f32,
}

impl Monster {
    /// One that is held up still counts as a threat that walks this fast.
    const LEAST_PACE: f32 = 0.5;

    pub(super) fn new(
        id: MonsterId,
        rank: Rank,
        health: Fixed,
        landing: Landing,
        tuning: &Tuning,
    ) -> Self {
        let mut monster = Self {
            id,
            rank,
            role: Role::Marcher,
            hp: health.ceil(),
            health,
            max_health: health,
            condition: Condition::default(),
            radius: tuning.radius(rank),
            phase: Phase::Falling,
            ticks_in_phase: 0,
            ground: landing.at,
            height: 0.0,
            previous: Default::default(),
            landing,
            hurled_from: landing.at,
            steps: 0.0,
            pace: 1.0,
            shift: Vec2::default(),
            stray: Vec2::default(),
            flight: Default::default(),
            hover: 0.0,
            recoil: 0.0,
            ticks_to_gate: f32::INFINITY,
        };
        monster.height = monster.sky_height();
        monster.previous = (monster.ground, monster.height);
        monster
    }

    /// The middle of its body, where it is drawn and where a tap is measured from.
    #[inline]
    pub fn centre(&self) -> Vec2 {
        self.ground - Vec2::new(0.0, self.height + self.radius)
    }

    pub(super) fn set_health(&mut self, health: Fixed) {
        (self.health, self.hp) = (health, health.ceil());
    }

    /// Puts it on the ground at once.
    pub(super) fn stand_at(&mut self, ground: Vec2) {
        self.enter(Phase::Walking);
        (self.ground, self.height, self.previous) = (ground, 0.0, (ground, 0.0));
    }

    /// Makes it fall on a spot this share of the way along its route.
    pub(super) fn start_ahead(&mut self, share: f32, path: &Path, tuning: &Tuning) {
        self.steps = share * path.length() / self.stride(tuning);
        self.landing.spot = self.route_position(path, tuning);
        (self.ground, self.height) = (self.landing.spot, self.sky_height());
        self.previous = (self.ground, self.height);
    }

    /// Moves it along its route; backwards if negative.
    pub(super) fn jump(&mut self, distance: f32, tuning: &Tuning) {
        self.steps = (self.steps + distance / self.stride(tuning)).max(0.0);
    }

    pub(super) fn stride(&self, tuning: &Tuning) -> f32 {
        tuning.walk_speed(self.rank) / TICKS_PER_SECOND as f32
    }

    /// How far along its route it is, in field units.
    pub(super) fn distance_walked(&self, tuning: &Tuning) -> f32 {
        self.steps * self.stride(tuning)
    }

    pub(super) fn route_position(&self, path: &Path, tuning: &Tuning) -> Vec2 {
        let progress = (self.steps / (path.length() / self.stride(tuning))).min(1.0);
        // Keeping part of the landing's offset stops a crowd from walking in single file.
        let spread = 1.0 - (1.0 - tuning.spread_at_gate.as_f32()) * progress;
        let offset = (self.landing.at - path.position(0.0)) * spread;
        path.position(self.distance_walked(tuning)) + offset
    }

    /// Its speed, against the usual one for its rank.
    pub fn pace(&self) -> f32 {
        self.pace
    }

    /// How far [`Monster::centre`] moved in the last tick.
    pub(crate) fn velocity(&self) -> Vec2 {
        self.ground - self.previous.0 - Vec2::new(0.0, self.height - self.previous.1)
    }

    /// The fall starts with the head at the field's top edge, so that it can always be tapped.
    fn sky_height(&self) -> f32 {
        (self.landing.spot.y - 2.0 * self.radius).max(0.0)
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.ticks_in_phase = 0;
    }

    pub(super) fn hurl(&mut self, landing: Landing) {
        self.hurled_from = self.ground;
        self.landing = landing;
        (self.steps, self.stray) = (0.0, Vec2::default());
        self.ticks_to_gate = f32::INFINITY;
        self.enter(Phase::Hurled);
    }

    pub(super) fn throw(&mut self, step: Vec2, ticks: u32) {
        self.flight = (step, ticks);
        self.enter(Phase::Thrown);
    }

    /// Ends a throw. It makes for the nearest point of its route.
    pub(super) fn touch_down(&mut self, path: &Path, tuning: &Tuning) {
        self.steps = path.distance_of_nearest(self.ground) / self.stride(tuning);
        self.stray = self.ground - self.route_position(path, tuning) - self.shift;
        self.enter(Phase::Walking);
    }

    /// Moves it on along its route, but never onto the gate, where nobody could answer.
    /// Returns whether there was room.
    pub(super) fn spring(&mut self, distance: f32, path: &Path, tuning: &Tuning) -> bool {
        let room = path.length() - self.distance_walked(tuning) - 2.0 * self.radius;
        if room > 0.0 {
            self.jump(distance.min(room), tuning);
            self.stray = Vec2::default();
            self.ground = self.route_position(path, tuning) + self.shift;
        }
        room > 0.0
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
        let walk_ticks = path.length() / self.stride(tuning);
        match self.phase {
            Phase::Falling => {
                let duration = ticks(tuning.fall_seconds.get()) as f32;
                let progress = elapsed / duration;
                self.height = self.sky_height() * (1.0 - progress * progress);
                self.ground = self.landing.spot + self.shift;
                self.ticks_to_gate = duration - elapsed + (walk_ticks - self.steps);
                if elapsed >= duration {
                    self.enter(Phase::Walking);
                }
            }
            Phase::Walking => {
                if self.stray == Vec2::default() {
                    self.steps = (self.steps + self.pace).max(0.0);
                } else {
                    let step = self.pace.abs() * self.stride(tuning);
                    self.stray = self.stray.towards(Vec2::default(), step);
                }
                self.ground = self.route_position(path, tuning) + self.shift + self.stray;
                self.height = self.hover.min(self.ground.y - 2.0 * self.radius).max(0.0);
                let steps_left =
                    walk_ticks - self.steps + self.stray.length() / self.stride(tuning);
                self.ticks_to_gate = steps_left / self.pace.max(Self::LEAST_PACE);
            }
            Phase::Thrown => {
                let (step, ticks) = self.flight;
                let progress = (elapsed / ticks as f32).min(1.0);
                self.ground = self.ground + step;
                self.height = self.hover + 4.0 * self.radius * progress * (1.0 - progress);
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
