//! A round that the game's closing cuts short.

use super::*;
use castle_rules::{BotKind, Save};

fn stored_save(folder: &TempDir) -> Save {
    Save::parse("profile.json", &fs::read(folder.path().join("profile.json")).unwrap()).unwrap()
}

/// Closes the game in 1-1. Returns the kills until then, and the battle's state.
fn interrupt_first_round(saves: &TempDir) -> (u32, String) {
    let battle = play_first_round(saving_in(saves), |game| {
        game.skip_to(1000, Some(30));
        game.input(Input::Close);
        game.battle()
    });
    assert!(battle.kills() > 0 && battle.outcome().is_none());
    (battle.kills(), battle.state_hash())
}

fn resume(game: &Remote, round: &str) {
    game.wait_for(Showing::Title);
    game.expect_text(&format!("Resume {round}"));
    super::layout::check_fit(game);
    game.click("resume-round");
    game.wait_for(Showing::Paused);
}

#[test]
fn it_is_offered_where_it_stood_and_pays_once_when_it_is_won() {
    let saves = tempfile::tempdir().unwrap();
    let (_, state) = interrupt_first_round(&saves);
    assert_eq!(stored_profile(&saves).gold(), 0);
    let replay = play(saving_in(&saves), |game| {
        resume(game, "1-1");
        assert_eq!(game.battle().state_hash(), state);
        game.click("resume");
        game.tap_to_the_end();
        game.wait_for_result();
        game.input(Input::Close);
        game.of_battle(|it| it.run.replay())
    });
    let mut watched = castle_rules::Run::watch(replay).unwrap();
    watched.finish();
    assert!(!watched.has_diverged());
    let save = stored_save(&saves);
    assert_eq!((save.profile.gold(), save.round), (31, None));
    play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        assert!(!game.shows("resume-round"));
    });
}

#[test]
fn leaving_it_or_beginning_another_pays_what_it_had_earned() {
    for is_resumed in [false, true] {
        let saves = tempfile::tempdir().unwrap();
        let (kills, _) = interrupt_first_round(&saves);
        play(saving_in(&saves), |game| {
            if is_resumed {
                resume(game, "1-1");
                game.click_all(&["pause-home", "prompt-yes"]);
                return game.wait_for(Showing::Title);
            }
            game.wait_for(Showing::Title);
            game.open_round(RoundId::FIRST);
            game.expect_text("You left round 1-1");
        });
        let save = stored_save(&saves);
        assert_eq!((save.profile.gold(), save.round), (kills, None));
    }
}

#[test]
fn a_game_that_is_killed_has_lost_fifteen_seconds_at_most() {
    let saves = tempfile::tempdir().unwrap();
    let tick = play_first_round(saving_in(&saves), |game| {
        game.skip_to(800, Some(30));
        game.of_battle(|it| (it.battle().tick() >= 950).then_some(()));
        let stored = stored_save(&saves).round.unwrap().ticks();
        game.battle().tick() - stored
    });
    assert!(tick <= 15 * 60, "{tick}");
}

#[test]
fn a_late_round_comes_back_with_its_cards_and_weapons() {
    let saves = save_at("6-10", &["armoury", "bag"], json!({}));
    let state = play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.open_round(round("6-10"));
        game.let_bot_play(BotKind::Expert, |it| it.tick() >= 2400);
        game.input(Input::Hidden);
        game.battle().state_hash()
    });
    play(saving_in(&saves), |game| {
        resume(game, "6-10");
        assert_eq!(game.battle().state_hash(), state);
    });
}

#[test]
fn a_packs_round_comes_back_in_its_pack_and_nowhere_else() {
    let saves = tempfile::tempdir().unwrap();
    let state = play(saving_in(&saves), |game| {
        game.wait_for(Showing::Title);
        game.click("custom-levels");
        game.open_file("add-pack", &fixture("pack-v1.pack"));
        game.wait_for_text("4 rounds");
        game.click("play-pack");
        game.wait_for(Showing::RoundSelect);
        game.open_round(RoundId::FIRST);
        game.skip_to(200, None);
        game.input(Input::Close);
        game.battle().state_hash()
    });
    let without_the_pack = tempfile::tempdir().unwrap();
    fs::copy(saves.path().join("profile.json"), without_the_pack.path().join("profile.json"))
        .unwrap();
    play(saving_in(&without_the_pack), |game| {
        game.wait_for(Showing::Title);
        assert!(!game.shows("resume-round"));
        game.open_round(RoundId::FIRST);
    });
    assert_eq!(stored_save(&without_the_pack), Save::default());
    play(saving_in(&saves), |game| {
        resume(game, "1-1");
        assert_eq!(game.battle().state_hash(), state);
        assert!(game.with_director(|it, _| it.ctx.player.is_in_pack()));
        game.click_all(&["pause-home", "prompt-yes"]);
        game.wait_for(Showing::Title);
    });
    assert_eq!(stored_save(&saves), Save::default());
}

#[test]
fn a_battle_that_is_only_watched_leaves_it_waiting() {
    let saves = tempfile::tempdir().unwrap();
    interrupt_first_round(&saves);
    let before = stored_save(&saves).round;
    play_first_round(Launch { bot: Some(BotKind::Expert), ..saving_in(&saves) }, |game| {
        game.skip_until(|_| false);
        game.wait_for_result();
    });
    assert!(before.is_some() && stored_save(&saves).round == before);
}
