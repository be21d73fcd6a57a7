//! Without a GPU, each pixel of a quad is paid for, even a clear one. This crops quads to the part of
//! their sprite that shows, which leaves the picture as it was.

use super::quad::{Quad, QuadEffect};
use fyrox::{
    core::{Uuid, math::Rect},
    fxhash::FxHashMap,
    resource::texture::{TexturePixelKind, TextureResource},
};

/// Which texels of a picture show, at half its size.
struct Coverage {
    width: usize,
    height: usize,
    /// A bit for each.
    shows: Vec<u8>,
    /// Of each sprite that has been drawn, by its `uv`: the shares of it that show.
    bounds: FxHashMap<[u32; 4], Rect<f32>>,
}

#[derive(Default)]
pub struct Trimmer(FxHashMap<Uuid, Coverage>);

impl Coverage {
    fn of(texture: &TextureResource) -> Option<Self> {
        let texture = texture.data_ref();
        let size = texture.kind().rectangle_size()?;
        if texture.pixel_kind() != TexturePixelKind::RGBA8 || texture.mip_count() < 2 {
            return None;
        }
        let (width, height) = (size.x as usize / 2, size.y as usize / 2);
        // The engine's `mip_level_data` panics for any level but the first.
        let half = texture.data().get(4 * size.product() as usize..)?.get(..4 * width * height)?;
        let mut shows = vec![0; (width * height).div_ceil(8)];
        for index in 0..width * height {
            shows[index / 8] |= u8::from(half[4 * index + 3] > 0) << (index % 8);
        }
        Some(Self { width, height, shows, bounds: FxHashMap::default() })
    }

    /// `uv` must lie within the picture.
    fn measure(&self, uv: Rect<f32>) -> Rect<f32> {
        let (left, width) = (uv.x() * self.width as f32, uv.w() * self.width as f32);
        let (top, height) = (uv.y() * self.height as f32, uv.h() * self.height as f32);
        let (mut least, mut most) = ([usize::MAX; 2], [0; 2]);
        for y in top as usize..((top + height).ceil() as usize).min(self.height) {
            for x in left as usize..((left + width).ceil() as usize).min(self.width) {
                let index = y * self.width + x;
                if self.shows[index / 8] >> (index % 8) & 1 == 1 {
                    least = [least[0].min(x), least[1].min(y)];
                    most = [most[0].max(x), most[1].max(y)];
                }
            }
        }
        // Filtering spreads a texel by half its own size.
        let share =
            |texel: f32, start: f32, length: f32| ((texel - start) / length).clamp(0.0, 1.0);
        let (x, y) =
            (share(least[0] as f32 - 0.5, left, width), share(least[1] as f32 - 0.5, top, height));
        let (right, bottom) =
            (share(most[0] as f32 + 1.5, left, width), share(most[1] as f32 + 1.5, top, height));
        Rect::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    fn trim(&mut self, quad: &mut Quad) {
        /// A sprite that is cut anew in each frame must not fill the memory.
        const MOST_SPRITES: usize = 4096;
        let [x, y, w, h] = [quad.uv.x(), quad.uv.y(), quad.uv.w(), quad.uv.h()];
        let is_sprite = x >= 0.0 && y >= 0.0 && w > 0.0 && h > 0.0 && x + w <= 1.0 && y + h <= 1.0;
        if is_sprite && quad.effect != QuadEffect::Opaque && self.bounds.len() < MOST_SPRITES {
            let key = [x, y, w, h].map(f32::to_bits);
            if !self.bounds.contains_key(&key) {
                self.bounds.insert(key, self.measure(quad.uv));
            }
            quad.crop(self.bounds[&key]);
        }
    }
}

impl Trimmer {
    /// While the picture still has its pixels. Quads of any other are left whole.
    pub fn learn(&mut self, texture: &TextureResource) {
        if !self.0.contains_key(&texture.resource_uuid()) {
            self.0.extend(Coverage::of(texture).map(|it| (texture.resource_uuid(), it)));
        }
    }

    pub fn forget(&mut self, texture: &TextureResource) {
        self.0.remove(&texture.resource_uuid());
    }

    pub fn trim(&mut self, quads: &mut [Quad]) {
        for run in quads.chunk_by_mut(|a, b| a.texture == b.texture) {
            if let Some(coverage) = self.0.get_mut(&run[0].texture.resource_uuid()) {
                run.iter_mut().for_each(|quad| coverage.trim(quad));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::services::assets::{Sprite, texture_from};
    use castle_rules::Vec2;
    use fyrox::resource::texture::TextureWrapMode;

    #[test]
    fn a_quad_loses_its_clear_margins_and_none_of_what_shows() {
        let alpha = |x, y| u8::from((80..96).contains(&x) && (8..56).contains(&y)) * u8::MAX;
        let picture = image::RgbaImage::from_fn(128, 64, |x, y| [9, 9, 9, alpha(x, y)].into());
        let texture = texture_from(&picture, TextureWrapMode::ClampToEdge).unwrap();
        let mut trimmer = Trimmer::default();
        trimmer.learn(&texture);
        let half = |u| Sprite {
            texture: texture.clone(),
            uv: Rect::new(u, 0.0, 0.5, 1.0),
            size: Vec2::new(64.0, 64.0),
        };
        let mut quads = [0.0, 0.5].map(|u| Quad::new(&half(u), Vec2::new(96.0, 32.0)));
        trimmer.trim(&mut quads);
        assert_eq!((quads[0].across, quads[0].down), Default::default());
        // The sprite stood where it lies in its picture, so both must still agree.
        let ([from, _, to, _], uv) = (quads[1].corners(), quads[1].uv);
        assert_eq!([from.x, from.y, to.x, to.y], [77.0, 5.0, 99.0, 59.0]);
        assert_eq!([uv.x() * 128.0, uv.y() * 64.0, uv.w() * 128.0], [77.0, 5.0, 22.0]);
    }
}
