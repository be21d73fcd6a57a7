use crate::game;

#[test]
fn version_and_help_need_no_window() {
    let saves = tempfile::tempdir().unwrap();
    let print =
        |flag| String::from_utf8(game(saves.path()).arg(flag).output().unwrap().stdout).unwrap();
    assert_eq!(print("--version").trim(), concat!("castle-defense ", env!("CARGO_PKG_VERSION")));
    assert!(print("--help").contains("--round <STAGE-ROUND>"));
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let saves = tempfile::tempdir().unwrap();
    for (flags, cause) in [
        ("--round 3-5", "round 3-5 is locked in this profile; add --sandbox"),
        ("--round 101-1 --sandbox", "the campaign runs from 1-1 to "),
        ("--strip", "the Grove is locked in this profile; add --sandbox"),
        ("--round three", "write stage-round, such as 3-5"),
        ("--window 0x0", "each side from 240 to 8192"),
        ("--lang tlh", "the game does not speak tlh; it speaks "),
        ("--bot genius", "possible values: casual, expert, idle, masher, miser"),
        ("--difficulty heroic", "round 1-1 on heroic is locked in this profile"),
        ("--replay README.md", "README.md, line 1: expected value"),
        ("--override-scene data/prefabs/castle.rgs", "is not a stage or a map"),
    ] {
        let output = game(saves.path()).args(flags.split(' ')).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && message.contains(cause), "{flags}: {message}");
    }
    assert_eq!(saves.path().read_dir().unwrap().count(), 0);
}
