//! How fast taps count, and the flick.

use crate::lab::*;
use castle_rules::{Command, Event, Phase, Point};
use serde_json::json;

fn plain() -> Plan {
    wave_lab(json!({})).still().species(json!({}))
}

#[test]
fn taps_beyond_the_limit_add_next_to_nothing() {
    let dealt_in_ten_seconds = |gap: u32| {
        let plan = plain().edit("combat", "/taps", json!({"per_second": 4, "stored": 3}));
        let mut lab = plan.foe("specimen", STURDY).start();
        (0..600 / gap).for_each(|_| _ = lab.tap(0).wait(gap - 1));
        lab.lost()[0].round()
    };
    // 3, 4, 6, 12 and 60 a second.
    assert_eq!([20, 15, 10, 5, 1].map(dealt_in_ten_seconds), [30.0, 40.0, 42.0, 43.0, 43.0]);
}

#[test]
fn a_flick_throws_a_light_monster_and_only_staggers_a_heavy_one() {
    let thrown = |species| {
        let mut lab =
            plain().foe_at(species, STURDY, 500, 300).foe_at(species, STURDY, 100, 700).start();
        let from = lab.battle.monsters()[1].ground;
        let monster = &lab.flick(1).wait(30).battle.monsters()[1];
        assert!(monster.condition.stun > 0 && monster.phase == Phase::Walking);
        (from.y - monster.ground.y).round()
    };
    assert_eq!(["specimen", "orc"].map(thrown), [217.0, 0.0]);
}

#[test]
fn a_thrown_monster_hits_each_in_its_way_once_and_a_heavy_one_stops_it() {
    let plan = |middle| {
        let row = plain().foe_at("specimen", STURDY, 500, 700).foe_at(middle, STURDY, 500, 600);
        row.foe_at("specimen", STURDY, 500, 480).foe_at("specimen", STURDY, 900, 300)
    };
    assert_eq!(plan("specimen").start().flick(0).wait(40).lost(), [0.0, 1.0, 1.0, 0.0]);
    assert_eq!(plan("orc").start().flick(0).wait(40).wounded(), [false, true, false, false]);
}

#[test]
fn flicks_run_out_and_come_back_and_a_miss_costs_none() {
    let mut lab = plain().foe("orc", STURDY).start();
    let flicks = |lab: &Lab| lab.when(|it| matches!(it, Event::Flicked { .. })).len();
    lab.send(&[Command::Flick(Point(50, 50), Point(0, -1))]);
    assert_eq!(flicks(lab.flick(0).flick(0).flick(0)), 2);
    assert_eq!(flicks(lab.wait(146).flick(0)), 2);
    assert_eq!(flicks(lab.flick(0)), 3);
}

#[test]
fn no_throw_leaves_the_field_or_reaches_the_gate() {
    for way in [Point(-1, 0), Point(0, -1), Point(0, 1), Point(i16::MIN, i16::MAX)] {
        let mut lab = plain().foe_at("specimen", STURDY, 60, 700).start();
        let ground = lab.send(&[Command::Flick(lab.at(0), way)]).wait(40).first().ground;
        assert!(ground.x >= 38.0 && (670.0..=790.0).contains(&ground.y), "{ground:?}");
        assert_eq!(lab.battle.arrivals(), 0);
    }
}

#[test]
fn rules_without_the_flick_ignore_it() {
    assert!(
        lab(json!({}))
            .foe("imp", 9)
            .start()
            .flick(0)
            .events
            .iter()
            .all(|(_, it)| !matches!(it, Event::Flicked { .. }))
    );
}
