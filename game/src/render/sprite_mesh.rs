//! Which part of a packed picture some vertices show, and how they show a cached copy of it instead.

use super::quad::QuadEffect;
use crate::services::assets::PackedPicture;
use fyrox::{
    core::{
        algebra::{Matrix2, Vector2},
        math::{Rect, TriangleDefinition},
    },
    fxhash::FxHashMap,
    gui::draw::Vertex,
    resource::texture::TextureResource,
};
use image::RgbaImage;
use std::{collections::hash_map::Entry, ops::Range, sync::Arc};

const COARSEST_LEVEL: u8 = 5;

/// By the texture's address, which is kept from reuse by holding the texture.
#[derive(Default)]
pub struct PictureIndex(FxHashMap<u64, (TextureResource, Arc<PackedPicture>)>);

/// A part of a picture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SpriteKey {
    picture: u64,
    /// How often the picture is halved.
    level: u8,
    /// Left, top, right and bottom, in texels of that level.
    edges: [i32; 4],
    /// Whether its clear margins are left out.
    is_cropped: bool,
}

/// Vertices that show one sprite: a quad, or a frame's grid.
pub struct Mesh {
    pub vertices: Range<usize>,
    pub sprite: SpriteKey,
    /// Of the whole picture at the sprite's level.
    size: Vector2<f32>,
    /// How far a vertex moves for a texel. Only a quad has one such step, and so can be cropped.
    step: Option<Matrix2<f32>>,
}

/// Where a sprite lies in its copy, in texels.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// If its clear margins are not stored, this may lie in another sprite.
    corner: Vector2<f32>,
    /// From that corner. It is empty if all of the sprite is clear.
    shows: Rect<f32>,
}

impl PictureIndex {
    /// `None` if it is not a packed picture.
    pub fn add(&mut self, texture: &TextureResource) -> Option<&PackedPicture> {
        let (_, picture) = match self.0.entry(texture.key()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert((texture.clone(), PackedPicture::of(texture)?)),
        };
        Some(picture)
    }

    /// Its texture has been added.
    pub fn of(&self, sprite: SpriteKey) -> &PackedPicture {
        &self.0[&sprite.picture].1
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl SpriteKey {
    /// With the part of them that must be kept. `None` if they are all clear.
    pub fn texels(&self, picture: &PackedPicture) -> Option<(RgbaImage, Rect<u32>)> {
        let [left, top, right, bottom] = self.edges;
        let texels = picture.read(Rect::new(left, top, right - left, bottom - top), self.level);
        let (shows, whole) =
            (without_margins(&texels)?, Rect::new(0, 0, texels.width(), texels.height()));
        Some((texels, if self.is_cropped { shows } else { whole }))
    }
}

impl Cell {
    /// Of a sprite of which this part is stored at `place`.
    pub fn new(kept: Rect<u32>, place: Vector2<u32>) -> Self {
        let (start, size) = (kept.position.cast::<f32>(), kept.size.cast::<f32>());
        Self {
            corner: place.cast() - start,
            // From the middles of the outermost texels, so that filtering reads no neighbour.
            shows: Rect { position: start.add_scalar(0.5), size: size.add_scalar(-1.0) },
        }
    }
}

/// The first triangles that hang together, and their vertices.
pub fn take_mesh<'a>(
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
    pub fn new(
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

    pub fn point_at(&self, cell: Cell, sheet: Vector2<f32>, vertices: &mut [Vertex]) {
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

/// All that shows, with one clear texel round it if there is one.
fn without_margins(sprite: &RgbaImage) -> Option<Rect<u32>> {
    let (mut least, mut most) = (Vector2::repeat(u32::MAX), Vector2::zeros());
    let rows = sprite.as_chunks::<4>().0.chunks(sprite.width().max(1) as usize);
    for (row, y) in rows.zip(0..) {
        let shows = |texel: &[u8; 4]| texel[3] > 0;
        if let Some((first, last)) = row.iter().position(shows).zip(row.iter().rposition(shows)) {
            least = least.inf(&Vector2::new(first as u32, y));
            most = most.sup(&Vector2::new(last as u32, y));
        }
    }
    let end = most.add_scalar(2).inf(&Vector2::new(sprite.width(), sprite.height()));
    let position = least.map(|it| it.saturating_sub(1));
    (least.x <= most.x).then(|| Rect { position, size: end - position })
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

    #[test]
    fn only_clear_margins_are_left_out() {
        let with = |xs: std::ops::Range<u32>| {
            let alpha = |x, y| u8::from(xs.contains(&x) && (8..10).contains(&y));
            without_margins(&RgbaImage::from_fn(20, 10, |x, y| [9, 9, 9, alpha(x, y)].into()))
        };
        assert_eq!(with(5..7), Some(Rect::new(4, 7, 4, 3)));
        assert_eq!(with(0..20), Some(Rect::new(0, 7, 20, 3)));
        assert_eq!(with(0..0), None);
    }
}
