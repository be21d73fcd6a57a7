//! Every monster in each of its poses, at the size that it has in this window.

use super::{WindowSize, screenshot};
use crate::{
    app::App,
    assets::Pose,
    view::{Canvas, PICTURE_TO_BODY, Quad, Viewport},
};
use castle_rules::{FIELD_SIZE, Rank, Vec2};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{
        UserInterface,
        widget::{WidgetBuilder, WidgetMaterial},
    },
    plugin::PluginContext,
};

/// In field units.
const WIDTH: f32 = 1900.0;
const GAP: f32 = 16.0;
const GRASS: Color = Color::opaque(0xA9, 0xC4, 0x6C);

/// Call it during a battle, which sets the sizes.
pub(super) fn draw(app: &App, ctx: &mut PluginContext) -> Option<(WindowSize, Vec<u8>)> {
    let (content, tuning) = (&app.assets.content, &app.fight.as_ref()?.run.battle().setup().tuning);
    let (mut quads, mut corner, mut bottom) = (Vec::new(), Vec2::new(GAP, GAP), 0.0_f32);
    for species in content.species() {
        let rank = content.rank_of(species)?;
        let side = 2.0 * tuning.radius(rank) * PICTURE_TO_BODY;
        let poses = [Pose::Left, Pose::Right, Pose::Hurt, Pose::Fall];
        let poses = &poses[..if rank == Rank::Normal { 4 } else { 3 }];
        if corner.x + side * poses.len() as f32 + GAP > WIDTH {
            corner = Vec2::new(GAP, bottom + GAP);
        }
        for &pose in poses {
            let centre = corner + Vec2::new(side, side) * 0.5;
            quads.push(Quad::new(app.assets.monster(species, pose), centre).sized(side, side));
            corner.x += side;
        }
        (corner.x, bottom) = (corner.x + 2.0 * GAP, bottom.max(corner.y + side));
    }

    let field = app.viewport.to_window(Vec2::new(FIELD_SIZE, FIELD_SIZE))
        - app.viewport.to_window(Vec2::default());
    let viewport = Viewport::fit(field, &[]);
    let size: Vector2<f32> = viewport.to_window(Vec2::new(WIDTH, bottom + GAP)).map(f32::ceil);
    let mut ui = UserInterface::new(size);
    let widget = WidgetBuilder::new().with_width(size.x).with_height(size.y);
    let widget = widget
        .with_material(WidgetMaterial(app.assets.canvas_material.clone()))
        .build(&ui.build_ctx());
    ui.build_ctx().add(Canvas { widget, quads, viewport });
    ui.update(size, 0.0, &Default::default());
    screenshot::of(&ui, GRASS, ctx.graphics_context, ctx.resource_manager)
}
