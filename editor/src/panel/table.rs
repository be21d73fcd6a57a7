//! The rounds table of the open stage.

use super::widgets::*;
use crate::round_column::Column;
use crate::{
    request::Request,
    simulation::{BATTLES, BOTS, Simulation},
};
use castle_rules::content::{RoundPlan, Twist};
use fyrox::{
    core::algebra::Vector2,
    gui::{
        BuildContext, UserInterface,
        button::ButtonBuilder,
        dropdown_list::{DropdownListBuilder, DropdownListMessage},
        grid::{GridBuilder, GridDimension},
        message::{KeyCode, UiMessage},
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::TextMessage,
        text_box::TextCommitMode,
        utils::{make_dropdown_list_option, make_simple_tooltip},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use strum::IntoEnumIterator;

struct TableRow {
    line: Widget,
    number: Widget,
    /// Each with the text that it was last given, so that typing is not interrupted.
    cells: [(Widget, Option<String>); Column::TYPED.len()],
    twist: (Widget, Option<usize>),
    rates: [Widget; BOTS.len()],
    play: Widget,
}

pub struct Table {
    pub root: Widget,
    body: Widget,
    rows: Vec<TableRow>,
}

fn twists() -> impl Iterator<Item = Option<Twist>> {
    [None].into_iter().chain(Twist::iter().map(Some))
}

fn line(ctx: &mut BuildContext, cells: impl IntoIterator<Item = Widget>) -> Widget {
    let mut widget = WidgetBuilder::new().with_height(ROW_HEIGHT);
    for (index, cell) in cells.into_iter().enumerate() {
        ctx[cell].set_column(index);
        widget = widget.with_child(cell);
    }
    let widths = [26.0, 44.0, 34.0, 60.0, 52.0, 40.0, 0.0, 94.0, 62.0, 46.0, 46.0, 38.0];
    let column =
        |width| if width > 0.0 { GridDimension::strict(width) } else { GridDimension::stretch() };
    GridBuilder::new(widget)
        .add_row(GridDimension::stretch())
        .add_columns(widths.map(column).into())
        .build(ctx)
        .to_base()
}

impl Table {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let bot_help =
            format!("The share of {BATTLES} battles that this bot wins. Press Simulate.");
        let columns = Column::TYPED.into_iter().chain([Column::Twist]);
        let titles = [("#", "The round")]
            .into_iter()
            .chain(columns.map(|column| (column.title(), column.help())));
        let titles =
            titles.chain([("Casual", &*bot_help), ("Expert", &*bot_help)]).map(|(title, help)| {
                let widget = WidgetBuilder::new().with_tooltip(make_simple_tooltip(ctx, help));
                centred(ctx, widget, title)
            });
        let titles: Vec<_> = titles.collect();
        let header = line(ctx, titles);
        let body = StackPanelBuilder::new(WidgetBuilder::new()).build(ctx).to_base();
        let ten_rows = WidgetBuilder::new()
            .with_max_size(Vector2::new(f32::INFINITY, 10.0 * ROW_HEIGHT + 4.0));
        let scroll = ScrollViewerBuilder::new(ten_rows).with_content(body).build(ctx).to_base();
        Self { root: column(ctx, [header, scroll]), body, rows: Vec::new() }
    }

    pub fn present(
        &mut self,
        ui: &mut UserInterface,
        plans: &[RoundPlan],
        chosen: u32,
        simulation: Option<&Simulation>,
    ) {
        while self.rows.len() < plans.len() {
            let row = TableRow::new(&mut ui.build_ctx(), self.rows.len() + 1);
            ui.send(row.line, WidgetMessage::LinkWith(self.body));
            self.rows.push(row);
        }
        for (index, row) in self.rows.iter_mut().enumerate() {
            show(ui, row.line, index < plans.len());
            if let Some(plan) = plans.get(index) {
                row.present(ui, plan, chosen, simulation);
            }
        }
    }

    pub fn request(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        // A cell that kept the focus would swallow the shortcuts for undo and save.
        if let Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) = message.data()
            && ui.is_node_child_of(message.destination(), self.body)
        {
            ui.send(self.root, WidgetMessage::Focus);
        }
        self.rows.iter_mut().zip(1..).find_map(|(row, round)| row.request(message, round))
    }

    pub fn text_boxes(&self) -> impl Iterator<Item = Widget> {
        self.rows.iter().flat_map(|row| &row.cells).map(|(cell, _)| *cell)
    }
}

impl TableRow {
    fn new(ctx: &mut BuildContext, round: usize) -> Self {
        let name = |what: &str| named(&format!("{what} {round}"));
        let number = centred(ctx, name("Row"), &round.to_string());
        let cells = Column::TYPED
            .map(|column| text_box(ctx, name(column.title()), TextCommitMode::LostFocusPlusEnter));
        let options = twists().map(|twist| {
            make_dropdown_list_option(ctx, &twist.map_or("none".into(), |t| t.to_string()))
        });
        let twist = DropdownListBuilder::new(name("Twist")).with_items(options.collect());
        let twist = twist.with_close_on_selection(true).build(ctx).to_base();
        let rates = BOTS.map(|bot| centred(ctx, name(&bot.to_string()), ""));
        let play = ButtonBuilder::new(name("Play")).with_text("Play").build(ctx).to_base();
        let line =
            line(ctx, [number].into_iter().chain(cells).chain([twist]).chain(rates).chain([play]));
        Self {
            line,
            number,
            cells: cells.map(|cell| (cell, None)),
            twist: (twist, None),
            rates,
            play,
        }
    }

    fn present(
        &mut self,
        ui: &UserInterface,
        plan: &RoundPlan,
        chosen: u32,
        simulation: Option<&Simulation>,
    ) {
        set_text(
            ui,
            self.number,
            &format!("{}{}", if plan.id.round == chosen { ">" } else { "" }, plan.id.round),
        );
        set_color(ui, self.number, (plan.id.round == chosen).then_some(ACCENT));
        for ((cell, shown), column) in self.cells.iter_mut().zip(Column::TYPED) {
            let (text, is_own) = column.text(plan);
            set_color(ui, *cell, is_own.then_some(ACCENT));
            if shown.as_ref() != Some(&text) {
                ui.send_sync(*cell, TextMessage::Text(shown.insert(text).clone()));
            }
        }
        let twist = twists().position(|twist| twist == plan.round.twist);
        if std::mem::replace(&mut self.twist.1, twist) != twist {
            ui.send_sync(self.twist.0, DropdownListMessage::Selection(twist));
        }
        let rates = simulation.map(|simulation| simulation.rates.get(&plan.id.round));
        for (index, &cell) in self.rates.iter().enumerate() {
            let text =
                rates.map(|rates| rates.map_or("...".into(), |rates| format!("{}%", rates[index])));
            set_text(ui, cell, &text.unwrap_or_default());
        }
    }

    fn request(&mut self, message: &UiMessage, round: u32) -> Option<Request> {
        for ((cell, shown), column) in self.cells.iter_mut().zip(Column::TYPED) {
            if let Some(TextMessage::Text(text)) = message.data_from(*cell) {
                // Forgetting what it showed brings the stored value back if this text is refused.
                shown.take_if(|shown| shown != text)?;
                return Some(Request::SetCell { round, column, text: text.clone() });
            }
        }
        if let Some(&DropdownListMessage::Selection(index)) = message.data_from(self.twist.0) {
            let twist = twists().nth(index.filter(|_| index != self.twist.1)?)?;
            let text = twist.map(|twist| twist.to_string()).unwrap_or_default();
            self.twist.1 = None;
            return Some(Request::SetCell { round, column: Column::Twist, text });
        }
        was_clicked(message, self.play).then_some(Request::Play(Some(round)))
    }
}
