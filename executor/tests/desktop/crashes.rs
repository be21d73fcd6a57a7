//! The real game, killed as it saves and out of disk space.

use crate::{
    screen::{Running, Screen, wait_until},
    window::start,
};
use castle_rules::Profile;
use serde_json::Value;
use std::{
    ffi::OsString,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
    process::{Command, Stdio},
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// A win of [`short_rounds`]: the victory and its one kill.
const GOLD: u32 = 26;
const FLAGS: [&str; 6] = ["--round", "1-1", "--difficulty", "classic", "--window", "240x240"];

/// The tests' data, where each round of stage 1 is one monster that dies of a tap.
fn short_rounds() -> TempDir {
    let data = tempfile::tempdir().unwrap();
    castle_game::tooling::copy_test_data(data.path()).unwrap();
    let file = data.path().join("rules/campaign.json");
    let mut campaign: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    for round in campaign["stages"][0]["rounds"].as_array_mut().unwrap() {
        round["monsters"] = 1.into();
        round["monster_hp"] = 1.into();
        round["spawn_interval"] = 0.1.into();
    }
    fs::write(&file, campaign.to_string()).unwrap();
    data
}

/// The wins that a file records. It must be whole, and its gold and XP must agree.
fn wins(file: PathBuf) -> u32 {
    let Ok(bytes) = fs::read(&file) else { return 0 };
    let profile = Profile::parse("profile.json", &bytes).unwrap();
    assert_eq!(profile.gold(), GOLD * profile.xp());
    profile.xp()
}

/// `KILLS=200` makes it a long run.
#[test]
fn a_kill_at_any_moment_of_a_save_neither_loses_nor_doubles_a_reward() {
    let kills = std::env::var("KILLS").map_or(5, |kills| kills.parse().unwrap());
    let (screen, data, saves) =
        (Screen::new("240x240"), short_rounds(), tempfile::tempdir().unwrap());
    let file = |name| saves.path().join(name);
    let mut phases = [0; 3];
    for kill in 0..kills {
        let before = wins(file("profile.json"));
        let names = || {
            Vec::from_iter(fs::read_dir(saves.path()).unwrap().map(|it| it.unwrap().file_name()))
        };
        let leftovers = names();
        // A write begins with a temporary file.
        let is_saving = || {
            let is_new = |name: &OsString| !leftovers.contains(name);
            names().iter().any(|it| is_new(it) && it.to_string_lossy().starts_with(".profile"))
                || wins(file("profile.json")) > before
        };
        let flags = [&FLAGS[..], &["--data", data.path().to_str().unwrap()]].concat();
        let game = start(&screen, saves.path(), &flags);
        let (keys, began) = (screen.hammer("space"), Instant::now());
        while !is_saving() {
            assert!(began.elapsed() < Duration::from_secs(90), "gave up waiting for a save");
            std::thread::sleep(Duration::from_micros(100));
        }
        // From no time to a quarter of a second, with each order of magnitude as likely.
        let mut hasher = DefaultHasher::new();
        kill.hash(&mut hasher);
        std::thread::sleep(Duration::from_micros(
            1.5_f64.powi(10 + (hasher.finish() % 21) as i32) as u64
        ));
        let granted = wins(file("profile.json"));
        drop((game, keys));

        let (after, backup) = (wins(file("profile.json")), wins(file("profile.backup.json")));
        assert!(
            (granted.max(before)..=before + 1).contains(&after) && backup <= after,
            "kill {kill}"
        );
        phases[usize::from(after > before) + usize::from(backup > before)] += 1;
    }
    let names = fs::read_dir(saves.path()).unwrap().map(|it| it.unwrap().file_name());
    assert!(wins(file("profile.json")) > 0, "no kill came late enough for a save: {phases:?}");
    let known = ["lock", "lock-wanted", "profile.json", "profile.backup.json"];
    let strays = Vec::from_iter(names.filter(|name| !known.iter().any(|it| name == it)));
    assert!(strays.iter().all(|it| !it.to_string_lossy().contains("damaged")), "{strays:?}");
    println!(
        "killed before the save, before its backup and after both: {phases:?}; {} strays",
        strays.len()
    );
}

#[test]
#[ignore = "needs the packages of scripts/test-builds"]
fn a_win_on_a_full_disk_leaves_the_save_whole_and_is_written_once_there_is_room() {
    let (screen, data, saves) =
        (Screen::new("240x240"), short_rounds(), tempfile::tempdir().unwrap());
    // The small disk exists only in the jail, so a shell in there fills it and a second folder,
    // shared with the test, is told what is on it.
    let (script, mirror) = (
        r#"disk=$1 mirror=$2; shift 2
        "$@" --save-dir "$disk" 2>"$mirror/log" &
        until [ -e "$disk/profile.backup.json" ]; do sleep 0.02; done
        cat /dev/zero >"$disk/filler"
        until grep -q 'No space left' "$mirror/log"; do sleep 0.02; done
        cp "$disk/profile.json" "$mirror/full.json"; rm "$disk/filler"
        while cmp -s "$disk/profile.json" "$mirror/full.json"; do sleep 0.02; done
        cp "$disk/profile.json" "$mirror/freed.json"; touch "$mirror/done""#,
        tempfile::tempdir().unwrap(),
    );
    let mut jail = Command::new("bwrap");
    jail.args([
        "--die-with-parent",
        "--unshare-pid",
        "--dev-bind",
        "/",
        "/",
        "--size",
        "65536",
        "--tmpfs",
    ]);
    jail.arg(saves.path()).args(["sh", "-c", script, "sh"]).args([saves.path(), mirror.path()]);
    jail.arg(env!("CARGO_BIN_EXE_castle-defense"))
        .args(FLAGS)
        .args(["--lang", "en", "--data"])
        .arg(data.path());
    jail.env("DISPLAY", &screen.display).env_remove("WAYLAND_DISPLAY").stderr(Stdio::null());
    let _game = Running(jail.spawn().expect("bwrap, which scripts/test-builds installs"));
    // Slowly, or the result would take it for the battle's hammering.
    drop(screen.hammer("space"));
    wait_until("the second win to be saved", || {
        screen.press("space");
        std::thread::sleep(Duration::from_millis(500));
        mirror.path().join("done").exists()
    });
    assert_eq!(["full.json", "freed.json"].map(|name| wins(mirror.path().join(name))), [1, 2]);
}
