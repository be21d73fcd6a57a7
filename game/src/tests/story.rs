//! The story's pages, the residents' remarks and the codex.

use super::{layout::check_fit, shipped::shipped_data, *};
use crate::services::assets::{Occasion, Story, Strings, Trade};
use castle_rules::BotKind;
use fyrox::{core::futures::executor::block_on, keyboard::KeyCode};

/// The tests' own rules, with the game's story.
fn story_data() -> TempDir {
    let (copy, file) = (copy_of_data(), "story/story.json");
    fs::copy(shipped_data().join(file), copy.path().join(file)).unwrap();
    copy
}

impl Remote {
    fn start_game(&self) {
        self.wait_for(Showing::Title);
        self.click("start");
        self.wait_for(Showing::RoundSelect);
        self.wait_updates(3);
    }

    fn remark(&self) -> String {
        self.with_director(|director, _| director.ctx.player.gossip.latest.clone().unwrap().1)
    }
}

#[test]
fn a_new_player_who_watches_the_whole_opening_taps_a_monster_within_twenty_seconds() {
    let (data, saves) = (story_data(), tempfile::tempdir().unwrap());
    play(with_data(&data, &saves), |game| {
        let clock = || game.with_director(|director, _| director.ctx.clock);
        game.resize(1280.0, 720.0);
        game.start_game();
        // Loading takes the machine's time, so the two loads count as a second each.
        let (opened, loads) = (clock(), 2.0);
        while !game.visible_text().contains("mind the gate") {
            game.wait_seconds(0.1);
        }
        game.wait_seconds(4.0);
        game.click("story-next");
        let reading = clock() - opened;
        game.wait_for(Showing::Playing);
        game.of_battle(|it| it.battle().monsters().first().map(drop));
        game.click_field(game.drawn()[0].1);
        let battle = game.battle();
        assert_eq!(battle.monsters()[0].hp, 1);
        let seconds = loads + reading + battle.tick() as f32 / 60.0;
        assert!(seconds < 20.0, "{seconds}");
    });
}

#[test]
fn the_opening_is_skipped_by_one_press_and_does_not_come_back() {
    let (data, saves) = (story_data(), tempfile::tempdir().unwrap());
    for expected in ["story", "round-select"] {
        play(with_data(&data, &saves), |game| {
            game.start_game();
            assert_eq!(game.front(), expected);
            if expected == "story" {
                game.press(KeyCode::Escape);
                assert_eq!(game.front(), "round-select");
            }
        });
    }
}

#[test]
fn a_stages_page_follows_its_boss_and_is_kept_at_grandmothers_with_those_passed() {
    let (data, saves) = (story_data(), save_at("2-10", &["armoury"], json!({})));
    play(with_data(&data, &saves), |game| {
        game.start_game();
        assert_eq!(game.front(), "round-select", "pages that a save is past do not come up");
        game.open_round(round("2-10"));
        game.command(castle_rules::Command::GodMode(true));
        game.let_bot_play(BotKind::Expert, |_| false);
        game.wait_for(Showing::Result);
        game.expect_text("One Day as a Human");
        game.click_all(&["story-next", "story-next"]);
        game.expect_text("why was the edge of her scrap wet?");
        game.click("story-next");
        assert_ne!(game.front(), "story");
    });
    play(with_data(&data, &saves), |game| {
        game.start_game();
        while game.front() == "reward" {
            game.click("choice1");
        }
        game.open_hub();
        game.resize(1280.0, 720.0);
        game.click_all(&["grandmother-plate", "story-tab", "cell4"]);
        game.expect_text("Comes after round 3-10.");
        assert!(!game.shows("second-offer") && !game.shows("cell5"));
        game.click_all(&["cell2", "second-offer"]);
        game.expect_text("All he wanted was one bow.");
        game.click("story-skip");
        assert_eq!(game.front(), "loadout");
    });
}

#[test]
fn every_panel_and_its_caption_fit_every_window() {
    let data = story_data();
    for language in shipped_languages() {
        let saves = save_at("1-5", &[], json!({}));
        play(Launch { language: Some(language), ..with_data(&data, &saves) }, |game| {
            game.start_game();
            for (place, panels) in game.story_pages().into_iter().enumerate() {
                game.open_page(place);
                for panel in 1..=panels {
                    game.resize(1024.0, 640.0);
                    let overflow = game.with_director(move |director, ui| {
                        use fyrox::{graph::SceneGraph, gui::text::Text};
                        let mut inside = ui.traverse_iter(director.widget(&format!("leaf{panel}")));
                        let caption = inside.find_map(|(_, it)| it.cast::<Text>()).unwrap();
                        let height: f32 = caption
                            .formatted_text
                            .borrow()
                            .get_lines()
                            .iter()
                            .map(|it| it.height)
                            .sum();
                        height - caption.actual_local_size().y
                    });
                    assert!(overflow <= 0.0, "page {place}, panel {panel}: {overflow}");
                    check_fit(game);
                    game.click("story-next");
                }
            }
        });
    }
}

#[test]
fn residents_speak_of_a_loss_of_a_purchase_and_of_the_last_boss() {
    let seen: Vec<_> =
        (Guide::iter().map(ContentKey::Guide).chain(Trade::iter().map(ContentKey::Resident)))
            .map(ContentKey::key)
            .collect();
    let (data, saves) = (story_data(), save_at("3-3", &[], json!({"gold": 9000, "seen": seen})));
    play(with_data(&data, &saves), |game| {
        game.resize(1280.0, 720.0);
        game.enter_hub();
        game.click("blacksmith-plate");
        game.expect_text("Three washing paddles that fox broke.");
        game.click("second-offer");
        assert_eq!(game.remark(), "resident-blacksmith-hot");
        game.click("loadout-close");
        assert!(game.shows("speech"));
        game.open_round(round("3-3"));
        game.skip_to(u32::MAX, None);
        game.wait_for_result();
        game.open_hub();
        game.click("gumiho-plate");
        game.expect_text("Do you know what helps? Shopping.");
    });
}

#[test]
fn each_resident_has_twenty_lines_and_each_shipped_monster_its_lore() {
    let project = Project::open(&shipped_data()).unwrap();
    let (story, content) =
        (block_on(Story::load(project.loader())).unwrap(), project.content().unwrap());
    for trade in Trade::iter() {
        let remarks = story.remarks(trade);
        assert!(remarks.len() >= 20 && remarks.iter().filter(|it| it.from.is_some()).count() >= 6);
        for occasion in [Occasion::FirstVisit, Occasion::Lost, Occasion::Bought] {
            assert!(remarks.iter().any(|it| it.when == occasion), "{trade:?} {occasion:?}");
        }
    }
    for language in ["en", "ko"] {
        let file = fs::read(shipped_data().join(format!("locales/{language}.ftl"))).unwrap();
        let strings = Strings::parse(language.parse().unwrap(), &file).unwrap();
        assert!(content.species().take(56).all(|it| strings.lore(it).is_some()));
        for plan in content.campaign().plans().take(80) {
            let setup = content.usual_setup(plan.id, Difficulty::Classic).unwrap();
            assert!(setup.champion().is_none_or(|it| strings.exchange(&it.species).is_some()));
        }
    }
}
