//! A profile with its suspended hunt, and files that are taken for one another.

use castle_rules::{HuntFile, Profile, Replay, Run, Save};

const HUNT: &str = include_str!("../fixtures/hunt-v1.json");
const SAVE: &str = include_str!("../fixtures/profile-v6.json");

#[test]
fn a_version_2_hunt_resumes_in_its_recorded_state() {
    let file = HuntFile::parse("hunt.json", include_bytes!("../fixtures/hunt-v2.json")).unwrap();
    let mut run = Run::resume(file.hunt.unwrap().replay, None).unwrap();
    assert_eq!((run.catch_up(u32::MAX), run.has_diverged()), (1.0, false));
}

#[test]
fn a_version_3_hunt_resumes_at_once_from_its_snapshot_and_also_without_it() {
    let file = HuntFile::parse("hunt.json", include_bytes!("../fixtures/hunt-v3.json")).unwrap();
    let hunt = file.hunt.unwrap();
    // A failure here means that the state's types changed: see `LAYOUT` in `snapshot.rs`.
    let at_once = Run::resume(hunt.replay.clone(), hunt.snapshot.as_ref()).unwrap();
    let mut replayed = Run::resume(hunt.replay, None).unwrap();
    assert_eq!((replayed.catch_up(u32::MAX), replayed.has_diverged()), (1.0, false));
    assert_eq!(at_once.battle().state_hash(), replayed.battle().state_hash());
}

#[test]
fn a_version_7_save_keeps_its_roles_and_when_the_grove_was_left() {
    let file = include_str!("../fixtures/profile-v7.json");
    let profile = Profile::parse("profile.json", file.as_bytes()).unwrap();
    assert!(file.contains("\"role\"") && profile.grove().unwrap().left_at().is_some());
    assert_eq!(profile.to_json(), file.replacen("\"version\": 7,", "\"version\": 8,", 1));
}

#[test]
fn a_version_8_save_holds_an_interrupted_round_that_goes_on_as_it_stood() {
    let file = include_str!("../fixtures/profile-v8.json");
    let save = Save::parse("profile.json", file.as_bytes()).unwrap();
    assert_eq!(save.to_json(), file);
    let replay = save.round.unwrap();
    let run = Run::restore(replay.clone()).unwrap();
    assert!(run.is_played_by_hand() && !run.has_diverged() && run.battle().kills() > 0);
    assert_eq!(run.suspend(), replay);
}

#[test]
fn a_hunt_in_the_place_of_an_interrupted_round_is_refused() {
    let hunt = HuntFile::parse("hunt.json", HUNT.as_bytes()).unwrap().hunt.unwrap();
    let file = Save { round: Some(hunt.replay), ..Save::default() }.to_json();
    let refusal = Save::parse("profile.json", file.as_bytes()).unwrap_err().to_string();
    assert!(refusal.contains("suspended_round") && refusal.contains("of a hunt"), "{refusal}");
}

#[test]
fn a_version_6_save_holds_its_hunt_and_is_written_back_as_it_was() {
    let save = Save::parse("save.json", SAVE.as_bytes()).unwrap();
    assert_eq!(save.hunt(), HuntFile::parse("hunt.json", HUNT.as_bytes()).unwrap().hunt.as_ref());
    // Only the versions have risen.
    let risen = SAVE.replacen("\"version\":1,", "\"version\":3,", 1);
    assert_eq!(save.to_json(), risen.replacen("\"version\": 6,", "\"version\": 8,", 1));
    let bare = Save { hunt_file: None, ..save };
    assert_eq!(bare.to_json(), bare.profile.to_json());
}

#[test]
fn a_resumed_hunt_knows_whether_it_arrived_in_the_stored_state() {
    let diverges = |file: &str| {
        let hunt = HuntFile::parse("hunt.json", file.as_bytes()).unwrap().hunt.unwrap();
        let mut run = Run::resume(hunt.replay, None).unwrap();
        assert_eq!(run.catch_up(u32::MAX), 1.0);
        run.has_diverged()
    };
    assert!(!diverges(HUNT));
    assert!(diverges(&HUNT.replacen(r#"{"walk":"e"}"#, r#"{"walk":"w"}"#, 1)));
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let replay = include_bytes!("../fixtures/replay-v1.json");
    assert_eq!(
        Replay::parse("a", SAVE.as_bytes()).unwrap_err().cause,
        "it is a save, not a replay"
    );
    assert_eq!(
        Profile::parse("a", replay).unwrap_err().to_string(),
        "a: it is a replay, not a save"
    );
    assert_eq!(
        Replay::parse("a", HUNT.as_bytes()).unwrap_err().cause,
        "it is a suspended hunt, not a replay"
    );
}
