//! Normal through the real screens: preparing, the loadout, the hand and the skills.

use super::*;
use castle_rules::{BotKind, Combat, Outcome, Role, Source, Token};
use fyrox::{event::TouchPhase, keyboard::KeyCode};

/// Starts the script once monsters are on the ground in a sandbox.
fn in_the_thick_of(id: &str, script: impl FnOnce(&Remote) + Send) {
    play(Launch { round: Some(round(id)), sandbox: true, ..launch() }, |game| {
        game.wait_for(Showing::Playing);
        game.skip_to(330, None);
        game.wait_updates(3);
        script(game)
    })
}

impl Remote {
    fn combat(&self) -> Combat {
        self.battle().combat().unwrap().clone()
    }

    fn point_at(&self, at: Vec2) {
        self.input(Input::MouseMoved(
            self.with_director(move |director, _| director.ctx.viewport.to_window(at)),
        ));
    }
}

#[test]
fn a_weapon_that_is_bought_levelled_and_moved_is_there_after_a_restart() {
    let saves = save_at("2-6", &[], json!({"gold": 200}));
    let weapons = |game: &Remote| {
        let combat = game.combat();
        let weapons = combat.kit.weapons.iter();
        Vec::from_iter(weapons.map(|it| (it.form.id.to_string(), it.level.power.get(), it.mount)))
    };
    let expected = [("bell".to_owned(), 0.7, 1), ("sling".to_owned(), 0.8, 2)];
    play(saving_in(&saves), |game| {
        game.prepare(6);
        game.click_all(&["open-loadout", "cell12"]);
        game.expect_text("Sold at the House by the Blacksmith.");
        game.click_all(&["loadout-close", "prepare-hub"]);
        game.wait_for(Showing::Hub);
        game.click_all(&[
            "blacksmith-plate",
            "cell12",
            "second-offer",
            "second-offer",
            "second-offer",
        ]);
        game.expect_text("Not enough gold.");
        game.click_all(&["loadout-close", "hub-fight"]);
        game.wait_for(Showing::Preparing);
        let mount =
            |index: usize| castle_rules::Turret::above(game.battle().layout().mounts[index]);
        let field = game.with_director(|director, _| director.ctx.viewport);
        game.click_field(mount(1));
        game.expect_text("Sling: choose a mount");
        assert_eq!(game.with_director(|director, _| director.ctx.viewport), field);
        game.click_field(mount(2));
        game.pause_hand();
        game.point_at(mount(0));
        game.input(Input::MouseDown);
        game.point_at(mount(1));
        game.input(Input::MouseUp);
        assert_eq!(weapons(game), expected);
    });
    assert_eq!(stored_profile(&saves).gold(), 20);
    play(saving_in(&saves), |game| {
        game.prepare(6);
        assert_eq!(weapons(game), expected);
    });
}

#[test]
fn a_sandbox_offers_everything_for_nothing() {
    play(Launch { sandbox: true, ..launch() }, |game| {
        game.prepare(1);
        let click_all = |widgets: &[&str]| game.click_all(widgets);
        click_all(&["open-loadout", "cell6", "first-offer"]);
        click_all(&["second-offer"; 8]);
        click_all(&["wardens-tab", "cell4", "second-offer", "cards-tab", "cell18", "second-offer"]);
        click_all(&[
            "passives-tab",
            "cell12",
            "second-offer",
            "souls-tab",
            "cell4",
            "second-offer",
        ]);
        click_all(&["codex-tab", "next-page"]);
        let last = game.targets().into_iter().rfind(|(name, _)| name.starts_with("cell")).unwrap();
        click_all(&[&last.0, "second-offer", "loadout-close", "begin"]);
        let kit = game.combat().kit;
        let names = [
            kit.weapons[1].form.id.as_str(),
            kit.warden.id.as_str(),
            kit.deck[4].id.as_str(),
            kit.passives[0].id.as_str(),
            kit.soul.as_ref().unwrap().id.as_str(),
            kit.summon.as_ref().unwrap().as_str(),
        ];
        assert_eq!(
            names,
            ["singijeon", "scholar", "guardian-post", "pouch", "im-kkeok-jeong", "underworld-gate"]
        );
    });
}

#[test]
fn a_card_is_played_by_a_drag_a_click_a_finger_or_its_key_and_not_by_a_drag_called_off() {
    let is_played = |game: &Remote| game.combat().hand.cards[0].is_none();
    let pick_up = |game: &Remote| {
        game.input(Input::MouseMoved(game.pixel_of("first-card")));
        game.input(Input::MouseDown);
    };
    in_the_thick_of("1-4", |game| {
        pick_up(game);
        game.input(Input::MouseMoved(game.pixel_of("second-card")));
        game.input(Input::MouseUp);
        assert!(!is_played(game));
        pick_up(game);
        game.point_at(game.drawn()[0].1);
        game.input(Input::MouseUp);
        assert!(is_played(game) && game.combat().spoils.damage_by(Source::Card).ceil() > 0);
        assert_eq!(game.combat().spoils.damage_by(Source::Tap).ceil(), 0);
    });
    in_the_thick_of("1-4", |game| {
        game.click("first-card");
        assert!(is_played(game));
    });
    in_the_thick_of("1-4", |game| {
        game.input(Input::Finger {
            id: 1,
            phase: TouchPhase::Started,
            at: game.pixel_of("first-card"),
        });
        let monster = game.drawn()[0].1;
        let at = game.with_director(move |director, _| director.ctx.viewport.to_window(monster));
        game.input(Input::Finger { id: 1, phase: TouchPhase::Ended, at });
        assert!(is_played(game));
    });
    in_the_thick_of("1-4", |game| {
        game.point_at(game.drawn()[0].1);
        game.press(KeyCode::Digit1);
        assert!(
            is_played(game)
                && game.with_director(|director, _| director.ctx.controls.device.is_none())
        );
    });
}

#[test]
fn the_soul_and_the_summon_have_buttons_and_a_refusal_says_why() {
    in_the_thick_of("3-1", |game| {
        for widget in ["soul", "summon", "summon"] {
            game.click(widget);
        }
        assert!(!game.combat().soul.is_ready() && game.combat().has_summoned);
        game.expect_text("Not ready.");
    });
}

#[test]
fn a_right_click_captures_and_the_codex_keeps_it() {
    let saves = save_at("2-6", &[], json!({}));
    play(Launch { round: Some(round("2-6")), ..saving_in(&saves) }, |game| {
        game.wait_for(Showing::Playing);
        game.click("capture");
        game.expect_text("Tap a monster with a gourd");
        game.click("capture");
        while game.combat().spoils.captures.iter().all(|&count| count == 0) {
            game.let_bot_play(BotKind::Idle, |it| {
                it.monsters().first().is_some_and(|it| it.height == 0.0)
            });
            assert_eq!(game.battle().outcome(), None);
            game.click_field(game.drawn()[0].1);
            game.point_at(game.drawn()[0].1);
            if game.combat().can_capture(&game.battle().monsters()[0]) {
                game.input(Input::RightClick);
            }
        }
        game.expect_text("Captured: ");
        game.input(Input::Close);
    });
    play(saving_in(&saves), |game| {
        game.prepare(6);
        assert!(game.combat().can_summon());
        game.click("open-loadout");
        game.click("codex-tab");
        game.expect_text("Codex 1/31");
    });
}

#[test]
fn each_boss_explains_its_trick_and_its_tokens_take_clicks() {
    for stage in 1..=8 {
        in_the_thick_of(&format!("{stage}-10"), |game| {
            game.let_bot_play(BotKind::Expert, |it| {
                it.monsters().iter().any(|it| it.condition.guard == 200)
            });
            let wards = || {
                let battle = game.battle();
                let wards =
                    battle.targets().iter().filter(|it| it.role == Role::Token(Token::Ward));
                Vec::from_iter(wards.map(|it| (it.id, it.centre())))
            };
            let (ward, at) = wards()[0];
            game.click_field(at);
            assert!(wards().iter().all(|(other, _)| *other != ward), "{stage}");

            game.let_bot_play(BotKind::Expert, |it| {
                it.monsters().iter().any(|it| it.condition.trick.is_some())
            });
            let trick = game.battle().monsters().last().unwrap().condition.trick.unwrap();
            game.expect_text(&game.with_director(move |director, _| {
                director.ctx.strings().about(ContentKey::Trick(trick))
            }));
            game.let_bot_play(BotKind::Expert, |_| false);
            assert_eq!(game.battle().outcome(), Some(Outcome::Cleared), "{stage}");
        });
    }
}

#[test]
fn the_difficulty_is_chosen_on_the_round_card_and_kept_unless_a_flag_says_otherwise() {
    let saves = tempfile::tempdir().unwrap();
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.click_marker(1);
        game.click("classic-tab");
        game.expect_text("6 monsters, 2 taps each");
    });
    let difficulty = |launch| play_first_round(launch, |game| game.battle().setup().difficulty);
    assert_eq!(difficulty(saving_in(&saves)), Difficulty::Classic);
    let flagged = Launch { difficulty: Some(Difficulty::Normal), ..saving_in(&saves) };
    assert_eq!(difficulty(flagged), Difficulty::Normal);
}

#[test]
fn a_card_without_its_picture_sound_or_strings_is_refused_by_name() {
    let data = copy_of_data();
    edit(data.path().join("rules/cards.json"), "\"brandish\"", "\"meteor\"");
    let problems = |data: &TempDir| {
        let problems = Project::open_checked(data.path(), |_, _| {}).err().unwrap();
        problems.iter().map(ToString::to_string).collect::<String>()
    };
    for cause in ["`name-card-meteor` is missing", "draw art/sprites/arms/card-meteor.svg"] {
        assert!(problems(&data).contains(cause), "{}", problems(&data));
    }
    let data = copy_of_data();
    edit(data.path().join("rules/cards.json"), "burst-slash", "burst-splash");
    assert!(
        problems(&data)
            .contains("rules/cards.json, at brandish: there is no picture `burst-splash`")
    );
    let data = copy_of_data();
    edit(data.path().join("rules/cards.json"), "\"slash\"", "\"swish\"");
    assert!(problems(&data).contains("audio/effects/swish.ogg"));
}
