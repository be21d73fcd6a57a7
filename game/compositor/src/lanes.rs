//! Colours with sixteen bits to a channel in one `u64`, so that one multiplication scales all four.

use bytemuck::cast;
use wide::u16x8;

/// The low byte of each lane.
const BYTES: u64 = 0x00ff_00ff_00ff_00ff;
/// Half of 256 in each lane, for rounding.
const HALVES: u64 = 0x0080_0080_0080_0080;

/// Blue, green, red and alpha from the lowest lane up, each to 255 and already multiplied by the alpha.
#[derive(Clone, Copy)]
pub struct Color(u64);

/// `share` of `to` is in 256ths.
#[inline]
fn mix(from: u64, to: u64, share: u64) -> u64 {
    // A lane that borrows from the next gives it back in the sum.
    to.wrapping_sub(from).wrapping_mul(share).wrapping_add((from << 8) + HALVES) >> 8 & BYTES
}

impl Color {
    pub const CLEAR: Self = Self(0);

    /// Between two texels of one row and two of the next, at 256ths of the way across and down.
    #[inline]
    pub fn between(upper: [u8; 8], lower: [u8; 8], [across, down]: [u8; 2]) -> Self {
        let widen = |texels: [u8; 8]| u16x8::from_u8x16_low(cast([texels, [0; 8]]));
        let (upper, lower) = (widen(upper), widen(lower));
        let [left, right] =
            cast(((upper << 8u32) + (lower - upper) * u16::from(down) + 128) >> 8u32);
        Self(mix(left, right, across.into()))
    }

    /// By red, green, blue and opacity in 256ths. No colour gets brighter than white.
    #[inline]
    pub fn tinted(self, [red, green, blue, opacity]: [u64; 4]) -> Self {
        let alpha = self.0 >> 48;
        let lane =
            |shift: u32, by: u64| (((self.0 >> shift & 0xff) * by + 128) >> 8).min(alpha) << shift;
        Self(lane(0, blue) | lane(16, green) | lane(32, red) | alpha << 48).faded(opacity)
    }

    #[inline]
    pub fn faded(self, opacity: u64) -> Self {
        Self(mix(0, self.0, opacity))
    }
}

/// What the layers so far have put into a pixel, as a [`Color`] times 255.
#[derive(Clone, Copy, Default)]
pub struct Sum(u64);

impl Sum {
    /// An opaque pixel's alpha, with half a step for rounding.
    const FULL: u32 = 255 * 255 + 127;

    /// Whether anything behind could still show.
    #[inline]
    pub fn is_open(self) -> bool {
        self.0 < u64::from(Self::FULL - 254) << 48
    }

    #[inline]
    pub fn add_behind(&mut self, color: Color) {
        let room = (Self::FULL - (self.0 >> 48) as u32) / 255;
        self.0 += color.0 * u64::from(room);
    }

    #[inline]
    pub fn over_black(self) -> [u8; 4] {
        // Divides each lane by 255.
        let rounded = self.0 + HALVES;
        let color = (rounded + (rounded >> 8 & BYTES)) >> 8 & BYTES;
        let pairs = color | color >> 8;
        (pairs as u32 & 0xffff | (pairs >> 16) as u32 & 0xff_0000 | 0xff00_0000).to_le_bytes()
    }
}
