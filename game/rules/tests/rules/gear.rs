//! What drops, and what a piece gives.

use crate::support::*;
use castle_rules::{
    Difficulty, Gain, Gear,
    content::{Rarity, Stat, Wearer},
};
use serde_json::json;
use std::collections::BTreeSet;

#[test]
fn a_hundred_thousand_drops_have_the_listed_rarities_affixes_and_sets() {
    let content = content();
    let (mut counts, mut sets) = ([0u32; 4], BTreeSet::new());
    for seed in 0..100_000 {
        let gear = Gear::roll(content.gear(), 1, true, seed);
        counts[gear.rarity as usize] += 1;
        assert_eq!(BTreeSet::from_iter(&gear.affixes).len(), gear.rarity as usize + 1);
        let set = gear.set.as_ref().and_then(|id| content.gear().set(id));
        assert_eq!(
            set.map(|it| it.wearer()),
            (gear.rarity == Rarity::Legendary).then_some(gear.wearer)
        );
        sets.extend(gear.set.map(|set| (set, gear.slot)));
    }
    for (count, expected) in counts.into_iter().zip([60_000, 25_000, 12_000, 3_000]) {
        assert!(count.abs_diff(expected) < 400, "{counts:?}");
    }
    assert_eq!(sets.len(), 8 * 5);
}

#[test]
fn nothing_drops_for_a_soul_before_there_is_one() {
    let content = content();
    assert!(
        (0..500).all(|seed| Gear::roll(content.gear(), 1, false, seed).wearer == Wearer::Warden)
    );
}

#[test]
fn item_levels_scale_an_affix_and_attack_never_gains_over_60_percent() {
    let content = content();
    let gives = |level, affix, pieces| {
        let gear: Gear = serde_json::from_value(piece("body", level, &[affix])).unwrap();
        Gear::modifiers(content.gear(), std::iter::repeat_n(&gear, pieces))[0]
    };
    let defence = [1, 2, 3, 4, 5, 6, 7].map(|level| f64::from(gives(level, "defence", 1).add));
    assert_eq!(defence, [0.1, 0.13, 0.16, 0.2, 0.25, 0.3, 0.34]);
    let most = gives(100, "attack", 10);
    assert!(most.stat == Stat::Attack && most.times.get() <= 1.6);
}

#[test]
fn each_stage_drops_its_item_level_and_harder_difficulties_more() {
    let content = content();
    let level = |round: &str, on| {
        let mut profile = reached("8-10", json!({}));
        let gains = profile.claim(&content, &victory(&content, &profile, round, on));
        gains
            .iter()
            .find_map(|it| if let Gain::Gear(gear) = it { Some(gear.level.get()) } else { None })
    };
    let levels =
        [1, 2, 3, 4, 5, 6, 7, 8].map(|stage| level(&format!("{stage}-5"), Difficulty::Normal));
    assert_eq!(levels, [1, 2, 3, 4, 5, 6, 6, 6].map(Some));
    assert_eq!(
        [level("6-5", Difficulty::Heroic), level("1-5", Difficulty::Classic)],
        [Some(7), None]
    );
}

#[test]
fn loot_is_what_the_battle_showed_and_never_changes_the_fight() {
    use castle_rules::{Event, Pilot, Run, Settlement};
    let (content, mut profile) = (content(), reached("3-10", json!({})));
    let play = |loot| {
        let mut loadout = profile.loadout(&content, id("3-10"));
        loadout.loot = loot;
        let setup = content.setup(id("3-10"), Difficulty::Normal, &loadout).unwrap();
        let (mut run, mut shown) =
            (Run::new(setup, fan(), 1, Pilot::Bot(expert_at(20.0))).unwrap(), Vec::new());
        while run.battle().outcome().is_none() {
            shown.extend(run.step().iter().filter_map(|it| {
                if let Event::Dropped { rarity, .. } = it { *rarity } else { None }
            }));
        }
        (run.battle().state_hash(), shown, Settlement::of(run.battle(), &content))
    };
    let ((hash, shown, settlement), (bare_hash, none, _)) = (play(true), play(false));
    assert_eq!((hash, none), (bare_hash, vec![]));
    profile.claim(&content, &settlement);
    assert!(shown.len() >= 2);
    assert_eq!(Vec::from_iter(profile.all_gear().map(|it| it.gear.rarity)), shown);
}
