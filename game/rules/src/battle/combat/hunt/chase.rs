//! How monsters, their shots and their tokens move when there is no route.

use super::{Hunt, MAX_EXTRAS, Turn, land::way_out};
use crate::{
    Event, Monster, Rank, Role, TICKS_PER_SECOND, Token, Vec2, battle::combat::condition::Motion,
};

/// One that falls this far behind comes again from ahead.
const LEFT_BEHIND: f32 = 1.3 * Hunt::SIGHT;
/// The share of a push that carries a monster in one tick.
const RECOIL: f32 = 0.2;
/// Bodies may come this near, as a share of their radii together.
const CLOSEST: f32 = 0.8;
/// The share of an overlap that is undone in one tick, and the most that this may move a monster.
const GIVE: f32 = 0.25;
const LONGEST_SHOVE: f32 = 4.0;
/// The share of its step that a monster loses behind another. Without it, crowds would crush.
const QUEUEING: f32 = 0.85;
/// Weapons and bots take an elite or a boss to be this much nearer than it is.
const CHAMPION_NEARNESS: f32 = 0.4;
const ICE_RING: f32 = 110.0;

impl Hunt {
    pub(in crate::battle) fn shot_step(&self, way: Vec2) -> Vec2 {
        let speed = self.plan.night.monsters.shot_speed.as_f32();
        Vec2::from_angle(way.angle()) * (speed / TICKS_PER_SECOND as f32)
    }

    fn touch_distance(&self, monster: &Monster) -> f32 {
        CLOSEST * monster.radius + self.plan.night.warden.radius.as_f32()
    }
}

impl Monster {
    /// Not for a visitor that crosses or flees.
    pub(super) fn is_chasing(&self) -> bool {
        matches!(self.condition.motion, Motion::Still)
    }
}

impl Turn<'_> {
    pub(super) fn chase(&mut self) {
        let (Some(hunt), warden) = (&self.combat.hunt, self.combat.warden.at) else { return };
        let tuning = &self.battle.setup.tuning;
        let usual_stride = tuning.walk_speed(Rank::Normal) / TICKS_PER_SECOND as f32;
        for monster in self.battle.monsters.iter_mut().filter(|it| it.is_foe()) {
            monster.previous = (monster.ground, monster.height);
            monster.ticks_in_phase += 1;
            monster.height = monster.hover;
            let way = warden - monster.centre();
            let distance = way.length().max(1.0);
            let room = (distance - hunt.touch_distance(monster) + 2.0).max(0.0);
            let recoil = RECOIL * monster.recoil;
            monster.recoil = if recoil > 0.1 { monster.recoil - recoil } else { 0.0 };
            let step = (monster.pace * monster.stride(tuning)).min(room) - recoil;
            let pace = monster.pace.clamp(0.0, 1.0).ceil();
            let (step, is_leaving) = match monster.condition.motion {
                Motion::Straight(step) => (step * pace, step.dot(way) < 0.0),
                Motion::Away(speed) => (way * (-speed * pace / distance), true),
                _ => (way * (step / distance), monster.condition.traits.loot > 0),
            };
            monster.ground = monster.ground + step;
            let nearness = if monster.rank == Rank::Normal { 1.0 } else { CHAMPION_NEARNESS };
            monster.ticks_to_gate = nearness * room / usual_stride;
            if distance > LEFT_BEHIND && is_leaving {
                monster.condition.gone = true;
            } else if distance > LEFT_BEHIND && monster.is_chasing() {
                monster.ground = warden + way * ((Hunt::SIGHT + 2.0 * monster.radius) / distance);
                monster.previous.0 = monster.ground;
            }
        }
    }

    pub(super) fn jostle(&mut self) {
        let (Some(hunt), monsters) = (&mut self.combat.hunt, &mut self.battle.monsters) else {
            return;
        };
        hunt.grid.file(monsters);
        let small = monsters.iter_mut().enumerate();
        let yields = |it: &Monster| it.is_foe() && it.rank == Rank::Normal && it.is_chasing();
        for (index, monster) in small.filter(|(_, it)| yields(it)) {
            let (centre, gap) = (monster.centre(), 2.0 * CLOSEST * monster.radius);
            let step = monster.ground - monster.previous.0;
            let (mut shove, mut is_behind) = (Vec2::default(), false);
            hunt.grid.near(centre, gap).for_each(|(other, other_index)| {
                let away = centre - other;
                if away.dot(away) < gap * gap && other_index != index {
                    // Two on the very same spot part sideways.
                    let side = Vec2::new(if index < other_index { 0.01 } else { -0.01 }, 0.0);
                    shove = shove + way_out(away + side, Vec2::default(), gap) * GIVE;
                    is_behind |= away.dot(step) < 0.0;
                }
            });
            let lost = if is_behind && monster.recoil == 0.0 { QUEUEING } else { 0.0 };
            monster.ground =
                monster.ground + Vec2::default().towards(shove - step * lost, LONGEST_SHOVE);
        }
        for &champion in &hunt.grid.large {
            let (centre, radius) = (monsters[champion].centre(), monsters[champion].radius);
            for index in hunt.grid.touching(centre, radius).filter(|&index| index != champion) {
                let other = &mut monsters[index];
                let out = way_out(other.centre(), centre, CLOSEST * (radius + other.radius));
                other.ground = other.ground + Vec2::default().towards(out, LONGEST_SHOVE);
            }
        }
        let body = self.battle.setup.tuning.radius(Rank::Normal);
        let warden = self.combat.warden.at + Hunt::FEET;
        for (obstacle, &(centre, radius)) in hunt.land.obstacles.iter().enumerate() {
            let gap = radius + body / 2.0;
            hunt.grid.near(centre - Vec2::new(0.0, body), gap).for_each(|(_, index)| {
                let monster = &mut monsters[index];
                if monster.condition.traits.flies {
                    return;
                }
                if hunt.plan.night.monsters.walk_round && monster.ground.distance(centre) < gap {
                    let (from, tuning) = (monster.previous.0, &self.battle.setup.tuning);
                    let (goal, stride) = match monster.condition.motion {
                        Motion::Straight(step) => (from + step * Hunt::SIGHT, step.length()),
                        Motion::Away(speed) => (from + (from - warden) * Hunt::SIGHT, speed),
                        _ => (warden, monster.pace.max(0.0) * monster.stride(tuning)),
                    };
                    let round = hunt.land.step_round(obstacle, from, goal, stride, body / 2.0);
                    monster.ground = round.unwrap_or(monster.ground);
                }
                monster.ground = monster.ground + way_out(monster.ground, centre, gap);
            });
        }
    }

    /// The strongest of those that touch the warden hits.
    pub(super) fn take_touches(&mut self) {
        let (Some(hunt), warden) = (&self.combat.hunt, self.combat.warden.at) else { return };
        let near = hunt.grid.touching(warden, hunt.plan.night.warden.radius.as_f32());
        let touching = near.filter(|&index| {
            let it = self.monster(index);
            let state = &it.condition.traits;
            it.is_foe()
                && !(it.is_held() || state.is_out_of_reach() || state.loot > 0)
                && !matches!(it.condition.motion, Motion::Away(_))
                && it.centre().distance(warden) <= hunt.touch_distance(it)
        });
        let power = |index| hunt.plan.night.monsters.touch[self.monster(index).rank].fixed();
        if let Some((power, index)) = touching.map(|index| (power(index), index)).max()
            && !self.steals(index)
        {
            self.hurt_warden(power, self.attack_of(index));
        }
    }

    /// Whether it is near enough to act. On a stage, all are.
    pub(in crate::battle) fn is_engaged(&self, index: usize) -> bool {
        self.combat.hunt.as_ref().is_none_or(|hunt| {
            let distance = self.monster(index).centre().distance(self.combat.warden.at);
            distance <= hunt.plan.night.monsters.acts_within.as_f32()
        })
    }

    /// Whether ordinary monsters must hold back their shots and minions, to leave room for a boss's.
    pub(in crate::battle) fn is_thronged(&self) -> bool {
        self.is_hunt() && self.battle.extras >= MAX_EXTRAS / 8
    }

    pub(in crate::battle) fn leap_at_warden(&mut self, index: usize, leap: f32) {
        let (monster, warden) = (&mut self.battle.monsters[index], self.combat.warden.at);
        let from = monster.centre();
        // It never blinks onto the warden, who could not answer.
        if from.distance(warden) > leap + 4.0 * monster.radius {
            let to = from.towards(warden, leap);
            monster.ground = monster.ground + to - from;
            self.emit(Event::Blinked { from, to });
        }
    }

    /// Moves a shot or a token, and sees whether it has met the warden.
    pub(in crate::battle) fn follow_hunt(&mut self, index: usize) {
        let (Some(hunt), warden) = (&self.combat.hunt, self.combat.warden.at) else { return };
        let extra = &mut self.battle.monsters[index];
        let distance = extra.centre().distance(warden);
        match (extra.condition.motion, extra.role) {
            (Motion::Straight(step), _) => {
                extra.ground = extra.ground + step;
                let is_coming = step.dot(warden - extra.centre()) > 0.0;
                extra.ticks_to_gate = if is_coming { distance / step.length() } else { f32::MAX };
                let (power, attack) = extra.condition.payload;
                if distance <= extra.radius {
                    self.vanish(index);
                    self.hurt_warden(power, attack);
                } else if distance > Hunt::SIGHT {
                    self.vanish(index);
                }
            }
            (_, Role::Token(Token::Ice(weapon))) => {
                let beside = weapon.map(|weapon| Vec2::from_angle(weapon as f32) * ICE_RING);
                extra.ground = warden + beside.unwrap_or_default() + Vec2::new(0.0, extra.radius);
            }
            (_, Role::Token(Token::Door)) if distance <= hunt.touch_distance(extra) => {
                self.emit(Event::Chipped { at: self.monster(index).centre() });
                self.vanish(index);
            }
            _ => {}
        }
    }
}
