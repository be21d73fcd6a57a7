use super::{
    actions::ShopAction,
    catalog::{Catalog, ShelfView, ShopBattle, ShopEntry},
    details::Details,
    facts::tab_title,
    kind::ShopKind,
    layout::{ShopLayout, ShopShape},
    orders::ask_or_give_order,
    preview::Preview,
    sort::Sort,
    text,
    widgets::ShopWidgets,
};
use crate::{
    context::Context,
    dialogs::story::StoryDialog,
    navigation::{ButtonRole, FocusTarget, Panel, PanelOptions, ToHunt, Transition, Update},
    services::assets::{ContentKey, Occasion, Picture, ShopTab, Sound, Sprite, Troupe},
    ui::{AnyWidget, Button, ButtonStyle, Ui, window_of},
};
use castle_rules::{Command, Demo, Order, RoundId, content::Gift};
use fyrox::core::algebra::Vector2;
use strum::IntoEnumIterator;

pub struct ShopDialog {
    widgets: ShopWidgets,
    kind: ShopKind,
    /// The one that the loadout is for.
    round: Option<RoundId>,
    battle: Option<ShopBattle>,
    /// Of the resident whose shop it is.
    portrait: Option<Sprite>,
    /// In interface pixels.
    window: Vector2<f32>,
    tab: ShopTab,
    view: ShelfView,
    /// An entry of the page that is shown. How many a page holds changes with the window.
    bookmark: usize,
    /// The entry whose details show. Without one, the tab is explained.
    selected: Option<usize>,
    /// What the selected entry was before the last order, if an order can move or remove it.
    selected_before: Option<Order>,
    preview: Option<Preview>,
}

impl ShopDialog {
    /// On the tab that is new or marked, if one is, and at the resident's good buy.
    pub fn new(kind: ShopKind, ctx: &mut Context) -> Self {
        let player = &ctx.player;
        let tabs = kind.tabs().iter().copied().filter(|&tab| player.has_tab(tab));
        let tab = tabs.min_by_key(|&tab| (!kind.is_new(tab, player), !kind.has_alert(tab, player)));
        let buy =
            player.good_buy(kind.tabs()).filter(|_| matches!(kind, ShopKind::Resident(_))).cloned();
        let mut shop = Self {
            widgets: ctx.layouts.widgets(),
            kind,
            round: None,
            battle: None,
            portrait: None,
            window: Vector2::zeros(),
            tab: kind.tabs()[0],
            view: ShelfView::default(),
            bookmark: 0,
            selected: None,
            selected_before: None,
            preview: None,
        };
        shop.open_tab(buy.as_ref().map(|(tab, _)| *tab).or(tab).unwrap_or(shop.tab), ctx);
        if let Some((_, order)) = buy {
            shop.find(ctx, |entry| entry.is_bought_by(&order));
        }
        shop
    }

    /// Shows a weapon or a card that has just been won. `None` for other gifts.
    pub fn of_gift(gift: &Gift, ctx: &mut Context) -> Option<Self> {
        let (tab, order) = match gift {
            Gift::Weapon(id) => (ShopTab::Weapons, Order::ToggleWeapon(id.clone())),
            Gift::Card(id) => (ShopTab::Cards, Order::ToggleCard(id.clone())),
            _ => return None,
        };
        let mut shop = Self { tab, ..Self::new(ShopKind::Gift, ctx) };
        shop.find(ctx, |entry| entry.identity().as_ref() == Some(&order));
        ctx.audio.play(Sound::Relic);
        shop.selected.map(|_| shop)
    }

    pub fn is_of_gift(&self) -> bool {
        self.kind == ShopKind::Gift
    }

    /// Of what a resident's mark stands for.
    pub fn picture_of<'a>((tab, order): &(ShopTab, Order), ctx: &'a Context) -> Option<&'a Sprite> {
        let catalog = Catalog::new(ShopKind::Loadout, None, None, ctx);
        let entry = catalog.entries(*tab).into_iter().find(|entry| entry.is_bought_by(order))?;
        Some(catalog.tile(entry).picture)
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
        Self { tab, bookmark: entry.unwrap_or(0), selected: entry, ..self }
    }

    pub fn catalog<'a>(&'a self, ctx: &'a Context) -> Catalog<'a> {
        Catalog {
            view: self.view,
            ..Catalog::new(self.kind, self.round, self.battle.as_ref(), ctx)
        }
    }

    fn selected_entry<'a>(&self, catalog: &Catalog<'a>) -> Option<ShopEntry<'a>> {
        catalog.entries(self.tab).get(self.selected?).copied()
    }

    fn layout(&self, window: Vector2<f32>, catalog: &Catalog) -> ShopLayout {
        self.layout_for(&catalog.entries(self.tab), window, catalog)
    }

    fn layout_for(
        &self,
        entries: &[ShopEntry],
        window: Vector2<f32>,
        catalog: &Catalog,
    ) -> ShopLayout {
        let entry = self.selected.and_then(|it| entries.get(it));
        ShopLayout::new(ShopShape {
            window,
            furniture: catalog.furniture(self.tab),
            entries: entries.len(),
            has_selection: entry.is_some(),
            has_offers: entry.is_some()
                || (0..3).any(|place| catalog.action(self.tab, None, place).is_some()),
            is_single: self.is_of_gift(),
        })
    }

    /// The first entry of the page, and how many a page holds.
    fn page(&self, layout: &ShopLayout, entries: usize) -> (usize, usize) {
        let size = layout.cells.len().max(1);
        (self.bookmark.min(entries.saturating_sub(1)) / size * size, size)
    }

    fn action_of(&self, button: Button, catalog: &Catalog) -> Option<ShopAction> {
        let place = self.widgets.offer_buttons().iter().position(|it| **it == button)?;
        catalog.action(self.tab, self.selected_entry(catalog), place)
    }

    /// Whoever has found a tab needs no guide to it.
    fn open_tab(&mut self, tab: ShopTab, ctx: &mut Context) {
        (self.tab, self.bookmark, self.selected, self.view) = (tab, 0, None, ShelfView::default());
        if self.kind.is_new(tab, &ctx.player) {
            ctx.player.mark_seen(
                tab.guide().map(ContentKey::Guide).into_iter().chain([ContentKey::ShopTab(tab)]),
            );
        }
    }

    fn select(&mut self, entry: usize, ctx: &mut Context) {
        (self.selected, self.selected_before, self.view.role) = (Some(entry), None, 0);
        if self.tab == ShopTab::Grounds && ctx.player.is_ground_open(entry as u32 + 1) {
            ctx.player.recent.ground = Some(entry as u32 + 1);
        }
    }

    /// Selects the first such entry, or none.
    fn find(&mut self, ctx: &Context, is_wanted: impl Fn(ShopEntry) -> bool) {
        self.selected = self.catalog(ctx).entries(self.tab).into_iter().position(is_wanted);
        self.bookmark = self.selected.unwrap_or(self.bookmark);
    }

    /// What is worn is not in the bag, so it is shown on its own tab where there is one.
    fn select_slot(&mut self, place: usize, ctx: &mut Context) {
        let catalog = self.catalog(ctx);
        let slots = catalog.slots(self.tab, ShopEntry::wearer(self.selected_entry(&catalog)));
        let Some(identity) = slots.get(place).and_then(|&it| it?.identity()) else {
            return ctx.toasts.show_now(ctx.strings().get(text::HINT_FREE_SLOT));
        };
        if self.tab == ShopTab::Bag {
            self.open_tab(ShopTab::Worn, ctx);
        }
        (self.selected_before, self.view.role) = (None, 0);
        self.find(ctx, |entry| entry.identity().as_ref() == Some(&identity));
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
            ShopAction::Read(id) => {
                let page = ctx.assets.story.pages.iter().find(|it| it.id == id).cloned();
                page.map_or(Transition::Stay, |page| StoryDialog::open(page, false, ctx))
            }
            ShopAction::Order(order) => {
                if let ShopKind::Resident(trade) = self.kind
                    && is_custom(&order, ctx)
                {
                    ctx.player.talk_to(&ctx.assets.story, trade, Occasion::Bought);
                }
                self.selected_before = self.identity(ctx);
                let question = ask_or_give_order(order, ctx);
                self.keep_selection(ctx);
                question
            }
        }
    }

    fn identity(&self, ctx: &Context) -> Option<Order> {
        self.selected_entry(&self.catalog(ctx))?.identity()
    }

    /// The selection follows an entry that moves. What has slid into a vanished one's place must not
    /// be taken for it.
    fn keep_selection(&mut self, ctx: &Context) {
        self.preview = None;
        if let Some(before) =
            self.selected_before.clone().filter(|it| self.identity(ctx).as_ref() != Some(it))
        {
            self.find(ctx, |entry| entry.identity().as_ref() == Some(&before));
        }
    }

    fn renew_preview(&mut self, ctx: &Context) {
        let catalog = self.catalog(ctx);
        let exhibits =
            self.selected_entry(&catalog).map(|it| catalog.exhibits(it)).unwrap_or_default();
        if self.preview.as_ref().is_some_and(|it| it.exhibits == exhibits) {
            return;
        }
        let round = self.round.unwrap_or_else(|| catalog.outfit.frontier(ctx.campaign()));
        let demo = |it| {
            Demo::new(catalog.content, round, ctx.player.difficulty, &catalog.loadout, it).ok()
        };
        let demos =
            exhibits.iter().map(demo).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
        self.preview = demos.map(|demos| Preview::new(exhibits, demos));
    }

    /// In a narrow or low window the details cover the shelf, and closing them comes first.
    fn close(&mut self, ctx: &Context) -> Transition {
        if self.is_of_gift() || self.layout(self.window, &self.catalog(ctx)).has_shelf {
            return Transition::Close;
        }
        self.selected = None;
        Transition::ResetFocus
    }

    fn present_header(&self, layout: &ShopLayout, title: String, ui: &mut Ui, catalog: &Catalog) {
        let (w, player, strings) = (&self.widgets, &catalog.ctx.player, catalog.strings);
        let title = match (self.kind, self.tab) {
            (ShopKind::Gift, ShopTab::Weapons) => strings.get(text::SHOP_NEW_WEAPON),
            (ShopKind::Gift, _) => strings.get(text::SHOP_NEW_CARD),
            _ => title,
        };
        ui.text(w.loadout_title, title);
        ui.picture(w.shop_portrait, self.portrait.as_ref().filter(|_| layout.is_wide));
        let is_here =
            |(trade, _): &&(_, String)| self.kind == ShopKind::Resident(*trade) && layout.is_wide;
        let remark = player.gossip.latest.as_ref().filter(is_here);
        ui.text(w.greeting, remark.map(|(_, key)| strings.label(key)).unwrap_or_default());
        let gold = self.battle.as_ref().map_or(player.profile().gold(), |it| it.gold);
        let (purse, amount) = match self.tab {
            ShopTab::Blessings | ShopTab::Curses => {
                (Picture::IconHonbaek, catalog.outfit.honbaek(catalog.content))
            }
            _ => (Picture::IconCoin, gold),
        };
        ui.picture(w.loadout_purse, &catalog.ctx.assets.art[purse]);
        ui.text(w.loadout_gold, amount);
        let is_back = !layout.has_shelf && !self.is_of_gift();
        let icon = if is_back { Picture::IconLeft } else { Picture::IconClose };
        ui.picture(w.loadout_close.picture, &catalog.ctx.assets.art[icon]);
    }

    fn present_tabs(&self, layout: &ShopLayout, ui: &mut Ui, ctx: &Context) {
        const PLAIN: Vector2<f32> = Vector2::new(45.0, 46.0);
        const NAMED: f32 = 146.0;
        let is_shown =
            |tab| tab == self.tab || self.kind.tabs().contains(&tab) && ctx.player.has_tab(tab);
        let has_names = layout.tabs_width()
            >= NAMED * ShopTab::iter().filter(|&it| is_shown(it)).count() as f32;
        ui.show(self.widgets.tabs, layout.has_shelf);
        for tab in ShopTab::iter() {
            let button = self.widgets.tab(tab);
            ui.show(*button, is_shown(tab));
            ui.resize(*button, if has_names { Vector2::new(NAMED, PLAIN.y) } else { PLAIN });
            ui.show(button.label, has_names);
            ui.show(button.alert, tab != self.tab && self.kind.has_alert(tab, &ctx.player));
            ui.choose(*button, tab == self.tab);
        }
        ui.picture(self.widgets.grounds_tab.picture, &ctx.assets.art[Picture::EmblemHunt]);
    }

    fn is_waiting(&self, index: usize, catalog: &Catalog) -> bool {
        self.tab == ShopTab::Bag && index >= catalog.content.items().bag_slots()
    }

    fn present_shelf<'a>(
        &self,
        entries: &[ShopEntry<'a>],
        layout: &ShopLayout,
        ui: &mut Ui,
        catalog: &Catalog<'a>,
    ) {
        let (w, (first, size)) = (&self.widgets, self.page(layout, entries.len()));
        for (place, cell) in w.cell.into_iter().enumerate() {
            let shown = layout.cells.get(place).zip(entries.get(first + place));
            ui.place(*cell, shown.map(|(area, _)| *area));
            let Some((area, &entry)) = shown else { continue };
            ui.choose(*cell, Some(first + place) == self.selected);
            catalog.present_cell(
                cell,
                entry,
                self.is_waiting(first + place, catalog),
                area.size,
                ui,
            );
        }
        ui.place(w.footer, layout.footer);
        let pages = entries.len().div_ceil(size);
        ui.optional_text(
            *w.next_page,
            w.next_page.label,
            (pages > 1).then(|| format!("{}/{pages}", first / size + 1)),
        );
        let sort = (!Sort::of(self.tab).is_empty() && entries.len() > 2)
            .then(|| catalog.strings.get(self.view.sort.name()));
        ui.optional_text(*w.sort, w.sort.label, sort);
        ui.picture(w.sort.picture, &catalog.ctx.assets.art[Picture::ToolSort]);
    }
}

/// Whether a resident would thank the player for it.
fn is_custom(order: &Order, ctx: &Context) -> bool {
    match order {
        Order::ChooseWarden(_) | Order::ChooseSoul(_) | Order::Evolve(_) => true,
        Order::ToggleCurse(id) => !ctx.player.loadout(RoundId::FIRST).curses.contains(id),
        _ => ctx.player.outfit().cost(&ctx.assets.content, order).price() > 0,
    }
}

impl Panel for ShopDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { is_unasked: self.is_of_gift(), ..Default::default() }
    }

    fn troupe(&self, ctx: &Context) -> Troupe {
        match (&self.preview, self.tab) {
            (Some(preview), _) => preview.troupe(),
            (_, ShopTab::Codex) => {
                let species = self.selected.and_then(|it| ctx.assets.content.bestiary().get(it));
                species.map(|it| it.id.to_string()).into_iter().collect()
            }
            _ => Troupe::new(),
        }
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        self.window = window_of(update.ui, self.widgets.root);
        self.renew_preview(ctx);
        if let Some(preview) = &mut self.preview {
            preview.advance(update.dt);
        }
        Transition::Stay
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, catalog) = (&self.widgets, &self.catalog(ctx));
        let entries = catalog.entries(self.tab);
        let layout = self.layout_for(&entries, window_of(ui.0, w.root), catalog);
        let entry = self.selected.and_then(|index| entries.get(index).copied());
        ui.resize(w.shop_body, layout.body);
        self.present_header(&layout, tab_title(catalog, self.tab, &entries), ui, catalog);
        self.present_tabs(&layout, ui, ctx);
        self.present_shelf(&entries, &layout, ui, catalog);
        catalog.present_slots(self.tab, entry, &layout, w, ui);

        ui.place(w.details, layout.details);
        if let Some(columns) = layout.detail_columns() {
            let is_waiting = self.selected.is_some_and(|index| self.is_waiting(index, catalog));
            let preview = self.preview.as_ref();
            Details {
                widgets: w,
                catalog,
                tab: self.tab,
                entry,
                is_waiting,
                preview,
                portrait: self.portrait.as_ref(),
            }
            .present(columns, ui);
        }
        ui.place(w.offers, layout.offers);
        for (place, button) in w.offer_buttons().into_iter().enumerate() {
            let action = catalog.action(self.tab, entry, place);
            ui.show(*button, action.is_some());
            let Some(action) = action else { continue };
            let (caption, style) = catalog.caption(&action, entry);
            ui.text(button.label, caption);
            ui.style(*button, catalog.refusal(&action).map_or(style, |_| ButtonStyle::Disabled));
        }
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let (w, catalog) = (self.widgets, self.catalog(ctx));
        let (count, layout) = (catalog.entries(self.tab).len(), self.layout(self.window, &catalog));
        let (first, size) = self.page(&layout, count);
        if let Some(action) = self.action_of(button, &catalog) {
            return self.take(action, ctx);
        } else if let Some(tab) = ShopTab::iter().find(|&tab| *w.tab(tab) == button) {
            self.open_tab(tab, ctx);
        } else if let Some(cell) = w.cell.iter().position(|cell| **cell == button) {
            self.select(first + cell, ctx);
            self.bookmark = first + cell;
        } else if let Some(place) = w.slot.iter().position(|slot| **slot == button) {
            self.select_slot(place, ctx);
        } else if let Some(place) = w.role.iter().position(|role| **role == button) {
            self.view.role = place;
        } else if button == *w.sort {
            (self.view.sort, self.bookmark, self.selected) =
                (self.view.sort.next(self.tab), 0, None);
        } else if button == *w.next_page {
            (self.bookmark, self.selected) =
                (if first + size < count { first + size } else { 0 }, None);
        } else if button == *w.loadout_close {
            return self.close(ctx);
        }
        match layout.has_shelf == self.layout(self.window, &self.catalog(ctx)).has_shelf {
            true => Transition::Stay,
            false => Transition::ResetFocus,
        }
    }

    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        let catalog = self.catalog(ctx);
        catalog.refusal(&self.action_of(button, &catalog)?)
    }

    fn role_of(&self, button: Button, ctx: &Context) -> ButtonRole {
        match self.action_of(button, &self.catalog(ctx)) {
            Some(ShopAction::Order(Order::BuyItem(_))) => ButtonRole::Repeating,
            _ if [*self.widgets.next_page, *self.widgets.sort].contains(&button) => {
                ButtonRole::Repeating
            }
            _ => ButtonRole::Single,
        }
    }

    fn first_focus(&self, ctx: &Context) -> Option<FocusTarget> {
        let (w, catalog) = (&self.widgets, self.catalog(ctx));
        let (count, layout) = (catalog.entries(self.tab).len(), self.layout(self.window, &catalog));
        Some(FocusTarget::Button(match self.kind {
            ShopKind::Hunt if self.tab == ShopTab::Grounds => *w.third_offer,
            _ if count == 0 || !layout.has_shelf => *w.loadout_close,
            _ => *w.cell[self.bookmark.min(count - 1) - self.page(&layout, count).0],
        }))
    }

    fn back(&mut self, ctx: &mut Context) -> Transition {
        self.close(ctx)
    }

    fn uncover(&mut self, ctx: &mut Context) {
        self.keep_selection(ctx);
    }
}
