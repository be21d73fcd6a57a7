//! Each gets a message in the window that names the cause, and loses nothing.

use super::*;

const SAVE: &str = include_str!("../../rules/tests/fixtures/profile-v1.json");

fn with_save() -> TempDir {
    let saves = tempfile::tempdir().unwrap();
    fs::write(saves.path().join("profile.json"), SAVE).unwrap();
    saves
}

/// What the window says with this data folder. The save must session as it was.
fn refusal_of(data: &Path) -> String {
    let saves = with_save();
    let text = play(Launch { data_folder: Some(data.into()), ..saving_in(&saves) }, |game| {
        assert!(!game.reaches(Showing::Title));
        game.wait_updates(3);
        game.visible_text()
    });
    assert!(text.starts_with("Castle Defense cannot start"), "{text}");
    assert_eq!(fs::read_to_string(saves.path().join("profile.json")).unwrap(), SAVE);
    text
}

#[test]
fn a_missing_data_folder() {
    let text = refusal_of(Path::new("/no/such/folder"));
    assert!(text.contains("/no/such/folder: the data folder is missing"), "{text}");
}

#[test]
fn a_broken_rules_file() {
    let data = copy_of_data();
    edit(
        data.path().join("rules/campaign.json"),
        "\"spawn_interval\": 1,",
        "\"spawn_interval\": 0,",
    );
    let expected = "rules/campaign.json, line 22, at stages[0].spawn_interval: 0 is not a number";
    assert!(refusal_of(data.path()).contains(expected));
}

#[test]
fn a_missing_string_and_a_missing_glyph() {
    let data = copy_of_data();
    edit(data.path().join("locales/ko.ftl"), "\nquit =", "\n# quit =");
    edit(data.path().join("locales/en.ftl"), "start = Start", "start = Start 🏯");
    let text = refusal_of(data.path());
    assert!(text.contains("locales/ko.ftl: `quit` is missing"), "{text}");
    assert!(text.contains("locales/en.ftl, line 6: `start`: the font has no glyph"), "{text}");
}

#[test]
fn a_missing_or_cut_off_asset() {
    for (file, is_deleted) in [
        ("atlases/battle.png", true),
        ("ui/hud.ui", false),
        ("scenes/title.rgs", false),
        ("audio/effects/hit.ogg", false),
        ("font/castle-round.ttf", false),
    ] {
        let data = copy_of_data();
        let path = data.path().join(file);
        let start = fs::read(&path).unwrap()[..200].to_vec();
        if is_deleted { fs::remove_file(path) } else { fs::write(path, start) }.unwrap();
        let text = refusal_of(data.path());
        assert!(text.contains(file), "{text}");
    }
}

#[test]
fn a_scene_whose_links_run_in_a_circle_or_to_nowhere() {
    for link in ["Item0[Index<u32:0>", "Item0[Index<u32:999>", "Item0[Index<u32:2>"] {
        let data = copy_of_data();
        edit(data.path().join("scenes/title.rgs"), "Item0[Index<u32:1>", link);
        assert!(refusal_of(data.path()).contains("scenes/title.rgs: it cannot be read"));
    }
}

#[test]
fn a_broken_stage_is_refused_and_the_map_stays_usable() {
    let data = copy_of_data();
    edit(data.path().join("rules/campaign.json"), "\"zones\": [ 2 ]", "\"zones\": [ 7 ]");
    play(Launch { data_folder: Some(data.path().into()), ..launch() }, |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.click_marker(1);
        game.click("fight");
        game.wait_for(Showing::RoundSelect);
        game.expect_text("stages/meadow.rgs: round 1-1 drops on zone 7, which the scene lacks");
        for widget in ["prompt-yes", "card-close", "map-home"] {
            game.click(widget);
        }
        game.wait_for(Showing::Title);
    });
}

#[test]
fn a_damaged_save() {
    let saves = with_save();
    fs::write(saves.path().join("profile.backup.json"), SAVE).unwrap();
    fs::write(saves.path().join("profile.json"), &SAVE[..40]).unwrap();
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.expect_text("its backup was loaded.\n\nprofile.json, line 4");
        game.expect_text("The damaged file is kept as profile.damaged-1.json.");
    });
    assert_eq!(stored_profile(&saves).gold(), 612);
    assert_eq!(
        fs::read_to_string(saves.path().join("profile.damaged-1.json")).unwrap(),
        SAVE[..40]
    );
}

#[test]
fn a_screen_with_a_button_that_cannot_be_pressed() {
    let data = copy_of_data();
    let file = data.path().join("ui/prompt.ui");
    let text = fs::read_to_string(&file).unwrap();
    fs::write(
        file,
        text.replace("HitTestVisibility[Value<bool:true>", "HitTestVisibility[Value<bool:false>"),
    )
    .unwrap();
    assert!(
        refusal_of(data.path())
            .contains("ui/prompt.ui: the button \"prompt-yes\" cannot be pressed")
    );
}

#[test]
fn a_screen_whose_widget_is_missing_or_of_another_type() {
    for (renamings, cause) in [
        (&[("prompt-text", "other")][..], "it needs one widget named \"prompt-text\", and has 0"),
        (
            &[("prompt-no", "other"), ("prompt-yes-name", "prompt-no")],
            "needs one widget named \"prompt-yes-name\"",
        ),
        (
            &[("prompt-text", "other"), ("prompt-no", "prompt-text")],
            "the widget \"prompt-text\" must be a Text",
        ),
    ] {
        let data = copy_of_data();
        for (old, new) in renamings {
            edit(data.path().join("ui/prompt.ui"), &format!("\"{old}\""), &format!("\"{new}\""));
        }
        let text = refusal_of(data.path());
        assert!(text.contains("ui/prompt.ui: ") && text.contains(cause), "{text}");
    }
}

#[test]
fn a_newer_save_is_left_untouched_by_a_whole_round() {
    let (saves, newer) = (with_save(), r#"{"version": 99, "dragons": 3}"#);
    fs::write(saves.path().join("profile.json"), newer).unwrap();
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.expect_text("it comes from a newer version of the game");
        game.click_all(&["prompt-yes", "start"]);
        game.wait_for(Showing::RoundSelect);
        game.open_round(RoundId::FIRST);
        game.tap_to_the_end();
        game.expect_text("Could not save.");
    });
    assert_eq!(fs::read_to_string(saves.path().join("profile.json")).unwrap(), newer);
}

#[test]
fn a_replay_outlives_a_retuning_and_the_loss_of_its_stage() {
    let data = copy_of_data();
    edit(data.path().join("rules/battle.json"), "\"walk_speed\": 46", "\"walk_speed\": 90");
    edit(data.path().join("rules/combat.json"), "\"tap_power\": 1", "\"tap_power\": 3");
    let file = include_str!("../../rules/tests/fixtures/replay-v3.json");
    let mut file: Value = serde_json::from_str(file).unwrap();
    file["setup"]["stage"] = json!("a-stage-that-is-gone");
    let replay = castle_rules::Replay::parse("replay.json", file.to_string().as_bytes()).ok();
    play(Launch { data_folder: Some(data.path().into()), replay, ..launch() }, |game| {
        game.wait_for(Showing::Playing);
        game.skip_to(u32::MAX, None);
        assert_eq!(game.battle().state_hash(), file["state_hash"]);
    });
}
