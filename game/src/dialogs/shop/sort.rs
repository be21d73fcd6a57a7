//! The orders that a shelf can be put in.

use super::{
    catalog::{Catalog, ShopEntry},
    text,
};
use crate::services::assets::{MessageKey, ShopTab};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    /// As they came.
    #[default]
    Arrival,
    Strength,
    /// By how they suit the round.
    Fit,
    Slot,
}

impl Sort {
    /// Empty for a tab that has only one order.
    pub fn of(tab: ShopTab) -> &'static [Self] {
        match tab {
            ShopTab::Weapons | ShopTab::Cards => &[Self::Arrival, Self::Strength, Self::Fit],
            ShopTab::Bag | ShopTab::Forge => &[Self::Arrival, Self::Strength, Self::Slot],
            _ => &[],
        }
    }

    pub fn next(self, tab: ShopTab) -> Self {
        let all = Self::of(tab);
        all.iter()
            .cycle()
            .skip_while(|&&it| it != self && all.contains(&self))
            .nth(1)
            .copied()
            .unwrap_or_default()
    }

    pub fn name(self) -> MessageKey {
        match self {
            Self::Arrival => text::SORT_ARRIVAL,
            Self::Strength => text::SORT_STRENGTH,
            Self::Fit => text::SORT_FIT,
            Self::Slot => text::SORT_SLOT,
        }
    }
}

impl Catalog<'_> {
    pub fn sort(&self, entries: &mut [ShopEntry]) {
        let (content, outfit) = (self.content, self.outfit);
        let rank = |&entry: &ShopEntry| match (self.view.sort, entry) {
            (Sort::Arrival, _) => (0, 0.0),
            _ if !self.owns(entry) => (u32::MAX, 0.0),
            (Sort::Slot, ShopEntry::Gear(it)) => {
                (1 + 8 * it.gear.wearer as u32 + it.gear.slot as u32, it.gear.worth(content.gear()))
            }
            (_, ShopEntry::Gear(it)) => (1, it.gear.worth(content.gear())),
            (Sort::Strength, ShopEntry::Card(it)) => (0, outfit.card_rank(content, it).into()),
            (Sort::Strength, ShopEntry::Weapon(it)) => (
                0,
                outfit
                    .weapon(content, it.id())
                    .map_or(0, |it| it.level.get() + u32::from(it.evolved))
                    .into(),
            ),
            (_, ShopEntry::Card(it)) => (0, content.fit(it.against, false, &self.roster)),
            (_, ShopEntry::Weapon(it)) => (0, content.fit(it.against, true, &self.roster)),
            _ => (0, 0.0),
        };
        entries.sort_by(|a, b| {
            let (a, b) = (rank(a), rank(b));
            a.0.cmp(&b.0).then(b.1.total_cmp(&a.1))
        });
    }
}
