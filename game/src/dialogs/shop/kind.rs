use crate::services::{
    assets::{ContentKey, ShopTab, Trade},
    player::Player,
};

/// Where the panel was opened, which decides its tabs and whether things are sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShopKind {
    Loadout,
    Bag,
    Help,
    Hunt,
    Resident(Trade),
    /// It shows only a weapon or a card that has just been won.
    Gift,
}

/// Those that a resident adds after the hub has opened, each with a guide that points the way.
const LATE_TABS: [ShopTab; 4] =
    [ShopTab::Passives, ShopTab::Consumables, ShopTab::Curses, ShopTab::Blessings];

impl ShopKind {
    pub fn tabs(self) -> &'static [ShopTab] {
        use ShopTab::*;
        match self {
            Self::Loadout => &[Weapons, Cards, Wardens, Passives, Souls, Bag, Codex],
            Self::Gift => &[Weapons, Cards],
            Self::Bag => &[Bag, Worn, Relics],
            Self::Help => &[Help, Codex],
            Self::Hunt => &[Grounds, Wardens, Souls, Cards, Curses],
            Self::Resident(trade) => trade.tabs(),
        }
    }

    pub fn is_new(self, tab: ShopTab, player: &Player) -> bool {
        matches!(self, Self::Resident(_))
            && LATE_TABS.contains(&tab)
            && player.has_tab(tab)
            && !player.has_seen(ContentKey::ShopTab(tab))
    }

    /// Whether the tab is marked: for being new, or for holding something better.
    pub fn has_alert(self, tab: ShopTab, player: &Player) -> bool {
        match self {
            Self::Resident(_) => self.is_new(tab, player) || player.good_buy(&[tab]).is_some(),
            _ => tab == ShopTab::Bag && player.has_better_gear,
        }
    }
}
