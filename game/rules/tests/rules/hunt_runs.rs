//! Whole hunts with the shipped numbers: evolutions, suspending, pay and files.

use crate::support::*;
use castle_rules::{
    Battle, Bot, BotKind, Choice, Command, Content, Gain, Outcome, Pilot, Profile, Replay, Run,
    Settlement, Setup,
};
use serde_json::{Value, json};

const MINUTE: u32 = 3600;

/// By the player's commands, so that it can be suspended.
fn play_on(run: &mut Run, bot: &mut Bot, is_done: impl Fn(&Battle) -> bool) {
    let mut commands = Vec::new();
    while !is_done(run.battle()) && run.battle().outcome().is_none() {
        bot.act(run.battle(), &mut commands);
        commands.drain(..).for_each(|command| run.command(command));
        run.step();
    }
}

fn begin(content: &Content, setup: Setup, seed: u64) -> (Run, Bot) {
    let bot = Bot::new(content.bot_skill(BotKind::Expert), seed);
    (Run::new(setup, moor(), seed, Pilot::Player).unwrap(), bot)
}

/// Whether a player who wants this weapon evolves it before the hunt ends.
fn evolves(content: &Content, weapon: usize, seed: u64) -> bool {
    let (mut run, mut bot) = begin(content, content.usual_hunt_setup(1).unwrap(), seed);
    let wanted = Choice::Weapon(weapon);
    let is_evolved =
        |it: &Battle| it.hunt().unwrap().build.held(wanted).is_some_and(|it| it.evolved);
    while !is_evolved(run.battle()) && run.battle().outcome().is_none() {
        let hunt = run.battle().hunt().unwrap();
        let appeal = |choice: Choice| match choice {
            _ if choice == wanted => 3,
            Choice::Passive(it)
                if hunt.plan.passives[it].id == hunt.plan.weapons[weapon].passive =>
            {
                2
            }
            _ => u8::from(hunt.build.held(choice).is_some()),
        };
        let best = (0..hunt.build.offer.len()).max_by_key(|&it| appeal(hunt.build.offer[it]));
        // The first choice of a tick is the one that counts.
        if let Some(place) = best {
            run.command(Command::Choose(place as u8));
        }
        let tick = run.battle().tick();
        play_on(&mut run, &mut bot, |it| it.tick() > tick);
    }
    is_evolved(run.battle())
}

#[test]
fn each_of_the_twelve_evolutions_can_be_reached_on_the_first_ground() {
    let content = content();
    assert_eq!(content.arsenal().weapons().len(), 12);
    for (index, weapon) in content.arsenal().weapons().iter().enumerate() {
        assert!((1..=5).any(|seed| evolves(&content, index, seed)), "{}", weapon.id());
    }
}

#[test]
fn a_suspended_hunt_resumes_to_the_same_state_as_one_that_never_stopped() {
    let content = content();
    for seed in 1..=4 {
        let (mut unbroken, mut bot) =
            begin(&content, content.usual_hunt_setup(seed).unwrap(), seed.into());
        // Every other one stops at a level's choices.
        let is_choosing = |it: &Battle| !it.hunt().unwrap().build.offer.is_empty();
        play_on(&mut unbroken, &mut bot, |it| {
            it.tick() >= seed * 1234 && is_choosing(it) == (seed % 2 == 0)
        });

        let file = unbroken.suspend().to_json();
        let mut resumed =
            Run::resume(Replay::parse("hunt", file.as_bytes()).unwrap(), None).unwrap();
        assert!(resumed.catch_up(500) < 1.0 && !resumed.is_played_by_hand());
        while resumed.catch_up(500) < 1.0 {}
        assert_eq!(resumed.battle().state_hash(), unbroken.battle().state_hash());

        play_on(&mut resumed, &mut bot.clone(), |it| it.tick() >= 2 * MINUTE);
        play_on(&mut unbroken, &mut bot, |it| it.tick() >= 2 * MINUTE);
        assert_eq!(resumed.suspend(), unbroken.suspend());
    }
}

#[test]
fn a_snapshot_resumes_at_once_and_plays_on_like_a_hunt_that_never_stopped() {
    let content = growth_content();
    for ground in 1..=content.hunt().grounds.len() as u32 {
        let (mut unbroken, mut bot) =
            begin(&content, content.usual_hunt_setup(ground).unwrap(), ground.into());
        unbroken.command(Command::GodMode(true));
        // In the midst of the ground's event.
        play_on(&mut unbroken, &mut bot, |it| it.tick() >= 4300 + ground * 50);
        let mut resumed = Run::resume(unbroken.suspend(), unbroken.snapshot().as_ref()).unwrap();
        assert_eq!(resumed.battle().tick(), unbroken.battle().tick());

        play_on(&mut resumed, &mut bot.clone(), |it| it.tick() >= 2 * MINUTE);
        play_on(&mut unbroken, &mut bot, |it| it.tick() >= 2 * MINUTE);
        assert_eq!(resumed.suspend(), unbroken.suspend());
        assert_eq!(resumed.snapshot(), unbroken.snapshot());
    }
}

#[test]
fn a_snapshot_that_is_damaged_or_of_another_moment_gives_way_to_the_replay() {
    let content = content();
    let (mut run, mut bot) = begin(&content, content.usual_hunt_setup(1).unwrap(), 1);
    play_on(&mut run, &mut bot, |it| it.tick() >= 300);
    let earlier = json!(run.snapshot());
    play_on(&mut run, &mut bot, |it| it.tick() >= 600);
    let text = json!(run.snapshot()).as_str().unwrap().to_owned();
    let swapped = text.replacen('A', "B", 1);
    for unfit in [earlier, json!(""), json!("?"), json!(text[..text.len() - 8]), json!(swapped)] {
        let snapshot = serde_json::from_value(unfit).unwrap();
        let mut resumed = Run::resume(run.suspend(), Some(&snapshot)).unwrap();
        assert_eq!((resumed.battle().tick(), resumed.catch_up(u32::MAX)), (0, 1.0));
        assert_eq!(resumed.battle().state_hash(), run.battle().state_hash());
    }
}

/// On a night without monsters: given up after two minutes, or else won against a boss who comes then.
fn settlement(ground: u32, curses: &[&str], wins: bool) -> Settlement {
    let mut rules: Value = serde_json::from_slice(&test_file("rules/hunt.json")).unwrap();
    rules["night"]["waves"] = json!([{"kinds": [1], "per_second": 0, "hp": 0.01, "attack": 0}]);
    rules["night"]["overtime"] = json!({"waves": 1, "hp": 1, "attack": 0});
    let own = &mut rules["grounds"][ground as usize - 1];
    own["bosses"] = json!([{"seconds": 121, "species": "dragon"}]);
    own["pay_per_minute"] = json!({"gold": 60, "xp": 120, "honbaek": 10});
    let content = content_with("rules/hunt.json", rules.to_string().as_bytes()).unwrap();
    let loadout = serde_json::from_value(json!({"warden": "general", "curses": curses})).unwrap();
    let (mut run, mut bot) = begin(&content, content.hunt_setup(ground, &loadout).unwrap(), 1);
    play_on(&mut run, &mut bot, |it| !wins && it.tick() == 2 * MINUTE - 1);
    run.command(Command::GiveUp);
    run.step();
    Settlement::of(run.battle(), &content)
}

#[test]
fn a_hunt_pays_by_the_minute_more_for_a_win_and_more_honbaek_under_a_curse() {
    let (lost, won) = (settlement(1, &[], false), settlement(1, &[], true));
    assert_eq!((lost.gold, lost.xp, lost.honbaek, lost.stars), (120, 240, 20, 0));
    assert_eq!(won.xp, 2 * (won.hunt.unwrap().seconds + 300));
    let curse = content().hub().curses[0].id.to_string();
    assert!(settlement(1, &[&curse], false).honbaek > lost.honbaek);
}

#[test]
fn a_ticket_pays_once_and_only_a_win_opens_the_next_ground() {
    let content = content();
    assert!(!reached("2-10", json!({})).is_ground_open(&content, 1));
    let mut profile = reached("3-1", json!({}));
    let open = |it: &Profile| (1..=7).filter(|&ground| it.is_ground_open(&content, ground)).count();
    profile.catch_up(&content);
    let (lost, gold) = (settlement(1, &[], false), profile.gold());
    assert!(profile.claim_hunt(&content, &lost, 7).contains(&Gain::Honbaek(20)));
    assert_eq!((profile.gold(), open(&profile)), (gold + 120, 1));

    let mut stored = Profile::parse("profile.json", profile.to_json().as_bytes()).unwrap();
    assert_eq!(stored.claim_hunt(&content, &lost, 7), []);
    assert_eq!(stored, profile);
    profile.claim_hunt(&content, &settlement(1, &[], true), 8);
    assert_eq!((open(&profile), profile.frontier(content.campaign())), (2, id("3-1")));
}

#[test]
fn the_endless_ground_keeps_the_best_time() {
    let (content, mut profile) = (
        content(),
        reached("8-1", json!({"hunts": {"grounds": {"underworld": {"best_seconds": 100}}}})),
    );
    let mut short = settlement(6, &[], false);
    profile.claim_hunt(&content, &short, 1);
    short.hunt.as_mut().unwrap().seconds = 30;
    profile.claim_hunt(&content, &short, 2);
    assert_eq!(profile.hunt_record(content.hunt().ground(6).unwrap()).best_seconds.get(), 120);
}

#[test]
fn a_version_4_save_loads_whole() {
    let file = include_str!("../fixtures/profile-v4.json");
    let (content, profile) = (content(), Profile::parse("profile.json", file.as_bytes()).unwrap());
    let upgraded = file.replace("\r\n", "\n").replacen(r#""version": 4"#, r#""version": 8"#, 1);
    assert_eq!(profile.to_json(), upgraded);
    assert!(profile.is_ground_open(&content, 2) && !profile.is_ground_open(&content, 3));
}

#[test]
fn a_version_4_replay_of_a_hunt_ends_in_its_recorded_state() {
    let file = include_bytes!("../fixtures/replay-v4.json");
    let mut run = Run::watch(Replay::parse("replay-v4.json", file).unwrap()).unwrap();
    assert_eq!((run.finish().outcome, run.has_diverged()), (Outcome::WardenFell, false));
}

#[test]
fn a_replay_with_an_unsound_hunt_is_refused() {
    for (pointer, value) in [
        ("/setup/hunt/night/waves", json!([])),
        ("/setup/hunt/night/waves/0/kinds", json!([])),
        ("/setup/hunt/night/overtime/waves", json!(100)),
        ("/setup/hunt/ground/species", json!([])),
        ("/setup/hunt/ground/elites", json!(["imp"])),
        ("/setup/hunt/ground/bosses", json!([])),
        ("/setup/hunt/weapons", json!([])),
        ("/setup/kit", json!(null)),
        ("/layout/terrain", json!(null)),
        ("/layout/terrain/chunks", json!([])),
    ] {
        let mut file: Value =
            serde_json::from_str(include_str!("../fixtures/replay-v4.json")).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        assert!(Replay::parse("a.json", file.to_string().as_bytes()).is_err(), "{pointer}");
    }
}
