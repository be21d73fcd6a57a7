//! A boss's guard and its phases, and any champion's trick.

use super::{Role, Token, Turn, condition::Motion, runs_out};
use crate::{
    Event, FIELD_SIZE, Phase, Source, Vec2,
    content::{Trick, TrickKind},
};

/// How fast a boss rises, sinks, or slides back to its route, in units a tick.
const GLIDE: f32 = 5.0;

/// How far a pounce that is not stopped carries its champion.
const POUNCE: f32 = 130.0;
/// For this long a wrong answer is forgiven, as the finger was already on its way.
const GRACE_TICKS: u32 = 48;

fn is_trick_token(role: Role) -> bool {
    matches!(role, Role::Token(token) if token != Token::Ward)
}

impl Turn<'_> {
    fn trick_of(&self, boss: usize) -> Option<Trick> {
        self.species(boss).trick
    }

    pub(super) fn raise_guard(&mut self, boss: usize) {
        let rules = &self.kit.rules.champions;
        self.condition(boss).guard = rules.guard_seconds.ticks();
        self.circle(boss, 1, (0..rules.wards.get()).map(|_| Token::Ward));
    }

    pub(super) fn change_phase(&mut self, boss: usize) {
        self.end_trick(boss);
        let condition = self.condition(boss);
        condition.phase += 1;
        (condition.intents_done, condition.stun, condition.charm) = (0, 0, 0);
        let phase = condition.phase;
        self.emit(Event::PhaseChanged { monster: self.monster(boss).id, phase });
        self.ready(boss);
        self.raise_guard(boss);
    }

    pub(super) fn tend_boss(&mut self, boss: usize) {
        let is_engaged = self.is_engaged(boss);
        let monster = &mut self.battle.monsters[boss];
        let trick = monster.condition.trick;
        let lift = if trick == Some(TrickKind::Pearl) { 1.5 * monster.radius } else { 0.0 };
        monster.hover += (lift - monster.hover).clamp(-2.0 * GLIDE, GLIDE);
        if trick != Some(TrickKind::Clones) {
            monster.shift = monster.shift.towards(Vec2::default(), GLIDE);
        }
        if monster.phase == Phase::Walking && is_engaged && runs_out(&mut monster.condition.guard) {
            let id = Some(monster.id);
            self.dismiss(|it| it.condition.owner == id && it.role == Role::Token(Token::Ward));
            self.begin_trick(boss);
        }
        let Some(kind) = trick else { return };
        let unanswered = self.count_owned(boss, |role| match kind {
            TrickKind::Court => role == Role::Minion,
            _ => is_trick_token(role) && role != Role::Token(Token::Innocent),
        });
        let unanswered = unanswered + u32::from(kind == TrickKind::Pounce);
        let time_is_up = runs_out(&mut self.condition(boss).trick_ticks);
        if kind == TrickKind::Doors {
            self.pour_from_doors(boss);
        }
        let mistakes = self.monster(boss).condition.trick_count;
        match kind {
            TrickKind::Riposte if time_is_up && mistakes == 0 => self.solve_trick(boss),
            TrickKind::Shades if unanswered == 0 && mistakes == 0 => self.solve_trick(boss),
            TrickKind::Shades | TrickKind::Clones if unanswered == 0 => self.fail_trick(boss),
            TrickKind::Riposte | TrickKind::Ice if time_is_up => self.fail_trick(boss),
            TrickKind::Pounce if time_is_up => {
                self.fail_trick(boss);
                self.spring(boss, POUNCE);
            }
            TrickKind::Shades => {}
            _ if unanswered == 0 => self.solve_trick(boss),
            _ if time_is_up && self.breach_of(boss) > 0 => self.fail_trick(boss),
            _ if time_is_up => {
                self.end_trick(boss);
                let power = self.trick_of(boss).map(|trick| trick.power.fixed());
                self.throw_shot(boss, power.unwrap_or_default());
            }
            _ => {}
        }
    }

    pub(super) fn begin_trick(&mut self, boss: usize) {
        let (Some(trick), None) = (self.trick_of(boss), self.monster(boss).condition.trick) else {
            return;
        };
        let phases = self.species(boss).phases.as_ref();
        let condition = self.condition(boss);
        let count = phases.map_or(1, |phases| phases[condition.phase].tokens.get());
        (condition.trick, condition.trick_count) = (Some(trick.kind), 0);
        condition.trick_ticks = trick.seconds.ticks();
        self.emit(Event::TrickBegan(trick.kind));

        let taps = trick.taps.get();
        match trick.kind {
            TrickKind::Court => (0..count).for_each(|_| self.call_minion(boss)),
            TrickKind::Clones => self.hide_among_clones(boss, count),
            TrickKind::Riposte => {
                let before_him = Motion::Beside(Vec2::default());
                self.place_token(boss, Token::Gate, 1, before_him, Vec2::default());
            }
            TrickKind::Pearl => self.circle(boss, taps, (0..count).map(|_| Token::Pearl)),
            TrickKind::Swords => {
                let numbers = self.shuffled::<4>(count);
                let swords =
                    numbers[..count as usize].iter().map(|number| Token::Sword(number + 1));
                self.circle(boss, taps, swords);
            }
            TrickKind::Trial => {
                let order = self.shuffled::<8>(2 * count);
                let soul =
                    |&place: &u32| if place < count { Token::Guilty } else { Token::Innocent };
                self.circle(boss, taps, order[..2 * count as usize].iter().map(soul));
            }
            TrickKind::Ice => self.freeze(boss, count, taps),
            TrickKind::Doors => self.open_doors(boss, count, taps),
            TrickKind::Crown => self.drop_crown(boss, taps),
            TrickKind::Pounce => {}
            TrickKind::Mounds => {
                let real = self.battle.random.index(3);
                self.circle(boss, 1, (0..3).map(|place| Token::Mound(place == real)));
            }
            TrickKind::Claws => self.raise_claws(boss, taps),
            TrickKind::Braziers => self.set_braziers(boss),
            TrickKind::Snowball => {
                let from = self.monster(boss).ground;
                let step = from.distance(self.gate()) / trick.seconds.ticks() as f32;
                self.place_token(boss, Token::Snowball, 1, Motion::Roll(step), from);
            }
            TrickKind::Drum => {
                let before_him = Motion::Beside(Vec2::new(0.0, self.monster(boss).radius));
                self.place_token(boss, Token::Drum, taps, before_him, Vec2::default());
            }
            TrickKind::Keys => {
                self.condition(boss).lock = self.battle.random.index(3) as u32 + 1;
                let shapes = self.shuffled::<3>(3);
                self.circle(boss, taps, shapes.iter().map(|shape| Token::Key(shape + 1)));
            }
            TrickKind::Shades => {
                let corner = self.field_corner();
                for place in 0..count {
                    let x = if place.is_multiple_of(2) { 0.0 } else { FIELD_SIZE };
                    let from =
                        corner + Vec2::new(x, FIELD_SIZE * (0.2 + 0.5 * self.battle.random.unit()));
                    let step =
                        from.distance(self.monster(boss).centre()) / trick.seconds.ticks() as f32;
                    self.place_token(
                        boss,
                        Token::Shade,
                        taps,
                        Motion::Approach(step.max(1.0)),
                        from,
                    );
                }
            }
        }
    }

    fn end_trick(&mut self, boss: usize) {
        let id = Some(self.monster(boss).id);
        self.dismiss(|extra| extra.condition.owner == id && is_trick_token(extra.role));
        if self.condition(boss).trick.take() == Some(TrickKind::Ice) {
            self.combat.warden.frozen = false;
            for turret in &mut self.combat.turrets {
                turret.frozen = false;
            }
        }
    }

    fn breach_of(&self, boss: usize) -> u32 {
        self.trick_of(boss).map_or(0, |trick| trick.breach.get())
    }

    fn fail_trick(&mut self, boss: usize) {
        self.end_trick(boss);
        if self.breach_of(boss) > 0 && !self.is_hunt() {
            let blow = self.blow_from(boss, self.breach_of(boss));
            let damage = self.battle.strike_castle(blow);
            self.emit(Event::Breached { from: self.monster(boss).centre(), damage });
        }
    }

    /// A wrong answer, to a trick that strikes the castle for one. Returns whether it is such a trick.
    pub(super) fn forfeit(&mut self, boss: usize) -> bool {
        let Some(trick) = self.trick_of(boss).filter(|it| it.breach.get() > 0) else {
            return false;
        };
        if self.monster(boss).condition.trick_ticks + GRACE_TICKS < trick.seconds.ticks() {
            self.fail_trick(boss);
        }
        true
    }

    pub(super) fn solve_trick(&mut self, boss: usize) {
        self.end_trick(boss);
        let cast = self.aimed(self.cast_from_warden(Source::Tap, Vec2::default()), boss);
        self.emit(Event::TrickSolved { at: cast.at });
        self.run(&self.kit.rules.champions.trick_reward, cast);
    }

    /// The real one among the clones has been hit.
    pub(super) fn unmask(&mut self, boss: usize) {
        self.condition(boss).trick_count += 1;
        let hits = self.monster(boss).condition.trick_count;
        if self.trick_of(boss).is_some_and(|trick| hits >= trick.taps.get()) {
            self.solve_trick(boss);
        }
    }

    /// Heals it, though never back into an earlier phase.
    pub(super) fn absorb_shade(&mut self, boss: usize) {
        let (monster, Some(trick)) = (self.monster(boss), self.trick_of(boss)) else { return };
        let health = (monster.health + trick.power.fixed()).min(self.ceiling(monster));
        self.emit(Event::Mended { at: monster.centre() });
        self.battle.monsters[boss].set_health(health);
        self.condition(boss).trick_count += 1;
    }

    pub(super) fn punish(&mut self, boss: usize) {
        self.condition(boss).trick_count += 1;
        let power = self.trick_of(boss).map(|trick| trick.power.fixed());
        self.hurt_warden(power.unwrap_or_default(), self.attack_of(boss));
    }
}
