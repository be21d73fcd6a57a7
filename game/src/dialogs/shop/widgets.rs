use crate::{
    services::assets::ShopTab,
    ui::{AlertButton, AlertIconButton, AnyWidget, Button, Icon, Label, LabelButton, widgets},
};

pub const CELLS: usize = 18;

widgets! {
    struct ShopWidgets in "loadout", Fit::Panel {
        loadout_title: Label,
        wardens_tab: AlertButton,
        cards_tab: AlertButton,
        weapons_tab: AlertButton,
        passives_tab: AlertButton,
        souls_tab: AlertButton,
        codex_tab: AlertButton,
        help_tab: AlertButton,
        consumables_tab: AlertButton,
        forge_tab: AlertButton,
        bag_tab: AlertButton,
        worn_tab: AlertButton,
        presets_tab: AlertButton,
        relics_tab: AlertButton,
        achievements_tab: AlertButton,
        curses_tab: AlertButton,
        grounds_tab: AlertIconButton,
        blessings_tab: AlertButton,
        entry_portrait: Icon,
        loadout_purse: Icon,
        cell: [ShopCell; CELLS],
        entry_name: Label,
        entry_about: Label,
        entry_facts: Label,
        first_offer: LabelButton,
        second_offer: LabelButton,
        third_offer: LabelButton,
        loadout_gold: Label,
        next_page: LabelButton,
        loadout_close: Button,
    }
}

widgets! {
    struct ShopCell(Button) {
        picture: Icon,
        rim: Icon,
        badge: AnyWidget,
        badge_text: Label,
        tick: AnyWidget,
        alert: AnyWidget,
        /// Whether it suits the round.
        matchup: Icon,
        /// Holds the label.
        price: AnyWidget,
        label: Label,
    }
}

impl ShopWidgets {
    /// Its button, and the mark on that.
    pub fn tab(&self, tab: ShopTab) -> (Button, AnyWidget) {
        let button = match tab {
            ShopTab::Grounds => return (*self.grounds_tab, self.grounds_tab.alert),
            ShopTab::Wardens => self.wardens_tab,
            ShopTab::Cards => self.cards_tab,
            ShopTab::Weapons => self.weapons_tab,
            ShopTab::Passives => self.passives_tab,
            ShopTab::Souls => self.souls_tab,
            ShopTab::Consumables => self.consumables_tab,
            ShopTab::Forge => self.forge_tab,
            ShopTab::Bag => self.bag_tab,
            ShopTab::Worn => self.worn_tab,
            ShopTab::Presets => self.presets_tab,
            ShopTab::Relics => self.relics_tab,
            ShopTab::Codex => self.codex_tab,
            ShopTab::Achievements => self.achievements_tab,
            ShopTab::Curses => self.curses_tab,
            ShopTab::Blessings => self.blessings_tab,
            ShopTab::Help => self.help_tab,
        };
        (*button, button.alert)
    }

    pub fn offers(&self) -> [LabelButton; 3] {
        [self.first_offer, self.second_offer, self.third_offer]
    }
}
