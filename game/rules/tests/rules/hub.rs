//! The shop, the blacksmith, the shrine and saved loadouts.

use crate::support::*;
use castle_rules::{Denial, Difficulty, Order, Profile, RoundId, content::Rarity};
use serde_json::json;

#[test]
fn the_first_visit_to_the_shop_is_affordable_with_any_gold() {
    let content = content();
    for (gold, left) in [(0, 0), (40, 0), (130, 30)] {
        let mut profile = reached("1-4", json!({"gold": gold}));
        profile.order(&content, &Order::BuyCard(id("stone-wall"))).unwrap();
        assert_eq!(profile.gold(), left);
        assert_eq!(profile.order(&content, &Order::BuyCard(id("fire-pot"))), Err(Denial::NoGold));
    }
}

#[test]
fn forging_takes_gold_and_materials_or_nothing() {
    let bag = bag_of(&[("iron", 5)], &[piece("head", 1, &["xp"])]);
    let (content, mut profile) = (content(), reached("2-1", json!({"gold": 1000, "bag": bag})));
    let forge = Order::UpgradeGear(profile.all_gear().next().unwrap().id);
    assert_eq!(
        [(); 2].map(|()| profile.order(&content, &forge)),
        [Ok(()), Err(Denial::NoMaterials)]
    );
    let level = profile.all_gear().next().unwrap().gear.level.get();
    assert_eq!((level, profile.gold(), profile.count_of(&id("iron"))), (2, 900, 3));
}

#[test]
fn refining_keeps_the_affixes_adds_one_and_ends_in_the_wardens_own_set() {
    let bag = bag_of(&[("silk", 24), ("jade", 10)], &[piece("special", 1, &["area"])]);
    let fields = json!({"gold": 5500, "bag": bag, "armoury": {"warden": "exorcist"}});
    let (content, mut profile) = (content(), reached("3-1", fields));
    let owned = profile.all_gear().next().unwrap().id;
    (0..3).for_each(|_| profile.order(&content, &Order::RefineGear(owned)).unwrap());
    assert_eq!(profile.order(&content, &Order::RefineGear(owned)), Err(Denial::Unavailable));
    let gear = profile.all_gear().next().unwrap().gear.clone();
    assert_eq!(
        (gear.rarity, gear.set, profile.gold()),
        (Rarity::Legendary, Some(id("exorcist")), 0)
    );
    assert_eq!([&gear.affixes[0], &gear.affixes[3]], [&id("area"), &id("weapon-slot")]);

    let slots = |it: &Profile| it.weapon_slots(&content, &it.loadout(&content, RoundId::FIRST));
    let before = slots(&profile);
    profile.order(&content, &Order::ToggleGear(owned)).unwrap();
    assert_eq!((before, slots(&profile)), (2, 3));
}

#[test]
fn the_shrine_takes_honbaek_and_a_respec_gives_it_all_back() {
    let (content, mut profile) = (content(), reached("2-9", json!({})));
    let might = Order::Bless(id("might"));
    (0..3).for_each(|_| profile.order(&content, &might).unwrap());
    assert_eq!(
        (profile.order(&content, &might), profile.honbaek(&content)),
        (Err(Denial::NoHonbaek), 360 - 260)
    );
    profile.order(&content, &Order::Respec).unwrap();
    assert_eq!(profile.honbaek(&content), 360);
    assert_eq!(reached("2-8", json!({})).order(&content, &might), Err(Denial::Unavailable));
}

#[test]
fn a_saved_loadout_brings_everything_back() {
    let content = content();
    let mut profile = Profile::typical(&content, id("5-1"), Difficulty::Normal);
    let before = profile.loadout(&content, RoundId::FIRST);
    let worn = profile.all_gear().next().unwrap().id;
    for order in [
        Order::SavePreset(2),
        Order::ChooseWarden(id("general")),
        Order::ChooseSoul(id("jeon-woo-chi")),
        Order::ToggleCard(before.deck[0].clone()),
        Order::SwapMounts(0, 4),
        Order::ToggleGear(worn),
        Order::WearPreset(2),
    ] {
        profile.order(&content, &order).unwrap();
    }
    let mut after = profile.loadout(&content, RoundId::FIRST);
    after.gear.rotate_right(1);
    assert_eq!(after, before);
    assert_eq!(profile.order(&content, &Order::WearPreset(0)), Err(Denial::Unavailable));
}
