use crate::support::*;
use castle_rules::{
    Battle, Command, Difficulty, Level, Profile, RoundId, Settlement, Setup, text_file::Unreadable,
};

fn id(round: &str) -> RoundId {
    round.parse().unwrap()
}

/// Lets monsters reach the gate this many times, then kills each as soon as it is there to kill.
fn win(setup: Setup, arrivals: u32, first: &[Command]) -> Settlement {
    let mut battle = battle(setup);
    battle.step(first);
    while battle.outcome().is_none() {
        let may_tap = battle.arrivals() >= arrivals && !battle.monsters().is_empty();
        let taps = Vec::from_iter(may_tap.then(|| tap_on(&battle, 0)));
        battle.step(&taps);
    }
    settle(&battle)
}

fn settle(battle: &Battle) -> Settlement {
    Settlement::of(battle, &content())
}

#[test]
fn stars_count_arrivals() {
    let stars = [0, 1, 3, 4, 9].map(|arrivals| win(setup("1-1"), arrivals, &[]).stars);
    assert_eq!(stars, [3, 2, 2, 1, 1]);
}

#[test]
fn a_victory_pays_25_gold_and_an_elite_15_more_on_top_of_the_kills() {
    let pay = |round| {
        let settlement = win(setup(round), 0, &[]);
        (settlement.gold, settlement.xp)
    };
    assert_eq!(pay("1-1"), (6 + 25, 6));
    assert_eq!(pay("1-5"), (22 + 5 + 25 + 15, 22 + 10));
    assert_eq!(pay("2-10"), (2 * (76 + 20) + 25, 2 * (76 + 50)));
}

#[test]
fn a_battle_that_is_left_pays_for_its_kills_and_unlocks_nothing() {
    let mut battle = battle(skirmish(&[(1, 1), (600, 1)]));
    wait_until(&mut battle, 1);
    battle.step(&[tap_on(&battle, 0)]);
    let mut profile = Profile::default();
    profile.settle(&settle(&battle));
    assert_eq!((profile.gold(), profile.xp()), (1, 1));
    assert_eq!(profile.frontier(content().campaign()), id("1-1"));
}

#[test]
fn levels_cost_100_283_and_520_xp() {
    let content = content();
    let level = |xp| {
        let level = Level::of(xp, &content);
        (level.number, level.xp, level.needed)
    };
    assert_eq!([99, 100, 383].map(level), [(1, 99, 100), (2, 0, 283), (3, 0, 520)]);
    assert_eq!(level(u32::MAX).0, 99);
}

#[test]
fn a_clear_unlocks_the_next_round_and_the_tenth_the_next_stage() {
    let (content, mut profile) = (content(), Profile::default());
    let campaign = content.campaign();
    let open = |profile: &Profile| {
        campaign.plans().filter(|p| profile.is_unlocked(campaign, p.id)).count()
    };
    assert_eq!((open(&profile), profile.frontier(campaign)), (1, id("1-1")));
    for round in 1..=10 {
        profile.settle(&win(setup(&format!("1-{round}")), 0, &[]));
        assert_eq!(open(&profile), round + 1);
    }
    assert_eq!(profile.frontier(campaign), id("2-1"));
    assert_eq!(profile.total_stars(campaign, Difficulty::Classic), 30);
}

#[test]
fn the_best_stars_and_score_are_kept() {
    let (content, mut profile) = (content(), Profile::default());
    let perfect = win(setup("1-1"), 0, &[]);
    assert_eq!(perfect.score, 6 * 100 + 10 * 100 + 114 * 10);
    profile.settle(&perfect);
    profile.settle(&win(setup("1-1"), 5, &[]));
    let best = profile.best(content.campaign(), id("1-1"), Difficulty::Classic).unwrap();
    assert_eq!((best.stars.get(), best.score.get()), (3, perfect.score));
}

#[test]
fn a_round_that_ever_had_god_mode_only_unlocks_the_next() {
    let (content, mut profile) = (content(), Profile::default());
    let campaign = content.campaign();
    profile.settle(&win(setup("1-1"), 0, &[Command::GodMode(true), Command::GodMode(false)]));
    assert_eq!((profile.gold(), profile.xp(), profile.frontier(campaign)), (0, 0, id("1-2")));
    assert_eq!(profile.best(campaign, id("1-1"), Difficulty::Classic), None);
}

#[test]
fn a_version_1_save_loads_whole_and_keeps_a_stage_that_is_gone() {
    let file = include_str!("../fixtures/profile-v1.json");
    let profile = Profile::parse("profile.json", file.as_bytes()).unwrap();
    let content = content();
    let campaign = content.campaign();
    assert_eq!((profile.gold(), profile.xp(), profile.frontier(campaign)), (612, 344, id("2-3")));
    assert_eq!(profile.total_stars(campaign, Difficulty::Classic), 27);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&profile.to_json())["cleared"]["bamboo"], json(file)["cleared"]["bamboo"]);
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one() {
    let parse = |text: &str| Profile::parse("profile.json", text.as_bytes());
    assert!(matches!(parse(r#"{"version": 9, "dragons": 3}"#), Err(Unreadable::Newer(_))));
    for damaged in ["", "[]", r#"{"version": 1, "go"#, r#"{"version": 1}"#, r#"{"version": 0}"#] {
        assert!(matches!(parse(damaged), Err(Unreadable::Damaged(_))), "{damaged}");
    }
}
