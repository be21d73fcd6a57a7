use crate::{
    image::Image,
    lanes::{Color, Sum},
};
use std::ops::Range;

/// A part of an image on a parallelogram. As on a GPU, it has the pixels whose middles it covers, and
/// two that share an edge share no pixel and leave none out.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub image: &'a Image,
    /// In pixels, from the image's top left by way of its top right.
    pub corners: [[f32; 2]; 4],
    /// Where the first corner and the third lie within the image, in texels.
    pub texels: [[f32; 2]; 2],
    /// What its red, green, blue and alpha are multiplied by. Above 1, a colour is brightened.
    pub tint: [f32; 4],
}

/// From its upper end.
#[derive(Clone, Copy)]
struct Edge {
    start: [f32; 2],
    bottom: f32,
    /// Across, for each pixel down.
    slope: f32,
}

/// A layer, worked out for filling rows.
pub struct PlacedLayer<'a> {
    image: &'a Image,
    rows: Range<usize>,
    edges: [Edge; 4],
    /// A pixel, and the texel that it shows.
    anchor: [[f32; 2]; 2],
    /// In texels, for a pixel across and for one down.
    steps: [[f32; 2]; 2],
    /// In 256ths.
    tint: [u64; 4],
}

impl<'a> PlacedLayer<'a> {
    /// `None` if nothing of it can show.
    pub fn new(layer: &Layer<'a>) -> Option<Self> {
        let &Layer { image, corners, texels: [from, to], tint: [red, green, blue, alpha] } = layer;
        let side = |end: usize| [0, 1].map(|axis| corners[end][axis] - corners[0][axis]);
        let (across, down) = (side(1), side(3));
        let area = across[0] * down[1] - across[1] * down[0];
        let [wide, tall] = [0, 1].map(|axis| (to[axis] - from[axis]) / area);
        let steps = [[wide * down[1], -tall * across[1]], [-wide * down[0], tall * across[0]]];

        // So that corners which differ by a rounding error are one.
        let snapped = corners.map(|it| it.map(|at| (at * 256.0).round() / 256.0));
        let edges = [0, 1, 2, 3].map(|index| {
            let (a, b) = (snapped[index], snapped[(index + 1) % 4]);
            let (start, end) = if a[1] < b[1] { (a, b) } else { (b, a) };
            Edge { start, bottom: end[1], slope: (end[0] - start[0]) / (end[1] - start[1]) }
        });
        let top = edges.iter().fold(f32::MAX, |top, it| top.min(it.start[1]));
        let bottom = edges.iter().fold(f32::MIN, |bottom, it| bottom.max(it.bottom));
        let tint =
            [red, green, blue, alpha.min(1.0)].map(|it| u64::from((it * 256.0 + 0.5) as u16));
        let (rows, anchor) = (first_pixel(top)..first_pixel(bottom), [corners[0], from]);
        (area.is_normal() && tint[3] > 0).then_some(Self {
            image,
            rows,
            edges,
            anchor,
            steps,
            tint,
        })
    }

    /// `sums` are whole rows, of which the first is row `top`.
    #[inline]
    pub fn add_behind(&self, top: usize, width: usize, sums: &mut [Sum]) {
        for y in self.rows.start.max(top)..self.rows.end.min(top + sums.len() / width.max(1)) {
            let row = &mut sums[(y - top) * width..][..width];
            match self.tint {
                [256, 256, 256, 256] => self.fill(y, row, |color| color),
                [256, 256, 256, opacity] => self.fill(y, row, |color| color.faded(opacity)),
                tint => self.fill(y, row, |color| color.tinted(tint)),
            }
        }
    }

    fn fill(&self, y: usize, row: &mut [Sum], shade: impl Fn(Color) -> Color) {
        let middle = y as f32 + 0.5;
        let (mut left, mut right) = (f32::MAX, f32::MIN);
        for edge in self.edges.iter().filter(|it| (it.start[1]..it.bottom).contains(&middle)) {
            let x = edge.start[0] + (middle - edge.start[1]) * edge.slope;
            (left, right) = (left.min(x), right.max(x));
        }
        let (first, end) = (first_pixel(left), first_pixel(right).min(row.len()));
        let Some(span) = row.get_mut(first..end) else { return };

        let ([pixel, texel], [across, down]) = (self.anchor, self.steps);
        let way = [first as f32 + 0.5 - pixel[0], middle - pixel[1]];
        let fixed = |texels: f32| (texels * 65536.0) as i32 as u32;
        let mut at =
            [0, 1].map(|it| fixed(texel[it] + 0.5 + way[0] * across[it] + way[1] * down[it]));
        let (step, sampler) = (across.map(fixed), self.image.sampler());
        for sum in span {
            if sum.is_open() {
                sum.add_behind(shade(sampler.color_at(at)));
            }
            at = [at[0].wrapping_add(step[0]), at[1].wrapping_add(step[1])];
        }
    }
}

/// The first whose middle is at or past `edge`, and 0 at the least.
fn first_pixel(edge: f32) -> usize {
    // Not `ceil`, which is a call on the oldest x86-64.
    let whole = (edge - 0.5) as u32;
    whole as usize + usize::from((whole as f32) < edge - 0.5)
}
