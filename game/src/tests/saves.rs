//! Two windows, a full disk, and files that go in and out.

use super::{grove::keeper, hunt::hunter, *};
use castle_rules::{BotKind, Save};

/// Opens a second window, and lets this one run until it has stopped for it.
fn with_newer_window(older: &Remote, launch: Launch, script: impl FnOnce(&Remote) + Send) {
    std::thread::scope(|scope| {
        scope.spawn(|| play(launch, script));
        older.until_director(|director, _| {
            (director.ctx.player.saves.status() == crate::services::saves::SaveStatus::HandedOver)
                .then_some(())
        });
    });
    older.wait_for(Showing::Title);
    older.expect_text("The game is now being played in another window.");
}

#[test]
fn a_newer_window_takes_over_what_the_older_has_just_done_and_the_older_can_take_it_back() {
    let saves = keeper(json!({"mana": 20, "materials": {"manastone": 100}}));
    let jade = |game: &Remote| game.profile().count_of(&"jade".parse().unwrap());
    play(Launch { grove: true, ..saving_in(&saves) }, |older| {
        older.wait_for(Showing::Grove);
        older.click_all(&["grove-recruit", "grove-store", "grove-cell5", "grove-choice1"]);
        with_newer_window(older, Launch { grove: true, ..saving_in(&saves) }, |newer| {
            newer.wait_for(Showing::Grove);
            assert_eq!((jade(newer), newer.profile().grove().unwrap().villagers().len()), (1, 1));
            newer.click_all(&["grove-recruit", "grove-leave"]);
            newer.wait_for(Showing::Hub);
            newer.open_map(1);
            newer.click_all(&["map-settings", "music-down"]);
        });

        older.press(fyrox::keyboard::KeyCode::Escape);
        older.expect_text("Play here");
        older.click_all(&["prompt-yes", "title-settings", "effects-down"]);
        older.expect_text("50%");
        assert_eq!((jade(older), older.profile().grove().unwrap().villagers().len()), (1, 2));
    });
}

#[test]
fn a_hunt_and_a_rounds_earnings_go_with_the_save_to_the_newer_window() {
    let saves = hunter();
    play(saving_in(&saves), |older| {
        older.set_out(Showing::Playing);
        older.let_bot_play(BotKind::Expert, super::hunt::is_choosing);
        let hash = older.battle().state_hash();
        with_newer_window(older, saving_in(&saves), |newer| {
            newer.wait_for(Showing::Title);
            newer.until_director(|director, _| director.stack.dialogs.is_empty().then_some(()));
            newer.set_out(Showing::Paused);
            assert_eq!(newer.battle().state_hash(), hash);
        });
    });

    let saves = tempfile::tempdir().unwrap();
    play_first_round(saving_in(&saves), |older| {
        older.skip_to(1000, Some(30));
        older.click("pause");
        let kills = older.battle().kills();
        with_newer_window(
            older,
            Launch { round: Some(RoundId::FIRST), ..saving_in(&saves) },
            |newer| {
                newer.wait_for(Showing::Playing);
                assert!(kills > 0 && newer.profile().gold() == kills);
            },
        );
    });
}

#[test]
fn a_clear_that_could_not_be_saved_has_a_sign_until_it_is_and_closing_tries_once_more() {
    for is_closed_at_once in [false, true] {
        let saves = tempfile::tempdir().unwrap();
        // Root may write anywhere, so a folder in the file's place stands in for a full disk.
        let obstacle = saves.path().join("profile.json");
        play_first_round(saving_in(&saves), |game| {
            fs::create_dir(&obstacle).unwrap();
            game.tap_to_the_end();
            game.expect_text("Could not save. profile.json: ");
            game.wait_seconds(60.0);
            game.expect_text("Not saved. Still trying.");
            fs::remove_dir(&obstacle).unwrap();
            if is_closed_at_once {
                return game.with_director(|director, ui| director.take_input(Input::Close, ui));
            }
            game.wait_seconds(2.1);
            assert!(!game.shows("sign"));
        });
        assert_eq!(stored_profile(&saves).gold(), 31);
    }
}

fn as_version_3(hunt_file: &str) -> String {
    hunt_file.replacen(r#""version":1,"#, r#""version":3,"#, 1)
}

#[test]
fn a_save_is_exported_reset_and_imported_with_its_hunt_and_a_question_each_time() {
    let (saves, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::copy(fixture("profile-v1.json"), saves.path().join("profile.json")).unwrap();
    fs::copy(fixture("hunt-v1.json"), saves.path().join("hunt.json")).unwrap();
    let (original, file) = (stored_profile(&saves), elsewhere.path().join("내 기록.json"));

    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.will_choose(&file);
        game.click_all(&["title-settings", "save-tab", "export-save", "reset-save", "prompt-yes"]);
        assert_eq!(stored_profile(&saves), Profile::default());

        game.open_file("import-save", &file);
        game.expect_text(
            "Now: Round 1-1, ★ 0, Lv. 1, 0 gold\nNew: Round 2-3, ★ 27, Lv. 2, 612 gold, a hunt at ",
        );
        game.click("prompt-yes");
        assert_eq!(stored_profile(&saves), original);

        fs::write(&file, "{\"version\": 1}").unwrap();
        game.open_file("import-save", &file);
        game.expect_text("missing field `gold`");
        assert_eq!(stored_profile(&saves), original);
    });
    let hunt = fs::read_to_string(fixture("hunt-v1.json")).unwrap();
    assert!(fs::read_to_string(saves.path().join("hunt.json")).unwrap() == as_version_3(&hunt));
}

#[test]
fn kept_copies_are_listed_exported_and_deleted_and_hold_what_a_paused_round_had_earned() {
    let (saves, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(saves.path().join("profile.damaged-1.json"), "junk").unwrap();
    let file = elsewhere.path().join("copy.json");
    play_first_round(saving_in(&saves), |game| {
        game.skip_to(1000, Some(30));
        let kills = game.battle().kills();
        game.click_all(&["pause", "pause-settings", "save-tab", "reset-save", "prompt-yes"]);
        game.wait_for(Showing::Title);
        game.will_choose(&file);
        game.click_all(&["title-settings", "save-tab", "open-copies", "export-copy"]);
        assert_eq!(Save::parse("copy", &fs::read(&file).unwrap()).unwrap().profile.gold(), kills);

        game.click_all(&["copy2", "restore-copy"]);
        game.expect_text("That file is no whole save.");
        game.click("delete-copy");
        game.expect_text("Set aside: profile.damaged-1.json");
        game.click("prompt-yes");
        assert!(game.shows("copy1") && !game.shows("copy2"));
    });
    assert!(!saves.path().join("profile.damaged-1.json").exists());
}

#[test]
fn a_replay_opens_from_the_settings_and_a_file_of_another_kind_is_named_for_what_it_is() {
    play(launch(), |game| {
        game.wait_for(Showing::Title);
        game.click_all(&["title-settings", "save-tab"]);
        game.open_file("open-replay", &fixture("profile-v5.json"));
        game.expect_text("profile-v5.json is a save. Use Import save for it.");
        game.click("prompt-yes");
        game.open_file("import-save", &fixture("replay-v4.json"));
        game.expect_text("replay-v4.json is a replay. Use Open a replay for it.");
        game.click("prompt-yes");

        game.open_file("open-replay", &fixture("replay-v1.json"));
        game.wait_for(Showing::Playing);
        game.expect_text("Replay");
        game.click_all(&["pause", "pause-settings", "save-tab", "open-replay"]);
        game.expect_text("Leave the battle first.");
    });
}

#[test]
fn a_hunt_that_resumes_in_another_state_says_so_and_its_file_is_kept() {
    let saves = hunter();
    let file = fs::read_to_string(fixture("hunt-v1.json")).unwrap().replacen(
        r#"{"walk":"e"}"#,
        r#"{"walk":"w"}"#,
        1,
    );
    fs::write(saves.path().join("hunt.json"), &file).unwrap();
    play(saving_in(&saves), |game| {
        game.set_out(Showing::Paused);
        game.expect_text("This hunt did not come back as it was saved.");
    });
    let kept = fs::read_to_string(saves.path().join("hunt.damaged-1.json")).unwrap();
    assert!(kept == as_version_3(&file));
}

#[test]
fn a_sandbox_says_what_it_is_and_imports_nothing() {
    play(Launch { sandbox: true, ..launch() }, |game| {
        game.wait_for(Showing::Title);
        game.expect_text("Sandbox: nothing is saved");
        game.click_all(&["title-settings", "save-tab", "import-save"]);
        game.expect_text("Not in a sandbox.");
    });
}
