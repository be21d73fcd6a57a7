//! One texture that holds the sprites being drawn, each at about the size that it is drawn.
//!
//! A battle shows a few sprites of each of twelve atlases. This keeps those alone on the GPU, needs no
//! mip-maps, lets a whole crowd be one draw call, and crops each quad to what shows of its sprite.
//! It rewrites the interface's finished drawing, so the canvas and the widgets know nothing of it.

use super::{
    quad::QuadEffect,
    sprite_sheet::{Cell, SpriteSheet},
};
use crate::services::assets::PackedPicture;
use fyrox::{
    core::{
        algebra::{Matrix2, Vector2},
        log::Log,
        math::{Rect, TriangleDefinition},
    },
    fxhash::FxHashMap,
    graphics::error::FrameworkError,
    gui::{
        UserInterface,
        brush::Brush,
        draw::{Command, CommandTexture, RenderData, Vertex},
    },
    renderer::Renderer,
    resource::texture::TextureResource,
};
use std::{collections::hash_map::Entry, ops::Range, sync::Arc};

/// A sheet that one frame fills more of than this would soon be full again.
const MOST_FOR_A_FRAME: f32 = 0.6;
const COARSEST_LEVEL: u8 = 5;

/// A part of a picture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SpriteKey {
    picture: u64,
    /// How often the picture is halved.
    level: u8,
    /// Left, top, right and bottom, in texels of that level.
    edges: [i32; 4],
    /// Whether its clear margins are left out.
    is_cropped: bool,
}

/// Vertices that show one sprite: a quad, or a frame's grid.
struct Mesh {
    vertices: Range<usize>,
    sprite: SpriteKey,
    /// Of the whole picture at the sprite's level.
    size: Vector2<f32>,
    /// How far a vertex moves for a texel. Only a quad has one such step, and so can be cropped.
    step: Option<Matrix2<f32>>,
}

#[derive(Default)]
pub struct SpriteCache {
    sheet: Option<SpriteSheet>,
    cells: FxHashMap<SpriteKey, Cell>,
    /// By the texture's address, which is kept from reuse by holding the texture.
    pictures: FxHashMap<u64, (TextureResource, Arc<PackedPicture>)>,
}

impl SpriteCache {
    /// After each update of the interface, and before it is rendered.
    pub fn apply(&mut self, ui: &mut UserInterface, window: Vector2<f32>, renderer: &mut Renderer) {
        let drawing = &mut ui.drawing_context.render_data;
        let (meshes, commands) = self.meshes_in(drawing);

        Log::verify(self.load(&meshes, window, renderer));
        let Some(sheet) = &self.sheet else { return };
        for mesh in &meshes {
            let cell = self.cells.get(&mesh.sprite).copied().unwrap_or_default();
            mesh.point_at(cell, sheet.size(), &mut drawing.vertex_buffer[mesh.vertices.clone()]);
        }
        for index in commands {
            drawing.command_buffer[index].texture = CommandTexture::Texture(sheet.texture.clone());
        }
        drawing.command_buffer.dedup_by(|next, last| {
            can_join(last, next).then(|| last.triangles.end = next.triangles.end).is_some()
        });
    }

    /// For when few of its sprites will be drawn again.
    pub fn clear(&mut self) {
        self.cells.clear();
        self.pictures.clear();
        self.sheet.iter_mut().for_each(SpriteSheet::clear);
    }

    /// With the commands that draw them.
    fn meshes_in(&mut self, drawing: &RenderData) -> (Vec<Mesh>, Vec<usize>) {
        let (mut meshes, mut commands) = (Vec::new(), Vec::new());
        for (index, command) in drawing.command_buffer.iter().enumerate() {
            let CommandTexture::Texture(texture) = &command.texture else { continue };
            let key = texture.key();
            if !self.pictures.contains_key(&key) {
                self.pictures
                    .extend(PackedPicture::of(texture).map(|it| (key, (texture.clone(), it))));
            }
            let Some((_, picture)) = self.pictures.get(&key) else { continue };
            commands.push(index);
            let size = Vector2::new(picture.width as f32, picture.height as f32);
            let scale = command.transform.column(0).xy().norm();
            let mut rest = &drawing.triangle_buffer[command.triangles.clone()];
            while let Some((vertices, own)) = take_mesh(&mut rest) {
                meshes.push(Mesh::new(key, size, scale, vertices, own, &drawing.vertex_buffer));
            }
        }
        (meshes, commands)
    }

    /// A full sheet begins again with this frame's sprites alone, and grows until those leave room.
    fn load(
        &mut self,
        meshes: &[Mesh],
        window: Vector2<f32>,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        let sheet = match &mut self.sheet {
            Some(sheet) => sheet,
            none => none.insert(SpriteSheet::with_room(2.0 * window.product(), renderer)?),
        };
        // Returns whether they all had room.
        let add_lacking = |sheet: &mut SpriteSheet, cells: &mut FxHashMap<_, _>| {
            for Mesh { sprite, .. } in meshes {
                if let Entry::Vacant(entry) = cells.entry(*sprite) {
                    let [left, top, right, bottom] = sprite.edges;
                    let area = Rect::new(left, top, right - left, bottom - top);
                    let texels = self.pictures[&sprite.picture].1.read(area, sprite.level);
                    let Some(cell) = sheet.add(&texels, sprite.is_cropped)? else {
                        return Ok(false);
                    };
                    entry.insert(cell);
                }
            }
            Ok::<_, FrameworkError>(true)
        };
        let mut is_done = add_lacking(sheet, &mut self.cells)?;
        while !is_done {
            sheet.clear();
            self.cells.clear();
            is_done = add_lacking(sheet, &mut self.cells)? && sheet.filled() <= MOST_FOR_A_FRAME
                || !sheet.grow(renderer)?;
        }
        sheet.show_to(renderer)
    }
}

/// The first triangles that hang together, and their vertices.
fn take_mesh<'a>(
    triangles: &mut &'a [TriangleDefinition],
) -> Option<(Range<usize>, &'a [TriangleDefinition])> {
    let span = |it: &TriangleDefinition| {
        let [a, b, c] = it.0.map(|index| index as usize);
        a.min(b).min(c)..a.max(b).max(c) + 1
    };
    let (mut vertices, mut count) = (span(triangles.first()?), 1);
    while let Some(next) = triangles.get(count).map(span).filter(|it| it.start < vertices.end) {
        vertices = vertices.start.min(next.start)..vertices.end.max(next.end);
        count += 1;
    }
    Some((vertices, triangles.split_off(..count)?))
}

impl Mesh {
    /// `scale` is the window's pixels to a unit of the vertices' positions.
    fn new(
        picture: u64,
        full_size: Vector2<f32>,
        scale: f32,
        vertices: Range<usize>,
        triangles: &[TriangleDefinition],
        all: &[Vertex],
    ) -> Self {
        let step = triangles.iter().find_map(|it| {
            let [a, b, c] = it.0.map(|index| &all[index as usize]);
            let texels = |it: &Vertex| (it.tex_coord - a.tex_coord).component_mul(&full_size);
            let moves = Matrix2::from_columns(&[b.pos - a.pos, c.pos - a.pos]);
            let step = moves * Matrix2::from_columns(&[texels(b), texels(c)]).try_inverse()?;
            (step.determinant() != 0.0).then_some(step)
        });
        // One or two texels to a pixel, as a GPU would choose.
        let pixels = step.map_or(1.0, |it| scale * it.column(0).norm().min(it.column(1).norm()));
        let level = (-pixels.log2()).clamp(0.0, f32::from(COARSEST_LEVEL)) as u8;
        let shrinkage = f32::from(1u8 << level);
        let size = full_size / shrinkage;

        let (mut least, mut most) = (size, Vector2::zeros());
        for vertex in &all[vertices.clone()] {
            let texel = QuadEffect::split(vertex.tex_coord).1.component_mul(&size);
            (least, most) = (least.inf(&texel), most.sup(&texel));
        }
        // Filtering reads half a texel further.
        let (least, most) = (least.sup(&Vector2::zeros()), most.inf(&size));
        let edges = [least.x - 0.5, least.y - 0.5, most.x + 1.5, most.y + 1.5];
        let edges = edges.map(|it| it.floor() as i32);
        let step = step.filter(|_| vertices.len() == 4).map(|it| it * shrinkage);
        let sprite = SpriteKey { picture, level, edges, is_cropped: step.is_some() };
        Self { vertices, sprite, size, step }
    }

    fn point_at(&self, cell: Cell, sheet: Vector2<f32>, vertices: &mut [Vertex]) {
        let corner = Vector2::new(self.sprite.edges[0] as f32, self.sprite.edges[1] as f32);
        let (is_blank, first) = (cell.shows.w() <= 0.0, vertices[0].pos);
        for vertex in vertices {
            let (effect, uv) = QuadEffect::split(vertex.tex_coord);
            let mut texel = uv.component_mul(&self.size) - corner;
            if is_blank {
                vertex.pos = first;
            } else if let Some(step) = self.step {
                let kept = texel.sup(&cell.shows.position).inf(&cell.shows.right_bottom_corner());
                (vertex.pos, texel) = (vertex.pos + step * (kept - texel), kept);
            }
            vertex.tex_coord = (cell.corner + texel).component_div(&sheet) + effect;
        }
    }
}

fn can_join(first: &Command, next: &Command) -> bool {
    use CommandTexture::Texture;
    matches!((&first.texture, &next.texture), (Texture(a), Texture(b)) if a.key() == b.key())
        && first.triangles.end == next.triangles.start
        && first.material.key() == next.material.key()
        && matches!(first.brush, Brush::Solid(_))
        && (&first.brush, first.opacity) == (&next.brush, next.opacity)
        && (first.clip_bounds, first.transform) == (next.clip_bounds, next.transform)
        && first.clipping_geometry.is_none()
        && next.clipping_geometry.is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows texels 64 to 128 of a picture of 128 by 64, mirrored, with its left edge at 200.
    fn quad(side: f32) -> (Mesh, [Vertex; 4]) {
        let vertices = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| Vertex {
            pos: Vector2::new(200.0 - x * side, y * side),
            tex_coord: Vector2::new(f32::from(QuadEffect::Flash as i8) + 0.5 + 0.5 * x, y),
            color: Default::default(),
        });
        let triangles = [[0, 1, 2], [0, 2, 3], [4, 5, 6]].map(TriangleDefinition);
        let (span, own) = take_mesh(&mut &triangles[..]).unwrap();
        (Mesh::new(0, Vector2::new(128.0, 64.0), 1.0, span, own, &vertices), vertices)
    }

    #[test]
    fn a_sprite_is_cached_with_one_or_two_texels_to_a_pixel() {
        let levels =
            [500.0, 64.0, 33.0, 31.0, 17.0, 15.0, 0.1, 0.0].map(|it| quad(it).0.sprite.level);
        assert_eq!(levels, [0, 0, 0, 1, 1, 2, COARSEST_LEVEL, 0]);
        assert_eq!(quad(31.0).0.sprite.edges, [31, -1, 65, 33]);
    }

    #[test]
    fn a_quad_loses_its_clear_margins_and_keeps_its_place_and_its_flash() {
        let (mesh, mut vertices) = quad(128.0);
        let cell =
            Cell { corner: Vector2::new(10.0, 20.0), shows: Rect::new(9.0, 5.0, 16.0, 32.0) };
        mesh.point_at(cell, Vector2::new(256.0, 256.0), &mut vertices);
        let [from, _, to, _] = &vertices;
        assert_eq!([from.pos, to.pos], [Vector2::new(184.0, 8.0), Vector2::new(152.0, 72.0)]);
        assert_eq!(from.tex_coord, Vector2::new(64.0 + 19.0 / 256.0, 25.0 / 256.0));
        assert_eq!(to.tex_coord - from.tex_coord, Vector2::new(16.0, 32.0) / 256.0);
    }
}
