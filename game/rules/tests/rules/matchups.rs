//! Good and poor against a kind, the answers that a round's card shows, and Easy.

use crate::{lab::*, support::*};
use castle_rules::{Difficulty, Gain, Profile, RoundId};
use serde_json::json;

#[test]
fn a_hit_is_stronger_on_what_it_is_good_against_and_weaker_on_what_it_is_poor_against() {
    let dealt = |kind| {
        let plan = wave_lab(json!({"deck": ["brandish"]})).species(json!({"kind": kind}));
        plan.foe("specimen", STURDY).start().play("brandish", 0).lost()[0]
    };
    assert_eq!(["giant", "beast", "small"].map(dealt), [23.4, 13.0, 5.2]);
}

#[test]
fn a_weapon_goes_first_for_what_it_is_good_against() {
    let plan = wave_lab(json!({"weapons": [{"id": "twin-blades"}]})).still();
    let mut lab = plan.foe_at("imp", STURDY, 500, 650).foe_at("wolf", STURDY, 500, 450).start();
    assert_eq!(lab.wait(100).wounded(), [false, true]);
}

#[test]
fn the_answers_to_a_roster_can_reach_it() {
    let content = wave_content();
    let answers = |species: &str| {
        let weapons = content.weapons_for(&[(content.find_species(&id(species)).unwrap(), 5)]);
        Vec::from_iter(weapons.into_iter().map(|it| it.id().to_string()))
    };
    assert_eq!(answers("sun-crow"), ["crossbow", "wind-horn", "sling"]);
    assert_eq!(answers("jangsanbeom"), ["talisman", "bell", "goblin-fire"]);
}

#[test]
fn easy_slows_monsters_and_leaves_their_hp() {
    let mut lab = wave_lab(json!({})).on(Difficulty::Easy).foe("imp", 7).start();
    assert_eq!(lab.first().hp, 7);
    assert_eq!(lab.wait_for(|lab| lab.battle.arrivals() > 0).battle.tick() - LANDED, 858);
    let spawns = |on| wave_content().setup(id("3-10"), on, &Default::default()).unwrap().spawns;
    assert_eq!(spawns(Difficulty::Easy), spawns(Difficulty::Normal));
}

#[test]
fn easy_counts_as_a_clear_keeps_its_own_stars_and_pays_a_rounds_prizes_only_once() {
    let (content, round) = (wave_content(), RoundId::new(1, 5));
    let (campaign, mut profile) =
        (content.campaign(), Profile::typical(&content, round, Difficulty::Normal));
    let mut won = victory(&crate::support::content(), &profile, "1-5", Difficulty::Normal);
    let has_relic = |gains: Vec<Gain>| gains.iter().any(|it| matches!(it, Gain::Relic(_)));
    won.difficulty = Difficulty::Easy;
    assert!(has_relic(profile.claim(&content, &won)));
    assert!(profile.is_unlocked(campaign, RoundId::new(1, 6)));
    let stars = |profile: &Profile, on| profile.best(campaign, round, on).map(|it| it.stars.get());
    assert_eq!(
        [Difficulty::Easy, Difficulty::Normal].map(|on| stars(&profile, on)),
        [Some(3), None]
    );

    let honbaek = profile.honbaek(&content);
    won.difficulty = Difficulty::Normal;
    assert!(!has_relic(profile.claim(&content, &won)));
    assert_eq!(
        (profile.honbaek(&content), stars(&profile, Difficulty::Normal)),
        (honbaek, Some(3))
    );
}

#[test]
fn rules_from_before_easy_refuse_it_by_name() {
    let refusal =
        content().setup(RoundId::FIRST, Difficulty::Easy, &Default::default()).unwrap_err();
    assert_eq!(refusal, "rules/rewards.json has no `easy`");
}
