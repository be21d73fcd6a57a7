//! Handing over what a battle, or progress as a whole, has earned.

use super::Profile;
use crate::{
    AchievementId, Content, Gear, ItemId, Loot, RelicId, RoundId, Settlement,
    content::{Item, ItemKind, Rewards},
    random::{Random, Stream},
};
use std::collections::BTreeMap;

/// Something that a profile has just been given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gain {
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
        self.settle(settlement);
        let is_first_clear = is_earned(self) && !was_earned;
        if is_first_clear && self.unlocks(content).cards {
            self.offer_cards(content, settlement);
        }
        let honbaek = self.honbaek_earned(content) - honbaek;
        let mut gains = self.unpack_loot(content, stage, settlement);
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

    fn offer_cards(&mut self, content: &Content, settlement: &Settlement) {
        let all: Vec<_> = content.arsenal().cards().iter().map(|card| card.id.clone()).collect();
        let mut cards = self.worthwhile(content, &all);
        Random::new(settlement.seed, Stream::Loot).shuffle(&mut cards);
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
