//! Orders that change many things at once must lose nothing on the way.

use crate::support::*;
use castle_rules::{Denial, Difficulty, GearId, Order, Profile, RoundId};
use serde_json::{Value, json};

fn owner_of(gear: &[Value]) -> (Profile, Vec<GearId>) {
    let profile = reached("4-1", json!({"bag": bag_of(&[], gear)}));
    let ids = profile.all_gear().map(|it| it.id).collect();
    (profile, ids)
}

fn give(profile: &mut Profile, orders: &[Order]) {
    for order in orders {
        profile.order(&content(), order).unwrap();
    }
}

fn worn(profile: &Profile) -> Vec<GearId> {
    let is_worn =
        |it: &&castle_rules::OwnedGear| profile.worn(it.gear.wearer, it.gear.slot) == Some(it);
    profile.all_gear().filter(is_worn).map(|it| it.id).collect()
}

#[test]
fn scrapping_spares_keeps_what_a_saved_loadout_wears() {
    let (mut profile, hats) = owner_of(&[1, 2, 3].map(|level| piece("head", level, &["xp"])));
    give(&mut profile, &[Order::ToggleGear(hats[0]), Order::SavePreset(1), Order::WearBest]);
    assert_eq!(profile.spare_gear(&content()), [hats[1]]);
    give(&mut profile, &[Order::ScrapSpares, Order::WearPreset(1)]);
    assert_eq!(worn(&profile), [hats[0]]);
}

#[test]
fn loading_takes_off_what_the_loadout_did_not_wear() {
    let (mut profile, ids) = owner_of(&[piece("head", 1, &["xp"]), piece("body", 1, &["hp"])]);
    give(
        &mut profile,
        &[
            Order::ToggleGear(ids[0]),
            Order::SavePreset(0),
            Order::ToggleGear(ids[1]),
            Order::WearPreset(0),
        ],
    );
    assert_eq!((worn(&profile), profile.all_gear().count()), (vec![ids[0]], 2));
}

#[test]
fn a_weapon_slot_is_given_up_only_by_hand_and_with_the_weapon_named() {
    let content = content();
    let strong = piece("special", 10, &["area", "skill-power", "crit-damage", "attack"]);
    let (mut profile, ids) = owner_of(&[piece("special", 1, &["weapon-slot"]), strong]);
    profile = profile.into_sandbox();
    give(&mut profile, &[Order::ToggleGear(ids[0])]);
    for weapon in content.arsenal().weapons() {
        let _ = profile.order(&content, &Order::Forge(weapon.id().clone()));
        let is_mounted = profile
            .loadout(&content, RoundId::FIRST)
            .weapons
            .iter()
            .any(|it| it.id == *weapon.id());
        if !is_mounted {
            let _ = profile.order(&content, &Order::ToggleWeapon(weapon.id().clone()));
        }
    }
    let worth = |place: usize| profile.all_gear().nth(place).unwrap().gear.worth(content.gear());
    assert!(worth(1) > worth(0));
    assert_eq!(profile.denial(&content, &Order::WearBest), Some(Denial::NothingBetter));
    let last = profile.loadout(&content, RoundId::FIRST).weapons.pop().unwrap().id;
    assert_eq!(profile.unmounted_by(&content, &Order::ToggleGear(ids[1])), [last]);
}

#[test]
fn a_better_piece_that_waits_for_room_is_not_denied_to_exist() {
    let bag = bag_of(&[("iron", 99); 36], &[piece("head", 1, &["xp"])]);
    let profile = reached("4-1", json!({"bag": bag}));
    assert_eq!(profile.denial(&content(), &Order::WearBest), Some(Denial::BetterWaits));
}

#[test]
fn a_good_buy_can_be_paid_for_and_helps_what_is_taken_into_battle() {
    let content = content();
    let buys = |gold: u32| {
        let house = json!({"has_shopped": true});
        let mut profile = reached("2-1", json!({"gold": gold, "house": house}));
        let mut buys = profile.good_buys(&content);
        give(&mut profile, &buys);
        buys.retain(|it| !matches!(it, Order::Bless(_)));
        buys
    };
    // The card at 100 gold is cheaper, but the mounted bell comes first once it can be afforded.
    assert_eq!(buys(99), []);
    assert_eq!(buys(100), [Order::BuyCard(id("stone-wall"))]);
    assert_eq!(buys(100_000), [Order::Forge(id("bell"))]);
}

#[test]
fn the_honbaek_on_offer_is_what_three_stars_then_pay() {
    let content = content();
    let mut profile = Profile::typical(&content, id("4-1"), Difficulty::Normal);
    give(&mut profile, &[Order::ToggleCurse(id("frail-body"))]);
    let offers = [(); 2].map(|()| {
        let (offer, before) = (
            profile.honbaek_on_offer(&content, id("1-1"), Difficulty::Normal),
            profile.honbaek(&content),
        );
        profile.settle(&victory(&content, &profile, "1-1", Difficulty::Normal));
        assert_eq!(profile.honbaek(&content) - before, offer);
        offer
    });
    assert!(offers[0] > 10 && offers[1] == 0, "{offers:?}");
}
