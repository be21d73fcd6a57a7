//! Night Hunt, from the hub and back.

use super::*;
use crate::services::input::PadButton;
use castle_rules::{Battle, BotKind, Command, Heading, Outcome, Replay};
use fyrox::{core::algebra::Vector2, event::TouchPhase, keyboard::KeyCode};

pub fn hunter() -> TempDir {
    save_at("3-1", &["armoury", "bag"], json!({}))
}

pub fn is_choosing(battle: &Battle) -> bool {
    battle.hunt().is_some_and(|hunt| !hunt.build.offer.is_empty())
}

impl Remote {
    /// From the title: the first ground, or the suspended hunt.
    pub fn set_out(&self, arrives: Showing) {
        self.enter_hub();
        self.click_all(&["hub-hunt", "third-offer"]);
        self.wait_for(arrives);
    }

    fn heading(&self) -> Option<Heading> {
        self.wait_updates(3);
        self.battle().hunt().unwrap().heading
    }

    fn hunt_for(&self, seconds: u32) {
        self.let_bot_play(BotKind::Expert, move |it| it.tick() >= 60 * seconds && !is_choosing(it));
    }

    /// A level may come while the hand is on its way, and its choice covers the button.
    pub fn pause_hunt(&self) {
        let is_paused = (0..10).any(|_| {
            self.click(if self.front() == "reward" { "choice1" } else { "pause" });
            self.screen() == Showing::Paused
        });
        assert!(is_paused, "{}", self.visible_text());
    }

    pub fn give_up(&self) {
        self.pause_hunt();
        self.click_all(&["give-up", "prompt-yes"]);
        self.wait_for(Showing::RoundClear);
    }
}

#[test]
fn a_won_hunt_shows_its_outcome_for_four_seconds_pays_and_opens_the_next_ground() {
    // Far stronger than the ground, so that the bot is sure to win.
    let saves = save_at("7-1", &["armoury", "bag", "house"], json!({}));
    let paid = play(saving_in(&saves), |game| {
        game.enter_hub();
        game.click_all(&["hub-hunt", "cell2", "third-offer"]);
        game.expect_text("Win the ground before it first.");
        game.click_all(&["cell1", "third-offer"]);
        game.wait_for(Showing::Playing);
        // Off the ability that it has come to rest on, whose hint hides the others.
        game.input(Input::MouseMoved(Vector2::zeros()));
        game.expect_text("Walk with W A S D");
        let gold = stored_profile(&saves).gold();
        game.let_bot_play(BotKind::Expert, |_| false);
        assert_eq!(game.battle().outcome(), Some(Outcome::Cleared));
        game.wait_for(Showing::RoundClear);
        let began = game.shown_since();
        game.expect_text("Dawn breaks!");
        game.wait_for(Showing::Result);
        assert!((game.with_director(|director, _| director.ctx.clock) - began - 4.0).abs() < 0.1);
        game.wait_seconds(1.0);
        assert!(game.shows("loot1") && !game.shows("first-star"));
        game.click("next");
        game.wait_for(Showing::Hub);
        stored_profile(&saves).gold() - gold
    });
    assert!(paid > 700, "{paid}");
    play(saving_in(&saves), |game| {
        game.set_out(Showing::Playing);
        assert_eq!(game.battle().setup().stage.as_str(), "bamboo");
    });
}

#[test]
fn hunts_show_nothing_until_they_open_and_then_have_a_guide() {
    play(saving_in(&save_at("2-10", &[], json!({}))), |game| {
        game.enter_hub();
        assert!(!game.shows("hub-hunt"));
    });
    let others =
        Guide::iter().filter(|&it| it != Guide::Hunt).map(|it| ContentKey::Guide(it).key());
    play(saving_in(&save_at("3-1", &[], json!({"seen": Vec::from_iter(others)}))), |game| {
        game.wait_for(Showing::Title);
        game.click("start");
        game.wait_for(Showing::RoundSelect);
        game.wait_seconds(0.5);
        game.expect_text("Night Hunt is open");
    });
    let refusal = |ground| Launch { hunt: Some(ground), ..saving_in(&hunter()) }.check_request();
    assert!(refusal(2).unwrap_err().contains("ground 2 is locked"));
    assert!(refusal(7).unwrap_err().contains("they run from 1 to 6"));
}

#[test]
fn keys_the_stick_and_a_thumb_each_walk_and_the_camera_follows() {
    play(saving_in(&hunter()), |game| {
        game.set_out(Showing::Playing);
        let keys = [KeyCode::KeyW, KeyCode::ArrowRight].map(InputButton::Key);
        for key in keys {
            game.input(Input::Down(key));
        }
        assert_eq!(game.heading(), Some(Heading::Ne));
        game.wait_seconds(0.5);
        for key in keys {
            game.input(Input::Up(key));
        }
        assert_eq!(game.heading(), None);
        let middle = game.with_director(|director, _| {
            director.ctx.viewport.to_field(Vector2::new(640.0, 360.0))
        });
        let warden = game.battle().combat().unwrap().warden.at;
        assert!(warden.x > 50.0 && middle.distance(warden) < 0.1, "{warden:?} and {middle:?}");

        game.input(Input::Stick(Vec2::new(-0.9, 0.1)));
        assert_eq!(game.heading(), Some(Heading::W));
        game.input(Input::Stick(Vec2::default()));

        let touch =
            |id, phase, x, y| game.input(Input::Finger { id, phase, at: Vector2::new(x, y) });
        touch(1, TouchPhase::Started, 400.0, 400.0);
        assert_eq!(game.heading(), None);
        touch(1, TouchPhase::Moved, 400.0, 600.0);
        touch(2, TouchPhase::Started, 900.0, 300.0);
        touch(2, TouchPhase::Ended, 900.0, 300.0);
        assert_eq!(game.heading(), Some(Heading::S));
        // The base has trailed the finger, so this is already above it.
        touch(1, TouchPhase::Moved, 400.0, 480.0);
        assert_eq!(game.heading(), Some(Heading::N));
        touch(1, TouchPhase::Ended, 400.0, 480.0);
        assert_eq!(game.heading(), None);
    });
}

#[test]
fn a_click_and_the_reticle_hit_monsters_far_from_where_the_hunt_began() {
    play(saving_in(&hunter()), |game| {
        game.set_out(Showing::Playing);
        game.command(Command::Walk(Some(Heading::N)));
        game.skip_to(600, None);
        let taps = || game.battle().combat().unwrap().spoils.damage_by(castle_rules::Source::Tap);
        let nearest = || {
            game.until_director(|director, _| {
                Some(director.battle()?.run.battle().foremost(|_| true)?.centre())
            })
        };
        game.click_field(nearest());
        let after_click = taps();
        nearest();
        game.wait_updates(2);
        game.press_button(InputButton::Pad(PadButton::A));
        assert!(after_click.as_f32() > 0.0 && taps() > after_click);
        assert!(game.battle().combat().unwrap().warden.at.y < -1200.0);
    });
}

#[test]
fn a_level_stops_the_hunt_until_a_choice_is_made_on_purpose() {
    play(saving_in(&hunter()), |game| {
        game.set_out(Showing::Playing);
        let click = |it: &Remote| it.click_at_once(it.pixel_of("choice2"));
        for choose in [click, |it: &Remote| it.press_at_once(InputButton::Key(KeyCode::Digit2))] {
            game.let_bot_play(BotKind::Expert, is_choosing);
            let before = game.battle();
            game.wait_updates(3);
            // A hand that goes on hammering, however long.
            for _ in 0..8 {
                choose(game);
                game.wait_seconds(0.3);
            }
            game.press(KeyCode::Escape);
            game.wait_seconds(1.0);
            assert_eq!(game.battle().tick(), before.tick());
            choose(game);
            let (before, after) = (&before.hunt().unwrap().build, game.battle());
            let level = after.hunt().unwrap().build.held(before.offer[1]).unwrap().level;
            assert_eq!(level, before.held(before.offer[1]).map_or(1, |it| it.level + 1));
            assert!(!game.shows("choice1"));
        }
    });
}

#[test]
fn a_hunt_that_is_left_or_closed_resumes_where_it_was_and_pays_nothing_until_it_ends() {
    let saves = hunter();
    let (hash, gold) = play(saving_in(&saves), |game| {
        game.set_out(Showing::Playing);
        let gold = stored_profile(&saves).gold();
        game.hunt_for(70);
        game.pause_hunt();
        let hash = game.battle().state_hash();
        game.click("suspend");
        game.wait_for(Showing::Hub);
        game.click("hub-hunt");
        game.expect_text("Your hunt waits here at 1:1");
        game.click("third-offer");
        game.wait_for(Showing::Paused);
        assert_eq!(game.battle().state_hash(), hash);
        game.click("resume");
        game.let_bot_play(BotKind::Expert, is_choosing);
        game.input(Input::Close);
        (game.battle().state_hash(), gold)
    });
    assert_eq!(stored_profile(&saves).gold(), gold);
    play(saving_in(&saves), |game| {
        game.set_out(Showing::Paused);
        assert_eq!(game.battle().state_hash(), hash);
        game.click("resume");
        assert_eq!(game.front(), "reward");
    });
}

#[test]
fn a_resumed_hunt_shows_that_it_is_in_god_mode() {
    play(saving_in(&hunter()), |game| {
        game.set_out(Showing::Playing);
        game.click("pause");
        (0..5).for_each(|_| game.click("clock-plate"));
        game.click_all(&["resume", "pause", "suspend"]);
        game.wait_for(Showing::Hub);
        game.click_all(&["hub-hunt", "third-offer"]);
        game.wait_for(Showing::Paused);
        game.click("resume");
        game.expect_text("God mode");
    });
}

#[test]
fn consumables_that_a_suspended_hunt_holds_are_not_in_a_round_too() {
    let bag = json!({"contents": [{"stack": ["herb-tea", 3]}]});
    play(saving_in(&save_at("3-1", &["armoury"], json!({"bag": bag}))), |game| {
        let supplies = || game.battle().combat().unwrap().kit.supplies.len();
        game.set_out(Showing::Playing);
        assert_eq!(supplies(), 1);
        game.click_all(&["pause", "suspend"]);
        game.wait_for(Showing::Hub);
        game.open_round(round("3-1"));
        assert_eq!(supplies(), 0);
    });
}

#[test]
fn a_kill_during_the_settlement_pays_once() {
    let saves = hunter();
    let file = |name| saves.path().join(name);
    let (unpaid, suspended) = play(saving_in(&saves), |game| {
        game.set_out(Showing::Playing);
        game.hunt_for(90);
        game.pause_hunt();
        game.click("give-up");
        let files = (fs::read(file("profile.json")).unwrap(), fs::read(file("hunt.json")).unwrap());
        game.click("prompt-yes");
        game.wait_for(Showing::RoundClear);
        files
    });
    let paid = stored_profile(&saves);
    assert!(paid.gold() > Profile::parse("before", &unpaid).unwrap().gold());

    // Killed after the profile was written, and before the hunt's file was cleared.
    fs::write(file("hunt.json"), &suspended).unwrap();
    play(saving_in(&saves), |game| {
        game.set_out(Showing::Playing);
        assert!(game.battle().tick() < 60);
    });
    assert_eq!(stored_profile(&saves), paid);

    // Killed before either.
    fs::write(file("hunt.json"), &suspended).unwrap();
    fs::write(file("profile.json"), &unpaid).unwrap();
    play(saving_in(&saves), |game| {
        game.set_out(Showing::Paused);
        game.click_all(&["give-up", "prompt-yes"]);
        game.wait_for_result();
    });
    assert_eq!(stored_profile(&saves), paid);
}

#[test]
fn a_version_1_hunt_file_resumes_and_a_reset_keeps_it_with_the_copy() {
    let saves = hunter();
    let fixture = include_str!("../../rules/tests/fixtures/hunt-v1.json");
    fs::write(saves.path().join("hunt.json"), fixture).unwrap();
    play(saving_in(&saves), |game| {
        game.set_out(Showing::Paused);
        let file: Value = serde_json::from_str(fixture).unwrap();
        assert_eq!(game.battle().state_hash(), file["hunt"]["replay"]["state_hash"]);
        game.click_all(&["pause-settings", "save-tab", "reset-save", "prompt-yes"]);
        game.wait_for(Showing::Title);
        assert!(game.with_director(|director, _| director.ctx.player.saves.hunt().is_none()));

        game.click_all(&["title-settings", "save-tab", "open-copies"]);
        game.expect_text("Copy 1: Round 3-1");
        game.click_all(&["restore-copy", "prompt-yes", "settings-close"]);
        game.set_out(Showing::Paused);
        assert_eq!(game.battle().state_hash(), file["hunt"]["replay"]["state_hash"]);
    });
}

#[test]
fn a_damaged_hunt_file_is_set_aside_with_its_cause() {
    let saves = hunter();
    let round: Value =
        serde_json::from_str(include_str!("../../rules/tests/fixtures/replay-v1.json")).unwrap();
    let file = json!({"version": 1, "hunt": {"ticket": 1, "replay": round}});
    fs::write(saves.path().join("hunt.json"), file.to_string()).unwrap();
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.expect_text("its replay is not of a hunt");
        game.click("prompt-yes");
        game.set_out(Showing::Playing);
    });
    assert!(saves.path().join("hunt.damaged-1.json").exists());
}

#[test]
fn a_hunts_replay_plays_through_its_levels_and_pays_nothing() {
    let saves = hunter();
    let file = include_bytes!("../../rules/tests/fixtures/replay-v4.json");
    let replay = Some(Replay::parse("replay-v4.json", file).unwrap());
    play(Launch { replay, ..saving_in(&saves) }, |game| {
        game.wait_for(Showing::Playing);
        let before = stored_profile(&saves);
        game.skip_to(u32::MAX, None);
        game.wait_for_result();
        game.expect_text("You only watched");
        assert_eq!(stored_profile(&saves), before);
    });
}

#[test]
fn a_level_can_be_rerolled_banished_from_and_skipped() {
    let (data, saves) = (growth_data(), hunter());
    play(with_data(&data, &saves), |game| {
        let build = || {
            game.wait_seconds(0.7);
            game.battle().hunt().unwrap().build.clone()
        };
        game.set_out(Showing::Playing);
        game.let_bot_play(BotKind::Casual, is_choosing);
        let first = build();
        game.click("reroll");
        let second = build();
        assert!(second.offer.iter().all(|it| !first.offer.contains(it)));
        game.expect_text("Reroll 3");
        game.click_all(&["banish", "choice2"]);
        assert!(!build().offer.contains(&second.offer[1]));
        game.expect_text("Banish 2");
        game.click("skip");
        let last = build();
        assert_eq!((last.weapons, last.passives), (first.weapons, first.passives));
    });
}

#[test]
fn another_screen_can_open_while_a_level_waits_for_its_choice() {
    let saves = hunter();
    play(saving_in(&saves), |game| {
        game.set_out(Showing::Playing);
        game.let_bot_play(BotKind::Expert, is_choosing);
        game.wait_updates(3);
        game.press(KeyCode::Escape);
        assert_eq!(game.front(), "reward");
        game.open_hub();
        assert!(game.with_director(|it, _| it.ctx.player.saves.hunt().is_some()));
    });
}
