//! The Castle Defense panel.

pub mod form;
mod new_stage;
mod path_dialog;
mod problem_list;
mod table;
mod widgets;

use crate::{
    document::{Kind, OpenScene},
    drag::GRID,
    edits::MarkerPreset,
    request::Request,
    simulation::Simulation,
};
use castle_rules::content::Campaign;
use form::Form;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        BuildContext, UserInterface, VerticalAlignment,
        check_box::{CheckBoxBuilder, CheckBoxMessage},
        dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
        grid::{GridBuilder, GridDimension},
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        text_box::{SelectionRange, TextBox, TextCommitMode},
        utils::make_dropdown_list_option,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use new_stage::NewStageDialog;
use path_dialog::PathDialog;
use problem_list::ProblemList;
use strum::IntoEnumIterator;
use table::Table;
use widgets::*;

const MAP_HELP: &str =
    "Drag a marker to move it. Click an empty spot to place a round that has no marker.";
const STAGE_HELP: &str = "Drag zones, waypoints, mounts, props or the gate. Drag a route to add a bend. Ctrl+S saves the scene and the pages together.";
const REMOVED_HELP: &str = "This stage is not in the campaign. If you have just taken it out, Ctrl+S moves its scenes to the folder set-aside, and undo brings it back.";
const PACK_HELP: &str = "Ctrl+S saves the scene and the pages together. Ctrl+Z undoes either.";
const GROUND_HELP: &str = "Drag props, within a chunk or to another. Whatever stands on a chunk's square belongs to it. The rings are what monsters walk round.";
const OTHER_HELP: &str = "Open a stage or its map to lay it out.";

/// What the panel shows.
pub struct State<'a> {
    pub document: Option<&'a OpenScene>,
    pub campaign: Option<&'a Campaign>,
    pub selected_round: Option<u32>,
    pub round_to_play: u32,
    pub simulation: Option<&'a Simulation>,
    /// Why the last request did nothing.
    pub refusal: Option<&'a str>,
    pub news: Option<&'a str>,
    /// Whether another page has the table's place.
    pub hides_table: bool,
}

/// A list whose entries count from 1.
struct NumberList {
    list: Widget,
    chosen: Option<u32>,
}

/// `A` is what the fields of the pages lead to.
pub struct ToolPanel<A> {
    window: Handle<Window>,
    buttons: Vec<(Widget, Request)>,
    openers: [(Widget, Kind); 2],
    stage: NumberList,
    round: NumberList,
    snap: Widget,
    map_tools: Widget,
    marker_tools: Widget,
    stage_tools: Widget,
    help: Widget,
    pub table: Table,
    open_kind: Kind,
    pub problems: ProblemList,
    pub new_stage: NewStageDialog,
    new_stage_button: Widget,
    pub dialog: PathDialog,
    pub page_tabs: Form<A>,
    pub page: Form<A>,
    pub review: Form<crate::review::ReviewControl>,
    /// The box that has taken the focus since the mouse button was last let go.
    entered: Option<Widget>,
}

pub const NAME: &str = "CastleDefense";

impl<A> ToolPanel<A> {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let mut buttons = Vec::new();
        let mut action = |ctx: &mut BuildContext, text: &str, help: &str, request| {
            let widget = button(ctx, text, help);
            buttons.push((widget, request));
            widget
        };
        let (stage, round) =
            (NumberList::new(ctx, "Stage list", 190.0), NumberList::new(ctx, "Marker round", 50.0));
        let openers = [
            ("Map", "Opens this stage's round select", Kind::Map),
            ("Stage", "Opens this stage's battlefield", Kind::Stage),
        ];
        let openers = openers.map(|(text, help, kind)| (button(ctx, text, help), kind));
        let new_stage = action(
            ctx,
            "New stage...",
            "Adds a copy of this stage to the campaign",
            Request::AskForNewStage,
        );
        let snap =
            CheckBoxBuilder::new(named("Snap").with_vertical_alignment(VerticalAlignment::Center))
                .with_content(label(ctx, WidgetBuilder::new(), &format!("Snap to {GRID}")));
        let snap = snap.checked(Some(false)).build(ctx).to_base();
        let gap = label(ctx, WidgetBuilder::new().with_width(4.0), "");
        let header = row(ctx, [stage.list, openers[0].0, openers[1].0, new_stage, gap, snap]);

        let marker_tools = [
            label(ctx, WidgetBuilder::new(), "  Selected: round"),
            round.list,
            action(ctx, "Delete marker", "Deletes the selected marker", Request::DeleteSelected),
        ];
        let marker_tools = row(ctx, marker_tools);
        let mut map_tools = vec![label(ctx, WidgetBuilder::new(), "Layout")];
        map_tools.extend(MarkerPreset::iter().map(|preset| {
            action(
                ctx,
                &preset.to_string(),
                "Lays out every round's marker",
                Request::Arrange(preset),
            )
        }));
        let map_tools = row(ctx, map_tools.into_iter().chain([marker_tools]));
        let stage_tools = [
            action(ctx, "Add zone", "Adds a drop zone with a route to the gate", Request::AddZone),
            action(ctx, "Add mount", "Adds a place for a weapon", Request::AddMount),
            action(
                ctx,
                "Delete",
                "Deletes the selected zone, waypoint, mount or prop",
                Request::DeleteSelected,
            ),
            action(
                ctx,
                "Simulate",
                "Has bots play every round of the stage as it now stands",
                Request::Simulate,
            ),
        ];
        let stage_tools = row(ctx, stage_tools);

        let (help, table, problems) =
            (paragraph(ctx, named("Hint"), ""), Table::new(ctx), ProblemList::new(ctx));
        let check = action(ctx, "Check all", "Checks every saved file again", Request::CheckAll);
        let problems_header = row(ctx, [check, problems.heading]);
        let [page_tabs, page] =
            [(); 2].map(|()| Form::new(ctx, TextCommitMode::LostFocusPlusEnter));
        let room = WidgetBuilder::new()
            .with_max_size(fyrox::core::algebra::Vector2::new(f32::INFINITY, 400.0));
        let pages = column(ctx, [table.root, page.root]);
        let pages = ScrollViewerBuilder::new(room)
            .with_content(pages)
            .with_horizontal_scroll_allowed(false)
            .build(ctx)
            .to_base();
        let review = Form::new(ctx, TextCommitMode::Immediate);
        let top = column(
            ctx,
            [
                header,
                map_tools,
                stage_tools,
                review.root,
                page_tabs.root,
                pages,
                help,
                problems_header,
            ],
        );
        let content = GridBuilder::new(
            WidgetBuilder::new().with_uniform_margin(3.0).with_children([top, problems.list]),
        )
        .add_rows(vec![GridDimension::auto(), GridDimension::stretch()])
        .add_column(GridDimension::stretch());
        let window = WindowBuilder::new(
            WidgetBuilder::new().with_name(NAME).with_width(754.0).with_height(560.0),
        )
        .with_title(WindowTitle::text("Castle Defense"))
        .with_tab_label("Castle Defense")
        .with_content(content.build(ctx))
        .build(ctx);
        let (new_stage_button, new_stage, open_kind) =
            (new_stage, NewStageDialog::new(ctx), Kind::Map);
        Self {
            new_stage_button,
            dialog: PathDialog::new(ctx),
            review,
            entered: None,
            page_tabs,
            page,
            window,
            buttons,
            openers,
            stage,
            round,
            snap,
            map_tools,
            marker_tools,
            stage_tools,
            help,
            table,
            open_kind,
            problems,
            new_stage,
        }
    }

    pub fn open(&self, ui: &UserInterface) {
        ui.send(
            self.window,
            WindowMessage::Open {
                alignment: WindowAlignment::None,
                modal: false,
                focus_content: false,
            },
        );
    }

    pub fn list_campaign(&mut self, ui: &mut UserInterface, stages: &[String], rounds: u32) {
        self.stage.fill(ui, stages.iter().cloned());
        self.round.fill(ui, (1..=rounds).map(|round| round.to_string()));
    }

    pub fn present(&mut self, ui: &mut UserInterface, state: State) {
        let (kind, number) =
            (state.document.map(|open| open.kind), state.document.and_then(|open| open.number));
        self.open_kind = kind.filter(|&kind| kind != Kind::Ground).unwrap_or(self.open_kind);
        self.stage.choose(ui, number);
        self.round.choose(ui, state.selected_round);
        show(ui, self.map_tools, kind == Some(Kind::Map));
        show(ui, self.marker_tools, state.selected_round.is_some());
        show(ui, self.stage_tools, kind == Some(Kind::Stage));

        let stage = state.campaign.zip(number).filter(|_| kind == Some(Kind::Stage));
        let plans: Vec<_> =
            stage.into_iter().flat_map(|(campaign, number)| campaign.stage_plans(number)).collect();
        show(ui, self.table.root, !plans.is_empty() && !state.hides_table);
        let is_of_pack = state.document.is_some_and(|open| open.is_of_pack);
        show(ui, self.new_stage_button, !is_of_pack);
        self.table.present(ui, &plans, state.round_to_play, state.simulation);

        let help = match kind {
            Some(Kind::Map | Kind::Stage)
                if state.campaign.is_some() && number.is_none() && !is_of_pack =>
            {
                REMOVED_HELP
            }
            Some(Kind::Map) => MAP_HELP,
            Some(Kind::Stage) if is_of_pack => PACK_HELP,
            Some(Kind::Stage) => STAGE_HELP,
            Some(Kind::Ground) => GROUND_HELP,
            None => OTHER_HELP,
        };
        set_text(ui, self.help, state.refusal.or(state.news).unwrap_or(help));
        set_color(ui, self.help, state.refusal.map(|_| ALARM));
    }

    /// As in a spreadsheet, typing into a box that has just been clicked replaces what it holds.
    pub fn select_clicked_box(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        match message.data() {
            Some(WidgetMessage::Focus) => {
                let mut boxes = self.table.text_boxes().chain(self.page.text_boxes());
                self.entered = boxes.find(|&it| it == message.destination());
            }
            Some(WidgetMessage::KeyDown(_)) => self.entered = None,
            Some(WidgetMessage::MouseUp { .. }) => {
                let entered =
                    self.entered.take().and_then(|it| ui.try_get_mut_of_type::<TextBox>(it).ok());
                if let Some(field) =
                    entered.filter(|it| it.selection_range.is_none_or(|it| it.begin == it.end))
                {
                    let end = field.end_position();
                    *field.caret_position = end;
                    *field.selection_range =
                        Some(SelectionRange { begin: Default::default(), end });
                    field.invalidate_visual();
                }
            }
            _ => {}
        }
    }

    pub fn request(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        if let Some((_, request)) =
            self.buttons.iter().find(|(button, _)| was_clicked(message, *button))
        {
            return Some(request.clone());
        }
        if let Some(&(_, kind)) =
            self.openers.iter().find(|(button, _)| was_clicked(message, *button))
        {
            return Some(Request::Open(kind, self.stage.chosen.unwrap_or(1)));
        }
        if let Some(&CheckBoxMessage::Check(Some(is_on))) = message.data_from(self.snap) {
            return Some(Request::Snap(is_on));
        }
        (self.stage.picked(message).map(|number| Request::Open(self.open_kind, number)))
            .or_else(|| self.round.picked(message).map(Request::SetMarkerRound))
            .or_else(|| self.table.request(message, ui))
            .or_else(|| self.problems.request(message, ui))
            .or_else(|| self.new_stage.request(message, ui))
    }
}

impl NumberList {
    fn new(ctx: &mut BuildContext, name: &str, width: f32) -> Self {
        let list =
            DropdownListBuilder::new(named(name).with_width(width)).with_close_on_selection(true);
        Self { list: list.build(ctx).to_base(), chosen: None }
    }

    fn fill(&mut self, ui: &mut UserInterface, labels: impl Iterator<Item = String>) {
        self.choose(ui, None);
        let items =
            labels.map(|label| make_dropdown_list_option(&mut ui.build_ctx(), &label)).collect();
        ui.send(self.list, DropdownListMessage::Items(items));
    }

    fn choose(&mut self, ui: &UserInterface, number: Option<u32>) {
        let index = number.and_then(|number| (number as usize).checked_sub(1));
        // A list that gets new items drops its selection, some messages later.
        let shown = ui.node(self.list).cast::<DropdownList>().and_then(|list| *list.selection);
        if std::mem::replace(&mut self.chosen, number) != number || shown != index {
            ui.send_sync(self.list, DropdownListMessage::Selection(index));
        }
    }

    fn picked(&mut self, message: &UiMessage) -> Option<u32> {
        let Some(&DropdownListMessage::Selection(Some(index))) = message.data_from(self.list)
        else {
            return None;
        };
        let number = index as u32 + 1;
        (self.chosen.replace(number) != Some(number)).then_some(number)
    }
}
