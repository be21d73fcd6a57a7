use crate::support::*;
use castle_rules::{Command, Outcome, Pilot, Point, Replay, Run};
use serde_json::{Value, json};

fn recording() -> Value {
    let mut run = Run::new(setup("1-2"), fan(), u64::MAX, Pilot::Bot(expert_at(6.0))).unwrap();
    run.finish();
    serde_json::from_str(&run.replay().unwrap().to_json()).unwrap()
}

fn watch(file: &Value) -> Result<Run, String> {
    let replay = Replay::parse("a.json", file.to_string().as_bytes());
    Run::watch(replay.map_err(|problem| problem.to_string())?)
}

#[test]
fn a_version_1_replay_ends_in_its_recorded_state() {
    let file = include_bytes!("../fixtures/replay-v1.json");
    let mut run = Run::watch(Replay::parse("replay-v1.json", file).unwrap()).unwrap();
    let summary = run.finish();
    assert_eq!((summary.outcome, summary.ticks, summary.kills), (Outcome::Cleared, 1695, 23));
    assert_eq!(summary.state_hash, "681f014645142897");
    assert!(!run.has_diverged());
}

#[test]
fn a_replay_takes_no_commands_from_its_watcher() {
    let mut run = watch(&recording()).unwrap();
    run.command(Command::GodMode(true));
    run.command(Command::Tap(Point(500, 500)));
    run.finish();
    assert!(!run.has_diverged());
}

#[test]
fn a_replay_that_ends_differently_says_so() {
    let mut file = recording();
    file["setup"]["tuning"]["fall_seconds"] = json!(2.05);
    let mut run = watch(&file).unwrap();
    run.finish();
    assert!(run.has_diverged());
}

#[test]
fn a_broken_replay_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/version", json!(8), "newer version"),
        ("/commands/0/0", json!(99_999), "at commands: the ticks are out of order"),
        ("/setup/spawns/0/zone", json!(9), "drops on zone 9, but the stage has 5"),
        ("/setup/time_limit", json!(1e9), "is not a whole number from 1 to 3600"),
        ("/commands", json!(vec![&recording()["commands"][0]; 1_000_001]), "limit"),
        (
            "/setup/spawns",
            json!(vec![&recording()["setup"]["spawns"][0]; 20_002]),
            "the limit is 20001",
        ),
        ("/layout/zones", json!([]), "a stage needs from 1 to 64 drop zones"),
        ("/layout/zones/0/waypoints", json!([]), "a route needs from 1 to 256 waypoints"),
    ] {
        let mut file = recording();
        *file.pointer_mut(pointer).unwrap() = value;
        let refusal = watch(&file).unwrap_err();
        assert!(refusal.starts_with("a.json") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_version_2_replay_ends_in_its_recorded_state() {
    let file = include_bytes!("../fixtures/replay-v2.json");
    let mut run = Run::watch(Replay::parse("replay-v2.json", file).unwrap()).unwrap();
    assert_eq!(run.finish().outcome, Outcome::Cleared);
    assert!(!run.has_diverged());
}

#[test]
fn a_version_3_replay_ends_in_its_recorded_state() {
    let file = serde_json::from_str(include_str!("../fixtures/replay-v3.json")).unwrap();
    let mut run = watch(&file).unwrap();
    assert_eq!(
        (run.finish().state_hash.as_str(), run.has_diverged()),
        (file["state_hash"].as_str().unwrap(), false)
    );
}

#[test]
fn a_version_5_replay_with_waves_flicks_and_a_feature_ends_in_its_recorded_state() {
    let text = include_str!("../fixtures/replay-v5.json");
    assert!(["\"flick\":[", "\"call_wave\"", "\"use_feature\""].iter().all(|it| text.contains(it)));
    let mut run = watch(&serde_json::from_str(text).unwrap()).unwrap();
    assert_eq!((run.finish().outcome, run.has_diverged()), (Outcome::Cleared, false));
}

#[test]
fn a_version_6_replay_with_upgraded_weapons_ends_in_its_recorded_state() {
    let text = include_str!("../fixtures/replay-v6.json");
    assert!(text.contains("\"targets\"") || text.contains("\"size\""));
    let mut run = watch(&serde_json::from_str(text).unwrap()).unwrap();
    assert_eq!((run.finish().outcome, run.has_diverged()), (Outcome::Cleared, false));
}

#[test]
fn a_classic_replay_is_written_in_the_present_format() {
    let file = recording();
    assert_eq!((&file["version"], file["setup"].get("kit")), (&json!(6), None));
}

#[test]
fn a_replay_with_an_unsound_kit_is_refused() {
    for (pointer, value, cause) in [
        ("/setup/kit", json!(null), "every other difficulty needs one"),
        ("/setup/kit/bestiary", json!([]), "there is no species"),
        ("/setup/kit/deck/0/effects", json!(vec!["ethereal"; 17]), "up to 16 effects"),
    ] {
        let mut file: Value =
            serde_json::from_str(include_str!("../fixtures/replay-v2.json")).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        let refusal = watch(&file).unwrap_err();
        assert!(refusal.contains("at setup.kit") && refusal.contains(cause), "{refusal}");
    }
}
