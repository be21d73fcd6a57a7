//! What a hunting ground has besides its waves: the opening, houses, landmarks and an event.

use crate::{hunt::*, lab::Plan, support::*};
use castle_rules::{
    Battle, Chunk, Command, Event, Heading, Hunt, LandmarkSite, Layout, Obstacle, Point, Terrain,
};
use serde_json::{Value, json};

#[test]
fn the_opening_rings_stand_round_the_warden_from_the_start() {
    let rings = json!([{"count": 4, "distance": 500}, {"count": 6, "distance": 900}]);
    let mut battle = start(&night(json!({"hp": 1000})).edit("hunt", "/night/opening", rings));
    wait_until(&mut battle, 1);
    let within = |reach| battle.monsters().iter().filter(|it| it.centre().length() < reach).count();
    assert_eq!([400.0, 600.0, 1000.0].map(within), [0, 4, 10]);
}

#[test]
fn monsters_walk_round_a_house_that_they_would_otherwise_stand_behind() {
    let stuck = |walk_round: bool| {
        let plan = night(json!({"hp": 10_000}))
            .edit("hunt", "/night/opening", json!([{"count": 24, "distance": 900}]))
            .edit("hunt", "/night/monsters/walk_round", json!(walk_round));
        let wall = [-140, 0, 140].map(|y| Obstacle::new(Point(330, y), 90));
        let layout = Layout::of_hunt(Terrain::new(vec![Chunk::new(1, wall.into())]));
        let setup = plan.content().hunt_setup(1, &Default::default()).unwrap();
        let mut battle = Battle::new(setup, layout, 1).unwrap();
        battle.step(&[Command::GodMode(true)]);
        wait_until(&mut battle, 30 * SECOND);
        battle.monsters().iter().filter(|it| it.centre().length() > 330.0).count()
    };
    assert!(stuck(false) > 0);
    assert_eq!(stuck(true), 0);
}

#[test]
fn a_species_keeps_its_trait_in_a_hunt_that_says_so() {
    let content = growth_content();
    for ground in 1..=content.hunt().grounds.len() as u32 {
        let setup = json!(content.usual_hunt_setup(ground).unwrap());
        let bestiary = setup["kit"]["bestiary"].as_array().unwrap();
        assert!(bestiary.iter().filter(|it| it.get("traits").is_some()).count() >= 3, "{ground}");
    }
}

fn with_shrine() -> Battle {
    let shrine = json!({
        "id": "shrine", "sound": "bell", "share": 1, "radius": 100, "seconds": 2, "rest": 10,
        "rerolls": 2,
    });
    let mut battle = start(&night(json!({})).edit("hunt", "/grounds/0/landmarks", json!([shrine])));
    battle.step(&[]);
    battle
}

/// Stops as soon as the warden is inside its ring.
fn walk_to(battle: &mut Battle, site: LandmarkSite) {
    while site.at.distance(warden(battle) + Hunt::FEET) > 100.0 {
        assert!(battle.tick() < 120 * SECOND, "it cannot be reached");
        walk(battle, Heading::of(site.at - warden(battle) - Hunt::FEET), 1);
    }
    battle.step(&[Command::Walk(None)]);
}

fn uses(battle: &mut Battle, seconds: u32) -> usize {
    let events = wait_until(battle, battle.tick() + seconds * SECOND);
    ticks_of(&events, |it| matches!(it, Event::LandmarkUsed { .. })).len()
}

#[test]
fn a_landmark_gives_after_a_wait_and_then_only_another_one_does() {
    let mut battle = with_shrine();
    let mut sites = battle.hunt().unwrap().landmarks().to_vec();
    sites.sort_by(|a, b| a.at.length().total_cmp(&b.at.length()));
    assert!(sites[0].at.length() < Hunt::SIGHT, "the first is in sight");
    walk_to(&mut battle, sites[0]);
    assert_eq!([1, 1].map(|seconds| uses(&mut battle, seconds)), [0, 1]);
    assert!(!battle.hunt().unwrap().is_lit(sites[1]), "its kind rests");
    assert_eq!(uses(&mut battle, 30), 0, "and camping gives nothing");
    walk_to(&mut battle, sites[1]);
    assert_eq!((uses(&mut battle, 3), battle.hunt().unwrap().build.rerolls), (1, 4));
}

/// It begins after 2 seconds and then every 20, and lasts 5.
fn with_event(key: &str, value: Value) -> Plan {
    let mut event = json!({"id": "fair", "sound": "drum", "first": 2, "every": 20, "seconds": 5});
    event[key] = value;
    night(json!({"hp": 10_000, "attack": 1})).edit("hunt", "/grounds/0/event", event)
}

fn with_visitors(formation: &str) -> Battle {
    let visitors = json!({
        "species": "imp", "count": 6, "formation": formation, "distance": 600, "speed": 50,
        "hp": 2, "gem": 9,
    });
    let mut battle = start(&with_event("visitors", visitors));
    battle.step(&[Command::GodMode(true)]);
    battle
}

#[test]
fn an_event_comes_again_and_again_and_its_visitors_stay_unless_they_flee() {
    for (formation, stay) in [("fleeing", 0), ("abreast", 6), ("column", 6), ("ring", 6)] {
        let mut battle = with_visitors(formation);
        let mut events = wait_until(&mut battle, 3 * SECOND);
        assert_eq!(Vec::from_iter(battle.monsters().iter().map(|it| it.hp)), [20_000; 6]);
        events.extend(wait_until(&mut battle, 8 * SECOND));
        assert_eq!((battle.monsters().len(), battle.kills()), (stay, 0), "{formation}");
        events.extend(wait_until(&mut battle, 43 * SECOND));
        assert_eq!(ticks_of(&events, |it| *it == Event::EventBegan), [120, 1320, 2520]);
    }
}

#[test]
fn a_volley_hurts_a_warden_who_stays_in_its_circle_and_none_who_walks_out() {
    let hurts = |heading| {
        let volleys = json!({
            "every": 10, "warning": 1.5, "scatter": 1, "radius": 100, "power": 1, "effects": [],
        });
        let mut battle = start(&with_event("volleys", volleys));
        wait_until(&mut battle, 2 * SECOND);
        battle.step(&[Command::Walk(heading)]);
        let events = wait_until(&mut battle, 10 * SECOND);
        ticks_of(&events, |it| matches!(it, Event::WardenHurt { .. })).len()
    };
    assert_eq!([None, Some(Heading::W)].map(hurts), [1, 0]);
}
