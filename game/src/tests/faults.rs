//! Faults that games of this kind ship with.

use super::*;
use castle_rules::{BotKind, Command};

fn recorded_taps(game: &Remote) -> usize {
    game.skip_to(u32::MAX, None);
    let replay = game.of_battle(|it| it.run.replay());
    replay.to_json().matches("\"tap\"").count()
}

#[test]
fn input_after_the_killing_blow_neither_skips_the_banner_nor_pays_twice() {
    let saves = tempfile::tempdir().unwrap();
    play_first_round(saving_in(&saves), |game| {
        game.tap_to_the_end();
        let won_at = game.shown_since();
        for input in [Input::Down(InputButton::ESCAPE), Input::FocusLost, Input::Close] {
            game.input(input);
        }
        for widget in ["pause", "next", "retry"] {
            game.click_at_once(game.pixel_of(widget));
            game.click_at_once(fyrox::core::algebra::Vector2::new(640.0, 300.0));
        }
        game.wait_for(Showing::Result);
        assert!((game.with_director(|director, _| director.ctx.clock) - won_at - 2.0).abs() < 0.05);
        game.wait_for_result();
        game.click("result-map");
        game.wait_for(Showing::RoundSelect);
    });
    assert_eq!((stored_profile(&saves).gold(), stored_profile(&saves).xp()), (31, 6));
}

#[test]
fn a_click_that_the_interface_takes_never_reaches_the_field() {
    play_first_round(launch(), |game| {
        game.click_field(Vec2::new(30.0, 600.0));
        game.click("speed");
        game.click("pause");
        game.click_field(Vec2::new(30.0, 600.0));
        game.click("resume");
        assert_eq!(recorded_taps(game), 1);
    });
}

#[test]
fn a_click_does_not_go_through_a_panel_to_a_marker_or_a_button() {
    play(Launch { sandbox: true, ..launch() }, |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.click_marker(1);
        game.click_marker(3);
        game.click("next-stage");
        game.wait_seconds(0.5);
        game.expect_text("Round 1-1");
        assert_eq!(
            game.with_director(|director, _| (
                director.ctx.player.recent.stage,
                director.stack.dialogs.len()
            )),
            (1, 1)
        );
    });
}

#[test]
fn a_finger_that_is_still_tapping_does_not_choose_on_the_result() {
    play_first_round(launch(), |game| {
        game.skip_to(u32::MAX, None);
        game.wait_for(Showing::Result);
        game.wait_updates(3);
        game.click_at_once(game.pixel_of("result-map"));
        game.wait_seconds(1.0);
        assert_eq!(game.screen(), Showing::Result);
    });
}

#[test]
fn losing_focus_pauses_and_no_time_passes_while_paused() {
    play_first_round(launch(), |game| {
        game.wait_seconds(2.0);
        game.input(Input::FocusLost);
        let before = game.battle().state_hash();
        game.wait_seconds(30.0);
        assert_eq!((game.screen(), game.battle().state_hash()), (Showing::Paused, before));
        game.input(Input::Down(InputButton::ESCAPE));
        assert_eq!(game.screen(), Showing::Playing);
    });
}

#[test]
fn the_reward_does_not_depend_on_how_much_time_passes_outside_the_battle() {
    let reward_after = |paused_seconds| {
        play_first_round(Launch { bot: Some(BotKind::Casual), ..launch() }, |game| {
            game.input(Input::Down(InputButton::ESCAPE));
            game.wait_seconds(paused_seconds);
            game.input(Input::Down(InputButton::ESCAPE));
            game.of_battle(|it| Some(it.receipt.as_ref()?.settlement.clone()))
        })
    };
    assert_eq!(reward_after(0.0), reward_after(200.0));
}

#[test]
fn a_long_stall_does_not_arrive_as_one_huge_step() {
    let mut executor = fyrox::engine::executor::Executor::new(None);
    executor.set_resource_hot_reloading_enabled(false);
    // As in a window: the whole backlog is passed as one `dt`.
    executor.set_throttle_frame_interval(0);
    drive(Some(executor), Launch { round: Some(RoundId::FIRST), ..launch() }, |game| {
        game.wait_for(Showing::Playing);
        game.with_director(|_, _| std::thread::sleep(std::time::Duration::from_secs(1)));
        let before = game.until(|game, ctx| {
            (ctx.dt >= 1.0).then_some(game.running()?.battle()?.run.battle().tick())
        });
        game.wait_updates(1);
        let ticks_in_stall = game.battle().tick() - before;
        assert_eq!(ticks_in_stall, 6);
    });
}

#[test]
fn holding_taps_three_times_a_game_second_at_every_speed() {
    for speed_clicks in 0..4 {
        let taps = play_first_round(launch(), |game| {
            (0..speed_clicks).for_each(|_| game.click("speed"));
            for widget in
                ["pause", "pause-settings", "battle-tab", "hold", "settings-close", "resume"]
            {
                game.click(widget);
            }
            let start = game.with_director(|director, ui| {
                director.take_input(
                    Input::MouseMoved(director.ctx.viewport.to_window(Vec2::new(20.0, 700.0))),
                    ui,
                );
                director.take_input(Input::MouseDown, ui);
                let run = &mut director.battle().unwrap().run;
                run.command(Command::GodMode(true));
                run.battle().tick()
            });
            // Half a gap past forty seconds.
            game.until_director(move |director, _| {
                (director.battle()?.run.battle().tick() >= start + 2410).then_some(())
            });
            game.input(Input::MouseUp);
            recorded_taps(game)
        });
        assert_eq!(taps, 1 + 120, "after {speed_clicks} clicks on the speed button");
    }
}

#[test]
fn a_battle_that_loads_while_the_window_is_left_begins_paused() {
    play(launch(), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.click_marker(1);
        game.click("fight");
        game.input(Input::FocusLost);
        assert!(game.reaches(Showing::Paused));
    });
}
