//! Colours with sixteen bits to a channel in one `u64`, so that one multiplication scales all four.

/// The low byte of each lane.
pub const BYTES: u64 = 0x00ff_00ff_00ff_00ff;
/// Half of 256 in each lane, for rounding.
const HALVES: u64 = 0x0080_0080_0080_0080;

/// Blue, red, green and alpha from the lowest lane up, each to 255 and already multiplied by the alpha.
#[derive(Clone, Copy)]
pub struct Color(pub u64);

/// `share` of `to` is in 256ths.
#[inline]
pub fn mix(from: u64, to: u64, share: u64) -> u64 {
    (from * (256 - share) + to * share + HALVES) >> 8 & BYTES
}

impl Color {
    /// By red, green, blue and opacity in 256ths. No colour gets brighter than white.
    #[inline]
    pub fn tinted(self, [red, green, blue, opacity]: [u64; 4]) -> Self {
        let alpha = self.0 >> 48;
        let lane =
            |shift: u32, by: u64| (((self.0 >> shift & 0xff) * by + 128) >> 8).min(alpha) << shift;
        Self(lane(0, blue) | lane(16, red) | lane(32, green) | alpha << 48).faded(opacity)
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
        (color as u32 | (color >> 24) as u32 | 0xff00_0000).to_le_bytes()
    }
}
