//! The traits of screens and dialogs, and the transitions that they return.

use super::{
    destinations::{OpenError, SceneFiles},
    frame::{Cover, Painting, PointerEvent, Update, viewport_clear_of},
    options::{ButtonRole, FocusTarget, Hotspot, Music, PanelOptions},
};
use crate::{
    context::Context,
    level::{SceneFault, check_scenery},
    render::{Spread, Viewport},
    services::{
        assets::{Guide, OpenPack, Troupe},
        input::{InputAction, PointerId, Press},
    },
    ui::{AnyWidget, Button, Ui},
};
use castle_rules::{Command, Content, Vec2};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::UserInterface,
    scene::graph::Graph,
};
use std::{any::Any, sync::Arc};

/// A screen or a dialog: one `.ui` file, its state, and what its buttons do. Only the panel in front
/// gets input. Positions are physical pixels.
#[expect(unused_variables, reason = "the defaults ignore their arguments")]
pub trait Panel: Any {
    /// The `root` of its widgets.
    fn root(&self) -> AnyWidget;

    fn options(&self) -> PanelOptions {
        PanelOptions::default()
    }

    /// Called whether it is in front or not.
    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Says what its widgets show now. Called on each update while it is in sight.
    fn present(&self, ui: &mut Ui, ctx: &Context);

    /// A button was chosen, with any device, and not refused.
    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Why a button cannot be used now. A click on it shows this instead.
    fn refusal(&self, button: Button, ctx: &Context) -> Option<String> {
        None
    }

    fn role_of(&self, button: Button, ctx: &Context) -> ButtonRole {
        ButtonRole::Single
    }

    /// Where keys and the gamepad begin: the obvious choice, and never one that loses something.
    fn first_focus(&self, ctx: &Context) -> Option<FocusTarget>;

    /// Esc, or the gamepad's B.
    fn back(&mut self, ctx: &mut Context) -> Transition {
        Transition::Close
    }

    /// The dialogs over it have closed.
    fn uncover(&mut self, ctx: &mut Context) {}

    /// What can be chosen on the field, with its bounds.
    fn hotspots(&self, ctx: &Context) -> Vec<(Hotspot, Rect<f32>)> {
        Vec::new()
    }

    fn choose_hotspot(&mut self, hotspot: Hotspot, ctx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// A finger or the mouse's button has gone down, on a widget or on the field.
    fn press(&mut self, event: &PointerEvent, ctx: &mut Context) -> Transition {
        Transition::Stay
    }

    fn release(&mut self, event: &PointerEvent, ctx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// A key or a gamepad's button, by what it is bound to. `None` leaves it to the focus.
    fn action(&mut self, action: InputAction, ctx: &mut Context) -> Option<Transition> {
        None
    }

    /// Returns whether it has a use for the direction. If not, that moves the focus.
    fn steer(&mut self, direction: Vec2, ctx: &mut Context) -> bool {
        false
    }

    /// Sees each press before bindings, focus and the filter against double clicks do. `Some` takes it.
    fn intercept(
        &mut self,
        press: Press,
        ui: &UserInterface,
        ctx: &mut Context,
    ) -> Option<Transition> {
        None
    }

    /// What this guide would point at here. `None` while that is not in sight.
    fn guide_anchor(&self, guide: Guide, ui: &UserInterface, ctx: &Context) -> Option<Rect<f32>> {
        None
    }

    /// The figures that it may animate. Only their rigs are loaded.
    fn troupe(&self, ctx: &Context) -> Troupe {
        Troupe::new()
    }

    /// Asked of the overlay and then of the screen. `None` leaves it to what lies below.
    fn music(&self, ctx: &Context) -> Option<Music> {
        None
    }
}

/// The panel at the bottom, which has the scene.
#[expect(unused_variables, reason = "the defaults ignore their arguments")]
pub trait Screen: Panel {
    /// The widgets that the field must not lie under.
    fn keep_clear(&self) -> Vec<AnyWidget> {
        Vec::new()
    }

    fn viewport(&self, ui: &UserInterface, pixel_ratio: f32, ctx: &Context) -> Viewport {
        viewport_clear_of(&self.keep_clear(), Spread::FIXED, ui)
    }

    /// For a camera that follows something: the viewport `lag` seconds after the last update.
    fn follow(&self, lag: f32, ctx: &Context) -> Viewport {
        ctx.viewport
    }

    /// Fills the canvas, back to front. Called once a frame, after the scripts.
    fn paint(&self, painting: &mut Painting, ctx: &Context) {
        painting.scene(&[]);
    }

    /// How far the music surges, from 0 to 1.
    fn intensity(&self) -> f32 {
        0.0
    }

    /// What the scene's scripts get from [`GameAccess::session`](crate::scripts::GameAccess).
    fn session(&mut self) -> Option<&mut dyn Any> {
        None
    }

    /// Called after each transition.
    fn set_cover(&mut self, cover: Cover) {}

    /// See [`Transition::Command`].
    fn command(&mut self, command: Command) {}

    /// On the field.
    fn right_click(&mut self, ctx: &mut Context) {}

    /// A pointer is up, wherever that happened. `None` stands for all, whose releases may never come.
    fn let_go(&mut self, pointer: Option<PointerId>, ctx: &mut Context) {}

    /// The player is not looking, as when the window has lost the focus. It may open an overlay.
    fn interrupt(&mut self, ctx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// The window is hidden, and may never be shown again.
    fn save(&mut self, ctx: &mut Context) {}

    /// It is about to be replaced. It may be called more than once.
    fn leave(&mut self, ctx: &mut Context) {
        self.save(ctx);
    }

    /// The game is about to close, which the player may not have chosen.
    fn close(&mut self, ctx: &mut Context) {
        self.leave(ctx);
    }

    /// A word on what is unusual, with how far down it goes, in interface pixels. It shows over an
    /// overlay too.
    fn badge(&self, ui: &Ui, ctx: &Context) -> Option<(String, f32)> {
        None
    }

    /// Whether it wants the window as a strip along the bottom of the monitor.
    fn wants_strip(&self) -> bool {
        false
    }

    /// Whether it is laid out as a strip in a window of this size.
    fn is_strip_shaped(&self, window: Vector2<f32>) -> bool {
        false
    }
}

/// What a panel asks the plugin to do next. From the bottom up, the plugin holds one screen, at most
/// one overlay, and any number of dialogs.
#[must_use]
pub enum Transition {
    Stay,
    /// Opens a dialog on top.
    Open(Box<dyn Panel>),
    /// Puts a panel on the screen, under any dialogs: the pause menu or the result.
    Overlay(Box<dyn Panel>),
    /// Closes the top dialog, or else the overlay.
    Close,
    /// Closes all but the screen.
    CloseAll,
    /// Replaces the screen, and keeps its scene.
    Swap(Box<dyn Screen>),
    /// Loads another screen and its scene, behind a curtain.
    Go(Arc<dyn Destination>),
    /// Likewise, within a level pack. Going to the title leaves that.
    EnterPack(OpenPack, Arc<dyn Destination>),
    /// Goes to the title without calling [`Screen::leave`].
    Abandon,
    /// As if the player had clicked this button.
    Click(Button),
    /// As if the player had chosen whatever is at this pixel.
    Tap(Vector2<f32>),
    /// For the screen's battle, which stands still under a dialog.
    Command(Command),
    /// Sends the focus back to [`Panel::first_focus`].
    ResetFocus,
    Quit,
    Both(Box<Self>, Box<Self>),
}

impl Transition {
    pub fn open(dialog: impl Panel) -> Self {
        Self::Open(Box::new(dialog))
    }

    pub fn overlay(panel: impl Panel) -> Self {
        Self::Overlay(Box::new(panel))
    }

    pub fn go(to: impl Destination) -> Self {
        Self::Go(Arc::new(to))
    }

    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new(self), Box::new(next))
    }
}

/// A request for a screen, such as `ToMap(3)`. The screen's own folder implements this for it.
pub trait Destination: Any + Send + Sync {
    fn scene(&self, content: &Content) -> SceneFiles;

    /// What would keep the loaded scene from opening.
    fn check(&self, graph: &Graph, _: &Content) -> Vec<SceneFault> {
        check_scenery(graph, graph.get_root())
    }

    /// Called once the scene has passed its check, and the screen before has been left.
    fn open(&self, graph: &Graph, ctx: &mut Context) -> Result<Box<dyn Screen>, OpenError>;

    fn opens_paused(&self) -> bool {
        false
    }
}
