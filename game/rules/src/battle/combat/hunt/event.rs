//! A ground's own event: its visitors, and its volleys.

use super::{Hunt, Turn};
use crate::{
    Event, Monster, Source, TICKS_PER_SECOND, Vec2,
    battle::combat::{condition::Motion, effects::Cast, runs_out},
    content::{Formation, GroundEvent, Visitors, Volleys},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

pub(super) const MAX_VOLLEYS: usize = 32;
/// Between two visitors that cross together.
const SPACING: f32 = 105.0;

/// A circle that is about to be struck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Volley {
    pub at: Vec2,
    pub ticks_left: u32,
}

impl Hunt {
    /// The ground's event while it goes on at this tick, with the ticks since its start.
    pub fn event(&self, tick: u32) -> Option<(&GroundEvent, u32)> {
        let event = self.plan.ground.event.as_ref()?;
        let age = tick.checked_sub(event.first.ticks())? % event.every.ticks();
        (age <= event.seconds.ticks()).then_some((event, age))
    }
}

impl Turn<'_> {
    pub(super) fn stage_event(&mut self) {
        let Some(hunt) = &self.combat.hunt else { return };
        let (plan, age) = (hunt.plan.clone(), hunt.event(self.battle.tick).map(|(_, age)| age));
        let Some(event) = &plan.ground.event else { return };
        if age == Some(0) {
            self.emit(Event::EventBegan);
            self.run(&event.effects, self.cast_from_warden(Source::Field, self.combat.warden.at));
            if let Some(visitors) = &event.visitors {
                self.send_visitors(visitors);
            }
        } else if age == Some(event.seconds.ticks()) {
            self.see_visitors_off();
        }
        if let Some(volleys) = &event.volleys {
            self.fire_volleys(volleys, age);
        }
    }

    fn send_visitors(&mut self, visitors: &Visitors) {
        let (count, distance) = (visitors.count.get(), visitors.distance.as_f32());
        let (angle, speed) = (self.any_angle(), visitors.speed.as_f32() / TICKS_PER_SECOND as f32);
        let (out, aside) = (Vec2::from_angle(angle), Vec2::from_angle(angle + TAU / 4.0));
        for place in 0..count {
            let round = Vec2::from_angle(angle + TAU * place as f32 / count as f32) * distance;
            let in_rows = |width: u32| {
                let across = (place % width) as f32 - (width - 1) as f32 / 2.0;
                out * (distance + SPACING * (place / width) as f32) + aside * (SPACING * across)
            };
            let (offset, motion) = match visitors.formation {
                Formation::Fleeing => (round, Motion::Away(speed)),
                Formation::Ring => (round, Motion::Still),
                Formation::Abreast => (in_rows(count.div_ceil(3)), Motion::Straight(out * -speed)),
                Formation::Column => (in_rows(2), Motion::Straight(out * -speed)),
            };
            let Some(index) = self.send_to(&visitors.species, |_| offset) else { return };
            let monster = &mut self.battle.monsters[index];
            monster.max_health = (monster.max_health * visitors.hp.fixed())
                .max(monster.max_health.min(crate::Fixed::ONE));
            monster.set_health(monster.max_health);
            (monster.condition.motion, monster.condition.bounty) = (motion, visitors.gem.get());
        }
    }

    /// Those that flee escape, and those that cross join the chase.
    fn see_visitors_off(&mut self) {
        let is_visitor = |it: &&mut Monster| it.is_foe() && !it.is_chasing();
        for monster in self.battle.monsters.iter_mut().filter(is_visitor) {
            if matches!(std::mem::take(&mut monster.condition.motion), Motion::Away(_)) {
                monster.condition.gone = true;
                let (role, at) = (monster.role, monster.centre());
                self.battle.events.push(Event::Vanished { monster: monster.id, role, at });
            }
        }
    }

    fn fire_volleys(&mut self, rules: &Volleys, age: Option<u32>) {
        let (Some(hunt), warden) = (&mut self.combat.hunt, self.combat.warden.at) else { return };
        let is_due = age.is_some_and(|age| age.is_multiple_of(rules.every.ticks()));
        if is_due && hunt.volleys.len() < MAX_VOLLEYS {
            let at = warden + self.battle.random.in_unit_disc() * rules.scatter.as_f32();
            hunt.volleys.push(Volley { at, ticks_left: rules.warning.ticks() });
        }
        let landed = hunt.volleys.extract_if(.., |it| runs_out(&mut it.ticks_left)).last();
        let Some(Volley { at, .. }) = landed else { return };
        let attack = self.kit.monster_attack.fixed() + hunt.wave_attack();
        self.run(&rules.effects, Cast::new(Source::Field, at, at));
        if at.distance(warden) <= rules.radius.as_f32() {
            self.hurt_warden(rules.power.fixed(), attack);
        }
    }
}
