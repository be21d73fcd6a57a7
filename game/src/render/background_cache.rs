//! Scenery stands still, so it is drawn once into a picture of the window's size. Without a GPU,
//! copying that pixel for pixel costs far less than filtering and blending it in every frame.

use super::{
    canvas::Canvas,
    quad::{Quad, QuadEffect},
    viewport::Viewport,
};
use crate::services::assets::Sprite;
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect, pool::Handle},
    engine::GraphicsContext,
    gui::{
        UserInterface,
        widget::{WidgetBuilder, WidgetMaterial},
    },
    material::MaterialResource,
    plugin::PluginContext,
    renderer::ui_renderer::UiRenderInfo,
    resource::texture::{
        TextureMagnificationFilter, TextureMinificationFilter, TextureResource,
        TextureResourceExtension, TextureWrapMode,
    },
};

/// The renderer forgets a texture that goes unused, as it does while the window is hidden.
const FORGOTTEN_AFTER_SECONDS: f32 = 1.0;

pub struct BackgroundCache {
    ui: UserInterface,
    canvas: Handle<Canvas>,
    picture: Option<TextureResource>,
    last_used: f32,
}

impl BackgroundCache {
    pub fn new(material: &MaterialResource) -> Self {
        let mut ui = UserInterface::new(Vector2::zeros());
        let ctx = &mut ui.build_ctx();
        let widget =
            WidgetBuilder::new().with_material(WidgetMaterial(material.clone())).build(ctx);
        let canvas = ctx.add(Canvas { widget, ..Canvas::default() });
        Self { ui, canvas, picture: None, last_used: 0.0 }
    }

    /// One quad that looks the same as all of `still`, or `None` if that can't be had.
    pub fn flatten(
        &mut self,
        still: &[Quad],
        viewport: Viewport,
        ctx: &mut PluginContext,
    ) -> Option<Quad> {
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return None };
        let size = ctx.user_interfaces.first().screen_size();
        let idle = ctx.elapsed_time - std::mem::replace(&mut self.last_used, ctx.elapsed_time);
        if self.ui.screen_size() != size || idle > FORGOTTEN_AFTER_SECONDS {
            self.picture.take().map(|old| graphics.renderer.ui_frame_buffers.remove(&old.key()));
        }

        let canvas = &mut self.ui[self.canvas];
        if self.picture.is_none() || canvas.viewport != viewport || canvas.quads != still {
            (canvas.viewport, canvas.quads) = (viewport, still.to_vec());
            canvas.set_width(size.x).set_height(size.y).invalidate_layout();
            self.ui.update(size, 0.0, &Default::default());
            let picture = self.picture.take().unwrap_or_else(|| blank_picture(size));
            let request = UiRenderInfo {
                ui: &self.ui,
                render_target: Some(picture.clone()),
                clear_color: Color::BLACK,
                resource_manager: ctx.resource_manager,
            };
            self.picture = graphics.renderer.render_ui(request).ok().map(|()| picture);
        }

        // Twice the window's size, so that its clamped edges fill in when the screen shakes. A
        // render target's rows run upwards.
        let (area, uv) = (viewport.visible(), Rect::new(-0.5, 1.5, 2.0, -2.0));
        let whole = Sprite {
            texture: self.picture.clone()?,
            uv,
            size: Vec2::new(area.w(), area.h()) * 2.0,
        };
        Some(Quad {
            effect: QuadEffect::Opaque,
            ..Quad::new(&whole, Vec2::new(area.center().x, area.center().y))
        })
    }
}

fn blank_picture(size: Vector2<f32>) -> TextureResource {
    let picture =
        TextureResource::new_render_target(size.x.max(1.0) as u32, size.y.max(1.0) as u32);
    let mut texture = picture.data_ref();
    texture.set_minification_filter(TextureMinificationFilter::Nearest);
    texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    drop(texture);
    picture
}
