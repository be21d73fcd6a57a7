//! Handing over what a battle, or progress as a whole, has earned.

use super::{Order, Profile};
use crate::{
    AchievementId, Content, Gear, ItemId, Loot, RelicId, RoundId, Settlement,
    content::{Gift, Item, ItemKind, Rewards},
    random::{Random, Stream},
};
use std::collections::BTreeMap;

/// Something that a profile has just been given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gain {
    Gift(Gift),
    Gear(Gear),
    /// With how many.
    Item(ItemId, u32),
    Relic(RelicId),
    /// In place of a relic.
    Gold(u32),
    Honbaek(u32),
    /// With its reward.
    Achievement(AchievementId),
}

impl Profile {
    /// [`Profile::settle`], and with it the loot, a first clear's cards and [`Profile::catch_up`].
    pub fn claim(&mut self, content: &Content, settlement: &Settlement) -> Vec<Gain> {
        let campaign = content.campaign();
        let stage = campaign.stage_number(settlement.stage.as_str()).unwrap_or(1);
        let round = RoundId::new(stage, settlement.round);
        let is_earned = |it: &Self| it.has_earned_rewards(campaign, round, settlement.difficulty);
        let (was_earned, honbaek) = (is_earned(self), self.honbaek_earned(content));
        let mut gifts = Vec::from_iter(content.gifts_of(round));
        gifts.retain(|gift| settlement.hunt.is_none() && !self.has_gift(content, round, gift));
        self.settle(settlement);
        gifts.retain(|_| self.has_cleared(campaign, round));
        let is_first_clear = is_earned(self) && !was_earned;
        if is_first_clear && self.unlocks(content).cards && content.rewards().offers_cards(round) {
            self.offer_cards(content, settlement);
        }
        for gift in &gifts {
            self.take_along(content, gift);
        }
        let honbaek = self.honbaek_earned(content) - honbaek;
        let mut gains = Vec::from_iter(gifts.into_iter().map(Gain::Gift));
        gains.extend(self.unpack_loot(content, stage, settlement));
        gains.extend(
            (honbaek > 0 && self.unlocks(content).shrine).then_some(Gain::Honbaek(honbaek)),
        );
        gains.extend(self.catch_up(content));
        gains
    }

    /// Gives the keys, relics and achievements that are due. A second call gives nothing.
    pub fn catch_up(&mut self, content: &Content) -> Vec<Gain> {
        let (unlocks, mut gains) = (self.unlocks(content), Vec::new());
        for item in &content.items().items {
            let is_due =
                matches!(item.kind, ItemKind::Key { after } if self.has_reached(content, after));
            if is_due && self.count_of(&item.id) == 0 {
                self.bag.add(item, 1);
                gains.push(Gain::Item(item.id.clone(), 1));
            }
        }
        if unlocks.relics {
            self.claim_relics(content, &mut gains);
        }
        if unlocks.hub {
            self.claim_achievements(content, &mut gains);
        }
        gains
    }

    /// `round` is the one that gives it. A weapon or a card may have been bought before.
    pub fn has_gift(&self, content: &Content, round: RoundId, gift: &Gift) -> bool {
        match gift {
            Gift::Weapon(id) => self.weapon(content, id).is_some(),
            Gift::Card(id) => {
                content.arsenal().card(id).is_some_and(|it| self.has_card(content, it))
            }
            _ => self.has_cleared(content.campaign(), round),
        }
    }

    /// If there is room.
    fn take_along(&mut self, content: &Content, gift: &Gift) {
        let loadout = self.loadout(content, RoundId::FIRST);
        match gift {
            Gift::Weapon(id) if loadout.weapons.iter().all(|it| it.id != *id) => {
                self.attempt(content, Order::ToggleWeapon(id.clone()));
            }
            Gift::Card(id) if !loadout.deck.contains(id) => {
                self.attempt(content, Order::ToggleCard(id.clone()));
            }
            _ => {}
        }
    }

    /// Where the campaign hands out the cards, those of the deck come first: they have been played.
    fn offer_cards(&mut self, content: &Content, settlement: &Settlement) {
        let known = content.arsenal().cards().iter().filter(|it| self.knows_card(content, it));
        let all: Vec<_> = known.map(|card| card.id.clone()).collect();
        let mut cards = self.worthwhile(content, &all);
        Random::new(settlement.seed, Stream::Loot).shuffle(&mut cards);
        if cards.iter().all(|card| self.has_card(content, card)) {
            let deck = self.loadout(content, RoundId::FIRST).deck;
            cards.sort_by_key(|card| !deck.contains(&card.id));
        }
        let choices = content.rewards().card_choices.get().saturating_add(settlement.extra_choices);
        cards.truncate(choices.min(Rewards::MAX_CHOICES) as usize);
        if !cards.is_empty() {
            self.armoury.offers.push(cards.into_iter().map(|card| card.id.clone()).collect());
        }
    }

    fn unpack_loot(&mut self, content: &Content, stage: u32, settlement: &Settlement) -> Vec<Gain> {
        let (rules, items) = (content.gear(), &content.items().items);
        let hardship = content.rewards().hardship(settlement.difficulty);
        let of_stage = rules.stage_level(stage) + hardship.map_or(0, |it| it.item_levels.get());
        let level = settlement.hunt.map_or(of_stage, |hunt| hunt.item_level);
        let (mut gains, mut materials) = (Vec::new(), BTreeMap::new());
        for &loot in &settlement.loot {
            match loot {
                Loot::Gear(seed) => {
                    let gear = Gear::roll(rules, level, self.unlocks(content).souls, seed);
                    self.bag.add_gear(gear.clone());
                    gains.push(Gain::Gear(gear));
                }
                Loot::Material(seed) => {
                    let index = Random::new(seed, Stream::Loot)
                        .weighted(items.iter().map(Item::drop_weight));
                    if let Some(index) = index {
                        *materials.entry(index).or_default() += 1;
                    }
                }
            }
        }
        for (index, count) in materials {
            self.bag.add(&items[index], count);
            gains.push(Gain::Item(items[index].id.clone(), count));
        }
        gains
    }
}
