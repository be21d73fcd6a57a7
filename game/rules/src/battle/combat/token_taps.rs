//! What a tap does to each token of a guard or a trick.

use super::{MAX_EXTRAS, Role, Token, Turn, condition::Motion};
use crate::{Battle, Event, Monster, Source, TICKS_PER_SECOND, Vec2};
use std::f32::consts::TAU;

/// How long a brazier burns.
const FLAME_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// How long each claw stays open.
const CLAW_TICKS: u32 = 100;
/// A claw that has just shut still takes a tap that was on its way.
const CLAW_GRACE: u32 = 24;
const BEAT_TICKS: u32 = 72;
/// How far off the beat a tap may be.
const BEAT_SLACK: u32 = 15;
/// How long the real mound shows its sting.
const STING_TICKS: u32 = 100;

impl Monster {
    /// For a drum: from 0 just after a beat to 1 at the next.
    pub fn beat(&self) -> f32 {
        (self.ticks_in_phase % BEAT_TICKS) as f32 / BEAT_TICKS as f32
    }

    /// Whether a claw is open, a drum on its beat or a brazier alight, in so many ticks.
    pub fn is_live_in(&self, ticks: u32) -> bool {
        let then = self.ticks_in_phase + ticks;
        match self.role {
            Role::Token(Token::Claw(is_first)) => (then / CLAW_TICKS).is_multiple_of(2) == is_first,
            Role::Token(Token::Drum) => {
                then > BEAT_SLACK && (then + BEAT_SLACK) % BEAT_TICKS <= 2 * BEAT_SLACK
            }
            Role::Token(Token::Brazier) => self.condition.action > ticks,
            Role::Token(Token::Mound(is_real)) => is_real && then < STING_TICKS,
            _ => false,
        }
    }
}

impl Battle {
    /// Whether a tap on it now is a wrong answer to its trick.
    pub(crate) fn is_wrong_answer(&self, token: &Monster) -> bool {
        let is_sibling =
            |it: &&Monster| it.is_there() && it.condition.owner == token.condition.owner;
        let boss = || token.condition.owner.and_then(|id| Some(&self.monsters[self.index_of(id)?]));
        match token.role {
            Role::Token(Token::Gate | Token::Innocent | Token::Clone | Token::Mound(false)) => true,
            Role::Token(Token::Sword(number)) => (self.targets().iter().filter(is_sibling))
                .any(|it| matches!(it.role, Role::Token(Token::Sword(other)) if other < number)),
            Role::Token(Token::Claw(_)) => {
                let has_just_shut = token.ticks_in_phase >= CLAW_TICKS
                    && token.ticks_in_phase % CLAW_TICKS < CLAW_GRACE;
                !token.is_live_in(0) && !has_just_shut
            }
            Role::Token(Token::Key(shape)) => boss().is_some_and(|it| it.condition.lock != shape),
            _ => false,
        }
    }
}

impl Turn<'_> {
    /// Or a shot.
    pub(super) fn tap_token(&mut self, index: usize) {
        let (role, at) = (self.monster(index).role, self.monster(index).centre());
        self.battle.trace_hit(at);
        let (Role::Token(token), Some(boss)) = (role, self.owner_of(index)) else {
            return self.chip(index);
        };
        let deflected = Event::Deflected { source: Source::Tap, at };
        // The mounds are still settling.
        if matches!(token, Token::Mound(_)) && self.monster(index).ticks_in_phase < STING_TICKS {
            return self.emit(deflected);
        }
        let is_wrong = self.battle.is_wrong_answer(self.monster(index));
        if is_wrong && self.forfeit(boss) {
            return self.emit(deflected);
        }
        match token {
            Token::Clone => self.chip(index),
            Token::Innocent => {
                self.vanish(index);
                self.punish(boss);
            }
            _ if is_wrong => {
                self.emit(deflected);
                self.punish(boss);
            }
            Token::Ward => self.break_ward(index, boss),
            Token::Snowball => self.emit(deflected),
            Token::Brazier => self.light(index, boss),
            Token::Drum if !self.monster(index).is_live_in(0) => {
                let drum = &mut self.battle.monsters[index];
                drum.set_health(drum.max_health);
                self.emit(deflected);
            }
            // One stroke counts for each beat.
            Token::Drum if self.monster(index).condition.action > 0 => {}
            Token::Drum => {
                self.condition(index).action = 2 * BEAT_SLACK + 1;
                self.chip(index);
            }
            Token::Crown => {
                self.chip(index);
                let spot = self.spot_on_the_field() + Vec2::new(0.0, self.monster(index).radius);
                self.battle.monsters[index].stand_at(spot);
            }
            Token::Mound(_) | Token::Key(_) => {
                self.chip(index);
                if !self.monster(index).is_there() {
                    self.solve_trick(boss);
                }
            }
            _ => self.chip(index),
        }
    }

    fn chip(&mut self, index: usize) {
        self.emit(Event::Chipped { at: self.monster(index).centre() });
        let token = &mut self.battle.monsters[index];
        token.set_health(token.hp.saturating_sub(1).into());
        if token.hp == 0 {
            self.vanish(index);
        }
    }

    fn break_ward(&mut self, index: usize, boss: usize) {
        let at = self.monster(index).centre();
        let cast = self.cast_from_warden(Source::Tap, at);
        self.run(&self.kit.rules.champions.ward_reward, cast);
        let elsewhere = Motion::Circle(self.battle.random.unit() * TAU);
        // Without room for its successor it stays, so that there is always one to tap.
        if self.battle.extras < MAX_EXTRAS {
            self.vanish(index);
            self.place_token(boss, Token::Ward, 1, elsewhere, at);
        }
        self.emit(Event::Chipped { at });
    }

    fn light(&mut self, index: usize, boss: usize) {
        self.emit(Event::Chipped { at: self.monster(index).centre() });
        self.condition(index).action = FLAME_TICKS;
        let owner = self.monster(index).condition.owner;
        let mut braziers = (self.battle.monsters.iter())
            .filter(|it| it.role == Role::Token(Token::Brazier) && it.condition.owner == owner);
        if braziers.all(|it| it.is_live_in(0) || !it.is_there()) {
            self.solve_trick(boss);
        }
    }
}
