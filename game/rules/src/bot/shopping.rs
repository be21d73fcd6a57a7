//! What bots do between battles. They give the same orders as a person.

use super::BotKind;
use crate::{
    Content, Order, Profile, RoundId, WeaponId,
    content::{Card, Effect, Stat, Weapon},
};

/// How many of each consumable a bot likes to have.
const STOCK: u32 = 2;

impl BotKind {
    /// Takes the rewards that wait, equips and buys, each bot in its own way.
    pub fn shop(self, profile: &mut Profile, content: &Content) {
        if self == Self::Miser {
            return;
        }
        let is_wise = self == Self::Expert;
        choose_cards(profile, content, is_wise);
        if is_wise {
            build_deck(profile, content);
            pray_wisely(profile, content);
        }
        // Scrapping lets what waited into the bag.
        loop {
            profile.attempt(content, Order::WearBest);
            if !profile.attempt(content, Order::ScrapSpares) {
                break;
            }
        }
        profile.spend_greedily(content);
        for item in &content.items().items {
            let is_cheap = item.price().is_some_and(|price| price * 10 <= profile.gold());
            if is_cheap && profile.count_of(&item.id) < STOCK {
                profile.attempt(content, Order::BuyItem(item.id.clone()));
            }
        }
        profile.catch_up(content);
    }
}

/// The damage that it lists for each mana, counting an area as a few monsters.
fn strength(profile: &Profile, content: &Content, card: &Card) -> f64 {
    const CROWD: f64 = 4.0;
    let (mut damage, mut targets) = (0.0, 1.0);
    for effect in Effect::flatten(&card.effects) {
        match effect {
            Effect::Area(_) | Effect::Patch(_) => targets = CROWD,
            // More than a monster has is wasted.
            Effect::Damage(power) => damage += power.get().min(CROWD) * targets,
            _ => {}
        }
    }
    let rank = content.rewards().card_rank(profile.card_rank(content, card));
    damage * rank.power.get() / f64::from(card.cost.get().max(1))
}

/// The wise take the strongest; the others, one that is in their deck, or else the first.
fn choose_cards(profile: &mut Profile, content: &Content, is_wise: bool) {
    loop {
        let deck = profile.loadout(content, RoundId::FIRST).deck;
        let appeal = |card: &Card| match is_wise {
            true => strength(profile, content, card),
            false => f64::from(u8::from(deck.contains(&card.id))),
        };
        let offer = profile.card_offer(content).into_iter().rev();
        let choice = offer.max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
        if !choice.is_some_and(|card| profile.attempt(content, Order::ChooseCard(card.id.clone())))
        {
            return;
        }
    }
}

fn build_deck(profile: &mut Profile, content: &Content) {
    let owned = content.arsenal().cards().iter().filter(|card| profile.has_card(content, card));
    let mut ranked: Vec<_> =
        owned.map(|card| (strength(profile, content, card), &card.id)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = ranked.into_iter().take(content.arsenal().deck_size()).map(|(_, id)| id.clone());
    for id in profile.loadout(content, RoundId::FIRST).deck.into_iter().chain(best) {
        profile.attempt(content, Order::ToggleCard(id));
    }
}

/// A respec is free, so attack can always come first.
fn pray_wisely(profile: &mut Profile, content: &Content) {
    profile.attempt(content, Order::Respec);
    for blessing in content.hub().blessings.iter().filter(|it| it.modifier.stat == Stat::Attack) {
        while profile.attempt(content, Order::Bless(blessing.id.clone())) {}
    }
}

impl Profile {
    /// At a fork its purse tosses the coin, so that careers try both roles.
    fn forging_by_whim(&self, content: &Content, weapon: &Weapon) -> Order {
        match weapon.roles.as_ref().filter(|_| self.is_at_fork(content, weapon)) {
            Some(roles) => {
                Order::Fork(weapon.id().clone(), roles[self.gold() as usize % 2].id.clone())
            }
            None => Order::Forge(weapon.id().clone()),
        }
    }

    /// Fills its slots with the first things on offer, and then always buys the cheapest upgrade.
    pub(crate) fn spend_greedily(&mut self, content: &Content) {
        let (arsenal, mut honbaek) = (content.arsenal(), self.honbaek(content));
        loop {
            let (loadout, unlocks) = (self.loadout(content, RoundId::FIRST), self.unlocks(content));
            let is_mounted = |id: &WeaponId| loadout.weapons.iter().any(|it| it.id == *id);
            let mut wishes = Vec::new();
            if loadout.weapons.len() < self.weapon_slots(content, &loadout) {
                let known = arsenal.weapons().iter().filter(|it| self.knows_weapon(content, it));
                let spare = known.map(|it| it.id()).find(|id| !is_mounted(id));
                wishes.extend(spare.map(|id| match self.weapon(content, id) {
                    Some(_) => Order::ToggleWeapon(id.clone()),
                    None => Order::Forge(id.clone()),
                }));
            }
            for weapon in loadout.weapons.iter().filter_map(|it| arsenal.weapon(&it.id)) {
                wishes.extend([
                    Order::Evolve(weapon.id().clone()),
                    self.forging_by_whim(content, weapon),
                ]);
                if loadout.passives.len() < unlocks.passive_slots {
                    wishes.push(Order::BuyPassive(weapon.passive.clone()));
                }
            }
            if loadout.deck.len() < arsenal.deck_size() {
                let mut wares = arsenal.cards().iter().filter(|it| self.knows_card(content, it));
                let next = wares.find(|card| !self.has_card(content, card));
                wishes.extend(next.map(|card| Order::BuyCard(card.id.clone())));
            }
            wishes.extend(loadout.deck.iter().cloned().map(Order::BuyCard));
            let worn = loadout.gear.iter().filter_map(|it| self.worn(it.wearer, it.slot));
            wishes
                .extend(worn.flat_map(|it| [Order::UpgradeGear(it.id), Order::RefineGear(it.id)]));
            if unlocks.shrine {
                wishes.extend(content.hub().blessings.iter().map(|it| Order::Bless(it.id.clone())));
            }

            let costs = wishes.into_iter().map(|wish| (self.cost(content, &wish), wish));
            let mut wishes: Vec<_> = costs
                .filter(|(cost, _)| cost.gold <= self.gold() && cost.honbaek <= honbaek)
                .collect();
            wishes.sort_by_key(|(cost, _)| (cost.gold, cost.honbaek));
            match wishes.iter().find(|(_, wish)| self.order(content, wish).is_ok()) {
                Some((cost, _)) => honbaek -= cost.honbaek,
                None => return,
            }
        }
    }
}
