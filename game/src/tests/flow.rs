use super::*;
use crate::services::window::FramePace;
use castle_rules::{BotKind, Outcome};

#[test]
fn clicks_lead_from_the_title_to_a_win_that_is_there_after_a_restart() {
    let saves = tempfile::tempdir().unwrap();
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        assert_eq!(game.screen(), Showing::Loading);
        game.wait_for(Showing::RoundSelect);
        game.click_marker(3);
        game.expect_text("Clear round 1-1 first.");
        game.click_marker(1);
        game.expect_text("6 monsters, 2 HP each");
        game.click("fight");
        game.wait_for(Showing::Playing);
        game.tap_to_the_end();
        assert_eq!(game.screen(), Showing::RoundClear);
        // Paid at the verdict, so quitting from here on loses nothing.
        assert_eq!(stored_profile(&saves).gold(), 31);
        game.wait_for_result();
        game.expect_text("Not one monster reached the gate.");
        game.click("next");
        game.wait_for(Showing::Playing);
        assert_eq!(game.battle().setup().round, round("1-2"));
    });
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.expect_text("3/240\n31\n");
        game.click_marker(2);
        game.expect_text("Round 1-2");
    });
}

#[test]
fn a_loss_goes_straight_to_the_result_and_opens_nothing() {
    play_first_round(launch(), |game| {
        game.of_battle(|it| (!it.is_running).then_some(()));
        let after = game.screen();
        assert_eq!((after, game.battle().outcome()), (Showing::Result, Some(Outcome::CastleFell)));
        game.wait_for_result();
        game.expect_text("The castle fell. The worst blows: Imp.");
        game.click("next");
        game.expect_text("Clear round 1-1 first.");
        game.click("retry");
        game.wait_for(Showing::Playing);
        assert_eq!(game.battle().castle_hp(), 10);
    });
}

#[test]
fn leaving_a_battle_asks_first_and_settles_it_as_a_loss() {
    let saves = tempfile::tempdir().unwrap();
    play_first_round(saving_in(&saves), |game| {
        game.skip_to(1000, Some(30));
        let kills = game.battle().kills();
        assert!((1..6).contains(&kills));
        game.click("pause");
        game.click("pause-map");
        game.click("prompt-no");
        assert_eq!(game.screen(), Showing::Paused);
        game.click("pause-map");
        game.click("prompt-yes");
        game.wait_for(Showing::RoundSelect);
        assert_eq!(stored_profile(&saves).gold(), kills);
        assert!(!game.with_director(|director, _| director.ctx.player.is_unlocked(round("1-2"))));
    });
}

#[test]
fn five_quick_taps_on_the_paused_clock_toggle_god_mode() {
    let saves = tempfile::tempdir().unwrap();
    play_first_round(saving_in(&saves), |game| {
        let is_god = || game.of_battle(|it| Some(it.god_mode));
        (0..5).for_each(|_| game.click("clock-plate"));
        game.click("pause");
        for _ in 0..5 {
            game.click("clock-plate");
            game.wait_seconds(0.6);
        }
        assert!(!is_god());
        game.wait_seconds(2.0);
        (0..5).for_each(|_| game.click("clock-plate"));
        game.click("resume");
        game.expect_text("God mode");
        game.skip_to(4000, None);
        assert_eq!(game.battle().castle_hp(), 10);
        game.tap_to_the_end();
        assert!(game.with_director(|director, _| director.ctx.player.is_unlocked(round("1-2"))));
    });
    assert_eq!((stored_profile(&saves).gold(), stored_profile(&saves).xp()), (0, 0));
}

#[test]
fn clearing_the_last_round_leads_to_the_ending() {
    play(Launch { round: Some(round("8-10")), sandbox: true, ..classic() }, |game| {
        game.wait_for(Showing::Playing);
        game.skip_to(u32::MAX, Some(1));
        game.wait_for_result();
        game.click("next");
        game.wait_for(Showing::Ending);
        game.expect_text("Stars earned: 3 of 240");
        game.click("ending-home");
        game.wait_for(Showing::Title);
    });
}

#[test]
fn neither_the_house_nor_the_replay_leads_past_the_ending() {
    for watches in [false, true] {
        play(Launch { round: Some(round("8-10")), sandbox: true, ..classic() }, |game| {
            for button in if watches { &["watch", "next"][..] } else { &["result-hub"] } {
                game.wait_for(Showing::Playing);
                game.skip_to(u32::MAX, Some(1));
                game.wait_for_result();
                game.click(button);
            }
            assert!(game.reaches(Showing::Ending));
        });
    }
}

#[test]
fn a_sandbox_and_a_bot_leave_the_profile_alone() {
    let saves = tempfile::tempdir().unwrap();
    play_first_round(Launch { sandbox: true, ..saving_in(&saves) }, Remote::tap_to_the_end);
    let bot = Launch { bot: Some(BotKind::Expert), ..saving_in(&saves) };
    play_first_round(bot, Remote::wait_for_result);
    let files = fs::read_dir(saves.path()).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(files.filter(|file| file.extension().is_some()).count(), 0);
}

#[test]
fn a_watcher_leaves_without_a_question() {
    play_first_round(Launch { bot: Some(BotKind::Idle), ..launch() }, |game| {
        game.click("pause");
        game.click("pause-map");
        game.wait_for(Showing::RoundSelect);
    });
}

#[test]
fn a_boss_is_announced_and_its_bar_shows_as_soon_as_it_appears() {
    play(Launch { round: Some(round("1-5")), sandbox: true, ..launch() }, |game| {
        game.wait_for(Showing::Playing);
        game.wait_seconds(2.5);
        game.skip_to(1300, Some(1));
        game.expect_text("King Slime is coming!");
        game.skip_to(1380, None);
        game.wait_updates(2);
        let bars = game.until(|game, ctx| {
            let director = game.running()?;
            director.paint(crate::plugin::PaintFor::Picture, ctx);
            let quads = &director.presenter.interface.canvas(ctx.user_interfaces.first_mut()).quads;
            Some(quads.iter().filter(|it| it.uv.w() == 0.0 && it.across.x == 160.0).count())
        });
        assert_eq!((bars, game.battle().champion().map(|it| it.hp)), (1, Some(15)));
    });
}

#[test]
fn settings_apply_at_once_and_are_kept() {
    let saves = tempfile::tempdir().unwrap();
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        for widget in ["title-settings", "music-down", "language", "battle-tab", "shake"] {
            game.click(widget);
        }
        game.expect_text("화면 흔들림");
    });
    play(Launch { language: None, ..saving_in(&saves) }, |game| {
        game.wait_for(Showing::Title);
        game.expect_text("시작");
        let settings = game.with_director(|director, _| director.ctx.settings().clone());
        assert_eq!((settings.music_volume.get(), settings.screen_shake), (50, false));
    });
}

#[test]
fn a_menu_that_is_left_alone_slows_down_and_wakes_at_a_touch_but_the_grove_never_dozes() {
    play(saving_in(&save_at("4-1", &[], json!({}))), |game| {
        let pace_after = |seconds| {
            game.wait_seconds(seconds);
            game.with_director(|director, _| director.pace(false))
        };
        game.enter_hub();
        assert_eq!(
            [1.0, 3.0, 27.0].map(pace_after),
            [FramePace::Lively, FramePace::Calm, FramePace::Dozing]
        );
        game.input(Input::MouseMoved(Default::default()));
        assert_eq!(pace_after(0.0), FramePace::Lively);
        game.wait_seconds(3.5);
        assert_eq!(game.with_director(|director, _| director.pace(true)), FramePace::Sparing);
        game.click("hub-grove");
        game.wait_for(Showing::Grove);
        assert_eq!(pace_after(31.0), FramePace::Calm);
    });
}
