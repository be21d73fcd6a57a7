//! A player's dealings with the shrine, the reaper and the shop.

use super::{Denial, Profile, Tally};
use crate::{
    BlessingId, CardId, Content, CurseId, Difficulty, Fixed, RoundId,
    content::{Blessing, Card, Stat},
    require,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct House {
    /// For each, the honbaek that was paid for each rank. A respec gives that back.
    pub blessings: BTreeMap<BlessingId, Vec<Tally>>,
    pub curses: BTreeSet<CurseId>,
    /// Honbaek that did not come from stars.
    pub gifts: Tally,
    pub has_shopped: bool,
}

impl Profile {
    /// What can be spent.
    pub fn honbaek(&self, content: &Content) -> u32 {
        let paid = self.house.blessings.values().flatten().map(|paid| paid.get());
        self.honbaek_earned(content).saturating_sub(paid.fold(0, u32::saturating_add))
    }

    /// Worked out from the stars, so that those won before the shrine opened count too.
    pub(super) fn honbaek_earned(&self, content: &Content) -> u32 {
        let mut earned = self.house.gifts;
        for difficulty in Difficulty::REWARDED {
            for plan in content.campaign().plans() {
                earned.add(self.honbaek_paid_by(content, plan.id, difficulty));
            }
        }
        earned.get()
    }

    fn honbaek_paid_by(&self, content: &Content, round: RoundId, difficulty: Difficulty) -> u32 {
        let rewards = content.rewards();
        let paid = difficulty.shares_rewards_with().iter().filter_map(|&difficulty| {
            let best = self.best(content.campaign(), round, difficulty)?;
            let rate = Stat::Honbaek.under(rewards.hardship(difficulty).map(|it| &it.perk));
            let plain = Fixed::from(best.stars.get() * rewards.honbaek_per_star.get()) * rate;
            Some(plain.floor().max(best.honbaek.get()))
        });
        paid.max().unwrap_or(0)
    }

    /// What a three-star clear would pay now: its worth under today's curses, less the round's best.
    pub fn honbaek_on_offer(
        &self,
        content: &Content,
        round: RoundId,
        difficulty: Difficulty,
    ) -> u32 {
        const STARS: u32 = 3;
        let boons = self.loadout(content, round).boons(content, difficulty).unwrap_or_default();
        let plain = STARS * content.rewards().honbaek_per_star.get();
        let worth = (Fixed::from(plain) * Stat::Honbaek.under(&boons)).floor();
        let paid = self.honbaek_paid_by(content, round, difficulty);
        if difficulty == Difficulty::Classic { 0 } else { worth.saturating_sub(paid) }
    }

    pub fn blessing_rank(&self, blessing: &Blessing) -> u32 {
        let bought = self.house.blessings.get(&blessing.id).map_or(0, Vec::len);
        bought.min(blessing.prices.len()) as u32
    }

    /// `None` at the top rank.
    pub(super) fn blessing_price(&self, content: &Content, id: &BlessingId) -> Option<u32> {
        let blessing = content.hub().blessing(id)?;
        blessing.prices.get(self.blessing_rank(blessing) as usize).map(|price| price.get())
    }

    pub(super) fn bless(
        &mut self,
        content: &Content,
        id: &BlessingId,
        price: u32,
    ) -> Result<(), Denial> {
        let is_offered = self.unlocks(content).shrine && self.blessing_price(content, id).is_some();
        require(is_offered, Denial::Unavailable)?;
        require(self.honbaek(content) >= price, Denial::NoHonbaek)?;
        self.house.blessings.entry(id.clone()).or_default().push(Tally::clamped(price));
        Ok(())
    }

    pub(super) fn toggle_curse(&mut self, content: &Content, id: &CurseId) -> Result<(), Denial> {
        require(
            self.unlocks(content).curses && content.hub().curse(id).is_some(),
            Denial::Unavailable,
        )?;
        if !self.house.curses.remove(id) {
            self.house.curses.insert(id.clone());
        }
        Ok(())
    }

    /// Of the card, or of its next rank. `None` if that is not sold.
    pub fn card_price(&self, content: &Content, id: &CardId) -> Option<u32> {
        let (arsenal, rewards) = (content.arsenal(), content.rewards());
        let listed = |card: &Card| match self.card_rank(content, card) {
            0 => card.after.is_none().then_some(card.price.get()),
            rank if rank >= rewards.top_card_rank() => None,
            rank => rewards.card_rank_prices.get(rank as usize - 1).map(|it| it.get()),
        };
        // Until the first purchase, the cheapest costs no more than the player has.
        let wares = arsenal.cards().iter().filter_map(|card| Some((listed(card)?, &card.id)));
        let is_welcome = !self.house.has_shopped
            && self.unlocks(content).hub
            && wares.min_by_key(|(price, _)| *price).is_some_and(|(_, cheapest)| cheapest == id);
        let price = listed(arsenal.card(id)?)?;
        Some(if is_welcome { price.min(self.gold()) } else { price })
    }
}
