use crate::{lab::*, support::content};
use castle_rules::{
    Command, Event, Fixed, Source,
    content::{Balance, Scope, Stat},
};
use serde_json::json;

/// A gauge that does not sink, and a card that has just moved it from 50 to `yang`.
fn at(yang: f64) -> Lab {
    let plan = lab(json!({"gauge": true, "deck": ["meditation"], "soul": {"id": "hwang-jin-i"}}));
    let plan = plan.edit("cards", "/cards/11/effects", json!([{"yang": yang - 50.0}]));
    let plan = plan.edit("combat", "/gauge/sink_per_second", json!(0));
    let mut lab = plan.foe_at("imp", STURDY, 500, 650).foe_at("imp", STURDY, 780, 650).start();
    lab.play("meditation", 0);
    lab
}

fn stats<const N: usize>(lab: &Lab, scope: Scope, stats: [Stat; N]) -> [f64; N] {
    stats.map(|stat| lab.combat().stat(scope, stat).into())
}

#[test]
fn each_threshold() {
    use Balance::*;
    for (yang, balance) in [
        (95.0, Some(ExtremeYang)),
        (94.999, Some(Yang)),
        (70.0, Some(Yang)),
        (69.999, None),
        (55.001, None),
        (55.0, Some(Harmony)),
        (45.0, Some(Harmony)),
        (44.999, None),
        (30.001, None),
        (30.0, Some(Yin)),
        (5.001, Some(Yin)),
        (5.0, Some(ExtremeYin)),
    ] {
        assert_eq!(content().combat().balance_at(Fixed::new(yang)), balance, "{yang}");
        assert_eq!(at(yang).combat().gauge.balance, balance, "{yang}");
    }
}

#[test]
fn what_each_state_gives_the_warden_and_the_soul() {
    for (yang, warden, soul) in [
        (60.0, [10.0, 1.0, 0.5], [1.0, 1.0, 1.0]),
        (50.0, [11.0, 1.1, 0.55], [1.0, 1.0, 1.2]),
        (70.0, [10.0, 1.15, 0.35], [1.3, 1.0, 1.0]),
        (30.0, [10.0, 0.95, 0.65], [1.0, 0.7, 1.0]),
    ] {
        let lab = at(yang);
        assert_eq!(
            stats(&lab, Scope::Taps, [Stat::MaxHp, Stat::Attack, Stat::Defence]),
            warden,
            "{yang}"
        );
        assert_eq!(
            stats(&lab, Scope::Soul, [Stat::Power, Stat::Cooldown, Stat::SoulXp]),
            soul,
            "{yang}"
        );
    }
}

#[test]
fn extreme_yang_triples_attack_for_five_seconds_fires_the_skill_once_and_returns_to_50() {
    let mut lab = at(95.0);
    assert!(lab.hits_by(Source::Soul) == 1 && lab.combat().soul.is_ready());
    assert_eq!(stats(lab.wait(299), Scope::Taps, [Stat::Attack]), [3.0]);
    assert_eq!(lab.wait(1).combat().gauge.yang, Fixed::from(50));
    assert_eq!(lab.when(|event| *event == Event::SoulUsed).len(), 1);
}

#[test]
fn extreme_yin_shields_for_five_seconds_and_doubles_the_next_skills_range() {
    let mut lab = at(5.0);
    assert_eq!(lab.send(&[Command::Soul(lab.at(0))]).wounded(), [true, true]);
    assert!(!lab.combat().soul.far_reach);
    assert_eq!(lab.wait(298).combat().warden.invulnerable, 1);
    assert_eq!(lab.wait(1).combat().gauge.yang, Fixed::from(50));

    let mut lab = at(5.0);
    assert_eq!((lab.wait(290).battle.arrivals(), lab.battle.castle_hp()), (1, 10));
    let mut lab = at(50.0);
    assert_eq!(lab.send(&[Command::Soul(lab.at(0))]).wounded(), [true, false]);
}

#[test]
fn kills_raise_it_and_hits_and_time_lower_it() {
    let plan = lab(json!({"gauge": true})).foe("imp", 1).foe_at("imp", 9, 500, 700);
    let mut lab = plan.edit("combat", "/gauge/sink_per_second", json!(0)).start();
    assert_eq!(lab.tap(0).combat().gauge.yang, Fixed::new(51.0));
    assert_eq!(lab.wait_for(|lab| lab.battle.arrivals() > 0).combat().gauge.yang, Fixed::new(43.0));
    let mut lab = self::lab(json!({"gauge": true})).still().foe("imp", 1).start();
    assert_eq!(lab.wait(600 - LANDED).combat().gauge.yang, Fixed::new(33.8));
}

#[test]
fn a_warden_without_the_gauge_is_in_no_state() {
    let mut lab = lab(json!({})).still().foe("imp", 1).start();
    assert_eq!(
        (lab.combat().gauge.balance, lab.wait(3000).combat().gauge.yang),
        (None, Fixed::from(50))
    );
}
