//! Waves, the flick, features and the round's card, through the real screens.

use super::*;
use crate::sessions::{Cloud, FeatureSpot};
use castle_rules::{Battle, BotKind, Outcome, Phase, Role, Token};
use fyrox::{event::TouchPhase, keyboard::KeyCode};

pub fn in_round(id: &str, script: impl FnOnce(&Remote) + Send) {
    let (data, saves) = (wave_data(), save_at(id, &[], json!({})));
    let data_folder = Some(data.path().to_owned());
    play(Launch { data_folder, round: Some(round(id)), ..saving_in(&saves) }, |game| {
        game.wait_for(Showing::Playing);
        script(game);
    });
}

fn shielded(battle: &Battle) -> Option<MonsterId> {
    let mut landed = battle.monsters().iter().filter(|it| it.phase == Phase::Walking);
    landed.find(|it| it.condition.traits.has_shield).map(|it| it.id)
}

impl Remote {
    /// Returns where that monster is drawn.
    pub(super) fn until_a_shield_lands(&self) -> Vec2 {
        self.command(castle_rules::Command::GodMode(true));
        self.let_bot_play(BotKind::Masher, |it| shielded(it).is_some());
        self.wait_updates(3);
        let id = shielded(&self.battle());
        self.drawn().into_iter().find(|it| Some(it.0) == id).unwrap().1
    }

    fn swipe(&self, from: Vec2, by: Vec2) {
        self.input(Input::Finger { id: 1, phase: TouchPhase::Started, at: self.pixel_at(from) });
        self.input(Input::Finger { id: 1, phase: TouchPhase::Ended, at: self.pixel_at(from + by) });
    }

    fn target(&self) -> Option<MonsterId> {
        self.of_battle(|it| Some(it.reticle.target))
    }
}

#[test]
fn a_swipe_flicks_in_any_shape_of_window_and_a_slip_or_a_slow_drag_does_not() {
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        in_round("1-3", |game| {
            game.resize(width, height);
            let at = game.until_a_shield_lands();
            game.swipe(at, Vec2::new(0.0, -20.0));
            game.input(Input::Finger { id: 1, phase: TouchPhase::Started, at: game.pixel_at(at) });
            game.wait_seconds(0.6);
            let far = game.pixel_at(at + Vec2::new(150.0, 0.0));
            game.input(Input::Finger { id: 1, phase: TouchPhase::Ended, at: far });
            assert!(shielded(&game.battle()).is_some());

            game.swipe(game.until_a_shield_lands(), Vec2::new(-90.0, 0.0));
            let battle = game.battle();
            assert_eq!(shielded(&battle), None);
            assert!(battle.monsters().iter().any(|it| it.phase == Phase::Thrown));
        });
    }
}

#[test]
fn the_flick_key_throws_what_is_under_the_mouse_or_the_reticle() {
    in_round("1-3", |game| {
        game.input(Input::MouseMoved(game.pixel_at(game.until_a_shield_lands())));
        game.press(KeyCode::KeyR);
        assert_eq!(shielded(&game.battle()), None);
    });
    in_round("1-3", |game| {
        game.until_a_shield_lands();
        while game.target() != shielded(&game.battle())
            || game.with_director(|it, _| it.ctx.controls.device.is_none())
        {
            game.press(KeyCode::Tab);
        }
        game.press(KeyCode::KeyR);
        assert_eq!(shielded(&game.battle()), None);
    });
}

#[test]
fn a_cloud_is_called_down_by_a_click_or_by_keys() {
    let until_callable = |game: &Remote| {
        game.let_bot_play(BotKind::Idle, |it| it.call_reward().is_some_and(|gold| gold > 1));
        game.battle().storm().unwrap().broken
    };
    let has_come = |game: &Remote, before| game.battle().storm().unwrap().broken == before + 1;
    in_round("1-2", |game| {
        let before = until_callable(game);
        game.click_field(Cloud::all(&game.battle())[0].at);
        assert!(has_come(game, before) && game.battle().combat().unwrap().spoils.coins > 1);
    });
    in_round("1-2", |game| {
        let before = until_callable(game);
        (0..3).for_each(|_| game.press(KeyCode::ArrowUp));
        game.press(KeyCode::Space);
        assert!(has_come(game, before));
    });
}

#[test]
fn hammering_the_tap_key_kills_in_the_sky_and_calls_no_cloud_down() {
    in_round("1-1", |game| {
        while game.battle().outcome().is_none() {
            game.press(KeyCode::Space);
        }
        let battle = game.battle();
        assert_eq!((battle.kills(), battle.combat().unwrap().spoils.coins), (6, 0));
    });
}

#[test]
fn a_feature_starts_by_a_click_or_its_key_and_changes_its_picture() {
    let is_shown = |game: &Remote, name: &'static str| {
        game.until(move |game, ctx| {
            let graph = &ctx.scenes[game.running()?.scene].graph;
            Some(graph.linear_iter().find(|it| it.name() == name)?.visibility())
        })
    };
    let starts: [fn(&Remote); 3] = [
        |game| game.click_field(game.battle().layout().features[0].at.into()),
        |game| game.click_field(FeatureSpot::all(&game.battle()).next().unwrap().mark),
        |game| game.press(KeyCode::KeyG),
    ];
    for start in starts {
        in_round("1-2", |game| {
            assert!(is_shown(game, "Ready") && !is_shown(game, "Resting"));
            start(game);
            assert_eq!(game.battle().combat().unwrap().patches.len(), 1);
            assert!(!is_shown(game, "Ready") && is_shown(game, "Resting"));
        });
    }
}

#[test]
fn next_threat_visits_every_token_and_solves_no_trick() {
    in_round("1-5", |game| {
        game.let_bot_play(BotKind::Expert, |it| {
            it.champion().is_some_and(|it| it.condition.trick.is_some())
        });
        game.wait_updates(3);
        let battle = game.battle();
        let crown =
            battle.targets().iter().find(|it| it.role == Role::Token(Token::Crown)).map(|it| it.id);
        assert_ne!(game.target(), crown);
        let visited = Vec::from_iter((0..6).map(|_| (game.press(KeyCode::Tab), game.target()).1));
        assert!(visited.contains(&crown) && visited.contains(&battle.champion().map(|it| it.id)));
    });
}

#[test]
fn a_newcomer_gets_its_card_once_without_stopping_the_battle() {
    let (data, saves) = (wave_data(), save_at("1-4", &[], json!({})));
    let launch = || Launch {
        data_folder: Some(data.path().to_owned()),
        round: Some(round("1-4")),
        ..saving_in(&saves)
    };
    let until_landed = |game: &Remote| {
        game.wait_for(Showing::Playing);
        game.let_bot_play(BotKind::Idle, |it| !it.monsters().is_empty());
        game.wait_updates(3);
    };
    play(launch(), |game| {
        until_landed(game);
        game.expect_text("New: Imp\nMarches straight on the gate.");
        assert!(game.shows("hint-picture") && game.of_battle(|it| Some(it.is_running)));
        game.input(Input::Close);
    });
    play(launch(), |game| {
        until_landed(game);
        assert!(!game.visible_text().contains("New: Imp"));
    });
}

#[test]
fn the_rounds_card_shows_who_comes_and_what_answers_them_and_leads_to_the_loadout() {
    let (data, saves) = (wave_data(), save_at("1-7", &["armoury"], json!({})));
    let launch = || Launch { data_folder: Some(data.path().to_owned()), ..saving_in(&saves) };
    play(launch(), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.click_marker(6);
        game.expect_text("Broom Dokkaebi x4 (Casters)\nHurries those round it.");
        game.click("foe2");
        game.expect_text("Mountain Boar x1 (Beasts)\nHit it while it winds up");
        assert!(game.shows("answer1"));
        game.click_all(&["card-loadout", "cell5"]);
        game.expect_text("Good: Rabble, Beasts");
        game.click_all(&["loadout-close", "easy-tab"]);
    });
    let difficulty = play_first_round(launch(), |game| game.battle().setup().difficulty);
    assert_eq!(difficulty, Difficulty::Easy);
}

#[test]
fn a_loss_names_what_got_through_and_one_thing_to_try() {
    in_round("1-1", |game| {
        game.let_bot_play(BotKind::Idle, |_| false);
        assert_eq!(game.battle().outcome(), Some(Outcome::CastleFell));
        game.wait_for_result();
        game.expect_text("The worst blows: Imp.");
        game.expect_text("Flick the foremost back");
        assert!(game.shows("result-culprit"));
    });
}

#[test]
fn a_feature_that_the_rules_lack_is_refused_with_its_node_and_the_choices() {
    let data = wave_data();
    edit(data.path().join("stages/meadow.rgs"), "\"beehive\"", "\"wasps\"");
    let problems = Project::open_checked(data.path(), |_, _| {}).err().unwrap();
    let cause =
        "node \"Beehive\": rules/combat.json has no feature `wasps`, only: beehive, rockslide";
    assert!(problems.iter().any(|it| it.to_string().contains(cause)), "{problems:?}");
}
