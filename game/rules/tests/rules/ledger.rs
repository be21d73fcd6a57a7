//! No order of buying, refunding, equipping, dropping and quitting creates or loses anything.

use crate::support::*;
use castle_rules::{Content, Difficulty, GearId, ItemId, Order, Profile, RoundId};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

/// Kept by the test, from the listed prices and what each order says that it does.
#[derive(Debug, PartialEq)]
struct Ledger {
    gold: i64,
    honbaek: i64,
    items: BTreeMap<ItemId, i64>,
    gear: BTreeSet<GearId>,
}

impl Ledger {
    fn of(profile: &Profile, content: &Content) -> Self {
        let gear: BTreeSet<_> = profile.all_gear().map(|it| it.id).collect();
        assert_eq!(gear.len(), profile.all_gear().count());
        let items =
            content.items().items.iter().map(|it| (it.id.clone(), profile.count_of(&it.id).into()));
        Self {
            gold: profile.gold().into(),
            honbaek: profile.honbaek(content).into(),
            items: items.collect(),
            gear,
        }
    }

    fn add(&mut self, id: &ItemId, count: i64) {
        *self.items.get_mut(id).unwrap() += count;
    }

    /// `before` is the profile that the order was given to.
    fn enter(&mut self, order: &Order, before: &Profile, content: &Content, all_honbaek: i64) {
        let cost = before.cost(content, order);
        self.gold -= i64::from(cost.gold);
        self.honbaek -= i64::from(cost.honbaek);
        for (id, count) in &cost.materials {
            self.add(id, -i64::from(count.get()));
        }
        let mut scrapped = Vec::new();
        match order {
            Order::BuyItem(id) => self.add(id, 1),
            Order::DropItems(id, count) => self.add(id, -i64::from(*count)),
            Order::DropGear(id) => _ = self.gear.remove(id),
            Order::ScrapGear(id) => scrapped.push(*id),
            Order::ScrapSpares => scrapped = before.spare_gear(content),
            Order::Refund(id) => {
                self.gold += i64::from(before.weapon(content, id).unwrap().paid.get())
            }
            Order::Respec => self.honbaek = all_honbaek,
            _ => {}
        }
        for owned in before.all_gear().filter(|it| scrapped.contains(&it.id)) {
            self.gear.remove(&owned.id);
            content
                .gear()
                .scrap(owned.gear.rarity)
                .iter()
                .for_each(|(id, count)| self.add(id, count.get().into()));
        }
    }
}

/// `None` quits and starts again.
fn order(
    content: &Content,
    gear: &[GearId],
    (kind, pick, count): (u8, Index, u32),
) -> Option<Order> {
    let arsenal = content.arsenal();
    let (piece, item, weapon) = (
        *pick.get(gear),
        pick.get(&content.items().items).id.clone(),
        pick.get(&arsenal.weapons()[..4]).id().clone(),
    );
    Some(match kind {
        0 | 1 => Order::BuyItem(item),
        2 => Order::DropItems(item, count),
        3..=5 => Order::ToggleGear(piece),
        6 => Order::DropGear(piece),
        7 => Order::ScrapGear(piece),
        8 => Order::UpgradeGear(piece),
        9 => Order::RefineGear(piece),
        10 => Order::Forge(weapon),
        11 => Order::Refund(weapon),
        12 => Order::BuyCard(pick.get(arsenal.cards()).id.clone()),
        13 => Order::BuyPassive(pick.get(arsenal.passives()).id.clone()),
        14 => Order::Bless(pick.get(&content.hub().blessings).id.clone()),
        15 => pick.get(&[Order::Respec, Order::WearBest, Order::ScrapSpares]).clone(),
        16 => Order::SavePreset(pick.index(2)),
        17 => Order::WearPreset(pick.index(2)),
        _ => return None,
    })
}

#[test]
fn every_coin_item_and_piece_is_accounted_for() {
    let content = content();
    let gear: Vec<_> = (0..34)
        .map(|seed| json!(castle_rules::Gear::roll(content.gear(), 2, true, seed)))
        .collect();
    let bag = bag_of(
        &[("house-key", 1), ("iron", 99), ("silk", 30), ("jade", 9), ("rice-cake", 4)],
        &gear,
    );
    let start = reached("5-1", json!({"gold": 9000, "bag": bag}));
    let gear: Vec<_> = start.all_gear().map(|it| it.id).collect();
    let config = ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    };
    proptest!(config, |(steps in prop::collection::vec((0..19u8, any::<Index>(), 0..8u32), 0..80))| {
        let (mut profile, mut ledger) = (start.clone(), Ledger::of(&start, &content));
        let all_honbaek = ledger.honbaek;
        for step in steps {
            let before = profile.clone();
            match order(&content, &gear, step) {
                Some(order) if profile.order(&content, &order).is_ok() => ledger.enter(&order, &before, &content, all_honbaek),
                Some(_) => prop_assert_eq!(&profile, &before),
                None => profile = Profile::parse("profile.json", profile.to_json().as_bytes()).unwrap(),
            }
            prop_assert_eq!(&Ledger::of(&profile, &content), &ledger);
        }
        prop_assert!(content.setup(RoundId::FIRST, Difficulty::Normal, &profile.loadout(&content, RoundId::FIRST)).is_ok());
    });
}
