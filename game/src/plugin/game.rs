use super::{broken::BrokenPage, director::Director, presenter::PaintFor, startup::load_startup};
use crate::{
    context::Context,
    launch::Launch,
    render::{follow_window, make_lean, show_frames},
    scripts::{GameAccess, register_script_fields, register_scripts},
    services::{
        assets::{AtlasLoader, DataIo, LanguageLister, Loader},
        input::{Input, KeyLabel},
        saves::ChosenFile,
        window::{free_skybox_faces, is_minimised},
    },
    ui::{Columns, Frame, FrameButton},
};
use castle_rules::Problem;
use fyrox::{
    core::{algebra::Vector2, log::Log, reflect::prelude::*, visitor::prelude::*},
    engine::GraphicsContext,
    event::{Event, WindowEvent},
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer},
    plugin::{
        Plugin, PluginContext, PluginRegistrationContext,
        error::{GameError, GameResult},
    },
    script::PluginsRefMut,
};
use std::{
    any::Any,
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// The executor catches up after a stall with a burst of updates; it gets no more than this.
const LONGEST_BACKLOG_SECONDS: f32 = 0.1;

#[derive(Default)]
pub enum GameState {
    #[default]
    Booting,
    /// The data could not be used; the window says why.
    Broken(BrokenPage),
    Running(Box<Director>),
}

/// Plays the game in a player's place: tests, screenshots and benchmarks.
pub trait Driver {
    fn before_update(&mut self, game: &mut Game, engine: &mut PluginContext);

    /// Returns whether the frame waits as it does in play.
    fn before_frame(&mut self) -> bool;

    fn after_painting(&mut self);

    /// The engine only logs the errors of plugins and scripts.
    fn on_error(&mut self, error: &GameError);
}

/// The plugin. Add it to an executor or to the editor.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[visit(skip)]
    #[reflect(hidden)]
    launch: Launch,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) state: GameState,
    #[visit(skip)]
    #[reflect(hidden)]
    broken: Arc<AtomicBool>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) driver: Option<Box<dyn Driver>>,
}

impl Game {
    pub fn new(launch: Launch) -> Self {
        Self { launch, ..Self::default() }
    }

    /// Turns true if the game cannot start, so that an executor can exit with a failure.
    pub fn broken_flag(&self) -> Arc<AtomicBool> {
        self.broken.clone()
    }

    pub(crate) fn running(&mut self) -> Option<&mut Director> {
        match &mut self.state {
            GameState::Running(director) => Some(director),
            _ => None,
        }
    }

    fn give_up(&mut self, problems: &[Problem], engine: &mut PluginContext) {
        for problem in problems {
            Log::err(problem.to_string());
        }
        self.broken.store(true, Ordering::Relaxed);
        let page = BrokenPage::new(
            problems,
            self.launch.language.as_ref(),
            engine.user_interfaces.first_mut(),
        );
        self.state = GameState::Broken(page);
    }
}

impl GameAccess for PluginsRefMut<'_> {
    fn services(&mut self) -> Option<&mut Context> {
        Some(&mut self.of_type_mut::<Game>()?.running()?.ctx)
    }

    fn session<S: Any>(&mut self) -> Option<(&mut S, &mut Context)> {
        let Director { stack, ctx, .. } = self.of_type_mut::<Game>()?.running()?;
        Some((stack.session()?, ctx))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("launch", &self.launch).finish_non_exhaustive()
    }
}

impl Plugin for Game {
    fn register(&self, engine: PluginRegistrationContext) -> GameResult {
        register_scripts(&engine.serialization_context.script_constructors);
        engine.widget_constructors.add::<Columns>();
        engine.widget_constructors.add::<Frame>();
        engine.widget_constructors.add::<FrameButton>();
        engine.resource_manager.add_loader(LanguageLister);
        if let Some(source) = self.launch.data_source() {
            DataIo::install(source, engine.resource_manager);
        }
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        register_script_fields(&editors);
        editors.register_inheritable_inspectable::<Frame>();
    }

    fn init(&mut self, scene_path: Option<&str>, mut engine: PluginContext) -> GameResult {
        self.launch.scene = self.launch.scene.take().or(scene_path.map(Into::into));
        // A real window replaces this size at once; headless runs keep it.
        engine.user_interfaces.add(UserInterface::new(Vector2::new(1280.0, 720.0)));
        if let Err(problem) = self.launch.check_data_folder() {
            self.give_up(&[problem], &mut engine);
            return Ok(());
        }
        AtlasLoader::install(engine.resource_manager);
        let loader = Loader::of_plugin(&engine);
        engine.task_pool.spawn_plugin_task(
            async move { load_startup(&loader).await },
            |loaded, game: &mut Self, engine| {
                let start = |(assets, files)| {
                    Ok(Director::new(game.launch.clone(), assets, &files, engine)?)
                };
                match loaded.and_then(start) {
                    Ok(director) => game.state = GameState::Running(Box::new(director)),
                    Err(problems) => game.give_up(&problems, engine),
                }
                Ok(())
            },
        );
        Ok(())
    }

    fn update(&mut self, engine: &mut PluginContext) -> GameResult {
        *engine.lag = engine.lag.min(LONGEST_BACKLOG_SECONDS);
        if let Some(mut driver) = self.driver.take() {
            driver.before_update(self, engine);
            self.driver = Some(driver);
        }
        match &mut self.state {
            GameState::Booting => {}
            GameState::Broken(page) => page.update(engine),
            GameState::Running(director) => {
                if let Err(problems) = director.update(engine) {
                    self.give_up(&problems, engine);
                }
            }
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, engine: PluginContext) -> GameResult {
        if let (Some(director), Event::WindowEvent { event: WindowEvent::DroppedFile(path), .. }) =
            (self.running(), event)
        {
            director.offer(ChosenFile::read(path));
        }
        if let (Some(director), Some(label)) = (self.running(), KeyLabel::typed_in(event)) {
            director.learn_keys(&[label]);
        }
        if let (Some(director), Some(input)) = (self.running(), Input::of(event)) {
            director.take_input(input, engine.user_interfaces.first());
        }
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, engine: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = engine.graphics_context {
            free_skybox_faces();
            let size = graphics.renderer.get_frame_size();
            make_lean(&mut graphics.renderer, size, engine.resource_manager);
        }
        Ok(())
    }

    fn on_graphics_context_destroyed(&mut self, _: PluginContext) -> GameResult {
        if let Some(director) = self.running() {
            director.presenter.forget_window(&director.ctx.assets);
        }
        Ok(())
    }

    fn before_rendering(&mut self, mut engine: PluginContext) -> GameResult {
        let is_minimised = self.running().is_some_and(|it| it.ctx.controls.is_in_background)
            && is_minimised(engine.graphics_context);
        #[cfg(not(target_arch = "wasm32"))]
        if self.driver.as_mut().is_none_or(|driver| driver.before_frame()) {
            use crate::services::window::{FramePace, pace_frame};
            let in_software = crate::render::draws_in_software(engine.graphics_context);
            let pace = self.running().map(|it| it.pace(in_software)).unwrap_or_default();
            pace_frame(if is_minimised { FramePace::Minimised } else { pace });
        }
        follow_window(engine.graphics_context, engine.resource_manager);
        show_frames(engine.graphics_context, !is_minimised);
        #[cfg(target_arch = "wasm32")]
        crate::services::window::fit_canvas(engine.graphics_context);
        if let Some(director) = self.running().filter(|_| !is_minimised) {
            director.paint(PaintFor::Window, &mut engine);
        }
        if let Some(driver) = &mut self.driver {
            driver.after_painting();
        }
        Ok(())
    }

    fn on_game_error(&mut self, _: &mut PluginContext, error: &GameError) -> bool {
        if let Some(driver) = &mut self.driver {
            driver.on_error(error);
        }
        false
    }
}
