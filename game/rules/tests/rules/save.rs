//! A profile with its suspended hunt, and files that are taken for one another.

use castle_rules::{HuntFile, Profile, Replay, Run, Save};

const HUNT: &str = include_str!("../fixtures/hunt-v1.json");
const SAVE: &str = include_str!("../fixtures/profile-v6.json");

#[test]
fn a_version_2_hunt_resumes_in_its_recorded_state() {
    let file = HuntFile::parse("hunt.json", include_bytes!("../fixtures/hunt-v2.json")).unwrap();
    let mut run = Run::resume(file.hunt.unwrap().replay).unwrap();
    assert_eq!((run.catch_up(u32::MAX), run.has_diverged()), (1.0, false));
}

#[test]
fn a_version_6_save_holds_its_hunt_and_is_written_back_as_it_was() {
    let save = Save::parse("save.json", SAVE.as_bytes()).unwrap();
    assert_eq!(save.hunt(), HuntFile::parse("hunt.json", HUNT.as_bytes()).unwrap().hunt.as_ref());
    // Only the hunt's own version has risen.
    assert_eq!(save.to_json(), SAVE.replacen("\"version\":1,", "\"version\":2,", 1));
    let bare = Save { hunt_file: None, ..save };
    assert_eq!(bare.to_json(), bare.profile.to_json());
}

#[test]
fn a_resumed_hunt_knows_whether_it_arrived_in_the_stored_state() {
    let diverges = |file: &str| {
        let hunt = HuntFile::parse("hunt.json", file.as_bytes()).unwrap().hunt.unwrap();
        let mut run = Run::resume(hunt.replay).unwrap();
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
