//! Film strips of the rigs, drawn as the game draws them.

use super::{remote::Remote, screenshot::render_to_rgb};
use crate::{
    desktop::WindowSize,
    render::{Canvas, Cue, Pose, Quad, Stand, Viewport},
    services::assets::{Clip, Loader, Rig, load_rig, rigged_figures},
};
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector2, color::Color, futures::executor::block_on},
    engine::GraphicsContext,
    gui::{
        UserInterface,
        widget::{WidgetBuilder, WidgetMaterial},
    },
};

const FRAMES: usize = 8;
/// In pixels: a frame, and the figure's page in it.
const CELL: f32 = 150.0;
const FIGURE: f32 = 108.0;
const GRASS: Color = Color::opaque(0xC5, 0xD9, 0x9A);

/// A row from full health to none, and then one for each of its own clips.
fn film_strip(rig: &Rig) -> (Vec<Quad>, Vector2<f32>) {
    let (mut quads, rows) =
        (Vec::new(), Vec::from_iter([None].into_iter().chain(rig.own_clips().map(Some))));
    for (row, clip) in rows.iter().enumerate() {
        for frame in 0..FRAMES {
            let steps = if clip.is_some_and(Clip::loops) { FRAMES } else { FRAMES - 1 };
            let share = frame as f32 / steps as f32;
            let pose = match *clip {
                Some(clip) => Pose::of(rig, [Cue(clip, share)]),
                None => Pose::new(rig, rig.scars(1.0 - share)),
            };
            let feet = Vec2::new(frame as f32 + 0.5, row as f32 + 0.9) * CELL;
            quads.extend(pose.parts(Stand::new(feet, FIGURE)).map(|(_, quad)| quad));
        }
    }
    (quads, Vector2::new(FRAMES as f32, rows.len() as f32) * CELL)
}

impl Remote {
    pub fn rig_names(&self) -> Vec<String> {
        self.until(|_, ctx| Some(rigged_figures(&Loader::of_plugin(ctx)).into_iter().collect()))
    }

    /// Rows of RGB from the top. `None` without a window.
    pub fn film_strip(&self, name: &str) -> Option<(WindowSize, Vec<u8>)> {
        let name = name.to_owned();
        self.until(move |game, ctx| {
            let director = game.running()?;
            let material = WidgetMaterial(director.ctx.assets.canvas_material.clone());
            let (quads, size) =
                film_strip(&block_on(load_rig(&Loader::of_plugin(ctx), &name)).ok()?);
            let mut ui = UserInterface::new(size);
            let widget = WidgetBuilder::new().with_width(size.x).with_height(size.y);
            let widget = widget.with_material(material).build(&ui.build_ctx());
            ui.build_ctx().add(Canvas { widget, quads, viewport: Viewport::at_scale(size, 1.0) });
            ui.update(size, 0.0, &Default::default());
            let GraphicsContext::Initialized(graphics) = ctx.graphics_context else {
                return Some(None);
            };
            director.presenter.sprites.apply(&mut ui, size, &mut graphics.renderer);
            Some(render_to_rgb(&ui, GRASS, ctx.graphics_context, ctx.resource_manager))
        })
    }
}
