//! Runs the game under a script.

use super::Remote;
use crate::{Game, Launch, plugin::State};
use fyrox::{engine::executor::Executor, plugin::PluginContext};
use std::{
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

/// Called on each update until it returns true.
pub(super) type Step = Box<dyn FnMut(&mut Game, &mut PluginContext) -> bool + Send>;

/// The game's end of a [`Remote`].
pub(crate) struct Driver {
    steps: Receiver<Step>,
    current: Option<Step>,
    pub(super) frames: u32,
    /// From the first update of each frame until it is painted, in all.
    pub(super) busy: Duration,
    frame_began: Option<Instant>,
    runs_flat_out: bool,
    /// Whether frames wait as they do in play.
    pub(super) is_paced: bool,
    /// The engine only logs the errors of plugins and scripts.
    pub errors: Vec<String>,
}

impl Driver {
    /// Returns whether to wait before the next.
    pub fn count_frame(&mut self) -> bool {
        self.frames += 1;
        self.is_paced
    }

    pub fn note_painted(&mut self) {
        self.busy += self.frame_began.take().map(|it| it.elapsed()).unwrap_or_default();
    }

    pub fn update(game: &mut Game, ctx: &mut PluginContext) {
        while let Some(driver) = &mut game.driver {
            let Some(mut step) = driver.current.take().or_else(|| driver.steps.recv().ok()) else {
                *ctx.lag = 0.0;
                return ctx.loop_controller.exit();
            };
            if !step(game, ctx) {
                if let Some(driver) = &mut game.driver {
                    driver.current = Some(step);
                }
                break;
            }
        }
        game.driver.iter_mut().for_each(|it| _ = it.frame_began.get_or_insert_with(Instant::now));
        if game.driver.as_ref().is_some_and(|driver| driver.runs_flat_out) {
            // A standing backlog makes a headless executor run flat out. It must pause to load
            // files, and to notice a new scene's scripts.
            let is_settled =
                game.running().is_some_and(|app| app.travel.is_none() && app.curtain < 0.8);
            *ctx.lag = if is_settled { 2.5 * ctx.dt } else { 0.0 };
        }
    }
}

/// Runs the game in `window`, or headless without one, until `script` returns.
pub fn drive<T: Send>(
    window: Option<Executor>,
    launch: Launch,
    script: impl FnOnce(&Remote) -> T + Send,
) -> T {
    let runs_flat_out = window.is_none();
    let mut executor = window.unwrap_or_else(|| {
        let mut headless = Executor::new(None);
        headless.set_throttle_threshold(f32::MAX);
        headless.set_resource_hot_reloading_enabled(false);
        headless
    });
    let (sender, steps) = channel();
    let mut game = Game::new(launch);
    game.driver = Some(Driver {
        steps,
        current: None,
        frames: 0,
        busy: Duration::ZERO,
        frame_began: None,
        runs_flat_out,
        is_paced: false,
        errors: Vec::new(),
    });
    executor.add_plugin(game);
    std::thread::scope(|scope| {
        let script = scope.spawn(move || {
            let remote = Remote(sender);
            remote.until(|game, _| match &game.state {
                State::Booting => None,
                State::Broken(_) => Some(()),
                State::Running(app) => app.assets.late.as_ref().map(drop),
            });
            let result = script(&remote);
            let errors = remote.until(|game, _| game.driver.as_ref().map(|d| d.errors.clone()));
            assert_eq!(errors, [""; 0], "the game raised errors");
            result
        });
        let resources = executor.resource_manager.clone();
        executor.run();
        super::release(&resources);
        script.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
