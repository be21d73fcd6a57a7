//! Plays the real plugin from a script: for tests, screenshots and benchmarks.
//!
//! The script runs on its own thread, and the game waits for it, so no game time passes between
//! two of its steps.

use super::WindowSize;
use crate::{
    Game, Launch,
    app::{App, Bout, Destination, Screen},
    input::{Input, Switch},
    plugin::State,
    screens::Part,
};
use castle_rules::{Battle, Bot, BotKind, Command, Replay, RoundId, Vec2, grove::STEPS_PER_SECOND};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    engine::executor::Executor,
    graph::SceneGraph,
    gui::{UserInterface, test::UserInterfaceTestingExtension, text::Text},
    keyboard::KeyCode,
    plugin::PluginContext,
};
use std::{
    sync::mpsc::{Receiver, Sender, channel},
    time::{Duration, Instant},
};

/// Only a guard against hanging: a step that takes this long never will finish.
const PATIENCE: Duration = Duration::from_secs(120);

/// Called on each update until it returns true.
type Step = Box<dyn FnMut(&mut Game, &mut PluginContext) -> bool + Send>;

/// The game's end of a [`Remote`].
pub(crate) struct Driver {
    steps: Receiver<Step>,
    current: Option<Step>,
    frames: u32,
    runs_flat_out: bool,
    /// Whether frames wait as they do in play.
    is_paced: bool,
    /// The engine only logs the errors of plugins and scripts.
    pub errors: Vec<String>,
}

impl Driver {
    /// Returns whether to wait before the next.
    pub fn count_frame(&mut self) -> bool {
        self.frames += 1;
        self.is_paced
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

fn click_mouse(app: &mut App, at: Vector2<f32>, ui: &UserInterface) {
    for input in [Input::MouseMoved(at), Input::MouseDown, Input::MouseUp] {
        app.take_input(input, ui);
    }
}

pub struct Remote(Sender<Step>);

impl Remote {
    /// Asks on each update until there is an answer.
    pub fn until<T: Send + 'static>(
        &self,
        mut ask: impl FnMut(&mut Game, &mut PluginContext) -> Option<T> + Send + 'static,
    ) -> T {
        let (sender, answer) = channel();
        let deadline = Instant::now() + PATIENCE;
        let step = move |game: &mut Game, ctx: &mut PluginContext| match ask(game, ctx) {
            Some(value) => {
                // The script is gone only if it has already failed.
                let _ = sender.send(value);
                true
            }
            None => Instant::now() > deadline,
        };
        let _ = self.0.send(Box::new(step));
        answer.recv().expect("the game closed, or never got to what the script was waiting for")
    }

    pub(crate) fn until_app<T: Send + 'static>(
        &self,
        mut ask: impl FnMut(&mut App, &mut UserInterface) -> Option<T> + Send + 'static,
    ) -> T {
        self.until(move |game, ctx| ask(game.running()?, ctx.user_interfaces.first_mut()))
    }

    pub(crate) fn with_app<T: Send + 'static>(
        &self,
        mut ask: impl FnMut(&mut App, &mut UserInterface) -> T + Send + 'static,
    ) -> T {
        self.until_app(move |app, ui| Some(ask(app, ui)))
    }

    /// Whether the first journey ends on this screen, and not at a refusal.
    pub fn reaches(&self, screen: Screen) -> bool {
        self.until(move |game, _| match game.running() {
            Some(app) => (app.travel.is_none() && app.curtain == 0.0).then(|| app.screen == screen),
            None => Some(false),
        })
    }

    /// Until the screen is up and the curtain is open.
    pub fn wait_for(&self, screen: Screen) {
        self.until_app(move |app, _| {
            (app.screen == screen && app.travel.is_none() && app.curtain == 0.0).then_some(())
        });
    }

    pub fn wait_seconds(&self, seconds: f32) {
        let end = self.with_app(|app, _| app.clock) + seconds;
        self.until_app(move |app, _| (app.clock >= end).then_some(()));
    }

    pub fn wait_updates(&self, mut count: u32) {
        self.until(move |_, _| {
            count = count.wrapping_sub(1);
            (count == u32::MAX).then_some(())
        });
    }

    /// Waits for at least `count` frames, and returns the seconds that each took.
    pub fn time_frames(&self, count: u32) -> f64 {
        let mut start = None;
        self.until(move |game, _| {
            let now = game.driver.as_ref()?.frames;
            let &mut (first, began) = start.get_or_insert((now, Instant::now()));
            (now - first >= count).then(|| began.elapsed().as_secs_f64() / f64::from(now - first))
        })
    }

    /// Off at first, so that frames can be timed.
    pub fn pace_frames(&self, is_paced: bool) {
        self.until(move |game, _| game.driver.as_mut().map(|driver| driver.is_paced = is_paced));
    }

    /// Presses and releases the left button, for the game and its interface alike.
    pub(crate) fn click_pixel(&self, at: Vector2<f32>) {
        self.with_app(move |app, ui| {
            click_mouse(app, at, ui);
            ui.click(at);
        });
        // One update to act on it, one to present the change and one to lay it out.
        self.wait_updates(3);
    }

    pub(crate) fn click_part(&self, part: Part) {
        self.click_pixel(self.with_app(move |app, ui| app.interface.bounds(ui, part).center()));
    }

    /// Clicks where the widget of this name is, whatever lies on top.
    pub fn click(&self, widget: &str) {
        self.click_part(widget.parse().expect("the name of a widget that the game knows"));
    }

    /// Whether the widget of this name is in sight.
    pub fn shows(&self, widget: &str) -> bool {
        let part: Part = widget.parse().expect("the name of a widget that the game knows");
        self.with_app(move |app, ui| ui.node(app.interface.part(part)).is_globally_visible())
    }

    /// Presses and releases a key.
    pub fn press(&self, key: KeyCode) {
        self.press_switch(Switch::Key(key));
    }

    pub(crate) fn press_switch(&self, switch: Switch) {
        self.with_app(move |app, ui| {
            app.take_input(Input::Down(switch), ui);
            app.take_input(Input::Up(switch), ui);
        });
        self.wait_updates(3);
    }

    pub fn click_field(&self, point: Vec2) {
        self.click_pixel(self.with_app(move |app, _| app.viewport.to_window(point)));
    }

    pub fn click_marker(&self, round: u32) {
        self.click_field(self.until(move |game, ctx| {
            let markers = super::markers(&ctx.scenes[game.running()?.scene].graph);
            Some(markers.iter().find(|marker| marker.round == round)?.centre)
        }));
    }

    /// Taps each monster as it lands, until the battle ends.
    pub fn tap_to_the_end(&self) {
        self.until_app(|app, ui| {
            let Some(fight) = app.running_fight() else { return Some(()) };
            let landed = fight.run.battle().monsters().iter().find(|m| m.height == 0.0)?.centre();
            click_mouse(app, app.viewport.to_window(landed), ui);
            None
        });
    }

    /// Goes to a map, as the arrows or the Map button would.
    pub fn open_map(&self, stage: u32) {
        self.with_app(move |app, _| app.go(Destination::Map(stage)));
        self.wait_for(Screen::RoundSelect);
    }

    /// From a map, the pause menu or a result, as the Fight and Start buttons would.
    pub fn open_round(&self, id: RoundId) {
        self.with_app(move |app, _| app.go(Destination::Battle(Bout::Round(id))));
        if self.reaches(Screen::Preparing) {
            self.click_part(Part::Begin);
        }
        self.wait_for(Screen::Playing);
    }

    /// From the hub, a result or another battle, as the hub's button would.
    pub fn open_hunt(&self, ground: u32) {
        self.with_app(move |app, _| app.go(Destination::Battle(Bout::Hunt(ground))));
        self.wait_for(Screen::Playing);
    }

    /// From a map, a pause or a result.
    pub fn open_hub(&self) {
        self.with_app(|app, _| app.go(Destination::Hub));
        self.wait_for(Screen::Hub);
    }

    /// Skips ahead in the Grove, with its bot stepping in twice a minute.
    pub fn keep_grove(&self, minutes: u32) {
        self.with_app(move |app, _| {
            app.change_grove(|grove, on| {
                for _ in 0..2 * minutes {
                    grove.keep(on);
                    (0..30 * STEPS_PER_SECOND).for_each(|_| _ = grove.step(on));
                }
            });
        });
    }

    /// As opening its file would.
    pub fn watch(&self, replay: Replay) {
        self.with_app(move |app, _| {
            app.go(Destination::Battle(Bout::Replay(Box::new(replay.clone()))))
        });
        self.wait_for(Screen::Playing);
    }

    /// For the battle's next tick.
    pub fn command(&self, command: Command) {
        self.with_app(move |app, _| app.fight.iter_mut().for_each(|it| it.run.command(command)));
    }

    /// How many of the battle's monsters, and of the player's shots, are in the window.
    pub fn count_in_sight(&self) -> (usize, usize) {
        self.until_app(|app, _| {
            let is_seen = |at: Vec2| app.viewport.visible().contains(Vector2::new(at.x, at.y));
            let monsters = app.fight.as_ref()?.run.battle().monsters().iter();
            let shots = app.combat()?.missiles.iter().filter(|it| it.age > 0 && is_seen(it.at));
            Some((monsters.filter(|it| is_seen(it.centre())).count(), shots.count()))
        })
    }

    /// Skips ahead in the battle with a bot at the controls, until `is_done` or the verdict.
    pub fn let_bot_play(&self, kind: BotKind, is_done: impl Fn(&Battle) -> bool + Send + 'static) {
        self.with_app(move |app, _| {
            let mut bot = Bot::new(app.assets.content.bot_skill(kind), 1);
            let Some(run) = app.fight.as_mut().map(|fight| &mut fight.run) else { return };
            let mut commands = Vec::new();
            while !is_done(run.battle()) && run.battle().outcome().is_none() {
                bot.act(run.battle(), &mut commands);
                commands.drain(..).for_each(|command| run.command(command));
                run.step();
            }
        });
    }

    /// From now on, as if the game had been started with `--sandbox`.
    pub fn enter_sandbox(&self) {
        self.with_app(|app, _| app.launch.sandbox = true);
    }

    /// From a result, as the Ending button would.
    pub fn open_ending(&self) {
        self.with_app(|app, _| app.go(Destination::Ending));
        self.wait_for(Screen::Ending);
    }

    /// Skips ahead in the battle, tapping whichever monster nears the gate at the given pace.
    pub fn skip_to(&self, tick: u32, ticks_per_tap: Option<u32>) {
        self.with_app(move |app, _| {
            let Some(run) = app.fight.as_mut().map(|fight| &mut fight.run) else { return };
            while run.battle().tick() < tick && run.battle().outcome().is_none() {
                let is_due = ticks_per_tap.is_some_and(|gap| run.battle().tick() % gap == 0);
                let monsters = run.battle().monsters().iter();
                let nearest = monsters.max_by(|a, b| a.ground.y.total_cmp(&b.ground.y));
                if let Some(at) =
                    nearest.filter(|m| is_due && m.ground.y > 640.0).map(|m| m.centre())
                {
                    run.command(Command::Tap(run.battle().point(at)));
                }
                run.step();
            }
        });
    }

    pub fn battle(&self) -> Battle {
        self.until_app(|app, _| Some(app.fight.as_ref()?.run.battle().clone()))
    }

    /// Keeps `count` hit sparks in the air for a minute.
    pub fn launch_sparks(&self, count: u32) {
        use crate::{assets::Picture, view::Particle};
        let spark = Particle::new(Picture::FxSpark, Vec2::new(500.0, 500.0), 60.0);
        self.with_app(move |app, _| app.effects.scatter(count, 40.0, spark));
    }

    /// Leaves an empty engine, for measuring something else in the same window.
    pub fn unload_game(&self) {
        self.until(|game, ctx| {
            game.state = State::Booting;
            ctx.scenes.clear();
            ctx.user_interfaces.clear();
            ctx.user_interfaces.add(UserInterface::default());
            Some(())
        });
    }

    /// What the window shows, as rows of RGB from the top. `None` without a window.
    pub fn screenshot(&self) -> Option<(WindowSize, Vec<u8>)> {
        self.time_frames(2);
        self.until(|_, ctx| {
            Some(super::screenshot::of(
                ctx.user_interfaces.first(),
                Color::BLACK,
                ctx.graphics_context,
                ctx.resource_manager,
            ))
        })
    }

    /// A picture of every monster in each of its poses. Only during a battle, and in a window.
    pub fn monster_sheet(&self) -> Option<(WindowSize, Vec<u8>)> {
        self.until(|game, ctx| Some(super::monster_sheet::draw(game.running()?, ctx)))
    }

    /// Every text in sight, one to a line.
    pub fn visible_text(&self) -> String {
        self.until(|_, ctx| {
            let widgets =
                ctx.user_interfaces.first().linear_iter().filter(|w| w.is_globally_visible());
            Some(widgets.filter_map(|w| Some(w.cast::<Text>()?.text() + "\n")).collect())
        })
    }
}
