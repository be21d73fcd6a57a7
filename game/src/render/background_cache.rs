//! Scenery stands still, so it is drawn once into a picture of the window's size. Without a GPU,
//! copying that pixel for pixel costs far less than filtering and blending it in every frame.
//!
//! The picture is drawn in bands: a new one a few to a frame, and later only those that change.

use super::{
    canvas::Canvas,
    frame_budget::FrameBudget,
    lean_renderer::{Scenery, TARGET_NAME, begin_frame_with},
    quad::{Quad, QuadEffect},
    sprite_cache::SpriteCache,
    target::{copy, frame_buffer, texture_of},
    viewport::Viewport,
};
use crate::services::assets::Sprite;
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect, pool::Handle},
    engine::GraphicsContext,
    graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer},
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

/// In pixels. Mesa gives each thread squares of this size.
const BAND_HEIGHT: u32 = 64;

pub struct BackgroundCache {
    ui: UserInterface,
    canvas: Handle<Canvas>,
    /// All that the picture is to show.
    wanted: Vec<Quad>,
    picture: Option<BandedPicture>,
    /// The one before, which is shown for the few frames until the picture is whole.
    stand_in: Option<BandedPicture>,
    /// In the last frame, and whether it differed from the one before.
    viewport: Viewport,
    has_moved: bool,
    /// As in a drag. No picture would then get whole, unless in one frame.
    keeps_moving: bool,
}

struct BandedPicture {
    viewport: Viewport,
    size: Vector2<u32>,
    texture: TextureResource,
    /// Upside down, as a software renderer keeps the window: it can then copy whole rows.
    pixels: GpuFrameBuffer,
    /// The engine clears all of a target before it draws, so a band is drawn here and copied across.
    band_target: TextureResource,
    /// What each shows, from the top.
    bands: Vec<Option<Vec<Quad>>>,
    is_whole: bool,
}

impl BackgroundCache {
    pub fn new(material: &MaterialResource) -> Self {
        let mut ui = UserInterface::new(Vector2::zeros());
        let ctx = &mut ui.build_ctx();
        let widget =
            WidgetBuilder::new().with_material(WidgetMaterial(material.clone())).build(ctx);
        let canvas = ctx.add(Canvas { widget, ..Canvas::default() });
        let (wanted, picture, stand_in, viewport, has_moved, keeps_moving) = Default::default();
        Self { ui, canvas, wanted, picture, stand_in, viewport, has_moved, keeps_moving }
    }

    pub fn is_half_drawn(&self) -> bool {
        self.picture.as_ref().is_some_and(|it| !it.is_whole)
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
        if still.first().map(|it| &it.texture) != self.wanted.first().map(|it| &it.texture) {
            self.wanted.clear();
            for old in [&mut self.picture, &mut self.stand_in] {
                replace(old, None, &mut graphics.renderer);
            }
        }
        let has_moved = std::mem::replace(&mut self.viewport, viewport) != viewport;
        self.keeps_moving = std::mem::replace(&mut self.has_moved, has_moved) && has_moved;
        self.fitting_picture(ctx).is_none_or(|it| !it.is_whole) || self.wanted != still
    }

    fn fitting_picture(&self, ctx: &PluginContext) -> Option<&BandedPicture> {
        self.picture
            .as_ref()
            .filter(|it| (it.size, it.viewport) == (window_size(ctx), self.viewport))
    }

    /// After [`Self::is_stale`]. It may leave some bands for the next frame.
    pub fn draw(
        &mut self,
        still: &[Quad],
        budget: FrameBudget,
        sprites: &mut SpriteCache,
        ctx: &mut PluginContext,
    ) -> Result<(), FrameworkError> {
        let (size, viewport) = (window_size(ctx), self.viewport);
        let fits = self.fitting_picture(ctx).is_some();
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return Ok(()) };
        let renderer = &mut graphics.renderer;
        if let Some(old) = self.picture.take_if(|it| !fits && it.is_whole) {
            replace(&mut self.stand_in, Some(old), renderer);
        } else if !fits {
            replace(&mut self.picture, None, renderer);
        }
        let mut picture =
            self.picture.take().map_or_else(|| BandedPicture::new(size, viewport, renderer), Ok)?;
        let can_stand_in = |it: &BandedPicture| it.size == size && !self.keeps_moving;
        let can_wait = !picture.is_whole && self.stand_in.as_ref().is_none_or(can_stand_in);
        (self.wanted, picture.is_whole) = (still.to_vec(), true);
        let mut has_drawn = false;
        for (shown, top) in picture.bands.iter_mut().zip((0..).step_by(BAND_HEIGHT as usize)) {
            let band = Rect::new(0.0, top as f32, size.x as f32, BAND_HEIGHT as f32);
            let area = viewport.area(band);
            let quads = Vec::from_iter(still.iter().filter(|it| it.touches(area)).cloned());
            if shown.as_ref() == Some(&quads) {
                continue;
            }
            if std::mem::replace(&mut has_drawn, true) && can_wait && budget.is_spent() {
                picture.is_whole = false;
                break;
            }
            self.lay_out(&quads, band);
            sprites.apply(&mut self.ui, size.cast(), renderer);
            renderer.render_ui(UiRenderInfo {
                ui: &self.ui,
                render_target: Some(picture.band_target.clone()),
                clear_color: Color::BLACK,
                resource_manager: ctx.resource_manager,
            })?;
            let rows = Rect::new(0, 0, size.x, BAND_HEIGHT.min(size.y - top));
            let drawn = &renderer.ui_frame_buffers[&picture.band_target.key()];
            copy(drawn, rows, &picture.pixels, Vector2::new(0, top));
            *shown = Some(quads);
        }
        if picture.is_whole {
            replace(&mut self.stand_in, None, renderer);
        }
        self.picture = Some(picture);
        Ok(())
    }

    /// Fills its interface with that part of the window, upside down.
    fn lay_out(&mut self, quads: &[Quad], band: Rect<f32>) {
        let area = self.viewport.area(band);
        let flip = |it: Vec2| Vec2::new(it.x, -it.y);
        let flipped = |it: &Quad| Quad {
            centre: flip(it.centre) + Vec2::new(0.0, 2.0 * area.center().y),
            across: flip(it.across),
            down: flip(it.down),
            ..it.clone()
        };
        let canvas = &mut self.ui[self.canvas];
        canvas.viewport = self.viewport.shifted(Vec2::new(0.0, -self.viewport.units(band.y())));
        canvas.quads = quads.iter().map(flipped).collect();
        canvas.set_width(band.w()).set_height(band.h()).invalidate_layout();
        self.ui.update(band.size, 0.0, &Default::default());
    }

    fn shown(&self) -> Option<&BandedPicture> {
        self.stand_in.as_ref().or(self.picture.as_ref())
    }

    /// One quad that looks as all that was last drawn, if anything was.
    pub fn as_quad(&self, ctx: &mut PluginContext) -> Option<Quad> {
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return None };
        // The renderer forgets a texture that goes unused, as this one does while it is being copied.
        let renderer = &mut graphics.renderer;
        let picture = self.shown()?;
        let pixels = texture_of(&picture.pixels).clone();
        renderer.texture_cache.try_register(&*renderer.server, &picture.texture, pixels).ok()?;

        // Twice the window's size, so that its clamped edges fill in when the screen shakes.
        let (area, uv) = (picture.viewport.visible(), Rect::new(-0.5, -0.5, 2.0, 2.0));
        let size = Vec2::new(area.w(), area.h()) * 2.0;
        let whole = Sprite { texture: picture.texture.clone(), uv, size };
        Some(Quad {
            effect: QuadEffect::Opaque,
            ..Quad::new(&whole, Vec2::new(area.center().x, area.center().y))
        })
    }

    /// In place of [`Self::as_quad`], and moved by this many pixels. Returns whether it will be.
    pub fn copy_to_window(&self, shift: Vector2<f32>, ctx: &PluginContext) -> bool {
        let GraphicsContext::Initialized(graphics) = &*ctx.graphics_context else { return false };
        let shift = shift.map(|it| it.round() as i32);
        self.shown().filter(|it| it.size == window_size(ctx)).is_some_and(|it| {
            begin_frame_with(&graphics.renderer, Scenery(it.pixels.clone(), shift))
        })
    }
}

impl BandedPicture {
    fn new(
        size: Vector2<u32>,
        viewport: Viewport,
        renderer: &Renderer,
    ) -> Result<Self, FrameworkError> {
        let texture = TextureResource::new_render_target(size.x, size.y);
        let mut sampling = texture.data_ref();
        sampling.set_minification_filter(TextureMinificationFilter::Nearest);
        sampling.set_magnification_filter(TextureMagnificationFilter::Nearest);
        sampling.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
        sampling.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
        drop(sampling);
        Ok(Self {
            viewport,
            size,
            texture,
            pixels: frame_buffer(TARGET_NAME, size.x, size.y, renderer)?,
            band_target: TextureResource::new_render_target(size.x, BAND_HEIGHT),
            bands: vec![None; size.y.div_ceil(BAND_HEIGHT) as usize],
            is_whole: false,
        })
    }
}

fn replace(place: &mut Option<BandedPicture>, new: Option<BandedPicture>, renderer: &mut Renderer) {
    if let Some(old) = std::mem::replace(place, new) {
        renderer.ui_frame_buffers.remove(&old.band_target.key());
        renderer.texture_cache.unload(&old.band_target);
        renderer.texture_cache.unload(&old.texture);
    }
}

fn window_size(ctx: &PluginContext) -> Vector2<u32> {
    ctx.user_interfaces.first().screen_size().map(|it| it.max(1.0) as u32)
}
