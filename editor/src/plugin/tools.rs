use crate::{
    autosave::Autosave,
    campaign::{NamedCampaign, OpenCampaign},
    document::{Kind, OpenScene},
    drag::Drag,
    edits::Edit,
    export::Export,
    menu::Menu,
    overlay::{Overlay, Sketch},
    pack::Workshop,
    pages::{self, Handler},
    panel::{self, ToolPanel},
    play,
    preview::{EditorArt, Preview},
    problems::Problems,
    request::{Cursor, Page},
    review::ReviewControl,
    rules::Rules,
    simulation::Simulation,
    stock_guards,
    viewport::SceneView,
    watcher::{Change, Watcher},
    workspace,
};
use castle_game::{
    scripts::ChunkScript,
    tooling::{Loader, map_markers, mounted, read_stage},
};
use castle_rules::{FIELD_SIZE, Problem, Rank, RoundId, StageId, Vec2};
use fyrox::{
    core::{Uuid, pool::Handle},
    engine::ApplicationLoopController,
    gui::{UiNode, message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use std::path::PathBuf;

/// FyroxEd resets a new tab's camera through messages, which must have run their course.
const UPDATES_TO_SETTLE: u32 = 3;

pub struct LevelTools {
    menu: Menu,
    pub(super) panel: ToolPanel<Handler>,
    overlay: Handle<Overlay>,
    /// Loaded once the editor has found its resources.
    pub(super) kit: Result<EditorArt, Problem>,
    preview: Preview,
    pub(super) campaign: OpenCampaign,
    /// Until its tab has opened: a new stage, and the campaign before it.
    pub(super) added_stage: Option<(StageId, NamedCampaign)>,
    pub(super) pack: Option<Workshop>,
    /// Whether the current tab is one of that pack's.
    pub(super) is_on_pack: bool,
    /// Until its first stage has been asked for.
    pub(super) is_pack_opening: bool,
    /// The one that the command line names, until the editor has started.
    first_pack: Option<PathBuf>,
    pub(super) cursor: Cursor,
    /// In an update that has saved tabs: those whose rules or pack could not be written.
    pub(super) failed_saves: Option<Vec<Uuid>>,
    pub(super) export: Option<Export>,
    pub(super) news: Option<String>,
    stage_names: Option<(Vec<String>, u32, Vec<String>)>,
    pub(super) problems: Problems,
    pub(super) autosave: Autosave,
    pub(super) simulation: Option<Simulation>,

    pub(super) drag: Option<(OpenScene, Drag)>,
    pub(super) snaps: bool,

    pub(super) refusal: Option<String>,
    /// The widget that last took the keyboard.
    focus: Handle<UiNode>,
    known_tabs: Vec<Uuid>,
    updates_until_framed: Option<u32>,
    /// Of `data/`.
    watcher: Watcher,
}

impl LevelTools {
    pub fn new(editor: &mut Editor, first_pack: Option<PathBuf>) -> Self {
        Self {
            menu: Menu::new(editor),
            panel: ToolPanel::new(&mut editor.engine.user_interfaces.first_mut().build_ctx()),
            overlay: Overlay::attach(editor),
            kit: Err(Problem::new("atlases", "they are not loaded yet")),
            preview: Preview::default(),
            campaign: OpenCampaign::new(),
            added_stage: None,
            pack: None,
            is_on_pack: false,
            is_pack_opening: false,
            first_pack,
            cursor: Cursor::default(),
            failed_saves: None,
            export: None,
            news: None,
            stage_names: None,
            problems: Problems::default(),
            autosave: Autosave::default(),
            simulation: None,
            drag: None,
            snaps: false,

            refusal: None,
            focus: Handle::NONE,
            known_tabs: Vec::new(),
            updates_until_framed: None,
            watcher: Watcher::new(&mounted("")),
        }
    }

    /// The pack's while one of its tabs is the current one, and else the game's.
    pub(super) fn rules(&self) -> &Rules {
        self.open_workshop().map_or(&self.campaign.rules, |it| &it.rules)
    }

    pub(super) fn problems(&mut self) -> &mut Problems {
        self.pack
            .as_mut()
            .filter(|_| self.is_on_pack)
            .map_or(&mut self.problems, |it| &mut it.problems)
    }

    fn round_to_play(&self) -> u32 {
        self.cursor.round as u32 + 1
    }

    fn note_current_tab(&mut self, editor: &Editor) {
        let current = editor.scenes.current_scene_entry_ref().id;
        self.is_on_pack = Workshop::tabs(editor).any(|tab| tab.id == current);
    }

    pub(super) fn document(&self, editor: &Editor) -> Option<OpenScene> {
        OpenScene::current(editor, self.rules().campaign.as_ref())
    }

    pub(super) fn apply(&mut self, editor: &Editor, edit: Edit) {
        self.refusal = edit.map(|step| editor.message_sender.do_command(step)).err();
    }

    /// FyroxEd stops updating when no messages come.
    pub(super) fn stay_awake(&self, editor: &Editor) {
        editor.engine.user_interfaces.first().send(self.overlay, WidgetMessage::Visibility(true));
    }

    pub(super) fn reread_rules(&mut self, editor: &Editor) {
        if self.campaign.read_files(Some(&Loader::of_engine(&editor.engine))) {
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
        let Some(mut simulation) = self.simulation.take() else { return };
        simulation.update(self.rules().content.as_ref().ok(), self.round_to_play());
        let still_holds = document.is_some_and(|open| {
            let layout = read_stage(open.graph(editor), open.root, None);
            open.number == Some(simulation.stage) && layout.as_ref() == Ok(&simulation.layout)
        });
        self.simulation = still_holds.then_some(simulation);
    }

    fn campaign_stages(&self) -> Vec<String> {
        let Some(NamedCampaign { campaign, names }) = &self.campaign.shown else {
            return Vec::new();
        };
        let ids = campaign.stages.iter().map(|it| &it.id);
        numbered(ids.map(|id| names.get(id).map_or(id.as_str(), |it| it.get("en"))))
    }

    fn list_stages(&mut self, editor: &mut Editor, document: Option<&OpenScene>) {
        let Some(campaign) = &self.rules().campaign else { return };
        let names = match self.open_workshop() {
            Some(workshop) => numbered(workshop.file.stages.iter().map(|it| it.name.get("en"))),
            None => self.campaign_stages(),
        };
        let grounds = self.rules().content.iter().flat_map(|all| &all.hunt().grounds);

        let listing = (
            names,
            campaign.rounds_in(document.and_then(|it| it.number).unwrap_or(1)),
            numbered(grounds.map(|it| it.id.as_str())),
        );
        if self.stage_names.as_ref() != Some(&listing) {
            let ui = editor.engine.user_interfaces.first_mut();
            self.menu.list_scenes(ui, &listing.0, &listing.2);
            self.panel.list_campaign(ui, &listing.0, listing.1);
            self.stage_names = Some(listing);
        }
    }

    fn present(&mut self, editor: &mut Editor, document: Option<&OpenScene>) {
        let pack = self.pack.as_ref().filter(|_| self.is_on_pack);
        let (rules, checks) =
            pack.map_or((&self.campaign.rules, &self.problems), |it| (&it.rules, &it.problems));
        let campaign = rules.campaign.as_ref();
        if let (Some(open), Ok(kit)) = (document, &self.kit) {
            self.preview.update(open.graph_mut(editor), open, kit, campaign);
        }
        let open = document.map(|open| (open, open.graph(editor)));
        let problems = checks.list(rules, open);
        let review =
            self.simulation.as_ref().and_then(|it| Some((it.review.as_ref()?, &it.layout)));
        let findings = review.zip(self.kit.as_ref().ok()).map(|((review, layout), kit)| {
            review.shapes(layout, |id| match pack {
                Some(pack) => pages::portrait(id, &pack.file.monsters, &pack.own_files, kit),
                None => kit.art.species(id).clone(),
            })
        });
        let review_row =
            review.zip(campaign).map(|((it, _), all)| it.row(all.rounds_in(it.round.stage)));
        let shapes = open.map(|(open, graph)| {
            let content = self.rules().content.as_ref().ok();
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
            [sketch.shapes(), findings.unwrap_or_default()].concat()
        });
        let selected_marker = open.and_then(|(open, graph)| {
            map_markers(graph).into_iter().find(|m| Some(m.node) == open.selected)
        });
        let state = panel::State {
            document,
            campaign,
            selected_round: selected_marker.map(|marker| marker.round),
            round_to_play: self.round_to_play(),
            news: self.news.as_deref(),
            hides_table: self.cursor.page != Page::Rounds,
            simulation: self.simulation.as_ref(),
            refusal: self.refusal.as_deref(),
        };

        let viewport = SceneView::of(editor);
        let ui = editor.engine.user_interfaces.first_mut();
        ui[self.overlay].show(viewport.zip(shapes));
        self.panel.present(ui, state);
        self.panel.review.present(ui, review_row.into_iter().collect());
        self.panel.problems.present(ui, problems, checks.is_checking());
        self.panel.dialog.present(ui, &self.campaign_stages());
    }
}

/// The editor's lists are in a font that has only Latin letters.
fn numbered<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let label = |(name, number): (&str, u32)| match name.chars().all(|it| it < '\u{250}') {
        true => format!("{number}  {name}"),
        false => format!("Stage {number}"),
    };
    names.zip(1..).map(label).collect()
}

impl EditorPlugin for LevelTools {
    fn on_start(&mut self, editor: &mut Editor) {
        workspace::match_game_colors(editor);
        stock_guards::replace_audio_panel(editor);
        workspace::arrange_windows(editor, panel::NAME);
        self.kit = EditorArt::load(
            editor,
            &Vec::from_iter(self.campaign.sound.iter().flat_map(|it| it.species())),
        );
        if let Ok(kit) = &self.kit {
            (self.panel.page.font, self.panel.dialog.form.font) =
                (Some(kit.font.clone()), Some(kit.font.clone()));
            self.panel.new_stage.use_font(editor.engine.user_interfaces.first(), &kit.font);
        }
        self.reread_rules(editor);
        self.problems.check_again();
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.refusal = None;
        self.note_current_tab(editor);
        let tab = editor.scenes.current_scene_entry_ref().id;
        if !self.known_tabs.contains(&tab) {
            self.known_tabs.push(tab);
            self.updates_until_framed = Some(UPDATES_TO_SETTLE);
        }
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        if !editor.mode.is_edit() {
            self.save_for_play(editor);
        }
        // Play saves the scene without a message.
        self.problems().check_again();
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.autosave.note_change();
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(WidgetMessage::Focus) = message.data_from(message.destination()) {
            self.focus = message.destination();
        }
        workspace::keep_dragged_prefab_in_front(editor);
        self.panel.select_clicked_box(message, editor.engine.user_interfaces.first_mut());
        let ui = editor.engine.user_interfaces.first_mut();
        match self.panel.review.used(message, ui) {
            Some((ReviewControl::Round, number)) => {
                self.cursor.round = number.parse().map_or(0, |it: usize| it - 1)
            }
            Some((&control, value)) => self
                .simulation
                .iter_mut()
                .flat_map(|it| &mut it.review)
                .for_each(|it| it.control(control, &value)),
            None => {}
        }
        let request = (self.menu.request(message))
            .or_else(|| self.panel.request(message, ui))
            .or_else(|| self.panel.dialog.request(message, ui));
        let used = self.panel.page_tabs.used(message, ui).or(self.panel.page.used(message, ui));
        let of_page = used.map(|(handler, value)| handler(&value));
        if let Some(request) = request.map(Ok).or(of_page) {
            self.news = None;
            self.refusal = request.and_then(|request| self.serve(request, editor)).err();
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            &Message::SaveScene { id, .. } => {
                self.cancel_drag(editor);
                self.save_with_tab(editor, id);
                self.problems().check_again();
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
                let pack = self.open_workshop().map(|it| it.folder.clone());
                play::set_flags(
                    editor,
                    stage.map(|stage| RoundId::new(stage, self.round_to_play())),
                    pack.as_deref(),
                );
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
            if OpenCampaign::tabs(editor).any(|tab| tab.has_unsaved_changes) {
                self.campaign.recover(&Loader::of_engine(&editor.engine));
            }
            if self.pack.is_none() && Workshop::tabs(editor).next().is_some() {
                self.pack = self.campaign.sound.as_deref().and_then(Workshop::recover);
            }
        }
        // A pack that a crash left unsaved comes first.
        if let Some(folder) = self
            .first_pack
            .take()
            .filter(|_| !Autosave::has_copies_of(crate::document::TABS_FOLDER))
        {
            self.refusal = self.open_pack(editor, &folder).err();
        }
        self.note_current_tab(editor);
        self.frame_new_tab(editor);
        if let Some(document) = self.document(editor) {
            workspace::enter_layout_mode(editor);
            self.take_pointer_input(editor, &document);
            self.record_added_stage(editor, &document);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.finish_saves(editor);
        if let Some(change) = self.watcher.change() {
            self.reread_rules(editor);
            if change == Change::Deleted {
                self.problems.check_again();
            }
        }
        if self.campaign.update(editor) {
            self.simulation = None;
        }
        self.problems.update();
        self.note_current_tab(editor);
        self.advance_pack(editor);
        self.autosave.update(editor);
        workspace::draw_only_current_tab(editor);
        workspace::keep_shortcuts_alive(editor, self.focus);
        let document = self.document(editor);
        if let Some(open) = &document {
            // The engine would only do this on the next update, and a sleeping editor has none.
            open.graph_mut(editor).update_hierarchical_data();
            workspace::drop_selection_outline(editor);
        }
        self.watch_simulation(editor, document.as_ref());
        self.list_stages(editor, document.as_ref());
        self.present_pages(editor, document.as_ref());
        self.present(editor, document.as_ref());

        let is_simulating = self.simulation.as_ref().is_some_and(Simulation::is_running);
        let has_work = is_simulating
            || self.export.is_some()
            || self.is_pack_opening
            || self.problems().is_checking()
            || self.autosave.is_pending();
        if has_work || self.updates_until_framed.is_some() {
            self.stay_awake(editor);
        }
    }
}
