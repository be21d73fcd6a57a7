//! Every monster in each of its poses, at the size that it has in this window.

use super::screenshot::render_to_rgb;
use crate::{
    desktop::WindowSize,
    plugin::Director,
    render::{Canvas, PICTURE_TO_BODY, Quad, Viewport},
    services::assets::{Loader, Pose, Poses},
    sessions::BattleSession,
};
use castle_rules::{FIELD_SIZE, Vec2};
use fyrox::{
    core::{algebra::Vector2, color::Color, futures::executor::block_on},
    gui::{
        UserInterface,
        widget::{WidgetBuilder, WidgetMaterial},
    },
    plugin::PluginContext,
};
use strum::IntoEnumIterator;

/// In field units.
const WIDTH: f32 = 1900.0;
const GAP: f32 = 16.0;
const GRASS: Color = Color::opaque(0xA9, 0xC4, 0x6C);

/// Call it during a battle, which sets the sizes.
pub fn draw_monster_sheet(
    director: &mut Director,
    ctx: &mut PluginContext,
) -> Option<(WindowSize, Vec<u8>)> {
    let (content, tuning) = (
        &director.ctx.assets.content,
        &director.stack.session::<BattleSession>()?.battle().setup().tuning,
    );
    let all = block_on(Poses::load(&Loader::of_plugin(ctx), &content.species().cloned().collect()))
        .ok()?;
    let (mut quads, mut corner, mut bottom) = (Vec::new(), Vec2::new(GAP, GAP), 0.0_f32);
    for species in content.species() {
        let rank = content.rank_of(species)?;
        let side = 2.0 * tuning.radius(rank) * PICTURE_TO_BODY;
        let drawn = Pose::iter().filter_map(|pose| all.get(species, pose));
        let poses =
            Vec::from_iter([director.ctx.assets.art.species(species)].into_iter().chain(drawn));
        if corner.x + side * poses.len() as f32 + GAP > WIDTH {
            corner = Vec2::new(GAP, bottom + GAP);
        }
        for pose in poses {
            let centre = corner + Vec2::new(side, side) * 0.5;
            quads.push(Quad::new(pose, centre).sized(side, side));
            corner.x += side;
        }
        (corner.x, bottom) = (corner.x + 2.0 * GAP, bottom.max(corner.y + side));
    }

    let viewport = director.ctx.viewport;
    let scale = viewport.spread.figure_scale() / viewport.units(1.0);
    let viewport = Viewport::at_scale(Vector2::repeat(FIELD_SIZE), scale);
    let size: Vector2<f32> = viewport.to_window(Vec2::new(WIDTH, bottom + GAP)).map(f32::ceil);
    let mut ui = UserInterface::new(size);
    let widget = WidgetBuilder::new().with_width(size.x).with_height(size.y);
    let widget = widget
        .with_material(WidgetMaterial(director.ctx.assets.canvas_material.clone()))
        .build(&ui.build_ctx());
    ui.build_ctx().add(Canvas { widget, quads, viewport });
    ui.update(size, 0.0, &Default::default());
    render_to_rgb(&ui, GRASS, ctx.graphics_context, ctx.resource_manager)
}
