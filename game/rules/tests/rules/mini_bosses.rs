//! Each mini-boss's trick: its answer, and what it costs to ignore it.

use crate::lab::*;
use castle_rules::{Command, Event, Monster, Point, Role, Token};
use serde_json::json;

const ALL: [&str; 8] = [
    "king-slime",
    "tiger-spirit",
    "sand-scorpion",
    "crab-general",
    "bulgasari",
    "frost-giant",
    "thunder-drummer",
    "ox-warden",
];

/// Its trick has just begun.
fn facing(champion: &'static str) -> Lab {
    let mut lab = wave_lab(json!({})).still().foe_at(champion, STURDY, 500, 450).start();
    lab.wait_for(|lab| {
        lab.battle.monsters().last().is_some_and(|it| it.condition.trick.is_some())
            || lab.first().condition.trick.is_some()
    });
    lab
}

impl Lab {
    fn is_tricking(&self) -> bool {
        self.first().condition.trick.is_some()
    }

    /// Taps a token that `counts`, on every `gap`-th tick, until the trick is over.
    fn answer(&mut self, gap: u32, counts: impl Fn(&Monster) -> bool) -> (bool, u32) {
        while self.is_tricking() {
            let tokens =
                self.battle.targets().iter().filter(|it| matches!(it.role, Role::Token(_)));
            match tokens.filter(|it| counts(it)).map(Monster::centre).next() {
                Some(at) => self.tap_at(at).wait(gap),
                None => self.wait(1),
            };
        }
        self.verdict()
    }

    /// Whether the trick was solved, and the HP that the castle has lost.
    fn verdict(&self) -> (bool, u32) {
        (
            !self.when(|it| matches!(it, Event::TrickSolved { .. })).is_empty(),
            10 - self.battle.castle_hp(),
        )
    }
}

const SOLVED: (bool, u32) = (true, 0);
const FAILED: (bool, u32) = (false, 2);

#[test]
fn a_trick_that_is_ignored_strikes_the_castle_and_counts_as_an_arrival() {
    for champion in ALL {
        let mut lab = facing(champion);
        assert_eq!(lab.answer(1, |_| false), FAILED, "{champion}");
        assert_eq!(lab.battle.arrivals(), 1, "{champion}");
    }
}

#[test]
fn so_does_a_bosss() {
    for boss in [
        "ghost-king",
        "thousand-year-fox",
        "dragon",
        "samdo-master",
        "fallen-king",
        "kings-shadow",
        "yeomra",
    ] {
        let (is_solved, lost) = facing(boss).answer(1, |_| false);
        assert!(!is_solved && lost >= 2, "{boss}");
    }
    let gate = |it: &Monster| it.role == Role::Token(Token::Gate);
    assert_eq!(facing("underworld-gatekeeper").answer(20, gate), (false, 3));
    assert_eq!(facing("underworld-gatekeeper").answer(1, |_| false), SOLVED);
}

#[test]
fn the_crown_hops_away_from_each_tap_until_the_third() {
    let mut lab = facing("king-slime");
    let crown = |lab: &Lab| lab.all(Role::Token(Token::Crown))[0];
    let first = crown(lab.wait(1));
    assert_ne!(crown(lab.tap_at(first)), first);
    assert_eq!(lab.answer(1, |_| true), SOLVED);
}

#[test]
fn a_pounce_and_a_snowball_yield_to_a_flick_and_not_to_taps() {
    assert_eq!(facing("tiger-spirit").flick(0).verdict(), SOLVED);
    assert_eq!(facing("frost-giant").answer(5, |_| true), FAILED);
    let mut lab = facing("frost-giant");
    let ball = lab.wait(200).all(Role::Token(Token::Snowball))[0];
    assert_eq!(lab.send(&[Command::Flick(ball.rounded(), Point(1, 0))]).wait(2).verdict(), SOLVED);
}

#[test]
fn only_the_right_mound_key_or_claw_may_be_tapped() {
    let is = |token| move |it: &Monster| it.role == Role::Token(token);
    assert_eq!(facing("sand-scorpion").answer(5, is(Token::Mound(true))), SOLVED);
    assert_eq!(facing("sand-scorpion").answer(5, is(Token::Mound(false))), FAILED);
    let lock = facing("ox-warden").first().condition.lock;
    assert_eq!(facing("ox-warden").answer(5, is(Token::Key(lock))), SOLVED);
    assert_eq!(facing("ox-warden").answer(5, is(Token::Key(lock % 3 + 1))), FAILED);
    assert_eq!(facing("crab-general").answer(5, |it| it.is_live_in(0)), SOLVED);
    assert_eq!(facing("crab-general").answer(5, |it| !it.is_live_in(0)), FAILED);
}

#[test]
fn the_braziers_must_burn_at_once() {
    assert_eq!(facing("bulgasari").answer(60, |it| !it.is_live_in(0)), SOLVED);
    assert_eq!(facing("bulgasari").answer(100, |it| !it.is_live_in(0)), FAILED);
}

#[test]
fn the_drum_takes_strokes_on_the_beat_and_mashing_gets_nowhere() {
    assert_eq!(facing("thunder-drummer").answer(40, |it| it.is_live_in(0)), SOLVED);
    assert_eq!(facing("thunder-drummer").answer(12, |_| true), FAILED);
}
