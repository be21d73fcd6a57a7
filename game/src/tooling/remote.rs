//! Plays the real plugin from a script: for tests, screenshots and benchmarks.
//!
//! The script runs on its own thread, and the game waits for it, so no game time passes between
//! two of its steps.

use super::{WindowSize, driver::Step};
use crate::{
    Game,
    app::{App, Screen},
    input::{Input, Switch},
    plugin::State,
    screens::Part,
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
    sync::mpsc::{Sender, channel},
    time::{Duration, Instant},
};

/// Only a guard against hanging: a step that takes this long never will finish.
const PATIENCE: Duration = Duration::from_secs(120);

pub(super) fn click_mouse(app: &mut App, at: Vector2<f32>, ui: &UserInterface) {
    for input in [Input::MouseMoved(at), Input::MouseDown, Input::MouseUp] {
        app.take_input(input, ui);
    }
}

pub struct Remote(pub(super) Sender<Step>);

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

    /// Of the next `count` frames' time, the share before the renderer starts: the game's code, and
    /// the engine's update of its scenes and interface.
    pub fn share_before_rendering(&self, count: u32) -> f64 {
        let busy = || self.until(|game, _| Some(game.driver.as_ref()?.busy));
        let (before, start) = (busy(), Instant::now());
        self.time_frames(count);
        (busy() - before).as_secs_f64() / start.elapsed().as_secs_f64()
    }

    /// Off at first, so that frames can be timed.
    pub fn pace_frames(&self, is_paced: bool) {
        self.until(move |game, _| game.driver.as_mut().map(|driver| driver.is_paced = is_paced));
    }

    /// As a person does before a press that is meant: until it cannot be taken for part of the last.
    pub fn pause_hand(&self) {
        self.until_app(|app, _| app.controls.filter.is_ready(app.clock).then_some(()));
    }

    pub(crate) fn click_pixel(&self, at: Vector2<f32>) {
        if !self.with_app(|app, _| app.is_in_battle()) {
            self.pause_hand();
        }
        self.click_at_once(at);
    }

    /// Presses and releases the left button.
    pub(crate) fn click_at_once(&self, at: Vector2<f32>) {
        self.with_app(move |app, ui| click_mouse(app, at, ui));
        // One update to act on it, one to present the change and one to lay it out.
        self.wait_updates(3);
    }

    pub(crate) fn click_part(&self, part: Part) {
        self.pause_hand();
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
        if !self.with_app(|app, _| app.is_in_battle()) {
            self.pause_hand();
        }
        self.press_at_once(switch);
    }

    pub(crate) fn press_at_once(&self, switch: Switch) {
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
        self.pause_hand();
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
