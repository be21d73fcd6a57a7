use super::{
    actions::ShopAction,
    catalog::{Catalog, ShopBattle, ShopEntry},
    facts::{describe, tab_title},
    kind::ShopKind,
    orders::ask_or_give_order,
    text,
    widgets::{CELLS, ShopWidgets},
};
use crate::{
    context::Context,
    navigation::{ButtonRole, FocusTarget, Panel, ToHunt, Transition},
    services::assets::{ContentKey, Picture, ShopTab, Sprite},
    ui::{AnyWidget, Button, ButtonStyle, Ui},
};
use castle_rules::{Command, Order, RoundId};
use strum::IntoEnumIterator;

pub struct ShopDialog {
    widgets: ShopWidgets,
    kind: ShopKind,
    /// The one that the loadout is for.
    round: Option<RoundId>,
    battle: Option<ShopBattle>,
    /// Of the resident whose shop it is.
    portrait: Option<Sprite>,
    tab: ShopTab,
    page: usize,
    /// The entry whose details show. Without one, the tab is explained.
    selected: Option<usize>,
    /// What the selected entry was before the last order, if an order can move or remove it.
    selected_before: Option<Order>,
}

impl ShopDialog {
    /// On the tab that is new or marked, if one is.
    pub fn new(kind: ShopKind, ctx: &mut Context) -> Self {
        let player = &ctx.player;
        let tabs = kind.tabs().iter().copied().filter(|&tab| player.has_tab(tab));
        let tab = tabs.min_by_key(|&tab| (!kind.is_new(tab, player), !kind.has_alert(tab, player)));
        let mut shop = Self {
            widgets: ctx.layouts.widgets(),
            kind,
            round: None,
            battle: None,
            portrait: None,
            tab: kind.tabs()[0],
            page: 0,
            selected: None,
            selected_before: None,
        };
        shop.open_tab(tab.unwrap_or(shop.tab), ctx);
        shop
    }

    pub fn for_round(self, round: Option<RoundId>) -> Self {
        Self { round, ..self }
    }

    pub fn over_battle(self, battle: ShopBattle) -> Self {
        Self { battle: Some(battle), ..self }
    }

    pub fn with_portrait(self, portrait: Sprite) -> Self {
        Self { portrait: Some(portrait), ..self }
    }

    /// With this entry of the tab selected.
    pub fn at(self, tab: ShopTab, entry: Option<usize>) -> Self {
        Self { tab, page: entry.unwrap_or(0) / CELLS, selected: entry, ..self }
    }

    pub fn catalog<'a>(&'a self, ctx: &'a Context) -> Catalog<'a> {
        Catalog::new(self.kind, self.round, self.battle.as_ref(), ctx)
    }

    fn selected_entry<'a>(&self, catalog: &Catalog<'a>) -> Option<ShopEntry<'a>> {
        catalog.entries(self.tab).get(self.selected?).copied()
    }

    fn action_of(&self, button: Button, catalog: &Catalog) -> Option<ShopAction> {
        let place = self.widgets.offers().iter().position(|it| **it == button)?;
        catalog.action(self.tab, self.selected_entry(catalog), place)
    }

    /// Whoever has found a tab needs no guide to it.
    fn open_tab(&mut self, tab: ShopTab, ctx: &mut Context) {
        (self.tab, self.page, self.selected) = (tab, 0, None);
        if self.kind.is_new(tab, &ctx.player) {
            ctx.player.mark_seen(
                tab.guide().map(ContentKey::Guide).into_iter().chain([ContentKey::ShopTab(tab)]),
            );
        }
    }

    fn select(&mut self, entry: usize, ctx: &mut Context) {
        (self.selected, self.selected_before) = (Some(entry), None);
        if self.tab == ShopTab::Grounds && ctx.player.is_ground_open(entry as u32 + 1) {
            ctx.player.recent.ground = Some(entry as u32 + 1);
        }
    }

    fn pages(&self, ctx: &Context) -> usize {
        self.catalog(ctx).entries(self.tab).len().div_ceil(CELLS).max(1)
    }

    fn take(&mut self, action: ShopAction, ctx: &mut Context) -> Transition {
        match action {
            ShopAction::Hunt(_) => Transition::go(ToHunt::on(ctx.player.next_ground(), ctx)),
            ShopAction::Use(id) => match self.catalog(ctx).supply_of(&id) {
                Some(supply) => {
                    Transition::Command(Command::Use(supply as u8)).then(Transition::CloseAll)
                }
                None => Transition::Stay,
            },
            ShopAction::Order(order) => {
                self.selected_before = self.identity(ctx);
                let question = ask_or_give_order(order, ctx);
                self.keep_selection(ctx);
                question
            }
        }
    }

    /// For the entries that an order can move or remove: the order that would drop it.
    fn identity(&self, ctx: &Context) -> Option<Order> {
        match self.selected_entry(&self.catalog(ctx))? {
            ShopEntry::Gear(it) => Some(Order::DropGear(it.id)),
            ShopEntry::Stack(it, count) => Some(Order::DropItems(it.id.clone(), count)),
            _ => None,
        }
    }

    /// What has slid into a vanished entry's place must not be taken for it.
    fn keep_selection(&mut self, ctx: &Context) {
        if self.selected_before.is_some() && self.identity(ctx) != self.selected_before {
            self.selected = None;
        }
        self.page = self.page.min(self.pages(ctx) - 1);
    }

    fn present_tabs(&self, ui: &mut Ui, ctx: &Context) {
        for tab in ShopTab::iter() {
            let (button, alert) = self.widgets.tab(tab);
            ui.show(button, self.kind.tabs().contains(&tab) && ctx.player.has_tab(tab));
            ui.show(alert, tab != self.tab && self.kind.has_alert(tab, &ctx.player));
            ui.choose(button, tab == self.tab);
        }
        ui.picture(self.widgets.grounds_tab.picture, &ctx.assets.art[Picture::EmblemHunt]);
    }

    fn present_purse(&self, ui: &mut Ui, catalog: &Catalog) {
        let gold = self.battle.as_ref().map_or(catalog.ctx.player.profile().gold(), |it| it.gold);
        let (purse, amount) = match self.tab {
            ShopTab::Blessings | ShopTab::Curses => {
                (Picture::IconHonbaek, catalog.outfit.honbaek(catalog.content))
            }
            _ => (Picture::IconCoin, gold),
        };
        ui.picture(self.widgets.loadout_purse, &catalog.ctx.assets.art[purse]);
        ui.text(self.widgets.loadout_gold, amount);
    }

    fn present_details<'a>(
        &self,
        entry: Option<ShopEntry<'a>>,
        is_waiting: bool,
        ui: &mut Ui,
        catalog: &Catalog<'a>,
    ) {
        let (w, strings, tab) = (&self.widgets, catalog.strings, ContentKey::ShopTab(self.tab));
        let [name, mut about, facts] = match (entry, self.kind) {
            (Some(entry), _) => describe(catalog, entry, self.tab),
            (None, ShopKind::Resident(trade)) => [
                strings.name(ContentKey::Resident(trade)),
                strings.greeting(trade, catalog.ctx.player.recent.greeting),
                strings.about(tab),
            ],
            (None, _) => [strings.name(tab), strings.about(tab), String::new()],
        };
        if is_waiting {
            about = strings.get(text::FACT_WAITING);
        }
        let picture = match entry {
            // These have too much to say to leave room for a picture.
            Some(ShopEntry::Help(_) | ShopEntry::Gear(_) | ShopEntry::Outfit(_)) => None,
            Some(ShopEntry::Preset(_) | ShopEntry::Slot(..)) => None,
            Some(entry) => Some(catalog.tile(entry).picture),
            None => self.portrait.as_ref(),
        };
        ui.picture(w.entry_portrait, picture);
        ui.text(w.entry_name, name);
        ui.text(w.entry_about, about);
        ui.optional_text(w.entry_facts, w.entry_facts, (!facts.is_empty()).then_some(facts));
    }
}

impl Panel for ShopDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, catalog) = (&self.widgets, &self.catalog(ctx));
        let entries = catalog.entries(self.tab);
        ui.text(w.loadout_title, tab_title(catalog, self.tab, &entries));
        self.present_tabs(ui, ctx);
        self.present_purse(ui, catalog);
        let pages = entries.len().div_ceil(CELLS);
        ui.optional_text(
            *w.next_page,
            w.next_page.label,
            (pages > 1).then(|| format!("{}/{pages}", self.page + 1)),
        );

        let is_waiting =
            |index| self.tab == ShopTab::Bag && index >= catalog.content.items().bag_slots();
        for (cell, index) in w.cell.into_iter().zip(self.page * CELLS..) {
            ui.show(*cell, index < entries.len());
            if let Some(&entry) = entries.get(index) {
                ui.choose(*cell, Some(index) == self.selected);
                catalog.present_cell(cell, entry, is_waiting(index), ui);
            }
        }

        let entry = self.selected.and_then(|index| entries.get(index).copied());
        self.present_details(entry, self.selected.is_some_and(is_waiting), ui, catalog);
        for (place, button) in w.offers().into_iter().enumerate() {
            let action = catalog.action(self.tab, entry, place);
            ui.show(*button, action.is_some());
            let Some(action) = action else { continue };
            let (caption, style) = catalog.caption(&action, entry);
            ui.text(button.label, caption);
            ui.style(*button, catalog.refusal(&action).map_or(style, |_| ButtonStyle::Disabled));
        }
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let w = self.widgets;
        if let Some(action) = self.action_of(button, &self.catalog(ctx)) {
            return self.take(action, ctx);
        } else if let Some(tab) = ShopTab::iter().find(|&tab| w.tab(tab).0 == button) {
            self.open_tab(tab, ctx);
        } else if let Some(cell) = w.cell.iter().position(|cell| **cell == button) {
            self.select(self.page * CELLS + cell, ctx);
        } else if button == *w.next_page {
            (self.page, self.selected) = ((self.page + 1) % self.pages(ctx), None);
        } else if button == w.loadout_close {
            return Transition::Close;
        }
        Transition::Stay
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        let catalog = self.catalog(ctx);
        catalog.refusal(&self.action_of(button, &catalog)?)
    }

    fn role_of(&self, button: Button, ctx: &Context) -> ButtonRole {
        match self.action_of(button, &self.catalog(ctx)) {
            Some(ShopAction::Order(Order::BuyItem(_))) => ButtonRole::Repeating,
            _ if button == *self.widgets.next_page => ButtonRole::Repeating,
            _ => ButtonRole::Single,
        }
    }

    fn first_focus(&self, ctx: &Context) -> Option<FocusTarget> {
        Some(FocusTarget::Button(match self.kind {
            ShopKind::Hunt => *self.widgets.third_offer,
            _ if self.catalog(ctx).entries(self.tab).is_empty() => self.widgets.loadout_close,
            _ => *self.widgets.cell[0],
        }))
    }

    fn uncover(&mut self, ctx: &mut Context) {
        self.keep_selection(ctx);
    }
}
