//! What the plugin hands a panel on each update, press and frame.

use crate::{
    context::Context,
    level::{paint_actors, paint_scenery},
    render::{Effects, Quad, Spread, Viewport},
    services::input::PointerId,
    ui::{AnyWidget, Button},
};
use castle_rules::Vec2;
use fyrox::{core::algebra::Vector2, graph::SceneGraph, gui::UserInterface, scene::graph::Graph};

pub struct Update<'a> {
    pub dt: f32,
    pub is_in_front: bool,
    /// Whether another screen is on its way.
    pub is_leaving: bool,
    pub ui: &'a UserInterface,
}

/// What lies over a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Nothing,
    Dialog,
    /// With or without dialogs over that.
    Overlay,
}

pub struct PointerEvent {
    pub pointer: PointerId,
    pub pixel: Vector2<f32>,
    /// The one under it.
    pub button: Option<Button>,
    /// Whether no widget is in the way.
    pub is_on_field: bool,
    pub window: Vector2<f32>,
}

pub struct Painting<'a> {
    pub graph: &'a Graph,
    pub ui: &'a UserInterface,
    /// Seconds since the last update.
    pub lag: f32,
    pub viewport: Viewport,
    /// Of the whole picture, in field units.
    pub shake: Vec2,
    pub quads: Vec<Quad>,
    /// How many of the first quads seldom change, and so are worth drawing once.
    pub still: usize,
}

impl Painting<'_> {
    /// All that the scene holds, with these trails on its ground.
    pub fn scene(&mut self, trails: &[Quad]) {
        paint_scenery(self.graph, self.viewport, trails, &mut self.quads);
        self.still = self.quads.len();
        paint_actors(self.graph, self.viewport, &mut self.quads);
    }

    /// The shake and the flash, for players who have them on.
    pub fn jolt(&mut self, effects: &Effects, ctx: &Context) {
        if ctx.settings().screen_shake {
            self.shake = effects.shake_offset();
        }
        if ctx.settings().flashes {
            effects.paint_flash(
                &ctx.assets.art,
                self.viewport.visible().inflate(40.0, 40.0),
                &mut self.quads,
            );
        }
    }
}

/// The largest field that none of these widgets covers.
pub fn viewport_clear_of(
    widgets: &[AnyWidget],
    spreads: [Spread; 2],
    ui: &UserInterface,
) -> Viewport {
    let shown = widgets.iter().map(|&it| ui.node(it)).filter(|it| it.visibility());
    Viewport::fit(ui.screen_size(), &Vec::from_iter(shown.map(|it| it.screen_bounds())), spreads)
}
