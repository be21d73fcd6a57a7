use crate::lanes::{BYTES, Color, mix};

const TEXEL: usize = 4;

/// A sprite's texels, ready to be drawn.
pub struct Image {
    width: usize,
    height: usize,
    /// Blue, green, red and alpha, with the colours multiplied by the alpha. A spare row and texel follow,
    /// which filtering reads at the far edges and gives no weight.
    bytes: Box<[u8]>,
}

impl Image {
    /// From rows of red, green, blue and alpha. Its sides are at least 1, and at most 32,767.
    pub fn new(width: usize, height: usize, rgba: &[u8]) -> Self {
        let mut bytes = vec![0; TEXEL * (width * (height + 1) + 1)];
        for (to, &[red, green, blue, alpha]) in
            bytes.as_chunks_mut().0.iter_mut().zip(rgba.as_chunks().0)
        {
            let scaled = |it: u8| ((u16::from(it) * u16::from(alpha) + 127) / 255) as u8;
            *to = [scaled(blue), scaled(green), scaled(red), alpha];
        }
        Self { width, height, bytes: bytes.into() }
    }

    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// Filtered, at 65,536ths of a texel from the middle of the first one. Its edges go on for ever.
    #[inline]
    pub(crate) fn sample(&self, [x, y]: [i32; 2]) -> Color {
        let within = |at: i32, side: usize| (at.max(0) as usize).min((side - 1) << 16);
        let (x, y) = (within(x, self.width), within(y, self.height));
        let first = TEXEL * ((y >> 16) * self.width + (x >> 16));
        let pair = |at: usize| {
            self.bytes
                .get(at..)
                .and_then(<[u8]>::first_chunk)
                .map_or(0, |it| u64::from_le_bytes(*it))
        };
        let (upper, lower) = (pair(first), pair(first + TEXEL * self.width));
        let share = |at: usize| (at >> 8 & 0xff) as u64;
        let between_rows =
            |shift: u32| mix(upper >> shift & BYTES, lower >> shift & BYTES, share(y));
        let (blue_red, green_alpha) = (between_rows(0), between_rows(8));
        let left = blue_red & 0xffff_ffff | green_alpha << 32;
        let right = blue_red >> 32 | green_alpha & !0xffff_ffff;
        Color(mix(left, right, share(x)))
    }
}
