use crate::{
    Language, Launch,
    app::App,
    assets::{Assets, Loader, Mount},
    input::Input,
    screens::{self, BrokenScreen},
    scripts,
};
use castle_rules::Problem;
use fyrox::{
    core::{algebra::Vector2, log::Log, reflect::prelude::*, visitor::prelude::*},
    event::Event,
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    script::PluginsRefMut,
};
use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// The executor catches up after a stall with a burst of updates; it gets no more than this.
const LONGEST_BACKLOG_SECONDS: f32 = 0.1;

#[derive(Default)]
pub(crate) enum State {
    #[default]
    Booting,
    /// The data could not be used; the window says why.
    Broken(BrokenScreen),
    Running(Box<App>),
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
    pub(crate) state: State,
    #[visit(skip)]
    #[reflect(hidden)]
    broken: Arc<AtomicBool>,
    #[cfg(not(target_arch = "wasm32"))]
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) driver: Option<crate::tooling::Driver>,
}

impl Game {
    pub fn new(launch: Launch) -> Self {
        Self { launch, ..Self::default() }
    }

    /// Turns true if the game cannot start, so that an executor can exit with a failure.
    pub fn broken_flag(&self) -> Arc<AtomicBool> {
        self.broken.clone()
    }

    /// How scripts reach the running game.
    pub(crate) fn app<'a>(plugins: &'a mut PluginsRefMut) -> Option<&'a mut App> {
        plugins.of_type_mut::<Self>()?.running()
    }

    pub(crate) fn running(&mut self) -> Option<&mut App> {
        match &mut self.state {
            State::Running(app) => Some(app),
            _ => None,
        }
    }

    pub(crate) fn give_up(&mut self, problems: &[Problem], ctx: &mut PluginContext) {
        problems.iter().for_each(|problem| Log::err(problem.to_string()));
        self.broken.store(true, Ordering::Relaxed);
        let language = self.launch.language.unwrap_or_else(Language::of_system);
        let screen = BrokenScreen::new(problems, language, ctx.user_interfaces.first_mut());
        self.state = State::Broken(screen);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("launch", &self.launch).finish_non_exhaustive()
    }
}

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        scripts::register(&ctx.serialization_context.script_constructors);
        screens::register_widgets(ctx.widget_constructors);
        if let Some(source) = self.launch.data_source() {
            Mount::install(source, ctx.resource_manager);
        }
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.register_inheritable_inspectable::<scripts::CastleLook>();
        editors.register_inheritable_vec_collection::<scripts::CastleLook>();
        editors.register_inheritable_enum::<scripts::Trade, _>();
        editors.register_inheritable_inspectable::<screens::Frame>();
    }

    fn init(&mut self, scene_path: Option<&str>, mut ctx: PluginContext) -> GameResult {
        self.launch.scene = self.launch.scene.take().or(scene_path.map(Into::into));
        // A real window replaces this size at once; headless runs keep it.
        ctx.user_interfaces.add(UserInterface::new(Vector2::new(1280.0, 720.0)));
        if let Err(problem) = self.launch.check_data_folder() {
            self.give_up(&[problem], &mut ctx);
            return Ok(());
        }
        let loader = Loader::of_plugin(&ctx);
        ctx.task_pool.spawn_plugin_task(
            async move { Assets::load(&loader).await },
            |loaded, game: &mut Self, ctx| {
                match loaded {
                    Ok((assets, sheets)) => {
                        let app = App::new(game.launch.clone(), assets, &sheets, ctx);
                        game.state = State::Running(Box::new(app));
                    }
                    Err(problems) => game.give_up(&problems, ctx),
                }
                Ok(())
            },
        );
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        *ctx.lag = ctx.lag.min(LONGEST_BACKLOG_SECONDS);
        #[cfg(not(target_arch = "wasm32"))]
        crate::tooling::Driver::update(self, ctx);
        match &mut self.state {
            State::Booting => {}
            State::Broken(screen) => screen.update(ctx),
            State::Running(app) => app.update(ctx),
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, ctx: PluginContext) -> GameResult {
        if let (Some(app), Some(input)) = (self.running(), Input::of(event)) {
            app.take_input(input, ctx.user_interfaces.first());
        }
        Ok(())
    }

    fn on_graphics_context_destroyed(&mut self, _: PluginContext) -> GameResult {
        if let Some(app) = self.running() {
            app.forget_window();
        }
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        #[cfg(not(target_arch = "wasm32"))]
        if self.driver.as_mut().is_none_or(|driver| driver.count_frame()) {
            crate::app::pace_frame(self.running().map(|app| app.pace()).unwrap_or_default());
        }
        #[cfg(target_arch = "wasm32")]
        crate::app::fit_canvas(ctx.graphics_context);
        if let Some(app) = self.running() {
            app.paint(&mut ctx);
        }
        #[cfg(not(target_arch = "wasm32"))]
        self.driver.iter_mut().for_each(crate::tooling::Driver::note_painted);
        Ok(())
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn on_game_error(
        &mut self,
        _: &mut PluginContext,
        error: &fyrox::plugin::error::GameError,
    ) -> bool {
        self.driver.iter_mut().for_each(|driver| driver.errors.push(error.to_string()));
        false
    }
}
