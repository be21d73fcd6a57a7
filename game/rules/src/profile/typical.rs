//! A stand-in for a real player's progress, for tools, bots and sandboxes.

use super::{Order, Profile};
use crate::{
    Content, Difficulty, Rank, RoundId, Settlement, WeaponId, Whole,
    content::{ByRank, RoundPlan},
};

impl Profile {
    /// A player who has cleared each earlier round once, captured a monster, and spent greedily.
    pub fn typical(content: &Content, round: RoundId) -> Self {
        let mut profile = Self::default();
        for plan in content.campaign().plans().take_while(|plan| plan.id < round) {
            profile.settle(&profile.first_clear(content, &plan));
        }
        profile.spend_greedily(content);
        profile
    }

    /// [`Profile::typical`], with everything unlocked and free. It is not for saving.
    pub fn sandbox(content: &Content, round: RoundId) -> Self {
        let mut profile = Self::typical(content, round);
        profile.armoury.sandbox = true;
        profile
    }

    fn first_clear(&self, content: &Content, plan: &RoundPlan) -> Settlement {
        let (growth, stage) = (&content.growth, plan.id.stage);
        let champion = plan.champion.map(|(_, rank, _)| rank);
        let worth = |price: &ByRank<Whole<0, 10_000>>| {
            let each = price[Rank::Normal].get() * plan.monsters;
            (each + champion.map_or(0, |rank| price[rank].get())).saturating_mul(stage)
        };
        let elite_gold = if champion == Some(Rank::MiniBoss) { growth.elite_gold.get() } else { 0 };
        let (loadout, xp) = (self.loadout(content, plan.id), worth(&growth.kill_xp));
        let catch = plan.round.species.first().filter(|_| loadout.capture);
        Settlement {
            stage: plan.stage.id.clone(),
            round: plan.id.round,
            difficulty: Difficulty::Normal,
            stars: 1,
            score: 0,
            gold: worth(&growth.kill_gold).saturating_add(growth.victory_gold.get() + elite_gold),
            xp,
            god_mode: false,
            chests: champion.is_some().into(),
            soul_xp: loadout.soul.map(|soul| (soul.id, xp)),
            captures: catch.map(|species| (species.clone(), 1)).into_iter().collect(),
        }
    }

    /// Fills its slots with the first things on offer, and then always buys the cheapest upgrade.
    pub fn spend_greedily(&mut self, content: &Content) {
        let arsenal = content.arsenal();
        loop {
            let (loadout, unlocks) = (self.loadout(content, RoundId::FIRST), self.unlocks(content));
            let is_mounted = |id: &WeaponId| loadout.weapons.iter().any(|it| it.id == *id);
            let mut wishes = Vec::new();
            if loadout.weapons.len() < unlocks.weapon_slots {
                let spare = arsenal.weapons().iter().map(|it| it.id()).find(|id| !is_mounted(id));
                wishes.extend(spare.map(|id| match self.weapon(content, id) {
                    Some(_) => Order::ToggleWeapon(id.clone()),
                    None => Order::Forge(id.clone()),
                }));
            }
            for weapon in loadout.weapons.iter().filter_map(|it| arsenal.weapon(&it.id)) {
                wishes
                    .extend([Order::Evolve, Order::Forge].map(|order| order(weapon.id().clone())));
                if loadout.passives.len() < unlocks.passive_slots {
                    wishes.push(Order::BuyPassive(weapon.passive.clone()));
                }
            }
            if loadout.deck.len() < arsenal.deck_size() {
                let next = arsenal.cards().iter().find(|card| !self.armoury.has_card(card));
                wishes.extend(next.map(|card| Order::BuyCard(card.id.clone())));
            }
            wishes.sort_by_key(|wish| self.price(content, wish));
            if !wishes.iter().any(|wish| self.order(content, wish).is_ok()) {
                return;
            }
        }
    }
}
