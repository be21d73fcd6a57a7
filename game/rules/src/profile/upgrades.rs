//! What is worth a visit to the hub.

use super::{Order, Profile};
use crate::{Content, Loadout, RoundId, content::Weapon};

impl Profile {
    /// The best use of the gold that the player has now, and the best of the honbaek.
    pub fn good_buys(&self, content: &Content) -> Vec<Order> {
        // The price comes first, as trying an order copies the profile.
        let is_possible = |order: &Order| {
            self.cost(content, order).gold <= self.gold() && self.denial(content, order).is_none()
        };
        let cheapest = |mut orders: Vec<Order>| {
            orders.sort_by_cached_key(|it| self.cost(content, it).price());
            orders.into_iter().find(is_possible)
        };
        let blessings = content.hub().blessings.iter().map(|it| Order::Bless(it.id.clone()));
        let tiers = self.wishes(content, &self.loadout(content, RoundId::FIRST));
        tiers
            .into_iter()
            .find_map(cheapest)
            .into_iter()
            .chain(cheapest(blessings.collect()))
            .collect()
    }

    /// What gold can do for this loadout, from what helps most to what helps least.
    fn wishes(&self, content: &Content, loadout: &Loadout) -> [Vec<Order>; 5] {
        let arsenal = content.arsenal();
        let mounted = || loadout.weapons.iter().filter_map(|it| arsenal.weapon(&it.id));
        let has_free_mount = loadout.weapons.len() < self.weapon_slots(content, loadout);
        let has_free_passive = loadout.passives.len() < self.unlocks(content).passive_slots;
        let has_free_card = loadout.deck.len() < arsenal.deck_size();

        let new_weapons = (arsenal.weapons().iter())
            .filter(|it| has_free_mount && self.weapon(content, it.id()).is_none());
        let is_top = |weapon: &&Weapon| {
            self.weapon(content, weapon.id()).is_some_and(|it| it.level.get() == Weapon::TOP_LEVEL)
        };
        let passives = mounted().filter(|it| has_free_passive || is_top(it));
        let new_cards = (arsenal.cards().iter())
            .filter(|it| has_free_card && !self.has_card(content, it))
            .map(|it| &it.id);
        let worn = loadout.gear.iter().filter_map(|it| self.worn(it.wearer, it.slot));
        [
            mounted().map(|it| Order::Evolve(it.id().clone())).collect(),
            mounted().chain(new_weapons).map(|it| self.next_forging(content, it)).collect(),
            passives.map(|it| Order::BuyPassive(it.passive.clone())).collect(),
            loadout.deck.iter().chain(new_cards).cloned().map(Order::BuyCard).collect(),
            worn.flat_map(|it| [Order::UpgradeGear(it.id), Order::RefineGear(it.id)]).collect(),
        ]
    }

    /// The order for its next level. At the fork, that takes the first role.
    pub fn next_forging(&self, content: &Content, weapon: &Weapon) -> Order {
        match weapon.roles.as_ref().filter(|_| self.is_at_fork(content, weapon)) {
            Some([role, _]) => Order::Fork(weapon.id().clone(), role.id.clone()),
            None => Order::Forge(weapon.id().clone()),
        }
    }
}
