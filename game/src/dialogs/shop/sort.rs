//! The orders that a shelf can be put in.

use super::text;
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
