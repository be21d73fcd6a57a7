//! Small things that several screens draw.

use super::{colors::INK, quad::Quad};
use crate::services::assets::{Art, Picture};
use castle_rules::Vec2;
use fyrox::core::{algebra::Vector2, color::Color, math::Rect};

/// A monster's picture is a little larger than the circle that the rules hit, as it has thin limbs.
pub const PICTURE_TO_BODY: f32 = 1.08;
const HEALTH: Color = Color::opaque(0xFF, 0x55, 0x4A);

/// Of health.
pub fn paint_bar(art: &Art, width: f32, share: f32, centre: Vec2, quads: &mut Vec<Quad>) {
    paint_gauge(art, width, share, centre, HEALTH, quads);
}

pub fn paint_gauge(
    art: &Art,
    width: f32,
    share: f32,
    centre: Vec2,
    color: Color,
    quads: &mut Vec<Quad>,
) {
    let whole = Rect::new(centre.x - width / 2.0, centre.y - 3.0, width, 6.0);
    let left = Rect::new(whole.x(), whole.y(), width * share, whole.h());
    for (area, color) in [(whole.inflate(2.0, 2.0), INK), (left, color)] {
        quads.push(Quad::solid(&art[Picture::FxDisc], area).color(color));
    }
}

/// A steady stand-in for chance, from 0 up to 1, for things that must not flicker between frames.
pub fn noise(seed: u32) -> f32 {
    let mixed = (seed ^ (seed >> 7)).wrapping_mul(0x9E37_79B1);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 8) as f32 / (1 << 24) as f32
}

/// Points `spacing` apart along a line, starting one spacing in.
pub fn evenly_along(line: &[Vec2], spacing: f32) -> impl Iterator<Item = Vec2> {
    let mut walked = 0.0;
    line.windows(2).flat_map(move |ends| {
        let (start, length) = (walked, ends[0].distance(ends[1]));
        walked += length;
        let steps =
            (start / spacing).min(1000.0) as u16 + 1..=(walked / spacing).min(1000.0) as u16;
        steps.map(move |step| ends[0].lerp(ends[1], (f32::from(step) * spacing - start) / length))
    })
}

pub fn is_within(at: Vec2, area: Rect<f32>, margin: f32) -> bool {
    area.inflate(margin, margin).contains(Vector2::new(at.x, at.y))
}
