//! Runs the game under a script.

use super::{
    project::release_resources,
    remote::{Remote, RunLog, Step},
};
use crate::{
    launch::Launch,
    plugin::{Driver, Game, GameState},
};
use fyrox::{
    core::{SafeLock, parking_lot::Mutex},
    engine::executor::Executor,
    plugin::{PluginContext, error::GameError},
};
use std::{
    sync::{
        Arc,
        mpsc::{Receiver, channel},
    },
    time::Instant,
};

/// The game's end of a [`Remote`].
struct ScriptDriver {
    steps: Receiver<Step>,
    current: Option<Step>,
    log: Arc<Mutex<RunLog>>,
    frame_began: Option<Instant>,
    runs_flat_out: bool,
}

impl Driver for ScriptDriver {
    fn before_update(&mut self, game: &mut Game, ctx: &mut PluginContext) {
        while let Some(mut step) = self.current.take().or_else(|| self.steps.recv().ok()) {
            if !step(game, ctx) {
                self.current = Some(step);
                break;
            }
        }
        if self.current.is_none() {
            *ctx.lag = 0.0;
            return ctx.loop_controller.exit();
        }
        self.frame_began.get_or_insert_with(Instant::now);
        if self.runs_flat_out {
            // A standing backlog makes a headless executor run flat out. It must pause to load
            // files, and to notice a new scene's scripts.
            let is_settled =
                game.running().is_some_and(|it| !it.scenes.is_leaving() && it.scenes.curtain < 0.8);
            *ctx.lag = if is_settled { 2.5 * ctx.dt } else { 0.0 };
        }
    }

    fn before_frame(&mut self) -> bool {
        let mut log = self.log.safe_lock();
        log.frames.push(Instant::now());
        log.is_paced
    }

    fn after_painting(&mut self) {
        self.log.safe_lock().busy +=
            self.frame_began.take().map(|it| it.elapsed()).unwrap_or_default();
    }

    fn on_error(&mut self, error: &GameError) {
        self.log.safe_lock().errors.push(error.to_string());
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
    let ((sender, steps), log) = (channel(), Arc::<Mutex<RunLog>>::default());
    let mut game = Game::new(launch);
    game.driver = Some(Box::new(ScriptDriver {
        steps,
        current: None,
        log: log.clone(),
        frame_began: None,
        runs_flat_out,
    }));
    executor.add_plugin(game);
    std::thread::scope(|scope| {
        let script = scope.spawn(move || {
            let remote = Remote { steps: sender, log };
            remote.until(|game, _| match &game.state {
                GameState::Booting => None,
                GameState::Broken(_) => Some(()),
                GameState::Running(director) => director.ctx.assets.late.as_ref().map(drop),
            });
            let result = script(&remote);
            assert_eq!(remote.log.safe_lock().errors, [""; 0], "the game raised errors");
            result
        });
        let resources = executor.resource_manager.clone();
        executor.run();
        release_resources(&resources);
        script.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
