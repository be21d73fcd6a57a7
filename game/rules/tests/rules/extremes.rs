//! Files that are well formed, and far from anything that the game would write.

use crate::{exercise, support::*};
use castle_rules::{Content, Event, Profile, Replay, RoundId, Run};
use serde_json::{Value, json};

const SAVE: &str = include_str!("../fixtures/profile-v5.json");
const ROUND: &str = include_str!("../fixtures/replay-v3.json");
const HUNT: &str = include_str!("../fixtures/replay-v4.json");

/// The file with the value at each JSON pointer replaced.
fn changed(file: &str, changes: &[(&str, Value)]) -> Vec<u8> {
    let mut file: Value = serde_json::from_str(file).unwrap();
    for (at, value) in changes {
        *file.pointer_mut(at).expect(at) = value.clone();
    }
    file.to_string().into()
}

/// A round whose one weapon fires these effects at this many sturdy monsters, ten times a second.
fn volleys(monsters: usize, effects: Value, more: &[(&str, Value)]) -> Run {
    let wolf = json!({"tick": 1, "species": "wolf", "rank": "normal", "hp": 1_000_000, "zone": 1});
    let mut weapon =
        serde_json::from_str::<Value>(ROUND).unwrap()["setup"]["kit"]["weapons"][0].take();
    let form = &mut weapon["form"];
    (form["effects"], form["range"], form["cooldown"]) = (effects, json!(1000), json!(0.1));
    let changes = [
        ("/setup/spawns", json!(vec![wolf; monsters])),
        ("/setup/kit/weapons", json!([weapon])),
        ("/commands", json!([[1, {"god_mode": true}]])),
    ];
    Run::watch(Replay::parse("a.json", &changed(ROUND, &[&changes, more].concat())).unwrap())
        .unwrap()
}

#[test]
fn the_fuzzers_seeds_play_through() {
    let fixtures =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let mut played = 0;
    for path in fixtures.map(|entry| entry.unwrap().path()) {
        let play = match path.file_name().unwrap().to_str().unwrap().split('-').next() {
            Some("profile") => exercise::save,
            Some("replay") => exercise::replay,
            _ => continue,
        };
        assert!(play(&std::fs::read(&path).unwrap()) && !play(b"{}"), "{path:?}");
        played += 1;
    }
    assert!(played >= 10);
    for file in Content::FILES {
        assert!(exercise::rules(&test_file(file)), "{file}");
    }
    assert!(!exercise::rules(b"{}"));
}

#[test]
fn a_monster_can_be_stunned_and_charmed_for_ever() {
    let lasting = json!([{"modifiers": [{"stat": "duration", "add": 10_000, "times": 100}]}]);
    let effects = json!([{"charm": 600}, {"status": "stun"}]);
    let mut run = volleys(1, effects, &[("/setup/kit/boons", lasting)]);
    (0..600).for_each(|_| _ = run.step());
    assert!(run.battle().monsters()[0].condition.charm > 1 << 31);
}

#[test]
fn shots_that_each_burst_over_a_crowd_do_bounded_work_in_a_tick() {
    let burst = json!({"area": {"look": "x", "radius": 2000, "effects": [{"damage": 0}]}});
    let shot = json!({"shoot": {"look": "x", "flight": "boomerang", "from": "spot", "count": 32,
        "speed": 10, "distance": 0, "effects": [burst]}});
    let mut run = volleys(2000, json!(vec![shot; 16]), &[]);
    let first_volley = (0..600).map(|_| run.step().len()).find(|&events| events > 2000).unwrap();
    assert!((100_000..=210_000).contains(&first_volley), "{first_volley}");
}

#[test]
fn a_round_that_is_large_enough_for_the_grid_hits_what_a_search_of_all_would() {
    let shot = json!([{"shoot": {"look": "x", "count": 8, "spread": 20, "speed": 500, "distance": 700,
        "pierce": 5, "effects": [{"damage": 1}]}}]);
    let hits = |to_come: usize| {
        let wolf = |tick| json!({"tick": tick, "species": "wolf", "rank": "normal", "hp": 1_000_000, "zone": 1});
        let spawns = Vec::from_iter((1..=300).chain(vec![9000; to_come]).map(wolf));
        let mut run = volleys(0, shot.clone(), &[("/setup/spawns", json!(spawns))]);
        let events = (0..600).flat_map(|_| run.step().to_vec());
        Vec::from_iter(events.filter(|it| matches!(it, Event::Struck { .. })))
    };
    assert!(hits(0).len() > 500 && hits(0) == hits(700));
}

#[test]
fn lists_that_would_take_too_long_are_refused() {
    let profile: Value = serde_json::from_str(SAVE).unwrap();
    for list in ["/bag/worn", "/grove/villagers", "/grove/stock"] {
        let long = json!(vec![&profile.pointer(list).unwrap()[0]; 501]);
        let refusal = Profile::parse("a.json", &changed(SAVE, &[(list, long)])).unwrap_err();
        assert_eq!(
            refusal.to_string(),
            format!("a.json, at {}: the limit is 500 entries", list[1..].replace('/', "."))
        );
    }
    let zone = json!({"centre": [0, 0], "radius": 0, "waypoints": []});
    for (file, list, value, cause) in [
        (
            ROUND,
            "/setup/kit/bestiary",
            json!(vec![json!({"id": "a", "rank": "normal"}); 1001]),
            "1000 entries",
        ),
        (HUNT, "/layout/zones", json!([zone]), "a hunt takes no drop zones"),
    ] {
        let refusal = Replay::parse("a.json", &changed(file, &[(list, value)])).unwrap_err();
        assert!(refusal.cause.contains(cause), "{refusal}");
    }
}

#[test]
fn the_largest_round_id_has_no_next() {
    assert_eq!(content().campaign().next(RoundId::new(u32::MAX, u32::MAX)), None);
}
