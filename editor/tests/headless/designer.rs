//! Runs a test's script against the editor, a step to an update.

use castle_game::tooling::{SCENE_UNIT, copy_test_data, to_field};
use castle_rules::Vec2;
use fyrox::{
    core::{
        algebra::Vector2,
        log::{Log, LogMessage, MessageKind},
        pool::Handle,
    },
    engine::ApplicationLoopController,
    event_loop::EventLoop,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        dropdown_list::{DropdownList, DropdownListMessage},
        menu::MenuItemMessage,
        message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
        text::Text,
        text_box::TextBox,
        widget::WidgetMessage,
    },
    scene::{camera::Projection, graph::Graph, node::Node},
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin, scene::GameScene};
use std::{
    env,
    process::Command,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::{Duration, Instant},
};

const WINDOW: Vector2<f32> = Vector2::new(1920.0, 1080.0);
/// Set in the process that runs the editor.
const IS_INNER: &str = "CASTLE_DEFENSE_EDITOR_TEST";

type Step = Box<dyn FnOnce(&mut Editor) + Send>;

struct Stepper {
    steps: Receiver<Step>,
    /// How long an update waits for its step. A window must go on being drawn.
    patience: Duration,
}

impl EditorPlugin for Stepper {
    fn on_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        match self.steps.recv_timeout(self.patience) {
            Ok(step) => step(editor),
            Err(RecvTimeoutError::Disconnected) => controller.exit(),
            Err(RecvTimeoutError::Timeout) => {}
        }
        // Without messages, the editor would go to sleep.
        let ui = editor.engine.user_interfaces.first();
        ui.send(editor.root_grid, WidgetMessage::Visibility(true));
    }
}

/// Opens `file` in a copy of the tests' data.
pub fn edit(file: &str, script: impl FnOnce(&Designer) + Send) {
    in_own_project(|| run_editor(file, script));
}

/// The editor's working directory and log belong to the whole process, so the test runs itself
/// again in a new one.
pub fn in_own_project(test: impl FnOnce()) {
    if env::var_os(IS_INNER).is_none() {
        let project = tempfile::tempdir().unwrap();
        copy_test_data(&project.path().join("data")).unwrap();
        let mut inner = Command::new(env::current_exe().unwrap());
        inner.args([
            "--exact",
            thread::current().name().unwrap(),
            "--nocapture",
            "--include-ignored",
        ]);
        let output = inner.env(IS_INNER, "1").current_dir(project.path()).output().unwrap();
        let passed = String::from_utf8_lossy(&output.stdout).contains("1 passed");
        return assert!(passed, "{}", String::from_utf8_lossy(&output.stderr));
    }

    test();
}

/// When the script ends, the editor stops as in a crash: without being told.
pub fn run_editor(file: &str, script: impl FnOnce(&Designer) + Send) {
    match file {
        "" => run_editor_until("", "maps/meadow.rgs", script),
        _ => run_editor_until(&format!("data/{file}"), file, script),
    }
}

/// Opens the project's `path`, and starts the script once `tab` is the current one.
pub fn run_editor_until(path: &str, tab: &str, script: impl FnOnce(&Designer) + Send) {
    run_editor_in(None, path, tab, script);
}

pub fn run_editor_in(
    window: Option<EventLoop<()>>,
    path: &str,
    tab: &str,
    script: impl FnOnce(&Designer) + Send,
) {
    let is_headless = window.is_none();
    let ((log_sender, log), (sender, steps)) = (channel(), channel());
    Log::enable_writing_to_stdout(false);
    Log::add_listener(log_sender);
    let mut editor =
        editor::with_level_tools(Vec::from_iter((!path.is_empty()).then(|| path.into())));
    let patience = if is_headless { Duration::MAX } else { Duration::from_millis(2) };
    editor.add_editor_plugin(Stepper { steps, patience });
    thread::scope(|scope| {
        scope.spawn(move || {
            let designer = Designer { steps: sender, log };
            if is_headless {
                designer.with(|editor| {
                    let ui = editor.engine.user_interfaces.first_mut();
                    ui.set_screen_size(WINDOW);
                    ui[editor.root_grid]
                        .set_width(WINDOW.x)
                        .set_height(WINDOW.y)
                        .invalidate_layout();
                });
            }
            designer.wait_for_tab(tab);
            script(&designer);
            assert_eq!(designer.logged_errors(), [""; 0]);
        });
        match window {
            Some(window) => editor.run(window),
            None => editor.run_headless(),
        }
    });
}

pub struct Designer {
    steps: Sender<Step>,
    log: Receiver<LogMessage>,
}

fn game_scene(editor: &Editor) -> &GameScene {
    editor.scenes.current_scene_controller_ref().downcast_ref().unwrap()
}

fn widget(ui: &UserInterface, name: &str) -> Handle<UiNode> {
    let found =
        ui.pair_iter().filter(|(_, widget)| widget.name() == name && widget.is_globally_visible());
    let topmost = found.min_by_key(|(_, widget)| widget.screen_position().y as i32);
    topmost.unwrap_or_else(|| panic!("no {name} in sight")).0
}

pub fn node(graph: &Graph, name: &str) -> Handle<Node> {
    graph.find_by_name_from_root(name).unwrap_or_else(|| panic!("no node {name}")).0
}

impl Designer {
    pub fn with<T: Send + 'static>(
        &self,
        step: impl FnOnce(&mut Editor) -> T + Send + 'static,
    ) -> T {
        let (sender, answer) = channel();
        self.steps.send(Box::new(move |editor| drop(sender.send(step(editor))))).unwrap();
        answer.recv().unwrap()
    }

    pub fn settle(&self) {
        (0..5).for_each(|_| self.with(|_| ()));
    }

    /// The limit only guards against a hang.
    #[track_caller]
    pub fn wait_until(&self, is_done: impl Fn() -> bool) {
        let start = Instant::now();
        while !is_done() {
            assert!(start.elapsed() < Duration::from_secs(120), "gave up waiting");
        }
        self.settle();
    }

    #[track_caller]
    pub fn wait_for_tab(&self, file: &str) {
        self.wait_until(|| {
            self.with(|e| e.scenes.current_scene_entry_ref().path.clone())
                .is_some_and(|path| path.ends_with(file))
        });
        self.settle();
    }

    pub fn logged_errors(&self) -> Vec<String> {
        self.log
            .try_iter()
            .filter(|line| line.kind == MessageKind::Error)
            .map(|line| line.content)
            .collect()
    }

    pub fn send(&self, message: fn() -> Message) {
        self.with(move |editor| editor.message_sender.send(message()));
        self.settle();
    }

    pub fn save(&self) {
        self.send(|| Message::SaveAllScenes);
    }

    /// The open scene's graph, with the root of its content.
    pub fn scene<T: Send + 'static>(
        &self,
        step: impl FnOnce(&mut Graph, Handle<Node>) -> T + Send + 'static,
    ) -> T {
        self.with(|editor| {
            let (scene, root) = (game_scene(editor).scene, game_scene(editor).scene_content_root);
            step(&mut editor.engine.scenes[scene].graph, root)
        })
    }

    pub fn position(&self, name: &'static str) -> (i16, i16) {
        let at = self
            .scene(move |graph, _| to_field(graph[node(graph, name)].global_position()).rounded());
        (at.0, at.1)
    }

    pub fn select(&self, name: &'static str) {
        use fyroxed_base::{
            scene::{Selection, commands::ChangeSelectionCommand},
            world::selection::GraphSelection,
        };
        let selection =
            GraphSelection::single_or_empty(self.scene(move |graph, _| node(graph, name)));
        self.with(|editor| {
            editor.message_sender.do_command(ChangeSelectionCommand::new(Selection::new(selection)))
        });
        self.settle();
    }

    pub fn selected(&self) -> String {
        let nodes = self.with(|e| {
            e.scenes.current_scene_entry_ref().selection.as_graph().map(|s| s.nodes().to_vec())
        });
        self.scene(move |graph, _| {
            nodes.iter().flatten().map(|&node| graph[node].name_owned()).collect()
        })
    }

    /// Everything that an edit can change: the scene's tree, and the campaign.
    fn state(&self) -> String {
        let tree: String = self.scene(|graph, root| {
            let line = |(_, node): (_, &Node)| {
                let (transform, scripts) = (node.local_transform(), node.scripts().count());
                let numbers = (
                    node.try_get_script::<castle_game::scripts::RoundMarkerScript>()
                        .map(|marker| *marker.round),
                    node.try_get_script::<castle_game::scripts::SpawnerScript>()
                        .map(|zone| (*zone.number, *zone.route)),
                );
                format!(
                    "{} {:?} {:?} {scripts} {numbers:?}\n",
                    node.name(),
                    **transform.position(),
                    **transform.scale()
                )
            };
            graph.traverse_iter(root).map(line).collect()
        });
        // The copy that a crash would leave has the edits that are not saved.
        let edits = std::fs::read_to_string("autosave/campaign.json").unwrap_or_default();
        tree + &edits + &std::fs::read_to_string("data/rules/campaign.json").unwrap()
    }

    fn history(&self) -> Vec<String> {
        self.with(|editor| {
            let tab = editor.scenes.current_scene_entry_mut();
            tab.controller.command_names(
                &mut tab.command_stack,
                &mut tab.selection,
                &mut editor.engine,
            )
        })
    }

    /// Asserts that `action` is exactly one step of undo and redo, and leaves it done.
    #[track_caller]
    pub fn one_step(&self, action: impl FnOnce()) {
        let depth = || {
            self.with(|e| {
                e.scenes.current_scene_entry_ref().command_stack.top.map_or(0, |top| top + 1)
            })
        };
        let (before, depth_before) = (self.state(), depth());
        action();
        let after = self.state();
        assert!(after != before, "it changed nothing; the panel says: {}", self.text("Hint"));
        assert_eq!(depth(), depth_before + 1, "{:?}", self.history());
        self.send(|| Message::UndoCurrentSceneCommand);
        assert!(self.state() == before, "undo did not restore everything");
        self.send(|| Message::RedoCurrentSceneCommand);
        assert!(self.state() == after, "redo did not repeat everything");
    }

    #[track_caller]
    pub fn no_change(&self, action: impl FnOnce()) {
        let before = self.state();
        action();
        assert!(self.state() == before);
    }

    fn event(&self, event: OsEvent) {
        self.with(move |editor| {
            _ = editor.engine.user_interfaces.first_mut().process_os_event(&event)
        });
    }

    fn point_at(&self, position: Vector2<f32>) {
        self.event(OsEvent::CursorMoved { position });
    }

    pub fn button(&self, state: ButtonState) {
        self.event(OsEvent::MouseInput { button: MouseButton::Left, state });
        self.settle();
    }

    pub fn press_key(&self, button: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.event(OsEvent::KeyboardInput { button, state, text: String::new() });
        }
        self.settle();
    }

    pub fn press_with_control(&self, button: KeyCode) {
        self.event(OsEvent::KeyboardModifiers(KeyboardModifiers {
            control: true,
            ..Default::default()
        }));
        self.press_key(button);
        self.event(OsEvent::KeyboardModifiers(Default::default()));
    }

    pub fn point_at_field(&self, (x, y): (i16, i16)) {
        self.point_at(self.with(move |editor| {
            let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
            let camera = &editor.engine.scenes[game_scene(editor).scene].graph
                [game_scene(editor).camera_controller.camera];
            let Projection::Orthographic(view) = camera.projection() else { panic!("not in 2D") };
            let offset = Vec2::new(x.into(), y.into()) - to_field(camera.global_position());
            frame.center()
                + Vector2::new(offset.x, offset.y) * frame.h()
                    / (2.0 * view.vertical_size * SCENE_UNIT)
        }));
    }

    pub fn drag(&self, from: (i16, i16), to: (i16, i16)) {
        self.point_at_field(from);
        self.button(ButtonState::Pressed);
        self.point_at_field(to);
        self.button(ButtonState::Released);
    }

    pub fn click_field(&self, at: (i16, i16)) {
        self.drag(at, at);
    }

    fn on_widget<T: Send + 'static>(
        &self,
        name: &str,
        step: impl FnOnce(&UserInterface, Handle<UiNode>) -> T + Send + 'static,
    ) -> T {
        let name = name.to_owned();
        self.with(move |editor| {
            let ui = editor.engine.user_interfaces.first();
            step(ui, widget(ui, &name))
        })
    }

    pub fn click(&self, name: &str) {
        let (centre, cover) = self.on_widget(name, |ui, widget| {
            // The very centre is on the edge between a widget's two triangles, and may hit neither.
            let centre = ui.node(widget).screen_bounds().center() + Vector2::x();
            let hit = ui.hit_test_unrestricted(centre);
            // A text leaves its clicks to what holds it.
            let is_reached = [widget, ui.node(widget).parent()].contains(&hit)
                || hit.is_some() && ui.is_node_child_of(hit, widget);
            (
                centre,
                (!is_reached).then(|| {
                    ui.try_get_node(hit).map(|it| {
                        (fyrox::core::reflect::Reflect::type_name(it), it.screen_bounds())
                    })
                }),
            )
        });
        assert!(cover.is_none(), "{name}, at {centre:?}, lies under {cover:?}");
        self.point_at(centre);
        self.button(ButtonState::Pressed);
        self.button(ButtonState::Released);
    }

    pub fn click_all(&self, names: &[&str]) {
        for name in names {
            self.click(name);
            self.settle();
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.with(|editor| editor.scenes.current_scene_entry_ref().has_unsaved_changes)
    }

    /// Without saving it.
    pub fn close_tab(&self) {
        self.with(|editor| {
            let id = editor.scenes.current_scene_entry_ref().id;
            editor.message_sender.send(Message::CloseScene(id))
        });
        self.settle();
    }

    /// Clicks a cell, types and presses Enter.
    pub fn type_into(&self, name: &str, text: &str) {
        self.click(name);
        self.enter(text);
    }

    /// For a text box that keeps what it holds when it is clicked.
    pub fn retype(&self, name: &str, text: &str) {
        self.click(name);
        self.press_with_control(KeyCode::KeyA);
        self.enter(text);
    }

    fn enter(&self, text: &str) {
        let (button, state) = (KeyCode::KeyA, ButtonState::Pressed);
        text.chars()
            .for_each(|c| self.event(OsEvent::KeyboardInput { button, state, text: c.into() }));
        self.press_key(KeyCode::Enter);
    }

    pub fn pick(&self, list: &str, index: usize) {
        self.on_widget(list, move |ui, list| {
            ui.send(list, DropdownListMessage::Selection(Some(index)))
        });
        self.settle();
    }

    pub fn slide(&self, slider: &str, value: f32) {
        self.on_widget(slider, move |ui, slider| {
            ui.send(slider, fyrox::gui::scroll_bar::ScrollBarMessage::Value(value))
        });
        self.settle();
    }

    pub fn picked(&self, list: &str) -> Option<usize> {
        self.on_widget(list, |ui, list| *ui.node(list).cast::<DropdownList>().unwrap().selection)
    }

    pub fn choose_from_menu(&self, label: &'static str) {
        self.with(move |editor| {
            let ui = editor.engine.user_interfaces.first();
            let item = ui.pair_iter().find(|(_, item)| item.name() == format!("menu: {label}"));
            ui.post(item.unwrap().0, MenuItemMessage::Click);
        });
        self.settle();
    }

    pub fn text(&self, name: &str) -> String {
        self.on_widget(name, |ui, widget| {
            let widget = ui.node(widget);
            widget.cast().map(Text::text).or(widget.cast().map(TextBox::text)).unwrap()
        })
    }

    pub fn problems(&self) -> Vec<String> {
        self.settle();
        self.on_widget("Problems", |ui, list| {
            let lines = ui.traverse_iter(list).filter(|(_, line)| line.name() == "Problem");
            let mut lines: Vec<_> = lines.filter_map(|(_, line)| line.cast::<Text>()).collect();
            lines.sort_by_key(|line| line.screen_position().y as i32);
            lines.into_iter().map(Text::text).collect()
        })
    }
}
