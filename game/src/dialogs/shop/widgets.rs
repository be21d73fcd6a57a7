use crate::{
    services::assets::ShopTab,
    ui::{AnyWidget, Button, Icon, IconButton, Label, LabelButton, widgets},
};

/// The most that a page shows. A small window shows fewer.
pub const CELLS: usize = 24;
pub const SLOTS: usize = 8;
pub const MEASURES: usize = 8;

widgets! {
    struct ShopWidgets in "loadout", Fit::Panel {
        shop_body: AnyWidget,
        shop_portrait: Icon,
        loadout_title: Label,
        greeting: Label,
        loadout_purse: Icon,
        loadout_gold: Label,
        tabs: AnyWidget,
        wardens_tab: TabButton,
        cards_tab: TabButton,
        weapons_tab: TabButton,
        passives_tab: TabButton,
        souls_tab: TabButton,
        codex_tab: TabButton,
        help_tab: TabButton,
        story_tab: TabButton,
        consumables_tab: TabButton,
        forge_tab: TabButton,
        bag_tab: TabButton,
        worn_tab: TabButton,
        presets_tab: TabButton,
        relics_tab: TabButton,
        achievements_tab: TabButton,
        curses_tab: TabButton,
        grounds_tab: TabButton,
        blessings_tab: TabButton,
        stand: Icon,
        figure: Icon,
        slot: [SlotButton; SLOTS],
        foes: AnyWidget,
        foe: [FoeCell; 6],
        cell: [ShopCell; CELLS],
        footer: AnyWidget,
        sort: PictureButton,
        next_page: LabelButton,
        details: AnyWidget,
        preview_frame: AnyWidget,
        preview: Icon,
        preview_caption: Label,
        /// Holds the name and the description, and the next all else but the preview.
        entry_words: AnyWidget,
        entry_numbers: AnyWidget,
        entry_name: Label,
        entry_about: Label,
        steps: AnyWidget,
        step: [StepCell; 7],
        roles: AnyWidget,
        role: [PictureButton; 2],
        entry_next: Label,
        measure: [MeasureRow; MEASURES],
        entry_facts: Label,
        offers: AnyWidget,
        first_offer: LabelButton,
        second_offer: LabelButton,
        third_offer: LabelButton,
        loadout_close: IconButton,
    }
}

widgets! {
    struct TabButton(Button) {
        picture: Icon,
        label: Label,
        alert: AnyWidget,
    }
}

widgets! {
    struct PictureButton(Button) {
        picture: Icon,
        label: Label,
    }
}

widgets! {
    /// A place in the deck, on a mount or on a body.
    struct SlotButton(Button) {
        picture: Icon,
        rim: Icon,
    }
}

widgets! {
    struct FoeCell(AnyWidget) {
        picture: Icon,
        kind: Icon,
    }
}

widgets! {
    /// One of a weapon's levels.
    struct StepCell(AnyWidget) {
        picture: Icon,
        tick: AnyWidget,
    }
}

widgets! {
    struct MeasureRow(AnyWidget) {
        what: Label,
        before: Label,
        /// Up for better and down for worse.
        arrow: Icon,
        after: Label,
    }
}

widgets! {
    struct ShopCell(Button) {
        /// Holds the picture and the rim.
        face: AnyWidget,
        picture: Icon,
        rim: Icon,
        name: Label,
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
    pub fn tab(&self, tab: ShopTab) -> TabButton {
        match tab {
            ShopTab::Grounds => self.grounds_tab,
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
            ShopTab::Story => self.story_tab,
        }
    }

    pub fn offer_buttons(&self) -> [LabelButton; 3] {
        [self.first_offer, self.second_offer, self.third_offer]
    }
}
