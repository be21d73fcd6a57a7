//! The inventory, and consumables in battle.

use crate::{lab::*, support::*};
use castle_rules::{
    Belonging, Command, Denial, Difficulty, Event, GearId, Order, Profile, Refusal, Settlement,
    content::{GearSlot, Wearer},
};
use serde_json::json;

fn ids(profile: &Profile) -> Vec<GearId> {
    profile.all_gear().map(|it| it.id).collect()
}

#[test]
fn consumables_stack_to_their_maximum() {
    let (content, mut profile) = (content(), reached("2-1", json!({"gold": 210})));
    (0..7).for_each(|_| profile.order(&content, &Order::BuyItem(id("rice-cake"))).unwrap());
    let counts = profile
        .bag(&content)
        .map(|it| if let Belonging::Stack(_, count) = it { count.get() } else { 0 });
    assert_eq!((Vec::from_iter(counts), profile.gold()), (vec![5, 2], 0));
    assert_eq!(profile.order(&content, &Order::BuyItem(id("iron"))), Err(Denial::Unavailable));
}

#[test]
fn a_key_cannot_be_dropped_and_nothing_more_than_there_is() {
    let bag = bag_of(&[("house-key", 1), ("iron", 3)], &[]);
    let (content, mut profile) = (content(), reached("2-1", json!({"bag": bag})));
    let mut drop = |item, count| profile.order(&content, &Order::DropItems(id(item), count));
    assert_eq!(
        [drop("house-key", 1), drop("iron", 4), drop("iron", 2)],
        [Err(Denial::KeyItem), Err(Denial::Unavailable), Ok(())]
    );
    assert_eq!(profile.count_of(&id("iron")), 1);
}

#[test]
fn a_full_bag_loses_nothing_and_what_waits_moves_up() {
    let bag = bag_of(&[], &vec![piece("head", 1, &["xp"]); 36]);
    let (content, mut profile) = (content(), reached("2-1", json!({"gold": 100, "bag": bag})));
    profile.claim(&content, &victory(&content, &profile, "1-5", Difficulty::Normal));
    let all = ids(&profile);
    assert!(all.len() > 36);
    let mut order = |order| profile.order(&content, &order);
    assert_eq!(order(Order::BuyItem(id("rice-cake"))), Err(Denial::BagFull));
    assert_eq!(order(Order::ToggleGear(all[36])), Err(Denial::BagFull));
    order(Order::DropGear(all[0])).unwrap();
    order(Order::ToggleGear(all[1])).unwrap();
    assert_eq!(order(Order::DropGear(all[1])), Err(Denial::Worn));
    assert_eq!(order(Order::ToggleGear(all[1])), Err(Denial::BagFull));
    order(Order::ToggleGear(all[2])).unwrap();
    assert_eq!(ids(&profile).len(), all.len() - 1);
}

#[test]
fn a_souls_slots_open_with_its_level() {
    let gear = ["head", "body"].map(|slot| json!({"wearer": "soul", "slot": slot}));
    for (soul_xp, body) in [(0, Err(Denial::SlotLocked)), (383, Ok(()))] {
        let fields =
            json!({"bag": bag_of(&[], &gear), "armoury": {"soul_xp": {"yi-sun-sin": soul_xp}}});
        let (content, mut profile) = (content(), reached("2-1", fields));
        let worn: Vec<_> = ids(&profile)
            .into_iter()
            .map(|it| profile.order(&content, &Order::ToggleGear(it)))
            .collect();
        assert_eq!(worn, [Ok(()), body]);
    }
}

#[test]
fn wear_best_takes_the_best_but_keeps_a_set_and_only_what_is_outdone_is_spare() {
    let of_set = |slot, affix| json!({"wearer": "warden", "slot": slot, "affixes": [affix], "set": "general"});
    let gear = [
        of_set("body", "hp"),
        of_set("feet", "dodge"),
        piece("body", 6, &["hp"]),
        piece("head", 1, &["xp"]),
        piece("head", 2, &["xp"]),
        piece("head", 2, &["xp"]),
    ];
    let (content, mut profile) = (content(), reached("2-1", json!({"bag": bag_of(&[], &gear)})));
    let all = ids(&profile);
    for order in [Order::ToggleGear(all[0]), Order::ToggleGear(all[1]), Order::WearBest] {
        profile.order(&content, &order).unwrap();
    }
    let worn =
        [GearSlot::Head, GearSlot::Body].map(|slot| profile.worn(Wearer::Warden, slot).unwrap().id);
    assert_eq!(worn, [all[4], all[0]]);
    assert_eq!(profile.spare_gear(&content), [all[3], all[5]]);
}

#[test]
fn things_that_the_rules_no_longer_have_are_kept_and_ignored() {
    let mut relic_of_old = piece("head", 1, &["flight"]);
    relic_of_old["set"] = "pirate".into();
    let fields = json!({
        "bag": bag_of(&[("elixir", 2)], &[relic_of_old]),
        "house": {"curses": ["doom"], "blessings": {"grace": [40]}},
        "honours": {"relics": ["grail"]},
    });
    let (content, mut profile) = (content(), reached("4-1", fields));
    profile.order(&content, &Order::ToggleGear(ids(&profile)[0])).unwrap();
    assert_eq!(profile.bag(&content).count(), 0);
    content.setup(id("4-1"), Difficulty::Normal, &profile.loadout(&content, id("4-1"))).unwrap();
    assert!(
        ["elixir", "flight", "pirate", "doom", "grace", "grail"]
            .iter()
            .all(|it| profile.to_json().contains(it))
    );
}

#[test]
fn a_consumable_works_once_in_30_seconds_and_is_paid_for_even_in_a_battle_that_is_left() {
    let plan = lab(json!({"supplies": {"ward-charm": 2}})).still().foe("imp", STURDY);
    let mut lab = plan.start();
    lab.send(&[Command::Use(0)]);
    assert_eq!(lab.combat().warden.block, 4.into());
    lab.wait(30 * 60 - 2).send(&[Command::Use(0)]);
    assert!(lab.saw(Event::Refused(Refusal::NotReady)) && lab.combat().supply_left(0) == 1);
    lab.send(&[Command::Use(0)]).wait(30 * 60).send(&[Command::Use(0), Command::Use(9)]);
    assert_eq!(lab.when(|it| matches!(it, Event::Used { .. })).len(), 2);

    let mut profile = reached("2-1", json!({"bag": bag_of(&[("ward-charm", 3)], &[])}));
    profile.settle(&Settlement::of(&lab.battle, &content()));
    assert_eq!(profile.count_of(&id("ward-charm")), 1);
}

#[test]
fn pieces_that_an_edited_save_numbers_alike_hang_nothing() {
    let twin = |level| json!({"id": 1, "gear": piece("head", level, &["xp"])});
    let bag = json!({"worn": [twin(1)], "contents": [{"gear": twin(2)}, {"gear": twin(3)}]});
    let mut profile = reached("2-1", json!({"bag": bag}));
    castle_rules::BotKind::Casual.shop(&mut profile, &content());
    assert!(profile.all_gear().count() > 0);
}

#[test]
fn a_consumable_is_not_wasted_on_full_hp_or_mana() {
    let loadout = json!({"supplies": {"herb-tea": 1, "rice-cake": 1}, "deck": ["brandish"]});
    let mut lab = lab(loadout).foe("imp", STURDY).start();
    assert_eq!([0, 1].map(|it| lab.combat().can_use(it)), [Err(Refusal::NoNeed); 2]);
    assert_eq!(lab.play("brandish", 0).send(&[Command::Use(0)]).combat().hand.mana(), 3.0);
}
