//! Taps and flicks, and how tired the finger is that makes them.

use super::{
    Role, Token, Turn,
    effects::{Cast, Stroke},
    runs_out,
};
use crate::{
    Event, Fixed, Kit, Monster, Phase, Rank, Source, TICKS_PER_SECOND, Vec2,
    content::{Moment, TrickKind},
};
use serde::{Deserialize, Serialize};

/// How far above the highest drop zone a monster can be thrown. Beyond is the sky.
const HEADROOM: f32 = 30.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Finger {
    /// Ticks for which no tap or flick counts.
    pub numb: u32,
    /// How many full taps are in store.
    taps: f64,
    /// Flicks, in ticks of waiting, so that they come back without rounding.
    flick_charge: u32,
    charge_per_flick: u32,
}

impl Finger {
    pub(super) fn new(kit: &Kit) -> Self {
        let flick = kit.rules.flick.as_ref();
        let charge_per_flick = flick.map_or(0, |it| it.every.ticks());
        Self {
            numb: 0,
            taps: kit.rules.taps.map_or(0.0, |it| it.stored.get().into()),
            flick_charge: charge_per_flick * flick.map_or(0, |it| it.stored.get()),
            charge_per_flick,
        }
    }

    /// With the part of the next one that has come back. `None` in a battle without the flick.
    pub fn flicks(&self) -> Option<f32> {
        (self.charge_per_flick > 0).then(|| self.flick_charge as f32 / self.charge_per_flick as f32)
    }

    pub fn can_flick(&self) -> bool {
        self.numb == 0 && self.flicks().is_some_and(|flicks| flicks >= 1.0)
    }
}

impl Monster {
    /// Whether a flick does anything to it.
    pub fn is_flickable(&self) -> bool {
        let stands = self.is_foe() && self.phase == Phase::Walking;
        stands && !self.is_shielded() && self.condition.traits.heap == 0
            || self.role == Role::Token(Token::Snowball) && self.is_there()
    }
}

impl Turn<'_> {
    pub(super) fn rest_finger(&mut self) {
        let (rules, finger) = (&self.kit.rules, &mut self.combat.finger);
        runs_out(&mut finger.numb);
        if let Some(taps) = rules.taps {
            let regained = taps.per_second.get() / f64::from(TICKS_PER_SECOND);
            finger.taps = (finger.taps + regained).min(taps.stored.get().into());
        }
        if let Some(flick) = &rules.flick {
            let full = finger.charge_per_flick * flick.stored.get();
            finger.flick_charge = (finger.flick_charge + 1).min(full);
        }
    }

    /// From 0 to 1.
    fn spend_tap(&mut self) -> Fixed {
        if self.kit.rules.taps.is_none() {
            return Fixed::ONE;
        }
        let strength = self.combat.finger.taps.min(1.0);
        self.combat.finger.taps -= strength;
        Fixed::new(strength)
    }

    /// For what counts taps instead of weighing them.
    fn counts(&mut self, strength: Fixed) -> bool {
        strength == Fixed::ONE || self.battle.random.chance(strength.as_f32())
    }

    pub(super) fn tap(&mut self, finger: Vec2) {
        if self.combat.finger.numb > 0 {
            return self.emit(Event::Fumbled { at: finger });
        }
        let slack = self.battle.setup.tuning.tap_slack();
        // Tokens are drawn in front, but only a finger on one takes it before a nearer monster.
        let in_front = |it: &Monster| it.is_there() && !it.is_foe() && !it.is_clone();
        let index = (self.battle.monster_under(finger, 0.0, in_front))
            .or_else(|| self.battle.monster_under(finger, slack, Monster::is_there));
        let Some(index) = index else { return self.emit(Event::Missed { at: finger }) };
        let strength = self.spend_tap();
        if !self.monster(index).is_foe() {
            if self.counts(strength) {
                self.tap_token(index);
            }
            return;
        }
        let cast = self.aimed(self.cast_from_warden(Source::Tap, finger), index);
        let blow = Cast { direct: true, power: strength, ..cast };
        if self.takes_tap(index, blow) {
            self.hit(index, self.kit.rules.hits.tap_power.fixed(), blow);
            if self.counts(strength) {
                self.trigger(Moment::Tap, cast);
            }
        }
    }

    /// A swipe that finds nothing costs nothing.
    pub(super) fn flick(&mut self, finger: Vec2, way: Vec2) {
        let slack = self.battle.setup.tuning.tap_slack();
        let index = self.battle.monster_under(finger, slack, Monster::is_flickable);
        let rules = self.kit.rules.flick.as_ref().filter(|_| !self.is_hunt() && way.length() > 0.0);
        let (Some(index), Some(rules)) = (index, rules) else { return };
        if !self.combat.finger.can_flick() {
            return self.emit(Event::Fumbled { at: finger });
        }
        self.combat.finger.flick_charge -= self.combat.finger.charge_per_flick;
        let (monster, at) = (self.monster(index).id, self.monster(index).centre());
        self.battle.trace_hit(at);
        if !self.monster(index).is_foe() {
            self.emit(Event::Flicked { monster, is_thrown: true, at });
            return self.vanish(index);
        }
        if self.prick(index) {
            return;
        }
        let slide = self.footing_of(index).and_then(|it| it.slide).map(|it| it.as_f32());
        let is_thrown = self.monster(index).rank == Rank::Normal
            && (self.species(index).traits.heavy.is_none() || slide.is_some());
        self.emit(Event::Flicked { monster, is_thrown, at });
        self.lay_open(index);
        self.stop_charge(index);
        if is_thrown {
            let step = rules.speed.as_f32() / TICKS_PER_SECOND as f32;
            let ticks = (rules.distance.as_f32() * slide.unwrap_or(1.0) / step).ceil() as u32;
            self.battle.monsters[index].throw(way * (step / way.length()), ticks);
        } else if self.monster(index).condition.trick == Some(TrickKind::Pounce) {
            self.solve_trick(index);
        } else {
            self.stagger(index);
        }
    }

    /// A champion could otherwise be held still for most of its walk.
    fn stagger(&mut self, index: usize) {
        let Some(rules) = &self.kit.rules.flick else { return };
        let share = match self.monster(index).rank {
            Rank::Normal => Fixed::ONE,
            _ => self.kit.rules.champions.push_share.fixed(),
        };
        self.stun(index, (Fixed::from(rules.stun_seconds.ticks()) * share).ceil());
    }

    pub(super) fn follow_thrown(&mut self) {
        for index in 0..self.battle.monsters.len() {
            if self.monster(index).phase != Phase::Thrown || !self.monster(index).is_there() {
                continue;
            }
            let is_stopped = self.keep_on_the_ground(index) | self.crash_into_others(index);
            let monster = self.monster(index);
            let has_flown = monster.ticks_in_phase >= monster.flight.1;
            // Not at once, so that one that wades in it can be thrown out.
            let is_coming_down = 2 * monster.ticks_in_phase >= monster.flight.1 || is_stopped;
            if is_coming_down && self.footing_of(index).is_some_and(|it| it.swallows) {
                let (at, health) = (monster.ground, monster.health);
                self.emit(Event::Sank { at });
                self.combat.spoils.credit(Source::Field, health);
                self.kill(index);
            } else if is_stopped || has_flown {
                let (monster, tuning) =
                    (&mut self.battle.monsters[index], &self.battle.setup.tuning);
                monster.touch_down(&self.battle.paths[monster.landing.zone], tuning);
                self.stagger(index);
            }
        }
    }

    /// Between the sky, the wall and the field's sides. Returns whether it has met one of them.
    fn keep_on_the_ground(&mut self, index: usize) -> bool {
        let layout = &self.battle.layout;
        let tops = layout.zones.iter().map(|it| f32::from(it.centre.1) - it.half_size().y);
        let (top, wall) = (tops.fold(f32::MAX, f32::min) - HEADROOM, f32::from(layout.gate.1));
        let monster = &mut self.battle.monsters[index];
        let wanted = monster.ground;
        monster.ground = wanted.inside_field(monster.radius);
        monster.ground.y = monster.ground.y.min(wall).max(top);
        monster.ground != wanted
    }

    /// Returns whether a heavy one has stopped it.
    fn crash_into_others(&mut self, index: usize) -> bool {
        let Some(rules) = &self.kit.rules.flick else { return true };
        let (at, radius) = (self.monster(index).ground, self.monster(index).radius);
        let (step, ticks) = self.monster(index).flight;
        let cast = Cast { stroke: Stroke::Area, ..Cast::new(Source::Tap, at, at) };
        let mut is_stopped = false;
        self.pay_for_looks(self.battle.monsters.len());
        for other in 0..self.battle.monsters.len() {
            let it = self.monster(other);
            let is_ahead = (it.ground - at).dot(step) > 0.0;
            if it.is_prey()
                && is_ahead
                && it.condition.traits.crash_wait == 0
                && it.ground.distance(at) < 0.8 * (radius + it.radius)
            {
                is_stopped |= it.rank != Rank::Normal || self.species(other).traits.heavy.is_some();
                self.emit(Event::Crashed { at: it.centre() });
                self.traits(other).crash_wait = ticks;
                self.run(&rules.crash, self.aimed(cast, other));
            }
        }
        is_stopped
    }
}
