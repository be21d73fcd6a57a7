//! Scenery stands still, so it is drawn once into a picture of the window's size. Without a GPU,
//! copying that pixel for pixel costs far less than filtering and blending it in every frame.

use super::{
    canvas::Canvas,
    lean_renderer::{Scenery, begin_frame_with},
    quad::{Quad, QuadEffect},
    sprite_cache::SpriteCache,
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
    renderer::{Renderer, ui_renderer::UiRenderInfo},
    resource::texture::{
        TextureMagnificationFilter, TextureMinificationFilter, TextureResource,
        TextureResourceExtension, TextureWrapMode,
    },
};

pub struct BackgroundCache {
    ui: UserInterface,
    canvas: Handle<Canvas>,
    shown: Vec<Quad>,
    picture: Option<TextureResource>,
}

impl BackgroundCache {
    pub fn new(material: &MaterialResource) -> Self {
        let mut ui = UserInterface::new(Vector2::zeros());
        let ctx = &mut ui.build_ctx();
        let widget =
            WidgetBuilder::new().with_material(WidgetMaterial(material.clone())).build(ctx);
        let canvas = ctx.add(Canvas { widget, ..Canvas::default() });
        Self { ui, canvas, shown: Vec::new(), picture: None }
    }

    /// On each frame: whether its picture is not that of `still`.
    pub fn is_stale(
        &mut self,
        still: &[Quad],
        viewport: Viewport,
        ctx: &mut PluginContext,
    ) -> bool {
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return false };
        // With another backdrop it is another scene, and no stand-in.
        if still.first().map(|it| &it.texture) != self.shown.first().map(|it| &it.texture) {
            self.drop_picture(&mut graphics.renderer);
        }
        !self.fits_window(ctx) || self.shown != still || self.ui[self.canvas].viewport != viewport
    }

    fn fits_window(&self, ctx: &PluginContext) -> bool {
        self.ui.screen_size() == ctx.user_interfaces.first().screen_size()
    }

    fn drop_picture(&mut self, renderer: &mut Renderer) {
        self.shown.clear();
        if let Some(old) = self.picture.take() {
            renderer.ui_frame_buffers.remove(&old.key());
            renderer.texture_cache.unload(&old);
        }
    }

    /// One quad that looks the same as all of `still`, or `None` if that can't be had. Without `still`, it
    /// looks as it last did.
    pub fn flatten(
        &mut self,
        still: Option<&[Quad]>,
        viewport: Viewport,
        sprites: &mut SpriteCache,
        ctx: &mut PluginContext,
    ) -> Option<Quad> {
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return None };
        let size = ctx.user_interfaces.first().screen_size();
        if let Some(still) = still {
            if self.ui.screen_size() != size {
                self.drop_picture(&mut graphics.renderer);
            }
            // Upside down, as a software renderer keeps the window: it can then copy whole rows.
            let (flip, height) =
                (|it: Vec2| Vec2::new(it.x, -it.y), 2.0 * viewport.visible().center().y);
            let flipped = |it: &Quad| Quad {
                centre: flip(it.centre) + Vec2::new(0.0, height),
                across: flip(it.across),
                down: flip(it.down),
                ..it.clone()
            };
            self.shown = still.to_vec();
            let canvas = &mut self.ui[self.canvas];
            (canvas.viewport, canvas.quads) = (viewport, still.iter().map(flipped).collect());
            canvas.set_width(size.x).set_height(size.y).invalidate_layout();
            self.ui.update(size, 0.0, &Default::default());
            sprites.apply(&mut self.ui, &mut graphics.renderer);
            let picture = self.picture.take().unwrap_or_else(|| blank_picture(size));
            let request = UiRenderInfo {
                ui: &self.ui,
                render_target: Some(picture.clone()),
                clear_color: Color::BLACK,
                resource_manager: ctx.resource_manager,
            };
            self.picture = graphics.renderer.render_ui(request).ok().map(|()| picture);
        }

        // The renderer forgets a texture that goes unused, as this one does while it is being copied.
        let (renderer, picture) = (&mut graphics.renderer, self.picture.as_ref()?);
        let pixels = renderer.ui_frame_buffers.get(&picture.key())?.color_attachments().first()?;
        renderer
            .texture_cache
            .try_register(&*renderer.server, picture, pixels.texture.clone())
            .ok()?;

        // Twice the window's size, so that its clamped edges fill in when the screen shakes.
        let (area, uv) = (viewport.visible(), Rect::new(-0.5, -0.5, 2.0, 2.0));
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

    /// In place of the quad that [`Self::flatten`] has just given, and moved by this many pixels.
    /// Returns whether it will be.
    pub fn copy_to_window(&self, shift: Vector2<f32>, ctx: &PluginContext) -> bool {
        let GraphicsContext::Initialized(graphics) = &*ctx.graphics_context else { return false };
        let (renderer, shift) = (&graphics.renderer, shift.map(|it| it.round() as i32));
        let buffer = self.picture.as_ref().and_then(|it| renderer.ui_frame_buffers.get(&it.key()));
        buffer
            .filter(|_| self.fits_window(ctx))
            .is_some_and(|it| begin_frame_with(renderer, Scenery(it.clone(), shift)))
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
