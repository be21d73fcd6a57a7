//! Atlases and rigs stay compressed in memory. The sprite cache unpacks the parts that are drawn.

use super::loader::mounted;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        options::try_get_import_settings,
        state::LoadError,
    },
    core::{SafeLock, Uuid, algebra::Vector2, math::Rect, parking_lot::Mutex, sparse::AtomicIndex},
    resource::texture::{
        CompressionOptions, Texture, TextureImportOptions, TextureMagnificationFilter,
        TextureMinificationFilter, TexturePixelKind, TextureResource, TextureResourceExtension,
        TextureWrapMode, loader::TextureLoader,
    },
};
use image::RgbaImage;
use std::{
    path::PathBuf,
    sync::{Arc, Weak},
};

/// The side of the squares that are compressed one by one.
const TILE: usize = 64;
const TEXEL: usize = 4;

/// The engine's texture has no room for anything of ours. Each entry goes when its texture has gone.
static PACKED: Mutex<Vec<(Weak<AtomicIndex>, Arc<PackedPicture>)>> = Mutex::new(Vec::new());

pub struct PackedPicture {
    pub width: u32,
    pub height: u32,
    /// The tiles, row by row. In one piece, they keep no freed memory between them from being given back.
    bytes: Box<[u8]>,
    /// Of each tile, and of the end.
    starts: Vec<usize>,
}

impl PackedPicture {
    pub fn new(picture: &RgbaImage) -> Self {
        let (width, height) = picture.dimensions();
        let (mut bytes, mut starts) = (Vec::new(), vec![0]);
        for band in picture.chunks(TILE * TEXEL * width as usize) {
            for left in (0..TEXEL * width as usize).step_by(TILE * TEXEL) {
                let mut tile = [0; TILE * TILE * TEXEL];
                let rows = band.chunks(TEXEL * width as usize).map(|row| &row[left..]);
                for (from, to) in rows.zip(tile.chunks_mut(TILE * TEXEL)) {
                    let length = from.len().min(to.len());
                    to[..length].copy_from_slice(&from[..length]);
                }
                bytes.extend(lz4_flex::compress(&tile));
                starts.push(bytes.len());
            }
        }
        Self { width, height, bytes: bytes.into(), starts }
    }

    /// A texture of this size without pixels, which stands for it in scenes, widgets and quads.
    pub fn into_texture(self) -> Texture {
        let hollow = TextureResource::new_render_target(self.width, self.height).data_ref().clone();
        let mut all = PACKED.lock();
        all.retain(|(texture, _)| texture.strong_count() > 0);
        all.push((Arc::downgrade(&hollow.cache_index), Arc::new(self)));
        hollow
    }

    /// What the texture stands for, if it is one of those.
    pub fn of(texture: &TextureResource) -> Option<Arc<Self>> {
        let own = Arc::as_ptr(&texture.state().data_ref()?.cache_index);
        PACKED.lock().iter().find(|(it, _)| it.as_ptr() == own).map(|(_, packed)| packed.clone())
    }

    pub fn size(&self) -> Vector2<f32> {
        Vector2::new(self.width as f32, self.height as f32)
    }

    /// This area of the picture when that is halved `level` times. Past its edges it is clear.
    pub fn read(&self, area: Rect<i32>, level: u8) -> RgbaImage {
        let [left, top, width, height] =
            [area.x(), area.y(), area.w(), area.h()].map(|it| it << level);
        let mut whole = RgbaImage::new(width as u32, height as u32);
        let within = |start: i32, length: i32, most: u32| {
            [start, start + length].map(|it| it.clamp(0, most as i32) as usize)
        };
        let ([x0, x1], [y0, y1]) =
            (within(left, width, self.width), within(top, height, self.height));
        let (across, mut tile) = ((self.width as usize).div_ceil(TILE), [0; TILE * TILE * TEXEL]);
        for row in y0 / TILE..y1.div_ceil(TILE) {
            for column in x0 / TILE..x1.div_ceil(TILE) {
                let starts = &self.starts[row * across + column..];
                _ = lz4_flex::decompress_into(&self.bytes[starts[0]..starts[1]], &mut tile);
                let x = x0.max(column * TILE);
                let length = TEXEL * (x1.min((column + 1) * TILE) - x);
                for y in (y0.max(row * TILE)..y1.min((row + 1) * TILE)).filter(|_| length > 0) {
                    let from = TEXEL * (y % TILE * TILE + x % TILE);
                    let to = TEXEL * ((y as i32 - top) * width + x as i32 - left) as usize;
                    (*whole)[to..][..length].copy_from_slice(&tile[from..][..length]);
                }
            }
        }
        (0..level).fold(whole, |picture, _| halved(&picture))
    }
}

/// Each texel is the mean of four. Its sides must be even.
fn halved(picture: &RgbaImage) -> RgbaImage {
    /// Every other byte, so that two channels are summed at once.
    const LANES: u64 = 0x00ff_00ff_00ff_00ff;
    let mut half = RgbaImage::new(picture.width() / 2, picture.height() / 2);
    let (pairs, across) = (picture.as_chunks::<8>().0, half.width().max(1) as usize);
    let rows = half.as_chunks_mut::<TEXEL>().0.chunks_mut(across);
    for (row, both) in rows.zip(pairs.chunks(2 * across)) {
        for (texel, (upper, lower)) in row.iter_mut().zip(both.iter().zip(&both[across..])) {
            let (upper, lower) = (u64::from_le_bytes(*upper), u64::from_le_bytes(*lower));
            let mean = |shift: u32| {
                let sums = (upper >> shift & LANES) + (lower >> shift & LANES);
                ((sums + (sums >> 32) + 0x0002_0002) >> 2 & LANES) as u32
            };
            *texel = (mean(0) | mean(8) << 8).to_le_bytes();
        }
    }
    half
}

/// Takes the place of the engine's loader of pictures, to which it leaves all but the atlases.
pub struct AtlasLoader(TextureLoader);

impl AtlasLoader {
    /// Not for the editor, which draws scenes through the engine.
    pub fn install(resources: &ResourceManager) {
        let own = Self(TextureLoader { default_import_options: Default::default() });
        resources.state().loaders.safe_lock().try_replace::<TextureLoader, _>(own);
    }
}

impl ResourceLoader for AtlasLoader {
    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let as_usual = self.0.load(path.clone(), io.clone());
        if !path.starts_with(mounted("atlases")) {
            return as_usual;
        }
        Box::pin(async move {
            let options: TextureImportOptions =
                try_get_import_settings(&path, &*io).await.unwrap_or_default();
            let plain = options
                .with_minification_filter(TextureMinificationFilter::Linear)
                .with_compression(CompressionOptions::NoCompression);
            let file = io.load_file(&path).await.map_err(LoadError::new)?;
            match pack(&Texture::load_from_memory(&file, plain).map_err(LoadError::new)?) {
                Some(packed) => Ok(LoaderPayload::new(packed.into_texture())),
                None => as_usual.await,
            }
        })
    }
}

/// `None` for a picture that its options repeat or keep blocky, which a cached sprite cannot do.
fn pack(texture: &Texture) -> Option<PackedPicture> {
    let is_plain = texture.pixel_kind() == TexturePixelKind::RGBA8
        && texture.magnification_filter() == TextureMagnificationFilter::Linear
        && [texture.s_wrap_mode(), texture.t_wrap_mode()] == [TextureWrapMode::ClampToEdge; 2];
    let size = texture.kind().rectangle_size().filter(|_| is_plain)?;
    Some(PackedPicture::new(&RgbaImage::from_raw(size.x, size.y, texture.data().to_vec())?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_area_reads_as_the_mean_of_its_texels_and_is_clear_past_the_edges() {
        let picture = RgbaImage::from_fn(150, 70, |x, y| {
            [x as u8, (3 * y) as u8, (x * y) as u8, 255 - (x % 7) as u8].into()
        });
        let packed = PackedPicture::new(&picture);
        let texel = |x: i32, y: i32, channel: usize| {
            picture.get_pixel_checked(x as u32, y as u32).map_or(0, |it| u32::from(it[channel]))
        };
        let areas =
            [(0, 0, 150, 70), (-3, -2, 9, 8), (60, 30, 20, 9), (200, 5, 4, 4), (-9, 0, 3, 3)];
        for (left, top, width, height) in areas {
            let area = Rect::new(left, top, width, height);
            let (whole, half) = (packed.read(area, 0), packed.read(area, 1));
            for (x, y, _) in whole.enumerate_pixels() {
                let (across, down) = (left + x as i32, top + y as i32);
                for channel in 0..4 {
                    assert_eq!(u32::from(whole[(x, y)][channel]), texel(across, down, channel));
                    let four =
                        (0..4).map(|it| texel(2 * across + it % 2, 2 * down + it / 2, channel));
                    assert_eq!(u32::from(half[(x, y)][channel]), (four.sum::<u32>() + 2) / 4);
                }
            }
        }
    }

    #[test]
    fn its_pixels_go_with_their_texture() {
        let new = || PackedPicture::new(&RgbaImage::new(2, 2)).into_texture();
        let texture = TextureResource::new_embedded(new());
        let pixels = Arc::downgrade(&PackedPicture::of(&texture).unwrap());
        drop(texture);
        new();
        assert_eq!(pixels.strong_count(), 0);
    }
}
