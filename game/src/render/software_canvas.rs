//! Without a GPU, draws a canvas that has no still scenery, as a hunt's has none, on the processor.
//!
//! Mesa would fill every sprite of a crowd that covers the window four times. The compositor skips what
//! is hidden. Its picture then begins the frame, as the scenery does on other screens.

use super::{
    lean_renderer::{Scenery, TARGET_NAME, begin_frame_with, software_server},
    mesa,
    quad::{Quad, QuadEffect},
    sprite_mesh::{Cell, Mesh, PictureIndex, SpriteKey},
    target::{frame_buffer, texture_of},
    viewport::Viewport,
};
use castle_compositor::{Image, Layer, composite};
use fyrox::{
    core::{algebra::Vector2, math::TriangleDefinition},
    fxhash::FxHashMap,
    graphics::framebuffer::GpuFrameBuffer,
    gui::draw::Vertex,
    renderer::Renderer,
};
use image::imageops::crop_imm;

/// As in `canvas.shader`.
const FLASH: f32 = 2.1;
/// The sprites that no frame has drawn for this many frames are let go.
const FRAMES_KEPT: u64 = 600;

#[derive(Default)]
pub struct SoftwareCanvas {
    pictures: PictureIndex,
    sprites: FxHashMap<SpriteKey, CachedSprite>,
    frame: u64,
    pixels: Vec<[u8; 4]>,
    /// Those pixels as Mesa holds them, and their size.
    copy: Option<(GpuFrameBuffer, (u32, u32))>,
}

struct CachedSprite {
    /// `None` if all of it is clear.
    image: Option<(Image, Cell)>,
    last_frame: u64,
}

impl SoftwareCanvas {
    /// For the next frame. `None` if they are left to OpenGL: with a GPU, or if one is not from an atlas.
    pub fn draw(&mut self, quads: &[Quad], viewport: Viewport, renderer: &Renderer) -> Option<()> {
        let (server, size) = (software_server(renderer)?, renderer.get_frame_size());
        self.frame += 1;
        self.sprites.retain(|_, it| self.frame - it.last_frame < FRAMES_KEPT);
        let placed: Vec<_> =
            quads.iter().map(|it| self.place(it, viewport)).collect::<Option<_>>()?;
        let layers = quads.iter().zip(placed).filter_map(|(quad, (mesh, vertices))| {
            Some(layer(quad, &mesh, vertices, self.sprites[&mesh.sprite].image.as_ref()?))
        });
        self.pixels.resize(size.0 as usize * size.1 as usize, [0; 4]);
        composite(&Vec::from_iter(layers), size.0 as usize, &mut self.pixels);

        if self.copy.as_ref().is_none_or(|it| it.1 != size) {
            self.copy = Some((frame_buffer(TARGET_NAME, size.0, size.1, renderer).ok()?, size));
        }
        let (copy, _) = self.copy.as_ref()?;
        mesa::upload_rows(server, texture_of(copy), 0, glow::BGRA, self.pixels.as_flattened());
        begin_frame_with(renderer, Scenery(copy.clone(), Vector2::zeros())).then_some(())
    }

    /// Caches its sprite too.
    fn place(&mut self, quad: &Quad, viewport: Viewport) -> Option<(Mesh, [Vertex; 4])> {
        let (key, picture) = (quad.texture.key(), self.pictures.add(&quad.texture)?);
        let vertices = viewport.vertices_of(quad);
        let triangles = Quad::TRIANGLES.map(TriangleDefinition);
        let mesh = Mesh::new(key, picture.size(), 1.0, 0..4, &triangles, &vertices);
        let cached = self.sprites.entry(mesh.sprite).or_insert_with(|| {
            let image = mesh.sprite.texels(picture).map(|(texels, kept)| {
                let part = crop_imm(&texels, kept.x(), kept.y(), kept.w(), kept.h()).to_image();
                let image = Image::new(kept.w() as usize, kept.h() as usize, &part);
                (image, Cell::new(kept, Vector2::zeros()))
            });
            CachedSprite { image, last_frame: 0 }
        });
        cached.last_frame = self.frame;
        Some((mesh, vertices))
    }
}

fn layer<'a>(
    quad: &Quad,
    mesh: &Mesh,
    mut vertices: [Vertex; 4],
    (image, cell): &'a (Image, Cell),
) -> Layer<'a> {
    let size = Vector2::from(image.size().map(|it| it as f32));
    mesh.point_at(*cell, size, &mut vertices);
    let texel = |it: &Vertex| QuadEffect::split(it.tex_coord).1.component_mul(&size).into();
    let (tint, light) =
        (quad.color.as_frgba(), if quad.effect == QuadEffect::Flash { FLASH } else { 1.0 });
    Layer {
        image,
        texels: [texel(&vertices[0]), texel(&vertices[2])],
        corners: vertices.map(|it| it.pos.into()),
        tint: [tint.x * light, tint.y * light, tint.z * light, tint.w],
    }
}
