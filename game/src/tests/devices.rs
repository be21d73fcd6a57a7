//! Fingers, keys and gamepads, each on its own.

use super::*;
use crate::{
    app::Target,
    input::PadButton,
    screens::{self, Part, Sheet},
};
use fyrox::{core::algebra::Vector2, event::TouchPhase, keyboard::KeyCode};

const SPACE: Switch = Switch::Key(KeyCode::Space);
const ARROWS: [KeyCode; 4] =
    [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight];

impl Remote {
    fn focus(&self) -> Target {
        self.with_app(|app, ui| app.focused(ui).unwrap().0)
    }

    pub(super) fn sheet(&self) -> Sheet {
        self.with_app(|app, _| screens::front_sheet(app))
    }

    fn reticle(&self) -> (Vec2, Option<MonsterId>) {
        self.with_app(|app, _| {
            app.fight.as_ref().map(|f| (f.reticle.at, f.reticle.target)).unwrap()
        })
    }

    fn finger(&self, id: u64, phase: TouchPhase, at: Vector2<f32>) {
        self.with_app(move |app, ui| app.take_input(Input::Finger { id, phase, at }, ui));
    }

    pub(super) fn pixel_of(&self, part: Part) -> Vector2<f32> {
        self.with_app(move |app, ui| app.interface.bounds(ui, part).center())
    }

    fn pixel_at(&self, point: Vec2) -> Vector2<f32> {
        self.with_app(move |app, _| app.viewport.to_window(point))
    }

    /// With Tab, which visits everything in turn.
    pub(super) fn focus_by_key(&self, target: Target) {
        let tabs = (0..40).find(|_| {
            self.focus() == target || {
                self.press(KeyCode::Tab);
                false
            }
        });
        assert!(tabs.is_some(), "{target:?} is not on {:?}", self.sheet());
    }

    fn choose_by_key(&self, parts: &[Part]) {
        for &part in parts {
            self.focus_by_key(Target::Button(part));
            self.press(KeyCode::Enter);
        }
    }
}

/// From the title to the second round, with one switch and nothing else.
fn win_with(tap: Switch) {
    let saves = tempfile::tempdir().unwrap();
    play(saving_in(&saves), |game| {
        for screen in [Screen::Title, Screen::RoundSelect, Screen::RoundSelect] {
            game.wait_for(screen);
            game.press_switch(tap);
        }
        game.wait_for(Screen::Playing);
        // The hammering goes on well into the result, and must not choose there.
        while game.screen() != Screen::Result || game.with_app(|app, _| app.screen_age) < 2.0 {
            game.press_at_once(tap);
            game.wait_seconds(0.2);
        }
        game.expect_text("Victory!");
        game.wait_seconds(0.5);
        game.press_switch(tap);
        game.wait_for(Screen::Playing);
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
    win_with(Switch::Pad(PadButton::A));
}

/// Walks the arrows from wherever they lead, until they lead nowhere new.
fn check_arrows_reach_everything(game: &Remote) {
    for (width, height) in [(390.0, 844.0), (1280.0, 720.0)] {
        game.with_app(move |_, ui| ui.set_screen_size(Vector2::new(width, height)));
        game.wait_updates(4);
        let (mut reached, mut walked) = (vec![game.focus()], 0);
        while let Some(&from) = reached.get(walked) {
            walked += 1;
            for arrow in ARROWS {
                game.focus_by_key(from);
                game.press(arrow);
                reached.extend(Some(game.focus()).filter(|to| !reached.contains(to)));
            }
        }
        let all = game.with_app(|app, ui| app.targets(ui));
        let missed: Vec<_> = all.iter().map(|t| t.0).filter(|t| !reached.contains(t)).collect();
        assert_eq!(missed, [], "on {:?} at {width} × {height}", game.sheet());
    }
}

#[test]
fn the_arrows_reach_every_button_and_marker_of_every_screen() {
    use Part::*;
    play(launch(), |game| {
        let visit = |parts: &[Part]| {
            for &part in parts {
                game.choose_by_key(&[part]);
                game.until_app(|app, _| (app.travel.is_none() && app.curtain == 0.0).then_some(()));
                check_arrows_reach_everything(game);
            }
        };
        game.wait_for(Screen::Title);
        visit(&[TitleSettings, BattleTab, OpenControls, OtherControls, ControlsClose]);
        visit(&[SaveTab, ResetSave]);
        visit(&[PromptYes, OpenCopies, CopiesClose, SettingsClose]);
        game.enter_sandbox();
        visit(&[Start]);
        game.focus_by_key(Target::Marker(10));
        game.press(KeyCode::Enter);
        check_arrows_reach_everything(game);
        visit(&[Fight, OpenLoadout, CodexTab, LoadoutClose]);
        game.choose_by_key(&[Begin]);
        game.wait_for(Screen::Playing);
        game.press(KeyCode::KeyP);
        check_arrows_reach_everything(game);
        game.press(KeyCode::KeyP);
        game.skip_to(u32::MAX, None);
        game.wait_for_result();
        assert_eq!(game.focus(), Target::Button(Retry));
        check_arrows_reach_everything(game);
        game.open_ending();
        check_arrows_reach_everything(game);
    });
}

#[test]
fn a_question_starts_on_its_safe_answer_and_back_returns_to_where_the_focus_was() {
    play(launch(), |game| {
        game.wait_for(Screen::Title);
        game.choose_by_key(&[Part::TitleSettings, Part::SaveTab, Part::ResetSave]);
        assert_eq!(game.focus(), Target::Button(Part::PromptNo));
        for part in [Part::ResetSave, Part::TitleSettings] {
            game.press_switch(Switch::Pad(PadButton::B));
            assert_eq!(game.focus(), Target::Button(part));
        }
    });
}

#[test]
fn the_reticle_rides_a_monster_hops_to_a_neighbour_and_comes_off_when_steered() {
    play(Launch { round: Some(round("2-10")), sandbox: true, ..launch() }, |game| {
        game.wait_for(Screen::Playing);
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
        game.wait_for(Screen::Title);
        game.choose_by_key(&[
            Part::TitleSettings,
            Part::BattleTab,
            Part::OpenControls,
            Part::TapKey,
        ]);
        game.expect_text("Press the new key.");
        game.press(KeyCode::Escape);
        assert_eq!(game.sheet(), Sheet::Controls);
        game.choose_by_key(&[Part::TapKey]);
        game.press(KeyCode::KeyP);
        game.choose_by_key(&[Part::SpeedPad]);
        game.press_switch(Switch::Pad(PadButton::B));
        game.choose_by_key(&[Part::PausePad]);
        game.wait_seconds(5.1);
        game.expect_text("Choose one to change it.");
    });
    play_first_round(saving_in(&saves), |game| {
        game.press_switch(Switch::Pad(PadButton::B));
        game.expect_text("2x");
        game.wait_seconds(2.5);
        game.press(KeyCode::KeyP);
        game.expect_text("Press P to strike!");
        game.press(KeyCode::KeyP);
        assert_eq!(game.battle().kills(), 1);
        game.press_switch(SPACE);
        assert_eq!(game.screen(), Screen::Paused);

        game.choose_by_key(&[
            Part::PauseSettings,
            Part::BattleTab,
            Part::OpenControls,
            Part::DefaultControls,
        ]);
        assert_eq!(game.with_app(|app, _| app.settings().bindings.clone()), Default::default());
    });
}

#[test]
fn a_pad_is_ignored_behind_another_window_and_losing_it_pauses() {
    let start = Switch::Pad(PadButton::Start);
    play_first_round(launch(), |game| {
        game.input(Input::PadLost);
        assert_eq!(game.screen(), Screen::Playing);
        game.input(Input::FocusLost);
        game.press_switch(start);
        assert_eq!(game.screen(), Screen::Paused);
        game.input(Input::FocusGained);
        game.press_switch(start);
        assert_eq!(game.screen(), Screen::Playing);
        // Being uncovered again brings no news of the focus.
        game.input(Input::Hidden);
        game.press_switch(start);
        assert_eq!(game.screen(), Screen::Playing);
        game.input(Input::PadLost);
        assert_eq!(game.screen(), Screen::Paused);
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

        game.finger(9, TouchPhase::Started, game.pixel_of(Part::Pause));
        game.finger(1, TouchPhase::Ended, game.pixel_of(Part::Pause));
        assert_eq!(game.screen(), Screen::Playing);
        game.finger(9, TouchPhase::Ended, game.pixel_of(Part::Pause));
        assert_eq!(game.screen(), Screen::Paused);
    });
}

#[test]
fn a_finger_that_slides_off_a_button_or_is_cancelled_chooses_nothing() {
    play(launch(), |game| {
        game.wait_for(Screen::Title);
        let (on, off) = (game.pixel_of(Part::TitleSettings), game.pixel_of(Part::Start));
        for (phase, at) in [(TouchPhase::Ended, off), (TouchPhase::Cancelled, on)] {
            game.finger(1, TouchPhase::Started, on);
            game.finger(1, phase, at);
        }
        game.wait_updates(3);
        assert_eq!(game.sheet(), Sheet::Title);
    });
}
