//! The frame round the Grove: its tally, its toolbar and its one panel.

use super::{
    pages::{PageContent, PageSource, ROW},
    paint::party_color,
    state::{GroveAction, GrovePage, GroveState},
    text,
};
use crate::{
    services::assets::Picture,
    ui::{
        AlertIconButton, AnyWidget, Button, ButtonStyle, Fit, Icon, IconButton, Label, LabelButton,
        Ui, clock_text, widgets, window_of,
    },
};
use castle_rules::grove::{GroveCommand, Odds};
use fyrox::{
    core::algebra::{Matrix3, Vector2},
    graph::SceneGraph,
    gui::{UserInterface, text::Text},
};

/// In interface pixels, between the parts and round them.
const GAP: f32 = 5.0;
const TOOL_HEIGHT: f32 = 60.0;
/// The height of the fullest page, with text of the usual size.
const MOST_OF_A_PAGE: f32 = 296.0;
/// What a strip's tally, panel and corner take of the toolbar's row.
const BESIDE_TOOLS: f32 = 640.0;

widgets! {
    struct GroveWidgets in "grove", Fit::Panel {
        grove_tally: AnyWidget,
        grove_mana: Label,
        grove_mana_icon: Icon,
        grove_folk: Label,
        grove_folk_icon: Icon,
        grove_tier: Label,
        grove_tier_icon: Icon,
        grove_flag: Icon,
        grove_party: Label,
        grove_corner: AnyWidget,
        grove_options: IconButton,
        grove_strip: IconButton,
        grove_leave: IconButton,
        grove_tools: AnyWidget,
        grove_recruit: PricedButton,
        grove_widen: PricedButton,
        grove_parties: IconButton,
        grove_build: IconButton,
        grove_waves: AlertIconButton,
        grove_store: IconButton,
        grove_log: IconButton,
        grove_panel: AnyWidget,
        grove_title: Label,
        grove_close: Button,
        grove_first_row: AnyWidget,
        grove_second_row: AnyWidget,
        grove_facts: Label,
        grove_choices: AnyWidget,
        grove_cell: [GroveCell; 2 * ROW],
        grove_choice: [LabelButton; 2],
        grove_goal: GoalButton,
        grove_hand: AnyWidget,
    }
}

widgets! {
    struct GoalButton(Button) {
        picture: Icon,
        label: Label,
    }
}

widgets! {
    struct PricedButton(Button) {
        picture: Icon,
        badge_text: Label,
    }
}

widgets! {
    struct GroveCell(Button) {
        picture: Icon,
        badge: AnyWidget,
        badge_text: Label,
        tick: AnyWidget,
        /// Holds the label.
        price: AnyWidget,
        label: Label,
    }
}

/// A window this much wider than high is laid out as a strip, however it got that shape.
pub fn is_strip_shape(window: Vector2<f32>) -> bool {
    window.x >= 3.0 * window.y
}

impl GroveWidgets {
    /// Each with the page that it opens.
    fn tools(&self) -> [(Button, GrovePage); 6] {
        [
            (*self.grove_parties, GrovePage::Parties),
            (*self.grove_build, GrovePage::FIRST_BUILD),
            (*self.grove_waves, GrovePage::Waves),
            (*self.grove_store, GrovePage::Store(None)),
            (*self.grove_log, GrovePage::Log(0)),
            (*self.grove_options, GrovePage::Strip),
        ]
    }

    /// The button of the toolbar that the open page belongs to.
    fn open_tool(&self, state: &GroveState) -> Option<Button> {
        Some(match state.page.as_ref()? {
            GrovePage::Strip => *self.grove_options,
            GrovePage::Report(_) => return None,
            GrovePage::Parties
            | GrovePage::Party
            | GrovePage::Villager(..)
            | GrovePage::Transfer(_) => *self.grove_parties,
            GrovePage::Build(_) => *self.grove_build,
            GrovePage::Waves => *self.grove_waves,
            GrovePage::Store(_) | GrovePage::Stock(_) => *self.grove_store,
            GrovePage::Log(_) => *self.grove_log,
        })
    }

    pub fn action_of(&self, button: Button, source: PageSource) -> Option<GroveAction> {
        if let Some((_, page)) = self.tools().into_iter().find(|(tool, _)| *tool == button) {
            return Some(GroveAction::Show(
                (self.open_tool(source.state) != Some(button)).then_some(page),
            ));
        }
        if let Some(place) = self.grove_cell.iter().position(|cell| **cell == button) {
            return source.page()?.cells.into_iter().nth(place)??.action;
        }
        if let Some(place) = self.grove_choice.iter().position(|choice| **choice == button) {
            return Some(source.page()?.choices.into_iter().nth(place)?.1);
        }
        Some(match button {
            _ if button == *self.grove_recruit => GroveAction::Command(GroveCommand::Recruit),
            _ if button == *self.grove_widen => GroveAction::Command(GroveCommand::Widen),
            _ if button == self.grove_close => GroveAction::Show(None),
            _ if button == *self.grove_goal => GroveAction::Point,
            _ if button == *self.grove_strip => GroveAction::ToggleStrip,
            _ if button == *self.grove_leave => GroveAction::Leave,
            _ => return None,
        })
    }

    /// The lowest row of pixels that the lane may use.
    pub fn floor(&self, ui: &UserInterface) -> f32 {
        let root = ui.node(self.root);
        let covered = match Fit::Panel.is_low(window_of(ui, self.root)) {
            _ if is_strip_shape(ui.screen_size()) => 0.0,
            true => 1.15 * TOOL_HEIGHT,
            false => 1.15 * TOOL_HEIGHT + ui[*self.grove_goal].height(),
        };
        ui.screen_size().y - (root.margin().bottom + covered) * root.visual_transform().m11
    }

    pub fn present(&self, source: PageSource, ui: &mut Ui) {
        self.present_icons(source, ui);
        self.present_tally(source, ui);
        let PageSource { state, rules, ctx, .. } = source;
        for (button, price, command) in [
            (self.grove_recruit, rules.tree.villager_price, GroveCommand::Recruit),
            (self.grove_widen, rules.tree.widen_price, GroveCommand::Widen),
        ] {
            ui.text(button.badge_text, price);
            ui.enable(*button, state.refusal(&GroveAction::Command(command), ctx).is_none());
        }
        for (tool, _) in self.tools() {
            ui.choose(tool, self.open_tool(state) == Some(tool));
        }
        ui.show(self.grove_waves.alert, state.odds.0[1] == Some(Odds::Safe));
        ui.show(*self.grove_strip, cfg!(not(target_arch = "wasm32")));
        ui.show(*self.grove_options, state.is_strip);
        ui.text(self.grove_goal.label, source.goal_text());
        let page = source.page();
        ui.show(self.grove_panel, page.is_some());
        if let Some(page) = page {
            self.present_page(page, source, ui);
        }
        self.arrange(ui);
        self.present_hand(source, ui);
    }

    /// It points from below, or from above at what is low in the window.
    fn present_hand(&self, source: PageSource, ui: &mut Ui) {
        let (way, ctx) = (source.way_to_goal(), source.ctx);
        let buttons =
            if way.is_empty() { Vec::new() } else { ctx.layouts.buttons_in_sight(ui.0, self.root) };
        let actions = Vec::from_iter(
            buttons.into_iter().map(|(it, bounds)| (self.action_of(it, source), bounds)),
        );
        let target = match way.first() {
            Some(&GroveAction::Command(GroveCommand::Tend(plot))) => Some(
                ctx.viewport
                    .square_round(source.state.session.level.plots[usize::from(plot)], 16.0),
            ),
            _ => way
                .iter()
                .find_map(|step| Some(actions.iter().find(|it| it.0.as_ref() == Some(step))?.1)),
        };
        ui.show(self.grove_hand, target.is_some());
        let Some(target) = target else { return };
        let (size, scale) = (ui.size(self.grove_hand), ui.scale_at(self.root));
        let inwards = if target.center().y > ui.0.screen_size().y / 2.0 { -1.0 } else { 1.0 };
        let distance =
            0.3 * target.h() / scale + size.y / 2.0 + 6.0 * (5.0 * ctx.clock).sin().abs();
        let centre =
            target.center() / scale + Vector2::new(inwards * 0.17 * size.x, inwards * distance);
        let turn = Matrix3::new_rotation(if inwards < 0.0 { std::f32::consts::PI } else { 0.0 });
        ui.transform(
            self.grove_hand,
            turn.prepend_translation(&(-size / 2.0)).append_translation(&centre),
        );
    }

    /// Set here and not in the `.ui` file, so that the title need not wait for the Grove's atlas.
    fn present_icons(&self, PageSource { art, state, .. }: PageSource, ui: &mut Ui) {
        for (icon, picture) in [
            (self.grove_recruit.picture, Picture::GroveRecruit),
            (self.grove_widen.picture, Picture::GroveWiden),
            (self.grove_parties.picture, Picture::GroveParties),
            (self.grove_build.picture, Picture::GroveBuild),
            (self.grove_waves.picture, Picture::GroveWaves),
            (self.grove_store.picture, Picture::GroveStore),
            (self.grove_log.picture, Picture::GroveLog),
            (self.grove_options.picture, Picture::ToolHeight),
            (self.grove_goal.picture, Picture::ToolGoal),
            (self.grove_leave.picture, Picture::GroveLeave),
            (
                self.grove_strip.picture,
                if state.is_strip { Picture::GroveWindow } else { Picture::GroveStrip },
            ),
            (self.grove_mana_icon, Picture::GroveMana),
            (self.grove_folk_icon, Picture::GroveRecruit),
            (self.grove_tier_icon, Picture::GroveWaves),
            (self.grove_flag, Picture::Pennant),
        ] {
            ui.picture(icon, &art[picture]);
        }
    }

    fn present_tally(&self, source: PageSource, ui: &mut Ui) {
        let PageSource { grove, on, strings, .. } = source;
        ui.text(self.grove_mana, format!("{}/{}", grove.mana(), grove.most_mana(on)));
        let villagers = || format!("{}/{}", grove.villagers().len(), grove.room(on));
        ui.text(self.grove_folk, grove.rebirth_in(on).map_or_else(villagers, clock_text));
        ui.text(self.grove_tier, strings.fill(text::GROVE_TIER, [grove.tier().into()]));
        ui.tint(self.grove_flag, party_color(grove.selected()));
        ui.text(self.grove_party, source.party_name(grove.selected()));
    }

    fn present_page(&self, page: PageContent, source: PageSource, ui: &mut Ui) {
        ui.text(self.grove_title, page.title);
        ui.text(self.grove_facts, page.facts.join("\n"));
        ui.show(self.grove_first_row, !page.cells.is_empty());
        ui.show(self.grove_second_row, page.cells.len() > ROW);
        for (place, button) in self.grove_cell.into_iter().enumerate() {
            let cell = page.cells.get(place).and_then(Option::as_ref);
            ui.show(*button, cell.is_some());
            let Some(cell) = cell else { continue };
            match cell.action {
                Some(_) => ui.choose(*button, cell.is_chosen),
                None => ui.style(*button, ButtonStyle::Bare),
            }
            ui.picture(button.picture, cell.picture);
            ui.tint(button.picture, cell.tint);
            ui.optional_text(button.badge, button.badge_text, cell.badge);
            ui.optional_text(button.price, button.label, cell.label.as_ref());
            ui.show(button.tick, cell.is_ticked);
        }
        ui.show(self.grove_choices, !page.choices.is_empty());
        for (place, button) in self.grove_choice.into_iter().enumerate() {
            let choice = page.choices.get(place);
            ui.optional_text(*button, button.label, choice.map(|(label, _)| label));
            match choice.and_then(|(_, action)| source.state.refusal(action, source.ctx)) {
                Some(_) => ui.enable(*button, false),
                None => ui.choose(*button, place == 0),
            }
        }
    }

    /// They are wider where there is room, so that their names are easier to read, and in two rows
    /// where there is too little. Returns the size of them all.
    fn place_tools(&self, room: f32, ui: &mut Ui) -> Vector2<f32> {
        let tools = ui.0.node(self.grove_tools).children().to_vec();
        let fits = |width: f32| tools.len() as f32 * width <= room;
        let (width, text_size) = if fits(70.0) { (68.0, 15.0) } else { (51.0, 12.0) };
        for &tool in &tools {
            let name =
                ui.0.find(tool, &mut |it| it.name().is_empty() && it.cast::<Text>().is_some());
            if let Some(name) = name.map(|(it, _)| it.transmute()) {
                ui.text_size(name, text_size);
            }
        }
        let room = if fits(width) { room } else { tools.len().div_ceil(2) as f32 * width };
        ui.flow(self.grove_tools, tools.into_iter().map(|it| (it, width)), TOOL_HEIGHT, room)
    }

    /// In a strip all is along the top. In a window the toolbar is under the lane. In a low one the
    /// rest makes way for the panel.
    fn arrange(&self, ui: &mut Ui) {
        let (scale, is_strip) = (ui.scale_at(self.root), is_strip_shape(ui.0.screen_size()));
        let whole = window_of(ui.0, self.root);
        let window = whole - Vector2::new(0.0, ui.0.node(self.root).margin().bottom);
        let is_low = Fit::Panel.is_low(whole) && !is_strip;
        let is_crowded = is_low && ui.0.node(self.grove_panel).visibility();
        ui.show(*self.grove_goal, !is_crowded);
        let [tally, corner, panel, goal] =
            [self.grove_tally, self.grove_corner, self.grove_panel, self.grove_goal.transmute()]
                .map(|it| ui.size(it));
        let aside = if is_crowded { panel.x + GAP } else { 0.0 };
        ui.offset(self.grove_corner, -aside, 0.0);
        let aside = if panel.y + TOOL_HEIGHT + 2.0 * GAP < window.y { 0.0 } else { aside };
        let tools = self.place_tools(window.x - if is_strip { BESIDE_TOOLS } else { aside }, ui);
        let under_lane = ((window.x - aside - tools.x) / 2.0, window.y - tools.y - GAP);
        let (tools_at, goal_at, panel_at) = if is_strip {
            // The hand points at the tools from below, clear of the goal.
            let left = tally.x + 2.0 * GAP;
            (
                (left, goal.y + 2.0 * GAP),
                (left, GAP),
                (window.x - corner.x - panel.x - 2.0 * GAP, 2.0),
            )
        } else if is_low {
            let goal_left = (window.x + tally.x - corner.x - goal.x) / 2.0;
            (under_lane, (goal_left, GAP), (window.x - panel.x - GAP, GAP))
        } else {
            let panel_at = match window.x > tally.x + panel.x + 3.0 * GAP {
                true => (window.x - panel.x - GAP, corner.y + 2.0 * GAP),
                false => ((window.x - panel.x) / 2.0, tally.y + 2.0 * GAP),
            };
            (under_lane, ((window.x - goal.x) / 2.0, under_lane.1 - goal.y - GAP), panel_at)
        };
        // Its text grows no further than this lets it.
        let floor = if is_strip || is_low { window.y } else { goal_at.1 };
        ui.limit_height(self.grove_panel, (floor - panel_at.1 - 2.0).max(MOST_OF_A_PAGE).floor());
        for (widget, size, (x, y)) in [
            (self.grove_tools, tools, tools_at),
            (self.grove_panel, panel, panel_at),
            (self.grove_goal.transmute(), goal, goal_at),
        ] {
            ui.centre_on(widget, (Vector2::new(x, y) + size / 2.0) * scale);
        }
    }
}
