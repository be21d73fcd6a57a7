//! Plays the real plugin from a script: for tests, screenshots and benchmarks.
//!
//! The script runs on its own thread, and the game waits for it, so no game time passes between
//! two of its steps.

use super::screenshot::render_to_rgb;
use crate::{
    desktop::WindowSize,
    level::map_markers,
    navigation::Panel,
    plugin::{Director, Game, GameState},
    services::input::{Input, InputButton},
    sessions::BattleSession,
    ui::{AnyWidget, bounds_in_sight, bounds_of},
};
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector2, color::Color},
    graph::SceneGraph,
    gui::{UserInterface, text::Text},
    keyboard::KeyCode,
    plugin::PluginContext,
};
use std::{
    sync::{
        Arc,
        mpsc::{Sender, channel},
    },
    time::{Duration, Instant},
};
use strum_macros::{AsRefStr, EnumString};

/// Only a guard against hanging: a step that takes this long never will finish.
const PATIENCE: Duration = Duration::from_secs(120);

/// Called on each update until it returns true.
pub type Step = Box<dyn FnMut(&mut Game, &mut PluginContext) -> bool + Send>;

#[derive(Default)]
pub struct RunLog {
    /// When each frame so far began to be drawn.
    pub frames: Vec<Instant>,
    /// From the first update of each frame until it is painted, in all.
    pub busy: Duration,
    /// Whether frames wait as they do in play.
    pub is_paced: bool,
    pub errors: Vec<String>,
    /// When a step was given up.
    pub last_seen: String,
}

/// What the player is on, whatever dialogs are open. Each stands for the name of its `.ui` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Showing {
    Title,
    Loading,
    RoundSelect,
    Hub,
    #[strum(serialize = "prepare")]
    Preparing,
    #[strum(serialize = "hud")]
    Playing,
    #[strum(serialize = "pause")]
    Paused,
    /// Also the outcome of a hunt, won or lost.
    RoundClear,
    Result,
    Ending,
    Grove,
}

impl Director {
    /// Of its `.ui` file.
    pub fn name_of(&self, panel: &dyn Panel) -> &'static str {
        self.ctx.layouts.of_root(panel.root()).map_or("", |it| it.name)
    }

    pub fn is_showing(&self, name: impl AsRef<str>) -> bool {
        self.name_of(self.stack.base()) == name.as_ref()
    }

    /// One that code knows by this name, on the panel in front if that has one.
    pub fn widget(&self, name: &str) -> AnyWidget {
        let layouts = self
            .ctx
            .layouts
            .of_root(self.stack.front().root())
            .into_iter()
            .chain(&self.ctx.layouts.0);
        let found = layouts.flat_map(|it| &it.named).find(|(own, _)| own == name);
        found.unwrap_or_else(|| panic!("the game knows no widget named {name}")).1
    }

    pub fn battle(&mut self) -> Option<&mut BattleSession> {
        self.stack.session()
    }
}

pub fn click_mouse(director: &mut Director, at: Vector2<f32>, ui: &UserInterface) {
    for input in [Input::MouseMoved(at), Input::MouseDown, Input::MouseUp] {
        director.take_input(input, ui);
    }
}

fn text_in_sight(ctx: &PluginContext) -> String {
    let widgets = ctx.user_interfaces.first().linear_iter().filter(|w| w.is_globally_visible());
    widgets.filter_map(|w| Some(w.cast::<Text>()?.text() + "\n")).collect()
}

fn grab(game: &mut Game, ctx: &mut PluginContext) -> Option<(WindowSize, Vec<u8>)> {
    game.running()?.paint(crate::plugin::PaintFor::Picture, ctx);
    render_to_rgb(
        ctx.user_interfaces.first(),
        Color::BLACK,
        ctx.graphics_context,
        ctx.resource_manager,
    )
}

pub struct Remote {
    pub(super) steps: Sender<Step>,
    pub(super) log: Arc<fyrox::core::parking_lot::Mutex<RunLog>>,
}

impl Remote {
    /// Asks on each update until there is an answer.
    pub fn until<T: Send + 'static>(
        &self,
        mut ask: impl FnMut(&mut Game, &mut PluginContext) -> Option<T> + Send + 'static,
    ) -> T {
        let (sender, answer) = channel();
        let (deadline, log) = (Instant::now() + PATIENCE, self.log.clone());
        let step = move |game: &mut Game, ctx: &mut PluginContext| match ask(game, ctx) {
            Some(value) => {
                // The script is gone only if it has already failed.
                let _ = sender.send(value);
                true
            }
            None if Instant::now() > deadline => {
                log.lock().last_seen = format!("It showed:\n{}", text_in_sight(ctx));
                true
            }
            None => false,
        };
        let _ = self.steps.send(Box::new(step));
        answer.recv().unwrap_or_else(|_| {
            let seen = self.log.lock().last_seen.clone();
            panic!("the game closed, or never got to what the script was waiting for. {seen}")
        })
    }

    pub(crate) fn until_director<T: Send + 'static>(
        &self,
        mut ask: impl FnMut(&mut Director, &mut UserInterface) -> Option<T> + Send + 'static,
    ) -> T {
        self.until(move |game, ctx| ask(game.running()?, ctx.user_interfaces.first_mut()))
    }

    pub(crate) fn with_director<T: Send + 'static>(
        &self,
        mut ask: impl FnMut(&mut Director, &mut UserInterface) -> T + Send + 'static,
    ) -> T {
        self.until_director(move |director, ui| Some(ask(director, ui)))
    }

    /// Whether the first journey ends on this screen, and not at a refusal.
    pub fn reaches(&self, showing: Showing) -> bool {
        self.until(move |game, _| match game.running() {
            Some(director) => director.scenes.is_settled().then(|| director.is_showing(showing)),
            None => Some(false),
        })
    }

    /// Until it is up and the curtain is open. It goes by a [`Showing`], or its `.ui` file's name.
    pub fn wait_for(&self, name: impl AsRef<str> + Copy + Send + 'static) {
        self.until_director(move |director, _| {
            (director.is_showing(name) && director.scenes.is_settled()).then_some(())
        });
    }

    pub fn wait_seconds(&self, seconds: f32) {
        let end = self.with_director(|director, _| director.ctx.clock) + seconds;
        self.until_director(move |director, _| (director.ctx.clock >= end).then_some(()));
    }

    pub fn wait_updates(&self, mut count: u32) {
        self.until(move |_, _| {
            count = count.wrapping_sub(1);
            (count == u32::MAX).then_some(())
        });
    }

    /// Waits for at least `count` frames, and returns the seconds that each took.
    pub fn time_frames(&self, count: u32) -> f64 {
        let (mut start, log) = (None, self.log.clone());
        self.until(move |_, _| {
            let now = log.lock().frames.len() as u32;
            let &mut (first, began) = start.get_or_insert((now, Instant::now()));
            (now - first >= count).then(|| began.elapsed().as_secs_f64() / f64::from(now - first))
        })
    }

    /// The milliseconds of each frame that is drawn while `script` runs.
    pub fn frame_times(&self, script: impl FnOnce()) -> Vec<f64> {
        self.time_frames(1);
        let first = self.log.lock().frames.len();
        script();
        let log = self.log.lock();
        log.frames[first..].windows(2).map(|it| 1000.0 * (it[1] - it[0]).as_secs_f64()).collect()
    }

    /// Waits for a frame at that size.
    pub fn resize_window(&self, size: WindowSize) {
        self.until(move |_, ctx| {
            let window = &ctx.graphics_context.as_initialized_ref().window;
            Some(window.request_inner_size(fyrox::dpi::PhysicalSize::new(size.width, size.height)))
        });
        self.time_frames(2);
    }

    /// Of the next `count` frames' time, the share before the renderer starts: the game's code, and
    /// the engine's update of its scenes and interface.
    pub fn share_before_rendering(&self, count: u32) -> f64 {
        let busy = || self.log.lock().busy;
        let (before, start) = (busy(), Instant::now());
        self.time_frames(count);
        (busy() - before).as_secs_f64() / start.elapsed().as_secs_f64()
    }

    /// Off at first, so that frames can be timed.
    pub fn pace_frames(&self, is_paced: bool) {
        self.log.lock().is_paced = is_paced;
    }

    /// As a person does before a press that is meant: until it cannot be taken for part of the last.
    pub fn pause_hand(&self) {
        self.until_director(|director, _| {
            director.input.filter.is_ready(director.ctx.clock).then_some(())
        });
    }

    pub fn click_pixel(&self, at: Vector2<f32>) {
        if !self.with_director(|director, _| director.stack.is_real_time()) {
            self.pause_hand();
        }
        self.click_at_once(at);
    }

    /// Presses and releases the left button.
    pub fn click_at_once(&self, at: Vector2<f32>) {
        self.with_director(move |director, ui| click_mouse(director, at, ui));
        // One update to act on it, one to present the change and one to lay it out.
        self.wait_updates(3);
    }

    /// The middle of the widget of this name.
    pub fn pixel_of(&self, widget: &str) -> Vector2<f32> {
        let widget = widget.to_owned();
        self.with_director(move |director, ui| bounds_of(ui, director.widget(&widget)).center())
    }

    /// Clicks where the widget of this name is, whatever lies on top.
    pub fn click(&self, widget: &str) {
        self.pause_hand();
        self.click_pixel(self.pixel_of(widget));
    }

    /// Whether the widget of this name is in sight.
    pub fn shows(&self, widget: &str) -> bool {
        let widget = widget.to_owned();
        self.with_director(move |director, ui| {
            bounds_in_sight(ui, director.widget(&widget)).is_some()
        })
    }

    /// Presses and releases a key.
    pub fn press(&self, key: KeyCode) {
        self.press_button(InputButton::Key(key));
    }

    pub(crate) fn press_button(&self, button: InputButton) {
        if !self.with_director(|director, _| director.stack.is_real_time()) {
            self.pause_hand();
        }
        self.press_at_once(button);
    }

    pub(crate) fn press_at_once(&self, button: InputButton) {
        self.with_director(move |director, ui| {
            director.take_input(Input::Down(button), ui);
            director.take_input(Input::Up(button), ui);
        });
        self.wait_updates(3);
    }

    pub fn click_field(&self, point: Vec2) {
        self.click_pixel(
            self.with_director(move |director, _| director.ctx.viewport.to_window(point)),
        );
    }

    pub fn click_marker(&self, round: u32) {
        self.click_field(self.until(move |game, ctx| {
            let markers = map_markers(&ctx.scenes[game.running()?.scene].graph);
            Some(markers.iter().find(|marker| marker.round == round)?.centre)
        }));
    }

    /// Leaves an empty engine, for measuring something else in the same window.
    pub fn unload_game(&self) {
        self.until(|game, ctx| {
            game.state = GameState::Booting;
            ctx.scenes.clear();
            ctx.user_interfaces.clear();
            ctx.user_interfaces.add(UserInterface::default());
            Some(())
        });
    }

    /// What the window shows, as rows of RGB from the top. `None` without a window.
    pub fn screenshot(&self) -> Option<(WindowSize, Vec<u8>)> {
        self.pause_hand();
        self.wait_for_rigs();
        self.time_frames(2);
        self.until_director(|director, _| (!director.presenter.is_waiting()).then_some(()));
        self.time_frames(1);
        self.until(|game, ctx| Some(grab(game, ctx)))
    }

    /// This many pictures, each so many of the game's updates after the last, however slowly they
    /// are drawn.
    pub fn film(&self, frames: usize, updates: u32) -> Option<Vec<(WindowSize, Vec<u8>)>> {
        let (mut count, mut taken) = (0, Vec::new());
        self.until(move |game, ctx| {
            count += 1;
            if count % updates == 0 {
                *ctx.lag = 0.0;
                taken.push(grab(game, ctx));
            }
            // With this backlog the engine goes straight on to one more update of the usual length.
            *ctx.lag = 2.5 / castle_rules::TICKS_PER_SECOND as f32;
            (taken.len() == frames).then(|| taken.drain(..).collect())
        })
    }

    /// Until every troupe that is wanted has come.
    pub fn wait_for_rigs(&self) {
        self.wait_updates(2);
        self.until_director(|director, _| director.next_rigs.is_none().then_some(()));
    }

    /// In a narrow window an entry's details cover the shelf, and are closed on the way to it.
    pub fn reach_shelf(&self, widget: &str, press: impl Fn(&Self, &str)) {
        let is_on_shelf = ["cell", "slot", "sort", "next-page", "loadout-close"]
            .iter()
            .any(|it| widget.starts_with(it));
        let is_in_shop = self.with_director(|it, _| it.name_of(it.stack.front()) == "loadout");
        if (is_on_shelf || widget.ends_with("-tab")) && is_in_shop && !self.shows("tabs") {
            press(self, "loadout-close");
        }
    }

    /// Every text in sight, one to a line.
    pub fn visible_text(&self) -> String {
        self.until(|_, ctx| Some(text_in_sight(ctx)))
    }
}
