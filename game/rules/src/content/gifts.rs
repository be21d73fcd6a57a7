//! What the first clear of a round hands over.

use super::Content;
use crate::{CardId, RoundId, SoulId, WardenId, WeaponId, WorkId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gift {
    Weapon(WeaponId),
    Card(CardId),
    Warden(WardenId),
    Soul(SoulId),
    Work(WorkId),
}

impl Content {
    /// Each with the round that gives it. What changes a fight most comes first.
    pub fn gifts(&self) -> impl Iterator<Item = (RoundId, Gift)> {
        let arsenal = self.arsenal();
        let weapons = arsenal.weapons().iter();
        let (cards, wardens) = (arsenal.cards().iter(), arsenal.wardens().iter());
        (weapons.filter_map(|it| Some((it.after?, Gift::Weapon(it.id().clone())))))
            .chain(cards.filter_map(|it| Some((it.after?, Gift::Card(it.id.clone())))))
            .chain(wardens.filter_map(|it| Some((it.after?, Gift::Warden(it.id.clone())))))
            .chain(arsenal.souls().iter().map(|it| (it.after, Gift::Soul(it.id.clone()))))
            .chain(self.rewards.castle.iter().map(|it| (it.after, Gift::Work(it.id.clone()))))
            .map(|(after, gift)| (self.campaign.milestone(after), gift))
    }

    pub fn gifts_of(&self, round: RoundId) -> impl Iterator<Item = Gift> {
        self.gifts().filter(move |(after, _)| *after == round).map(|(_, gift)| gift)
    }
}
