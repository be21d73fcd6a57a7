//! Fingers, keys and gamepads, each on its own.

use super::*;
use crate::services::input::PadButton;
use fyrox::{core::algebra::Vector2, event::TouchPhase, keyboard::KeyCode};

const SPACE: InputButton = InputButton::Key(KeyCode::Space);
const ARROWS: [KeyCode; 4] =
    [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight];

impl Remote {
    fn focus(&self) -> String {
        self.with_director(|director, ui| {
            target_name(
                director.input.focus.on(director.stack.front(), ui, &director.ctx).unwrap().0,
                ui,
            )
        })
    }

    fn reticle(&self) -> (Vec2, Option<MonsterId>) {
        self.of_battle(|it| Some((it.reticle.at, it.reticle.target)))
    }

    fn finger(&self, id: u64, phase: TouchPhase, at: Vector2<f32>) {
        self.with_director(move |director, ui| {
            director.take_input(Input::Finger { id, phase, at }, ui)
        });
    }

    pub fn pixel_at(&self, point: Vec2) -> Vector2<f32> {
        self.with_director(move |director, _| director.ctx.viewport.to_window(point))
    }

    /// With Tab, which visits everything in turn.
    pub fn focus_by_key(&self, target: &str) {
        let tabs = (0..40).find(|_| {
            self.focus() == target || {
                self.press(KeyCode::Tab);
                false
            }
        });
        assert!(tabs.is_some(), "{target:?} is not on {:?}", self.front());
    }

    fn choose_by_key(&self, buttons: &[&str]) {
        for button in buttons {
            self.focus_by_key(button);
            self.press(KeyCode::Enter);
        }
    }
}

/// From the title to the second round, with one button and nothing else.
fn win_with(tap: InputButton) {
    let saves = tempfile::tempdir().unwrap();
    play(saving_in(&saves), |game| {
        for screen in [Showing::Title, Showing::RoundSelect, Showing::RoundSelect] {
            game.wait_for(screen);
            game.press_button(tap);
        }
        game.wait_for(Showing::Playing);
        // The hammering goes on well into the result, and must not choose there.
        while game.screen() != Showing::Result
            || game.with_director(|director, _| director.stack.base_age()) < 2.0
        {
            game.press_at_once(tap);
            game.wait_seconds(0.2);
        }
        game.expect_text("Victory!");
        game.wait_seconds(0.5);
        game.press_button(tap);
        game.wait_for(Showing::Playing);
        assert_eq!(game.battle().setup().round, round("1-2"));
    });
    assert_eq!(stored_profile(&saves).gold(), 31);
}

#[test]
fn the_keyboard_alone_wins_a_round() {
    win_with(SPACE);
}

#[test]
fn a_gamepad_alone_wins_a_round() {
    win_with(InputButton::Pad(PadButton::A));
}

/// Walks the arrows from wherever they lead, until they lead nowhere new.
fn check_arrows_reach_everything(game: &Remote) {
    for (width, height) in [(390.0, 844.0), (1280.0, 720.0)] {
        game.with_director(move |_, ui| ui.set_screen_size(Vector2::new(width, height)));
        game.wait_updates(4);
        let (mut reached, mut walked) = (vec![game.focus()], 0);
        while let Some(from) = reached.get(walked).cloned() {
            walked += 1;
            for arrow in ARROWS {
                game.focus_by_key(&from);
                game.press(arrow);
                reached.extend(Some(game.focus()).filter(|to| !reached.contains(to)));
            }
        }
        let missed: Vec<_> =
            game.targets().into_iter().map(|t| t.0).filter(|t| !reached.contains(t)).collect();
        assert_eq!(missed, [""; 0], "on {:?} at {width} × {height}", game.front());
    }
}

#[test]
fn the_arrows_reach_every_button_and_marker_of_every_screen() {
    play(launch(), |game| {
        let visit = |buttons: &[&str]| {
            for &button in buttons {
                game.choose_by_key(&[button]);
                game.until_director(|director, _| director.scenes.is_settled().then_some(()));
                check_arrows_reach_everything(game);
            }
        };
        game.wait_for(Showing::Title);
        visit(&[
            "title-settings",
            "battle-tab",
            "open-controls",
            "other-controls",
            "controls-close",
        ]);
        visit(&["save-tab", "reset-save"]);
        visit(&["prompt-yes", "open-copies", "copies-close", "settings-close"]);
        game.enter_sandbox();
        visit(&["start"]);
        game.focus_by_key("round-10");
        game.press(KeyCode::Enter);
        check_arrows_reach_everything(game);
        visit(&["fight", "open-loadout", "codex-tab", "loadout-close"]);
        game.choose_by_key(&["begin"]);
        game.wait_for(Showing::Playing);
        game.press(KeyCode::KeyP);
        check_arrows_reach_everything(game);
        game.press(KeyCode::KeyP);
        game.skip_to(u32::MAX, None);
        game.wait_for_result();
        assert_eq!(game.focus(), "retry");
        check_arrows_reach_everything(game);
        game.open_ending();
        check_arrows_reach_everything(game);
    });
}

#[test]
fn a_question_starts_on_its_safe_answer_and_back_returns_to_where_the_focus_was() {
    play(launch(), |game| {
        game.wait_for(Showing::Title);
        game.choose_by_key(&["title-settings", "save-tab", "reset-save"]);
        assert_eq!(game.focus(), "prompt-no");
        for button in ["reset-save", "title-settings"] {
            game.press_button(InputButton::Pad(PadButton::B));
            assert_eq!(game.focus(), button);
        }
    });
}

#[test]
fn the_reticle_rides_a_monster_hops_to_a_neighbour_and_comes_off_when_steered() {
    play(Launch { round: Some(round("2-10")), sandbox: true, ..launch() }, |game| {
        game.wait_for(Showing::Playing);
        game.skip_to(600, None);
        game.wait_updates(2);
        let centre_of = |id| game.drawn().into_iter().find(|m| Some(m.0) == id).unwrap().1;
        let (at, first) = game.reticle();
        assert!(at.distance(centre_of(first)) < 8.0);

        game.press(KeyCode::Tab);
        let threat = game.reticle().1;
        let lowest = game.battle().monsters().iter().map(|m| m.ground.y).fold(0.0, f32::max);
        assert!(threat != first && centre_of(threat).y > lowest - 80.0);
        game.press(KeyCode::KeyW);
        assert!(centre_of(game.reticle().1).y < centre_of(threat).y);

        game.input(Input::Stick(Vec2::new(-1.0, 0.0)));
        game.wait_seconds(1.6);
        assert_eq!((game.reticle().0.x, game.reticle().1), (0.0, None));
        game.input(Input::Stick(Vec2::new(-0.1, 0.1)));
        assert!(game.reticle().1.is_some());
    });
}

#[test]
fn a_new_binding_works_at_once_swaps_with_the_old_owner_and_is_kept() {
    let saves = tempfile::tempdir().unwrap();
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.choose_by_key(&["title-settings", "battle-tab", "open-controls", "tap-key"]);
        game.expect_text("Press the new key.");
        game.press(KeyCode::Escape);
        assert_eq!(game.front(), "controls");
        game.choose_by_key(&["tap-key"]);
        game.press(KeyCode::KeyP);
        game.choose_by_key(&["speed-pad"]);
        game.press_button(InputButton::Pad(PadButton::B));
        game.choose_by_key(&["pause-pad"]);
        game.wait_seconds(5.1);
        game.expect_text("Choose one to change it.");
    });
    play_first_round(saving_in(&saves), |game| {
        game.press_button(InputButton::Pad(PadButton::B));
        game.expect_text("2x");
        game.wait_seconds(2.5);
        game.press(KeyCode::KeyP);
        game.expect_text("Press P to strike!");
        game.press(KeyCode::KeyP);
        assert_eq!(game.battle().kills(), 1);
        game.press_button(SPACE);
        assert_eq!(game.screen(), Showing::Paused);

        game.choose_by_key(&["pause-settings", "battle-tab", "open-controls", "default-controls"]);
        assert_eq!(
            game.with_director(|director, _| director.ctx.settings().bindings.clone()),
            Default::default()
        );
    });
}

#[test]
fn a_pad_is_ignored_behind_another_window_and_losing_it_pauses() {
    let start = InputButton::Pad(PadButton::Start);
    play_first_round(launch(), |game| {
        game.input(Input::PadLost);
        assert_eq!(game.screen(), Showing::Playing);
        game.input(Input::FocusLost);
        game.press_button(start);
        assert_eq!(game.screen(), Showing::Paused);
        game.input(Input::FocusGained);
        game.press_button(start);
        assert_eq!(game.screen(), Showing::Playing);
        // Being uncovered again brings no news of the focus.
        game.input(Input::Hidden);
        game.press_button(start);
        assert_eq!(game.screen(), Showing::Playing);
        game.input(Input::PadLost);
        assert_eq!(game.screen(), Showing::Paused);
    });
}

#[test]
fn each_finger_counts_and_one_on_the_field_does_not_stop_another_on_a_button() {
    play_first_round(launch(), |game| {
        game.wait_seconds(4.5);
        let monsters = game.battle().monsters().to_vec();
        for (id, monster) in (1..).zip([&monsters[0], &monsters[0], &monsters[1], &monsters[1]]) {
            game.finger(id, TouchPhase::Started, game.pixel_at(monster.centre()));
        }
        game.wait_updates(3);
        assert_eq!(game.battle().kills(), 2);

        game.finger(9, TouchPhase::Started, game.pixel_of("pause"));
        game.finger(1, TouchPhase::Ended, game.pixel_of("pause"));
        assert_eq!(game.screen(), Showing::Playing);
        game.finger(9, TouchPhase::Ended, game.pixel_of("pause"));
        assert_eq!(game.screen(), Showing::Paused);
    });
}

#[test]
fn a_finger_that_slides_off_a_button_or_is_cancelled_chooses_nothing() {
    play(launch(), |game| {
        game.wait_for(Showing::Title);
        let (on, off) = (game.pixel_of("title-settings"), game.pixel_of("start"));
        for (phase, at) in [(TouchPhase::Ended, off), (TouchPhase::Cancelled, on)] {
            game.finger(1, TouchPhase::Started, on);
            game.finger(1, phase, at);
        }
        game.wait_updates(3);
        assert_eq!(game.front(), "title");
    });
}

#[test]
fn keys_are_named_as_the_players_layout_has_them_also_after_a_restart() {
    let saves = tempfile::tempdir().unwrap();
    let names = |game: &Remote| {
        game.with_director(|director, _| {
            use crate::services::input::{Device, InputAction::*};
            [Summon, Left, Up].map(|it| director.ctx.binding_name(it, Device::Keyboard))
        })
    };
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        assert_eq!(names(game), ["Q", "A", "W"]);
        game.with_director(|director, _| {
            use crate::services::input::KeyLabel;
            director.learn_keys(&[KeyLabel(KeyCode::KeyA, 'q'), KeyLabel(KeyCode::KeyW, 'z')])
        });
    });
    play(saving_in(&saves), |game| assert_eq!(names(game), ["A", "Q", "Z"]));
}
