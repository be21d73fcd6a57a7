//! What is worth a visit to the hub.

use super::{Order, Profile};
use crate::{Content, RoundId};

impl Profile {
    /// Each could be bought now, whatever else could.
    pub fn affordable_upgrades(&self, content: &Content) -> Vec<Order> {
        let (arsenal, loadout) = (content.arsenal(), self.loadout(content, RoundId::FIRST));
        let mounted = || loadout.weapons.iter().filter_map(|it| arsenal.weapon(&it.id));
        let has_free_mount = loadout.weapons.len() < self.weapon_slots(content, &loadout);
        let has_free_passive = loadout.passives.len() < self.unlocks(content).passive_slots;

        let cards = arsenal.cards().iter().map(|card| Order::BuyCard(card.id.clone()));
        let passives = (arsenal.passives().iter())
            .filter(|it| has_free_passive || mounted().any(|weapon| weapon.passive == it.id))
            .map(|it| Order::BuyPassive(it.id.clone()));
        let new_weapons = (arsenal.weapons().iter())
            .filter(|it| has_free_mount && self.weapon(content, it.id()).is_none())
            .map(|it| Order::Forge(it.id().clone()));
        let levels = mounted()
            .flat_map(|it| [Order::Forge, Order::Evolve].map(|order| order(it.id().clone())));
        let gear = (loadout.gear.iter().filter_map(|it| self.worn(it.wearer, it.slot)))
            .flat_map(|it| [Order::UpgradeGear(it.id), Order::RefineGear(it.id)]);
        let blessings = content.hub().blessings.iter().map(|it| Order::Bless(it.id.clone()));

        let orders =
            cards.chain(passives).chain(new_weapons).chain(levels).chain(gear).chain(blessings);
        // The price comes first, as trying an order copies the profile.
        orders
            .filter(|order| {
                self.cost(content, order).gold <= self.gold()
                    && self.denial(content, order).is_none()
            })
            .collect()
    }
}
