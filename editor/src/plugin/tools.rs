use crate::{
    autosave::Autosave,
    document::{Kind, OpenScene},
    drag::Drag,
    edits::Edit,
    menu::Menu,
    overlay::{Overlay, Sketch},
    panel::{self, ToolPanel},
    play,
    preview::{EditorArt, Preview},
    problems::Problems,
    rules_file::{Rules, RulesWatcher},
    simulation::Simulation,
    stock_guards,
    viewport::SceneView,
    workspace,
};
use castle_game::{
    scripts::ChunkScript,
    tooling::{map_markers, read_stage},
};
use castle_rules::{FIELD_SIZE, Problem, Rank, RoundId, Vec2};
use fyrox::{
    core::{Uuid, pool::Handle},
    engine::ApplicationLoopController,
    gui::{message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};

/// FyroxEd resets a new tab's camera through messages, which must have run their course.
const UPDATES_TO_SETTLE: u32 = 3;

pub struct LevelTools {
    menu: Menu,
    pub(super) panel: ToolPanel,
    overlay: Handle<Overlay>,
    /// Loaded once the editor has found its resources.
    pub(super) kit: Result<EditorArt, Problem>,
    preview: Preview,
    pub(super) rules: Rules,
    stage_names: Option<(Vec<String>, u32, Vec<String>)>,
    pub(super) problems: Problems,
    autosave: Autosave,
    pub(super) simulation: Option<Simulation>,

    pub(super) drag: Option<(OpenScene, Drag)>,
    pub(super) snaps: bool,
    pub(super) round_to_play: u32,
    pub(super) refusal: Option<String>,
    known_tabs: Vec<Uuid>,
    updates_until_framed: Option<u32>,
    /// Of the rules files, which a text editor may change at any time.
    watcher: RulesWatcher,
}

impl LevelTools {
    pub fn new(editor: &mut Editor) -> Self {
        Self {
            menu: Menu::new(editor),
            panel: ToolPanel::new(&mut editor.engine.user_interfaces.first_mut().build_ctx()),
            overlay: Overlay::attach(editor),
            kit: Err(Problem::new("atlases", "they are not loaded yet")),
            preview: Preview::default(),
            rules: Rules::read(),
            stage_names: None,
            problems: Problems::default(),
            autosave: Autosave::default(),
            simulation: None,
            drag: None,
            snaps: false,
            round_to_play: 1,
            refusal: None,
            known_tabs: Vec::new(),
            updates_until_framed: None,
            watcher: RulesWatcher::new(),
        }
    }

    pub(super) fn document(&self, editor: &Editor) -> Option<OpenScene> {
        OpenScene::current(editor, self.rules.campaign.as_ref())
    }

    pub(super) fn apply(&mut self, editor: &Editor, edit: Edit) {
        self.refusal = edit.map(|step| editor.message_sender.do_command(step)).err();
    }

    /// FyroxEd stops updating when no messages come.
    pub(super) fn stay_awake(&self, editor: &Editor) {
        editor.engine.user_interfaces.first().send(self.overlay, WidgetMessage::Visibility(true));
    }

    pub(super) fn reread_rules(&mut self) {
        if self.rules.refresh() {
            self.simulation = None;
            self.problems.check_again();
        }
    }

    fn frame_new_tab(&mut self, editor: &mut Editor) {
        match self.updates_until_framed {
            Some(UPDATES_TO_SETTLE) => workspace::switch_to_2d(editor),
            Some(_) => {
                let open = self.document(editor);
                let squares = open.iter().flat_map(|open| ChunkScript::squares(open.graph(editor)));
                let middle = Vec2::new(FIELD_SIZE, FIELD_SIZE) * 0.5;
                let offsets = squares.map(|it| it.middle - middle);
                let farthest = offsets.map(|it| it.x.abs().max(it.y.abs())).fold(0.0, f32::max);
                workspace::show_square(editor, FIELD_SIZE + 2.0 * farthest);
            }
            None => {}
        }
        self.updates_until_framed = self.updates_until_framed.and_then(|left| left.checked_sub(1));
    }

    /// Win rates are shown only for the stage exactly as it was played.
    fn watch_simulation(&mut self, editor: &Editor, document: Option<&OpenScene>) {
        let Some(simulation) = &mut self.simulation else { return };
        simulation.update();
        let still_holds = document.is_some_and(|open| {
            let layout = read_stage(open.graph(editor), open.root, None);
            open.number == Some(simulation.stage) && layout.as_ref() == Ok(&simulation.layout)
        });
        self.simulation.take_if(|_| !still_holds);
    }

    fn list_stages(&mut self, editor: &mut Editor) {
        let Some(campaign) = &self.rules.campaign else { return };
        let names = campaign
            .stages
            .iter()
            .zip(1..)
            .map(|(stage, number)| format!("{number}  {}", stage.id));
        let grounds = self.rules.content.iter().flat_map(|all| &all.hunt().grounds);
        let grounds = grounds.zip(1..).map(|(ground, number)| format!("{number}  {}", ground.id));
        let listing = (names.collect::<Vec<_>>(), campaign.rounds_per_stage(), grounds.collect());
        if self.stage_names.as_ref() != Some(&listing) {
            let ui = editor.engine.user_interfaces.first_mut();
            self.menu.list_scenes(ui, &listing.0, &listing.2);
            self.panel.list_campaign(ui, &listing.0, listing.1);
            self.stage_names = Some(listing);
        }
    }

    fn present(&mut self, editor: &mut Editor, document: Option<&OpenScene>) {
        let campaign = self.rules.campaign.as_ref();
        if let (Some(open), Ok(kit)) = (document, &self.kit) {
            self.preview.update(open.graph_mut(editor), open, kit, campaign);
        }
        let open = document.map(|open| (open, open.graph(editor)));
        let problems = self.problems.list(&self.rules, open);
        let shapes = open.map(|(open, graph)| {
            let content = self.rules.content.as_ref().ok();
            let weapons = content.into_iter().flat_map(|all| all.arsenal().weapons());
            let sketch = Sketch {
                graph,
                is_ground: open.kind == Kind::Ground,
                selected: open.selected,
                drag: self.drag.as_ref().map(|(_, drag)| drag),
                shows_grid: self.snaps,
                walk_speed: content.map(|all| all.tuning().walk_speed(Rank::Normal)),
                shortest_range: weapons.map(|it| it.base.range.get() as f32).reduce(f32::min),
            };
            sketch.shapes()
        });
        let selected_marker = open.and_then(|(open, graph)| {
            map_markers(graph).into_iter().find(|m| Some(m.node) == open.selected)
        });
        let state = panel::State {
            document,
            campaign,
            selected_round: selected_marker.map(|marker| marker.round),
            round_to_play: self.round_to_play,
            simulation: self.simulation.as_ref(),
            refusal: self.refusal.as_deref(),
        };

        let viewport = SceneView::of(editor);
        let ui = editor.engine.user_interfaces.first_mut();
        ui[self.overlay].show(viewport.zip(shapes));
        self.panel.present(ui, state);
        self.panel.problems.present(ui, problems, self.problems.is_checking());
    }
}

impl EditorPlugin for LevelTools {
    fn on_start(&mut self, editor: &mut Editor) {
        workspace::match_game_colors(editor);
        stock_guards::replace_audio_panel(editor);
        workspace::arrange_windows(editor, ToolPanel::NAME);
        self.kit = EditorArt::load(editor);
        if let Ok(kit) = &self.kit {
            self.panel.new_stage.use_font(editor.engine.user_interfaces.first(), &kit.font);
        }
        self.problems.check_again();
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.refusal = None;
        let tab = editor.scenes.current_scene_entry_ref().id;
        if !self.known_tabs.contains(&tab) {
            self.known_tabs.push(tab);
            self.updates_until_framed = Some(UPDATES_TO_SETTLE);
        }
    }

    fn on_mode_changed(&mut self, _: &mut Editor) {
        // Play saves the scene without a message.
        self.problems.check_again();
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.autosave.note_change();
        // The command may have been an edit of the table.
        self.reread_rules();
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        workspace::keep_dragged_prefab_in_front(editor);
        self.panel.table.select_clicked_cell(message, editor.engine.user_interfaces.first_mut());
        let ui = editor.engine.user_interfaces.first();
        if let Some(request) =
            self.menu.request(message).or_else(|| self.panel.request(message, ui))
        {
            self.refusal = self.serve(request, editor).err();
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::SaveScene { .. } => {
                self.cancel_drag(editor);
                self.problems.check_again();
            }
            Message::OpenMaterialEditor(material)
                if stock_guards::edit_own_copy(editor, material) =>
            {
                self.refusal = Some(
                    "This scene now has its own copy of that material, so no other scene changes."
                        .into(),
                );
            }
            Message::Exit { force: true } => self.autosave.discard(),
            Message::SwitchMode | Message::SwitchToBuildMode { .. } => {
                let stage = self
                    .document(editor)
                    .filter(|open| open.kind == Kind::Stage)
                    .and_then(|open| open.number);
                play::set_round(editor, stage.map(|stage| RoundId::new(stage, self.round_to_play)));
            }
            Message::DoCommand(_)
            | Message::UndoCurrentSceneCommand
            | Message::RedoCurrentSceneCommand
            | Message::SetCurrentScene(_)
            | Message::CloseScene(_) => self.cancel_drag(editor),
            _ => {}
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self.autosave.adopt_recovered(editor) {
            self.refusal = Some(
                "Unsaved changes were recovered. Save to keep them, or close the tab to drop them."
                    .into(),
            );
            editor.message_sender.send(Message::ForceSync);
        }
        self.frame_new_tab(editor);
        if let Some(document) = self.document(editor) {
            workspace::enter_layout_mode(editor);
            self.take_pointer_input(editor, &document);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self.watcher.has_seen_a_change() {
            self.reread_rules();
        }
        self.problems.update();
        self.autosave.update(editor);
        workspace::draw_only_current_tab(editor);
        let document = self.document(editor);
        if let Some(open) = &document {
            // The engine would only do this on the next update, and a sleeping editor has none.
            open.graph_mut(editor).update_hierarchical_data();
            workspace::drop_selection_outline(editor);
        }
        self.watch_simulation(editor, document.as_ref());
        self.list_stages(editor);
        self.present(editor, document.as_ref());

        let is_simulating = self.simulation.as_ref().is_some_and(Simulation::is_running);
        let has_work = is_simulating || self.problems.is_checking() || self.autosave.is_pending();
        if has_work || self.updates_until_framed.is_some() {
            self.stay_awake(editor);
        }
    }
}
