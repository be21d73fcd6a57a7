//! The sprite cache's texture, to which sprites are added one by one.

use super::{
    sprite_mesh::Cell,
    target::{copy, frame_buffer, texture_of},
};
use fyrox::{
    core::{algebra::Vector2, math::Rect, rectpack::RectPacker},
    graphics::{
        error::FrameworkError,
        framebuffer::GpuFrameBuffer,
        gpu_texture::{GpuTextureKind, PixelKind},
    },
    renderer::Renderer,
    resource::texture::{TextureResource, TextureResourceExtension, TextureWrapMode},
};
use image::RgbaImage;

/// Larger textures fail on many phones.
const SIZES: [(u32, u32); 7] = [
    (1024, 1024),
    (2048, 1024),
    (2048, 1536),
    (2048, 2048),
    (2048, 3072),
    (3072, 3072),
    (4096, 4096),
];

pub struct SpriteSheet {
    pub texture: TextureResource,
    size: (u32, u32),
    packer: RectPacker<u32>,
    texels_used: u32,
    pixels: GpuFrameBuffer,
    /// The engine cannot upload to a part of a texture, so a sprite goes here and is copied across.
    doorway: GpuFrameBuffer,
}

impl SpriteSheet {
    /// The smallest with that many texels, or else the largest.
    pub fn with_room(texels: f32, renderer: &Renderer) -> Result<Self, FrameworkError> {
        let enough = SIZES.into_iter().find(|(width, height)| (width * height) as f32 >= texels);
        let (width, height) = enough.unwrap_or(SIZES[SIZES.len() - 1]);
        let texture = TextureResource::new_render_target(width, height);
        texture.data_ref().set_s_wrap_mode(TextureWrapMode::ClampToEdge);
        texture.data_ref().set_t_wrap_mode(TextureWrapMode::ClampToEdge);
        Ok(Self {
            texture,
            size: (width, height),
            packer: RectPacker::new(width, height),
            texels_used: 0,
            pixels: frame_buffer("Sprites", width, height, renderer)?,
            doorway: frame_buffer("Sprite", 1, 1, renderer)?,
        })
    }

    pub fn size(&self) -> Vector2<f32> {
        Vector2::new(self.size.0 as f32, self.size.1 as f32)
    }

    pub fn clear(&mut self) {
        self.packer.clear();
        self.texels_used = 0;
    }

    /// From 0 to 1.
    pub fn filled(&self) -> f32 {
        self.texels_used as f32 / self.size().product()
    }

    /// Into an empty one of the next size. Returns whether there is one.
    pub fn grow(&mut self, renderer: &mut Renderer) -> Result<bool, FrameworkError> {
        let can_grow = SIZES.last() != Some(&self.size);
        if can_grow {
            renderer.texture_cache.unload(&self.texture);
            *self = Self::with_room(self.size().product() + 1.0, renderer)?;
        }
        Ok(can_grow)
    }

    /// `None` if there is no room.
    pub fn add(
        &mut self,
        sprite: &RgbaImage,
        kept: Rect<u32>,
    ) -> Result<Option<Cell>, FrameworkError> {
        let Some(place) = self.packer.find_free(kept.w(), kept.h()) else { return Ok(None) };
        self.texels_used += kept.size.product();
        let (width, height) = (sprite.width() as usize, sprite.height() as usize);
        let kind = GpuTextureKind::Rectangle { width, height };
        texture_of(&self.doorway).set_data(kind, PixelKind::RGBA8, 1, Some(sprite))?;
        copy(&self.doorway, kept, &self.pixels, place.position);
        Ok(Some(Cell::new(kept, place.position)))
    }

    /// On each frame, as the renderer forgets what it has not drawn for a while.
    pub fn show_to(&self, renderer: &mut Renderer) -> Result<(), FrameworkError> {
        let pixels = texture_of(&self.pixels).clone();
        renderer.texture_cache.try_register(&*renderer.server, &self.texture, pixels)
    }
}
