//! What a stage's features do.

use crate::{lab::*, support::*};
use castle_rules::{Battle, Command, Difficulty, Event, FeatureSite, Point, Refusal, Source};
use serde_json::json;

const ROAD: Point = Point(500, 500);

fn beside(feature: &str) -> Plan {
    wave_lab(json!({})).species(json!({})).feature(feature, ROAD, ROAD)
}

#[test]
fn one_that_is_tapped_acts_at_its_aim_passes_under_fliers_and_then_rests() {
    let plan = beside("vent")
        .still()
        .foe_at("specimen", STURDY, 500, 520)
        .foe_at("wisp", STURDY, 520, 520);
    let mut lab = plan.foe_at("specimen", STURDY, 900, 300).start();
    assert_eq!(lab.send(&[Command::UseFeature(0)]).lost(), [1.8, 0.0, 0.0]);
    assert_eq!(f64::from(lab.combat().spoils.damage_by(Source::Field)), 1.8);
    assert!(lab.send(&[Command::UseFeature(0)]).saw(Event::Refused(Refusal::NotReady)));
    assert_eq!(
        lab.wait_for(|lab| lab.combat().features[0].is_ready()).battle.tick() - LANDED,
        18 * 60
    );
}

#[test]
fn quicksand_slows_walkers_and_swallows_what_is_thrown_in() {
    let mut walker = beside("quicksand").foe("specimen", 9).start();
    assert_eq!(walker.wait_for(|lab| lab.battle.arrivals() > 0).battle.tick() - LANDED, 771);
    let plan = beside("quicksand").still().foe_at("specimen", STURDY, 500, 680).foe("orc", 9);
    assert_eq!(plan.start().flick(0).wait(30).battle.kills(), 1);
}

#[test]
fn the_tide_comes_by_itself_and_holds_monsters_at_its_edge() {
    let plan = beside("tide").edit("combat", "/features/3/start", json!({"clock": 3}));
    let mut lab = plan.foe("specimen", 9).start();
    assert_eq!(lab.wait(400).first().ground.y.round(), 420.0);
    assert_eq!(lab.when(|it| *it == Event::FeatureStarted { site: 0 }), [180, 360]);
}

#[test]
fn on_ice_even_a_heavy_monster_slides_twice_as_far() {
    let mut lab = beside("ice-sheet").still().foe_at("orc", STURDY, 560, 500).start();
    lab.send(&[Command::Flick(lab.at(0), Point(-1, 0))]).wait(50);
    assert_eq!((560.0 - lab.first().ground.x).round(), 424.0);
}

#[test]
fn a_layout_with_a_feature_that_the_rules_lack_is_refused_except_on_classic() {
    let mut layout = lane();
    layout.features.push(FeatureSite { id: id("geyser"), at: ROAD, radius: 50, aim: ROAD });
    let start = |on| {
        Battle::new(wave_content().usual_setup(id("1-1"), on).unwrap(), layout.clone(), 1).err()
    };
    assert!(start(Difficulty::Normal).unwrap().contains("feature `geyser`"));
    assert_eq!(start(Difficulty::Classic), None);
}

#[test]
fn a_part_of_the_rules_that_could_never_act_is_refused_by_name() {
    let blast = json!([{"damage": 1}]);
    for (file, pointer, value, cause) in [
        (
            "combat",
            "/features/0",
            json!({"id": "x", "start": "always", "effects": blast}),
            "at x: `effects` run at each start",
        ),
        (
            "combat",
            "/features/0",
            json!({"id": "x", "start": {"tap": 5}, "ground": {}}),
            "at x: its `ground` holds",
        ),
        ("combat", "/storm", json!(null), "at storm: it is missing, but round 1-1 has `waves`"),
        ("monsters", "/species/2/traits", json!(["heavy"]), r#"as in "traits": {"heavy": {}}"#),
    ] {
        let problems = wave_content_with(file, pointer, value).unwrap_err();
        assert!(problems.len() == 1 && problems[0].to_string().contains(cause), "{problems:?}");
    }
}
