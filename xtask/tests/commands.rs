//! The real `xtask` binary, without a display.

use castle_game::{
    Launch,
    tooling::{Showing, copy_folder, copy_test_data, drive},
};
use castle_rules::BotKind;
use serde_json::{Value, json};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};
use tempfile::TempDir;

fn shipped(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder)
}

/// With a space and Hangul in its name, as people's folders have.
fn copy_of_data() -> TempDir {
    let copy = tempfile::Builder::new().prefix("내 게임 ").tempdir().unwrap();
    copy_test_data(copy.path()).unwrap();
    copy
}

fn test_data() -> PathBuf {
    thread_local!(static DATA: TempDir = copy_of_data());
    DATA.with(|folder| folder.path().to_owned())
}

/// `line` is split at spaces; `more` is not.
fn xtask(data: &Path, line: &str, more: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(line.split(' ')).args(more).arg("--json").arg("--data").arg(data);
    command.env_remove("DISPLAY").output().unwrap()
}

#[track_caller]
fn answer(output: Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(output: Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)) && message.contains(cause), "{message}");
}

fn ask(line: &str) -> Value {
    answer(xtask(&test_data(), line, &[]))
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        match fs::read(&path) {
            Ok(bytes) => _ = files.insert(path, bytes),
            Err(_) => files.extend(contents(&path)),
        }
    }
    files
}

#[test]
fn check_passes_the_shipped_data_and_writes_nothing() {
    let data = tempfile::tempdir().unwrap();
    copy_folder(&shipped("data"), data.path()).unwrap();
    let before = contents(data.path());
    assert_eq!(answer(xtask(data.path(), "check", &[])), json!({"ok": true, "problems": []}));
    assert!(contents(data.path()) == before);
}

#[test]
fn check_names_the_file_and_the_cause() {
    for (file, cause) in [
        ("maps/sea.rgs", "maps/sea.rgs: it cannot be read"),
        ("prefabs/ice/fir.rgs", "stages/ice.rgs"),
        ("materials/hell.material", "stages/hell.rgs, at node \"Zone 1\": its material"),
        ("audio/music/desert.ogg", "audio/music/desert.ogg: it cannot be loaded"),
        ("rules/bots.json", "rules/bots.json: "),
    ] {
        let data = copy_of_data();
        fs::remove_file(data.path().join(file)).unwrap();
        assert_refused(xtask(data.path(), "check", &[]), cause);
    }
    assert_refused(xtask(Path::new("nowhere"), "check", &[]), "the data folder is missing");
}

#[test]
fn check_refuses_a_rules_file_that_cannot_be_read() {
    let data = copy_of_data();
    let file = data.path().join("rules/hunt.json");
    let problem = || {
        let report: Value =
            serde_json::from_slice(&xtask(data.path(), "check", &[]).stdout).unwrap();
        assert_eq!(report["problems"][0]["file"], "rules/hunt.json");
        report["problems"][0]["cause"].to_string()
    };
    fs::write(&file, vec![b'x'; 40 << 20]).unwrap();
    assert!(problem().contains("larger than the limit"));
    fs::remove_file(&file).unwrap();
    assert!(problem().contains("No such file"));
    fs::create_dir(&file).unwrap();
    assert!(problem().contains("directory"));
}

#[test]
fn rounds_lists_the_campaign() {
    let rounds = ask("rounds");
    assert_eq!(rounds.as_array().unwrap().len(), 80);
    let first = json!({"stage": 1, "round": 1, "monsters": 6, "monster_hp": 2, "spawn_interval": 1.0, "time_limit": 120, "boss_hp": null});
    let last = json!({"stage": 8, "round": 10, "monsters": 235, "monster_hp": 9, "spawn_interval": 0.5, "time_limit": 300, "boss_hp": 100});
    assert_eq!((&rounds[0], &rounds[79]), (&first, &last));
}

#[test]
fn without_taps_the_castle_falls_and_in_god_mode_time_runs_out() {
    let idle = ask("simulate --round 1-1 --bot idle");
    assert_eq!((&idle["outcome"], &idle["castle_hp"]), (&json!("castle_fell"), &json!(0)));
    assert_eq!(idle["spawns"][5], json!({"tick": 360, "rank": "normal", "hp": 2}));
    let god = ask("simulate --round 1-1 --taps-per-second 0 --god");
    assert_eq!((&god["outcome"], &god["ticks"]), (&json!("timed_out"), &json!(7200)));
}

#[test]
fn a_recording_replays_to_the_same_answer_and_a_forged_one_fails() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a battle.json");
    let (data, file) = (test_data(), [path.to_str().unwrap()]);
    let played = answer(xtask(&data, "simulate --round 2-5 --bot expert --seed 7 --record", &file));
    assert_eq!(answer(xtask(&data, "replay", &file)), played);
    assert_ne!(
        ask("simulate --round 2-5 --bot expert --seed 8")["state_hash"],
        played["state_hash"]
    );

    fs::write(
        &path,
        fs::read_to_string(&path).unwrap().replace("\"seed\":\"7\"", "\"seed\":\"8\""),
    )
    .unwrap();
    assert_refused(xtask(&data, "replay", &file), "the replay diverged");
}

#[test]
fn simulate_refuses_what_it_cannot_play() {
    for (line, cause) in [
        ("simulate --round 1-11", "there is no round 1-11"),
        ("simulate --hunt 7", "there is no ground 7: they run from 1 to 6"),
        ("simulate --hunt moon", "give its number, or one of hanyang, bamboo"),
        ("simulate --hunt 1 --round 1-1", "cannot be used with"),
        ("simulate --round 1-1 --taps-per-second -1", "-1 is not a number from 0 to 1000"),
        ("simulate --round 1-1 --taps-per-second NaN", "NaN is not a number"),
        ("simulate --round 1-1 --record /no/such/folder/a.json", "cannot be written"),
    ] {
        assert_refused(xtask(&test_data(), line, &[]), cause);
    }
}

#[test]
fn the_real_plugin_reaches_the_simulators_state_at_every_speed() {
    // A clear with a mini-boss, and a fall with a crowd still on the field.
    for round in ["1-5", "4-2"] {
        let simulated = ask(&format!("simulate --round {round} --bot casual --seed 5"));
        for (clicks, label) in ["1x", "2x", "3x", "0.5x"].into_iter().enumerate() {
            let launch = Launch {
                data_folder: Some(test_data()),
                round: round.parse().ok(),
                bot: Some(BotKind::Casual),
                seed: Some(5),
                sandbox: true,
                ..Launch::default()
            };
            let hash = drive(None, launch, |game| {
                game.wait_for(Showing::Playing);
                (0..clicks).for_each(|_| game.click("speed"));
                assert!(game.visible_text().contains(label));
                game.wait_for(Showing::Result);
                game.battle().state_hash()
            });
            assert_eq!(json!(hash), simulated["state_hash"], "{round} at {label}");
        }
    }
}

#[test]
fn a_ninth_stage_needs_no_rust() {
    let copy = copy_of_data();
    let data = copy.path();
    let added =
        answer(xtask(data, "new-stage --from 8", &["Bamboo {Grove}", "--korean", "대나무 숲"]));
    assert_eq!((&added["stage"], &added["id"]), (&json!(9), &json!("bamboo-grove")));
    assert_eq!(answer(xtask(data, "check", &[]))["ok"], true);
    let rounds = answer(xtask(data, "rounds", &[]));
    assert_eq!((rounds.as_array().unwrap().len(), &rounds[89]["boss_hp"]), (90, &json!(110)));
    let played = answer(xtask(data, "simulate --round 9-1 --bot expert --taps-per-second 30", &[]));
    assert_eq!((&played["outcome"], &played["kills"]), (&json!("cleared"), &json!(100)));

    let launch = Launch {
        data_folder: Some(data.into()),
        scene: Some("maps/bamboo-grove.rgs".into()),
        language: "en".parse().ok(),
        ..Launch::default()
    };
    drive(None, launch, |game| {
        game.wait_for(Showing::RoundSelect);
        assert!(game.visible_text().contains("Bamboo {Grove}\n"));
    });
}

#[test]
fn a_refused_new_stage_changes_nothing() {
    let data = copy_of_data();
    let before = contents(data.path());
    for (arguments, cause) in [
        (&["Meadow"][..], "stage 1 is already called `meadow`"),
        (&["Swamp", "--from", "9"], "there is no stage 9 to copy"),
        (&["Swamp", "--from", "0"], "there is no stage 0 to copy"),
        (&["Swamp\nquit = Ha"], "font cannot show '\\n'"),
        (&["Swamp 🐸"], "U+1F438"),
        (&[" "], "a name has from 1 to 30 characters"),
    ] {
        assert_refused(xtask(data.path(), "new-stage", arguments), cause);
    }
    assert!(contents(data.path()) == before);
}

#[test]
fn baking_new_art_adds_its_prefab_and_moves_nothing() {
    let (art, data) = (tempfile::tempdir().unwrap(), copy_of_data());
    for folder in ["pictures", "music", "effects"] {
        fs::create_dir(art.path().join(folder)).unwrap();
    }
    fs::copy(shipped("art/bake.json"), art.path().join("bake.json")).unwrap();
    let sprites = art.path().join("sprites/meadow");
    copy_folder(&shipped("art/sprites/meadow"), &sprites).unwrap();
    fs::copy(shipped("art/sprites/sea/prop-boat.svg"), sprites.join("prop-ark.svg")).unwrap();
    let cells = || {
        let index = fs::read(data.path().join("atlases/meadow.json")).unwrap();
        serde_json::from_slice::<Value>(&index).unwrap()["sprites"].as_object().unwrap().clone()
    };
    let bake = || xtask(data.path(), "bake --art", &[art.path().to_str().unwrap()]);

    let before = cells();
    assert!(
        answer(bake())["written"].as_array().unwrap().contains(&json!("prefabs/meadow/ark.rgs"))
    );
    let mut after = cells();
    assert!(after.remove("prop-ark").is_some() && after == before);
    assert_eq!(answer(bake())["written"], json!([]));

    let namesake = art.path().join("pictures/battle.svg");
    fs::copy(shipped("art/icon.svg"), &namesake).unwrap();
    assert_refused(bake(), "pictures/battle.svg has the name of an atlas");
    fs::remove_file(namesake).unwrap();

    for (stray, advice) in
        [("pictures/snow.PNG", "only SVG is baked"), ("sprites/imp.svg", "a drawing belongs in")]
    {
        fs::write(art.path().join(stray), "").unwrap();
        assert_refused(bake(), &format!("{stray}: {advice}"));
        fs::remove_file(art.path().join(stray)).unwrap();
    }

    fs::write(sprites.join("prop-ark.svg"), "<svg").unwrap();
    assert_refused(bake(), "prop-ark.svg");
}

#[test]
fn baking_the_shipped_art_moves_no_sprite_and_is_repeatable() {
    let (art, data) = (tempfile::tempdir().unwrap(), copy_of_data());
    copy_folder(&shipped("art"), art.path()).unwrap();
    let bake = |line| {
        let done = answer(xtask(data.path(), line, &[art.path().to_str().unwrap()]));
        done["written"].as_array().unwrap().clone()
    };
    let record = || fs::read(art.path().join("baked.json")).unwrap();
    assert!(
        bake("bake --art").is_empty() && record() == fs::read(shipped("art/baked.json")).unwrap()
    );
    // Another processor may round a pixel or a sample differently, but nothing that scenes rely on.
    let is_media = |file: &Value| {
        [".png", ".jpg", ".ogg"].iter().any(|kind| file.as_str().unwrap().ends_with(kind))
    };
    let written = bake("bake --all --art");
    assert!(written.iter().all(is_media), "{written:?}");
    // What is missing is made again, byte for byte, and nothing else is.
    let lost = [
        "atlases/sea.png",
        "audio/effects/hit.ogg",
        "audio/music/ice.ogg",
        "pictures/title.jpg",
        "rigs/imp.png",
    ];
    let read = || lost.map(|it| fs::read(data.path().join(it)).unwrap());
    let before = read();
    lost.iter().for_each(|it| fs::remove_file(data.path().join(it)).unwrap());
    assert_eq!(bake("bake --art").len(), lost.len());
    assert!(read() == before);
}

#[test]
fn web_and_dist_refuse_before_they_build() {
    let (data, out) = (copy_of_data(), tempfile::tempdir().unwrap());
    let build = |line| xtask(data.path(), line, &[out.path().to_str().unwrap()]);
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let serve = format!("web --serve --port {} --out", taken.local_addr().unwrap().port());
    assert_refused(build(&serve), "choose another with --port");

    fs::remove_file(data.path().join("stages/sea.rgs")).unwrap();
    assert_refused(build("web --out"), "stages/sea.rgs");
    assert_refused(build("dist --out"), "stages/sea.rgs");

    fs::write(out.path().join("index.html"), "My blog").unwrap();
    assert_refused(build("web --out"), "is another site's page");
    assert_eq!(contents(out.path()).into_values().collect::<Vec<_>>(), [b"My blog"]);
}

#[test]
fn balance_plays_a_whole_campaign_and_charts_it() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("내 보고서");
    let line = "balance --bot casual --seeds 1 --report";
    let bots = answer(xtask(&test_data(), line, &[report.to_str().unwrap()]));
    assert_eq!((&bots[0]["bot"], &bots[0]["finished_share"]), (&json!("casual"), &json!(1.0)));
    let rates = bots[0]["first_try_win_rate"].as_array().unwrap();
    assert_eq!((rates.len(), &rates[0]), (8, &json!(1.0)));
    let page = fs::read_to_string(report.join("index.html")).unwrap();
    assert_eq!(page.matches("<svg").count(), 6);
    assert!(page.contains("Damage by source") && page.contains("8-1"));
    assert!(page.contains("Night Hunt") && page.contains("<td>underworld<td>casual"));
    assert_refused(xtask(&test_data(), "balance --seeds 0", &[]), "from 1 to 1000");
}

#[test]
fn the_miser_stalls() {
    assert_eq!(ask("balance --bot miser --seeds 1")[0]["finished_share"], 0.0);
}

#[test]
fn many_runs_give_a_win_rate() {
    assert_eq!(
        ask("simulate --round 1-2 --runs 200"),
        json!({"runs": 200, "wins": 200, "win_rate": 1.0})
    );
    assert_eq!(ask("simulate --round 1-2 --runs 3 --bot idle")["wins"], 0);
}

#[test]
fn the_first_hunt_is_a_fair_fight_for_casual_and_lost_by_standing_still() {
    let rate = ask("simulate --hunt 1 --runs 20")["win_rate"].as_f64().unwrap();
    assert!((0.3..=0.7).contains(&rate), "{rate}");
    assert_eq!(ask("simulate --hunt 1 --runs 20 --bot idle")["wins"], 0);
    assert_eq!(ask("simulate --hunt Hanyang --bot idle")["outcome"], "warden_fell");
}

#[test]
fn the_real_plugin_hunts_to_the_simulators_state() {
    let simulated = ask("simulate --hunt 3 --bot idle --seed 5");
    let launch = Launch {
        data_folder: Some(test_data()),
        hunt: Some(3),
        bot: Some(BotKind::Idle),
        seed: Some(5),
        sandbox: true,
        ..Launch::default()
    };
    let hash = drive(None, launch, |game| {
        game.wait_for(Showing::Playing);
        (0..2).for_each(|_| game.click("speed"));
        game.wait_for(Showing::Result);
        game.battle().state_hash()
    });
    assert_eq!(json!(hash), simulated["state_hash"]);
}

#[test]
fn a_monkey_finds_no_fault_and_always_a_way_out() {
    let answer = ask("monkey --inputs 4000");
    assert_eq!(answer["inputs"], 4000);
    for screen in ["title", "round-select", "hub", "hud", "pause", "grove", "loadout", "settings"] {
        assert!(answer["screens"][screen].as_u64() > Some(0), "{screen}: {answer}");
    }
}

#[test]
fn the_printed_loadout_is_the_one_that_simulate_takes() {
    let folder = tempfile::tempdir().unwrap();
    let (file, printed) = (folder.path().join("mine.json"), ask("loadout --round 6-6"));
    fs::write(&file, printed.to_string()).unwrap();
    let with_file =
        answer(xtask(&test_data(), "simulate --round 6-6 --loadout", &[file.to_str().unwrap()]));
    assert_eq!(with_file, ask("simulate --round 6-6"));
    assert_refused(xtask(&test_data(), "loadout --round 9-1", &[]), "9-1");
}

#[test]
fn balance_reports_on_the_difficulty_that_it_is_asked_for() {
    let rates = |flags: &str| {
        ask(&format!("balance --bot masher --seeds 1 {flags}"))[0]["first_try_win_rate"].clone()
    };
    assert_ne!(rates("--difficulty classic"), rates("--difficulty normal"));
    assert_refused(xtask(&test_data(), "balance --difficulty easy", &[]), "has no `easy`");
}

#[test]
fn a_new_pack_is_checked_listed_simulated_and_packed_without_touching_the_game() {
    let (data, home) = (test_data(), tempfile::tempdir().unwrap());
    let path = |name: &str| home.path().join(name).display().to_string();
    let (folder, file, source) = (path("첫 눈"), path("snow.pack"), path("첫 눈/pack.json"));
    assert_eq!(answer(xtask(&data, "new-pack --from 6 --rounds 3", &[&folder]))["rounds"], 3);
    assert_refused(xtask(&data, "new-pack", &[&folder]), "holds a pack already");
    assert_refused(xtask(&data, "new-pack --from 9", &[&path("none")]), "no stage 9");
    assert_refused(xtask(&data, "pack --out", &[&source, &folder]), "is not a pack, so it is left");
    let packed = answer(xtask(&data, "pack --code --out", &[&file, &folder]));
    fs::write(path("code.txt"), packed["code"].as_str().unwrap()).unwrap();

    let original = &answer(xtask(&data, "rounds", &[]))[52];
    let battles = [&folder, &file, &path("code.txt")].map(|pack| {
        assert_eq!(answer(xtask(&data, "check --pack", &[pack]))["ok"], true);
        let rounds = answer(xtask(&data, "rounds --pack", &[pack]));
        assert_eq!((&rounds[2]["monsters"], &rounds[3]), (&original["monsters"], &Value::Null));
        answer(xtask(&data, "simulate --round 1-1 --pack", &[pack]))
    });
    assert!(battles[0] == battles[1] && battles[1] == battles[2]);
    assert_refused(
        xtask(&data, "simulate --round 1-4 --pack", &[&file]),
        "the pack runs from 1-1 to 1-3",
    );
    assert_refused(xtask(&data, "bake --pack", &[&file]), "only check, rounds");

    fs::write(&source, fs::read_to_string(&source).unwrap().replace("Anonymous", "Zoë")).unwrap();
    assert_refused(
        xtask(&data, "check --pack", &[&folder]),
        "at author: the game's font cannot show 'ë'",
    );
}
