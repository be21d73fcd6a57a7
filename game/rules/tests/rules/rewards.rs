//! Gold, levels, relics, card choices, honbaek, achievements and the harder difficulties.

use crate::support::*;
use castle_rules::{
    Denial,
    Difficulty::{self, *},
    Gain, Level, Order, Profile, RoundId, Unlocks,
    content::{Feat, Measure},
};
use serde_json::json;

fn relics(gains: &[Gain]) -> Vec<&Gain> {
    gains.iter().filter(|it| matches!(it, Gain::Relic(_) | Gain::Gold(_))).collect()
}

#[test]
fn the_first_levels_take_100_283_520_and_800_xp() {
    let content = content();
    assert_eq!([0, 100, 383, 903].map(|xp| Level::of(xp, &content).needed), [100, 283, 520, 800]);
}

#[test]
fn a_victory_pays_25_gold_and_an_elite_15_more() {
    let gold = |round| victory(&content(), &Profile::default(), round, Normal).gold;
    assert_eq!([gold("1-4"), gold("1-5")], [18 + 25, 22 + 5 + 25 + 15]);
}

#[test]
fn each_system_opens_after_its_own_round() {
    let content = content();
    let opens = |has: fn(Unlocks) -> bool| {
        let mut rounds = content.campaign().plans().map(|plan| plan.id);
        rounds
            .find(|&last| has(Unlocks::from_rounds(&content, |it| it <= last)))
            .unwrap()
            .to_string()
    };
    let rounds = [
        opens(|it| it.cards),
        opens(|it| it.hub),
        opens(|it| it.gear),
        opens(|it| it.relics),
        opens(|it| it.passive_slots > 0),
        opens(|it| it.consumables),
        opens(|it| it.souls),
        opens(|it| it.shrine),
        opens(|it| it.curses),
        opens(|it| it.harder),
    ];
    assert_eq!(rounds, ["1-2", "1-3", "1-5", "1-5", "1-7", "1-9", "1-10", "2-8", "3-10", "3-10"]);
}

#[test]
fn the_first_round_brings_nothing_but_gold_and_xp() {
    let (content, mut profile) = (content(), Profile::default());
    assert_eq!(profile.claim(&content, &victory(&content, &profile, "1-1", Normal)), []);
    assert!(profile.card_offer(&content).is_empty());
}

#[test]
fn an_elite_gives_a_relic_once_on_each_difficulty_and_none_on_classic() {
    let (content, mut profile) = (content(), reached("1-5", json!({})));
    let mut fight = |on| profile.claim(&content, &victory(&content, &profile, "1-5", on));
    assert!(relics(&fight(Classic)).is_empty());
    assert_eq!(relics(&fight(Normal)), [&Gain::Relic(id("lucky-pouch"))]);
    assert!(relics(&fight(Normal)).is_empty());
    assert_eq!(relics(&fight(Heroic)), [&Gain::Relic(id("tiger-claw"))]);
}

#[test]
fn with_every_relic_owned_an_elite_gives_gold() {
    let content = content();
    let mut profile = Profile::typical(&content, id("1-5"), Nightmare);
    assert_eq!(profile.measure(&content, Measure::Relics), 16);
    let gains = profile.claim(&content, &victory(&content, &profile, "1-5", Nightmare));
    assert_eq!(relics(&gains), [&Gain::Gold(2000)]);
}

#[test]
fn a_first_clear_offers_three_cards_and_the_offer_outlasts_a_restart() {
    let (content, mut profile) = (content(), reached("1-4", json!({})));
    for _ in 0..2 {
        profile.claim(&content, &victory(&content, &profile, "1-4", Normal));
    }
    let mut profile = Profile::parse("profile.json", profile.to_json().as_bytes()).unwrap();
    let offer = profile.card_offer(&content);
    assert_eq!(offer.len(), 3);
    let other = content.arsenal().cards().iter().find(|card| !offer.contains(card)).unwrap();
    assert_eq!(
        profile.order(&content, &Order::ChooseCard(other.id.clone())),
        Err(Denial::Unavailable)
    );
    let rank = profile.card_rank(&content, offer[1]);
    profile.order(&content, &Order::ChooseCard(offer[1].id.clone())).unwrap();
    assert_eq!(
        (profile.card_rank(&content, offer[1]), profile.card_offer(&content).len()),
        (rank + 1, 0)
    );
}

#[test]
fn an_offer_leaves_out_cards_that_are_gone_or_at_their_top_rank() {
    let armoury = json!({"card_ranks": {"brandish": 5}, "offers": [["brandish", "meteor"], ["brandish", "rally"]]});
    let (content, profile) = (content(), reached("1-4", json!({"armoury": armoury})));
    assert_eq!(profile.card_offer(&content), [content.arsenal().card(&id("rally")).unwrap()]);
}

#[test]
fn a_star_pays_honbaek_once_and_curses_pay_the_difference() {
    let (content, mut profile) = (content(), reached("4-1", json!({})));
    assert_eq!(profile.honbaek(&content), 30 * 2 * 10);
    let fight = |profile: &mut Profile, on: Difficulty| {
        let before = profile.honbaek(&content);
        profile.settle(&victory(&content, profile, "1-1", on));
        profile.honbaek(&content) - before
    };
    assert_eq!([Normal, Normal, Classic, Heroic].map(|on| fight(&mut profile, on)), [10, 0, 0, 45]);
    for curse in ["iron-hide", "swift-feet"] {
        profile.order(&content, &Order::ToggleCurse(id(curse))).unwrap();
    }
    assert_eq!([Normal, Normal].map(|on| fight(&mut profile, on)), [45 - 30, 0]);
    assert_eq!(profile.measure(&content, Measure::Feat(Feat::Curses)), 2);
}

#[test]
fn an_achievement_pays_once() {
    let (content, mut profile) =
        (content(), reached("1-5", json!({"honours": {"feats": {"kills": 100}}})));
    assert!(content.achievements().len() >= 30);
    let key = Gain::Item(id("house-key"), 1);
    assert_eq!(profile.catch_up(&content), [key, Gain::Achievement(id("hundred"))]);
    assert_eq!((profile.catch_up(&content), profile.gold()), (vec![], 30));
}

#[test]
fn an_old_save_is_given_what_its_clears_have_earned() {
    let content = content();
    let mut profile =
        Profile::parse("profile.json", include_bytes!("../fixtures/profile-v2.json")).unwrap();
    profile.catch_up(&content);
    assert_eq!(profile.measure(&content, Measure::Relics), 7);
    assert!(profile.has_achievement(&id("halfway")) && profile.honbaek(&content) >= 690);
}

#[test]
fn a_version_3_save_loads_whole() {
    let file = include_str!("../fixtures/profile-v3.json");
    let mut upgraded: serde_json::Value = serde_json::from_str(file).unwrap();
    (upgraded["version"], upgraded["hunts"]) = (json!(8), json!({"grounds": {}, "paid": []}));
    assert_eq!(saved(&Profile::parse("profile.json", file.as_bytes()).unwrap()), upgraded);
}

#[test]
fn a_harder_difficulty_opens_round_by_round_after_3_10() {
    let content = content();
    assert!(!reached("3-10", json!({})).is_open(&content, RoundId::FIRST, Heroic));
    let mut profile = reached("4-1", json!({}));
    let open = |profile: &Profile, round| {
        [Heroic, Nightmare].map(|on| profile.is_open(&content, id(round), on))
    };
    assert_eq!([open(&profile, "3-10"), open(&profile, "4-1")], [[true, false], [false, false]]);
    profile.settle(&victory(&content, &profile, "1-2", Heroic));
    assert_eq!([open(&profile, "1-1"), open(&profile, "1-2")], [[true, false], [true, true]]);
}

#[test]
fn harder_difficulties_raise_hp_and_leave_counts_and_times_alone() {
    let content = content();
    let [normal, heroic, nightmare] = [Normal, Heroic, Nightmare]
        .map(|on| content.setup(id("3-10"), on, &Default::default()).unwrap());
    let hp = |it: &castle_rules::Setup| [it.spawns[0].hp.get(), it.champion().unwrap().hp.get()];
    assert_eq!([&normal, &heroic, &nightmare].map(hp), [[4, 50], [6, 75], [9, 110]]);
    let times = |it: &castle_rules::Setup| {
        (it.time_limit, Vec::from_iter(it.spawns.iter().map(|it| it.tick)))
    };
    assert_eq!(times(&normal), times(&nightmare));
}
