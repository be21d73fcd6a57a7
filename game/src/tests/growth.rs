//! Rewards, guides, the bag and the hub through the real screens.

use super::*;
use crate::{dialogs::guide::GuideDialog, scripts::ResidentScript, services::assets::Trade};
use castle_rules::{
    BotKind,
    content::{GearSlot, Wearer},
};
use fyrox::{core::algebra::Vector2, graph::SceneGraph, keyboard::KeyCode};

const HAT: &str = r#"{"wearer": "warden", "slot": "head", "affixes": ["xp"]}"#;

fn bag() -> Value {
    let hat = |id, level| {
        let mut gear: Value = serde_json::from_str(HAT).unwrap();
        gear["level"] = json!(level);
        json!({"id": id, "gear": gear})
    };
    let contents = json!([{"stack": ["house-key", 1]}, {"stack": ["iron", 20]}, {"stack": ["ward-charm", 2]}, {"gear": hat(2, 4)}, {"stack": ["reapers-tally", 1]}]);
    json!({"worn": [hat(1, 1)], "contents": contents, "numbered": 2})
}

impl Remote {
    /// Takes the first card and reads the guide, if they come up. Returns the guide.
    fn read_on(&self) -> Option<Guide> {
        self.wait_seconds(1.2);
        if self.shows("choice1") {
            self.click("choice1");
            self.wait_seconds(1.2);
        }
        let guide = self
            .with_director(|director, _| Some(director.stack.front_as::<GuideDialog>()?.guide))?;
        self.click("guide-ok");
        Some(guide)
    }

    fn win(&self) {
        self.let_bot_play(BotKind::Expert, |_| false);
        self.wait_for(Showing::Result);
    }

    fn touch(&self, button: &str) {
        self.touch_at(self.pixel_of(button));
    }
}

#[test]
fn a_new_player_meets_one_thing_at_a_time_on_the_way_to_2_1() {
    let saves = tempfile::tempdir().unwrap();
    let met = play_first_round(saving_in(&saves), |game| {
        assert_eq!(game.battle().setup().difficulty, Difficulty::Normal);
        assert!(
            ["hand", "skills", "yang-plate", "mana-row", "bag"].iter().all(|it| !game.shows(it))
        );
        let mut met = Vec::new();
        loop {
            let round = game.battle().setup().round.to_string();
            let mut read = || met.extend(game.read_on().map(|guide| format!("{round} {guide:?}")));
            if game.screen() == Showing::Preparing {
                read();
                game.click("begin");
            }
            read();
            if round == "2-1" {
                return met;
            }
            game.win();
            read();
            assert_eq!(game.shows("result-hub"), !["1-1", "1-2"].contains(&round.as_str()));
            game.click("next");
            game.reaches(Showing::Playing);
        }
    });
    let (gear, others): (Vec<_>, Vec<_>) = met.into_iter().partition(|it| it.ends_with("Gear"));
    assert_eq!(
        others,
        ["1-3 Hub", "1-4 Weapons", "1-5 Relics", "1-7 Passives", "1-9 Consumables",]
    );
    assert_eq!(gear.len(), 1);
}

#[test]
fn a_hand_teaches_a_button_while_the_battle_goes_on_until_it_is_used_and_only_once() {
    let saves = save_at("2-6", &[], json!({"seen": ["met-imp"]}));
    let launch = || Launch { round: Some(round("2-6")), ..saving_in(&saves) };
    let until_taught = |game: &Remote, words| {
        while !game.visible_text().contains(words) {
            assert!(game.front() == "hud" && game.battle().outcome().is_none());
            game.wait_seconds(0.2);
        }
    };
    play(launch(), |game| {
        game.wait_for(Showing::Playing);
        game.command(castle_rules::Command::GodMode(true));
        until_taught(game, "Tap a card");
        game.wait_updates(2);
        let (tick, hand, card) =
            (game.battle().tick(), game.pixel_of("lesson-hand"), game.pixel_of("first-card"));
        assert!(
            (hand.x - card.x).abs() < 15.0 && (card.y - 90.0..card.y).contains(&hand.y),
            "{hand} {card}"
        );
        game.wait_seconds(1.0);
        assert!(game.battle().tick() >= tick + 59);
        game.press(KeyCode::Digit1);
        assert!(!game.visible_text().contains("Tap a card"));
        until_taught(game, "Tap your hero's soul");
        game.click_all(&["pause", "open-help", "cell10"]);
        game.expect_text("Drag a card onto the field");
        game.input(Input::Close);
    });
    play(launch(), |game| {
        game.wait_for(Showing::Playing);
        for _ in 0..40 {
            game.wait_seconds(0.4);
            assert!(!game.visible_text().contains("Tap a card"));
        }
    });
}

#[test]
fn a_click_on_what_a_guide_points_at_goes_through() {
    play(saving_in(&save_at("1-4", &[], json!({"seen": []}))), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.wait_seconds(0.5);
        game.expect_text("The House is open");
        game.click("map-hub");
        game.wait_for(Showing::Hub);
        let home = ["grandmother", "gumiho", "blacksmith", "reaper", "shrine"]
            .map(|it| game.shows(&format!("{it}-plate")));
        assert_eq!(home, [true, true, true, false, false]);

        game.click("hub-fight");
        game.wait_for(Showing::Preparing);
        game.wait_seconds(0.5);
        game.expect_text("It fires by itself.");
        game.click_field(game.battle().combat().unwrap().turrets[0].at);
        game.expect_text("Bell: choose a mount");
    });
}

#[test]
fn a_card_that_was_not_chosen_is_offered_again_after_a_restart_and_only_once() {
    let saves = save_at("1-4", &[], json!({}));
    let offered = play(Launch { round: Some(round("1-4")), ..saving_in(&saves) }, |game| {
        game.wait_for(Showing::Playing);
        game.win();
        game.wait_updates(3);
        game.click_at_once(game.pixel_of("choice1"));
        game.press(KeyCode::Escape);
        assert_eq!(game.front(), "reward");
        game.with_director(|director, _| director.ctx.player.card_offer()[0].clone())
    });
    let before = stored_profile(&saves);
    for is_waiting in [true, false] {
        play(saving_in(&saves), |game| {
            game.wait_for(Showing::Title);
            game.click("start");
            game.wait_for(Showing::RoundSelect);
            assert_eq!(game.shows("choice1"), is_waiting);
            game.read_on();
        });
    }
    let (after, content) = (stored_profile(&saves), test_content());
    assert_eq!(
        (after.card_rank(&content, &offered), after.gold()),
        (before.card_rank(&content, &offered) + 1, before.gold())
    );
}

#[test]
fn the_result_shows_damage_by_source_and_announces_what_was_gained() {
    play(
        Launch { round: Some(round("1-5")), ..saving_in(&save_at("1-5", &[], json!({}))) },
        |game| {
            game.wait_for(Showing::Playing);
            game.win();
            game.read_on();
            assert!(game.shows("source1") && game.shows("loot1"));
            game.expect_text("Achievement: First Watch");
            game.expect_text("House Key");
            game.wait_seconds(3.0);
            game.expect_text("Lucky Pouch");
        },
    );
}

#[test]
fn the_bag_holds_the_battle_and_a_consumable_is_used_up() {
    let saves = save_at("4-1", &[], json!({"bag": bag()}));
    play(Launch { round: Some(round("4-1")), ..saving_in(&saves) }, |game| {
        game.wait_for(Showing::Playing);
        game.click("bag");
        let tick = game.battle().tick();
        game.click_all(&["cell1", "first-offer"]);
        game.expect_text("Leave the battle first.");
        assert_eq!(game.battle().tick(), tick);
        game.click("second-offer");
        assert_eq!(game.battle().combat().unwrap().warden.block, 4.into());
        game.wait_seconds(2.5);
        game.click_all(&["pause", "pause-bag", "cell1", "second-offer"]);
        game.expect_text("The next item is ready in 28 s.");
        game.open_map(1);
    });
    assert_eq!(stored_profile(&saves).count_of(&"ward-charm".parse().unwrap()), 1);
}

/// Something at every kind, by whatever `press` stands for.
fn visit_every_shop(press: impl Fn(&Remote, &str) + Sync) {
    let saves = save_at("4-1", &[], json!({"gold": 3000, "bag": bag()}));
    play(saving_in(&saves), |game| {
        game.with_director(|_, ui| ui.set_screen_size(Vector2::new(360.0, 640.0)));
        game.enter_hub();
        let visit = |buttons: &[&str], expected: &str| {
            for &button in buttons {
                game.reach_shelf(button, &press);
                press(game, button);
            }
            game.expect_text(expected);
            game.reach_shelf("loadout-close", &press);
            press(game, "loadout-close");
        };
        visit(&["gumiho-plate", "consumables-tab", "cell1", "second-offer"], "In the bag: 1");
        visit(&["hub-bag", "cell4"], "In place of what is worn:\nXP\n+2%\n+4%");
        visit(
            &["hub-bag", "cell4", "second-offer", "cell1", "first-offer"],
            "too important to drop",
        );
        visit(
            &["blacksmith-plate", "forge-tab", "second-offer", "prompt-yes", "cell1"],
            "To forge: Iron 9 (have 21), Silk 3 (have 0)",
        );
        visit(&["hub-bag", "cell2", "first-offer", "prompt-yes"], "Bag 4/36");
        visit(&["shrine-plate", "cell1", "second-offer"], "Rank 1/5");
        visit(&["reaper-plate", "cell1", "second-offer"], "1.25 times the honbaek");
        visit(
            &["grandmother-plate", "cell2", "second-offer", "presets-tab", "cell1", "first-offer"],
            "Exorcist, Yi Sun-sin",
        );
        visit(&["grandmother-plate", "achievements-tab", "cell1"], "Clear 5 rounds on Normal.");
        press(game, "hub-fight");
        game.wait_for(Showing::Preparing);
    });
    play(saving_in(&saves), |game| {
        game.prepare(1);
        let loadout = game.with_director(|director, _| director.ctx.player.loadout(round("4-1")));
        let counts = [loadout.curses.len(), loadout.blessings.len(), loadout.supplies.len()];
        assert_eq!((counts, loadout.warden.unwrap().as_str()), ([1, 1, 2], "exorcist"));
    });
    let profile = stored_profile(&saves);
    assert_eq!(profile.worn(Wearer::Warden, GearSlot::Head).unwrap().gear.level.get(), 4);
    assert_eq!((profile.gold(), profile.all_gear().count()), (2970, 1));
}

#[test]
fn every_shop_works_by_touch_in_portrait() {
    visit_every_shop(Remote::touch);
}

#[test]
fn every_shop_works_by_keyboard() {
    visit_every_shop(|game, button| {
        game.focus_by_key(button);
        game.press(KeyCode::Enter);
    });
}

#[test]
fn heroic_is_chosen_on_the_round_card_for_rounds_cleared_on_normal() {
    play(saving_in(&save_at("4-2", &[], json!({}))), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.click_marker(2);
        game.click_all(&["heroic-tab", "fight"]);
        game.expect_text("Clear this round on Normal first.");
        game.click("card-close");
        game.click_marker(1);
        game.expect_text("60 monsters, 8 HP each");
        game.click("fight");
        game.wait_for(Showing::Preparing);
        assert_eq!(game.battle().setup().difficulty, Difficulty::Heroic);
    });
}

#[test]
fn a_resident_is_tapped_where_the_scene_has_them_and_the_hub_needs_each_one() {
    play(Launch { sandbox: true, ..launch() }, |game| {
        game.enter_hub();
        game.click_field(Vec2::new(290.0, 720.0));
        game.expect_text("Curses 0/8");
    });
    let project = Project::open(&test_data()).unwrap();
    let scene =
        fyrox::core::futures::executor::block_on(project.loader().scene(crate::level::HUB_FILE));
    let mut graph = scene.unwrap().graph;
    for resident in
        graph.linear_iter_mut().filter_map(|it| it.try_get_script_mut::<ResidentScript>())
    {
        if *resident.trade == Trade::Reaper {
            *resident.trade = Trade::Gumiho;
        }
    }
    let faults = crate::level::read_hub(&graph, graph.get_root()).unwrap_err();
    let causes: Vec<_> = faults.iter().map(|fault| fault.cause.as_str()).collect();
    assert_eq!(causes, ["there is more than one Gumiho", "no Resident is the Reaper"]);
}

#[test]
fn a_post_that_is_aimed_at_a_falling_monster_stands_where_it_will_land() {
    let armoury = json!({"cards": ["guardian-post"], "deck": ["guardian-post"]});
    play(
        Launch {
            round: Some(round("1-4")),
            ..saving_in(&save_at("1-4", &[], json!({"armoury": armoury})))
        },
        |game| {
            game.wait_for(Showing::Playing);
            game.skip_to(70, None);
            game.wait_updates(3);
            game.click("first-card");
            let battle = game.battle();
            let (post, monster) = (battle.combat().unwrap().allies[0].at, &battle.monsters()[0]);
            assert!(monster.height > 100.0 && post.distance(monster.ground) < 50.0);
        },
    );
}
