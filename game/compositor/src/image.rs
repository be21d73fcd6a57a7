use crate::lanes::Color;

/// A sprite's texels, ready to be drawn.
pub struct Image {
    size: [usize; 2],
    /// Blue, green, red and alpha, with the colours multiplied by the alpha. The outermost texels are
    /// repeated all round, for filtering to read.
    texels: Box<[[u8; 4]]>,
}

impl Image {
    /// From rows of red, green, blue and alpha. Its sides are at least 1, and at most 32,000.
    pub fn new(width: usize, height: usize, rgba: &[u8]) -> Self {
        let bordered = |side: usize| [0].into_iter().chain(0..side).chain([side - 1]);
        let order = bordered(height).flat_map(|y| bordered(width).map(move |x| y * width + x));
        let texels = order.map(|index| {
            let [red, green, blue, alpha] = rgba.as_chunks().0[index];
            let scaled = |it: u8| ((u16::from(it) * u16::from(alpha) + 127) / 255) as u8;
            [scaled(blue), scaled(green), scaled(red), alpha]
        });
        Self { size: [width, height], texels: texels.collect() }
    }

    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    pub(crate) fn sampler(&self) -> Sampler<'_> {
        Sampler { texels: &self.texels, row: self.size[0] + 2 }
    }
}

/// A copy of what sampling needs, which stays in registers.
#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    texels: &'a [[u8; 4]],
    row: usize,
}

impl Sampler<'_> {
    /// Filtered, at 65,536ths of a texel from the middle of the border's first one.
    #[inline(always)]
    pub fn color_at(self, [x, y]: [u32; 2]) -> Color {
        let first = (y >> 16) as usize * self.row + (x >> 16) as usize;
        let pair = |at: usize| self.texels.get(at..at + 2)?.as_flattened().first_chunk().copied();
        match (pair(first), pair(first + self.row)) {
            (Some(upper), Some(lower)) => {
                Color::between(upper, lower, [(x >> 8) as u8, (y >> 8) as u8])
            }
            _ => Color::CLEAR,
        }
    }
}
