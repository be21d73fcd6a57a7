//! What a map adds to its markers: the trail between them, and their numbers, faces and stars.

use super::map::MapMarker;
use crate::{
    render::{Quad, evenly_along, numerals},
    scripts::RoundStatus,
    services::assets::{Art, Picture},
};
use castle_rules::Vec2;
use fyrox::core::color::Color;

const STEP_SPACING: f32 = 36.0;

/// How much larger than its drawing a marker is.
fn scale_of(marker: &MapMarker, art: &Art) -> f32 {
    2.0 * marker.radius / art[Picture::MarkerOpen].size.x
}

/// Stepping stones from each round to the next, and a glow behind the round to play next.
pub fn paint_marker_trail(
    markers: &[MapMarker],
    art: &Art,
    status: impl Fn(u32) -> RoundStatus,
    seconds: f32,
    quads: &mut Vec<Quad>,
) {
    for pair in markers.windows(2) {
        let stone = match status(pair[1].round) {
            RoundStatus::Locked => Picture::TrailStepLocked,
            _ => Picture::TrailStep,
        };
        let (from, to) = (pair[0].centre, pair[1].centre);
        // A gentle bow, to alternate sides, looks walked rather than ruled.
        let side = if pair[0].round % 2 == 0 { 0.3 } else { -0.3 };
        let bow = Vec2::new(from.y - to.y, to.x - from.x) * side;
        let arc = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|t| from.lerp(to, t) + bow * (t * (1.0 - t)));
        let steps = evenly_along(&arc, STEP_SPACING);
        let clear = steps.filter(|&at| !pair[0].contains(at) && !pair[1].contains(at));
        quads.extend(clear.map(|at| Quad::new(&art[stone], at)));
    }
    if let Some(next) = markers.iter().find(|marker| status(marker.round) == RoundStatus::Open) {
        let pulse = 1.25 + 0.08 * (seconds * 3.0).sin();
        let glow = Quad::new(&art[Picture::MarkerGlow], next.centre);
        quads.push(glow.scale(scale_of(next, art) * pulse).rotate(seconds * 0.4));
    }
}

pub fn paint_marker_faces(
    markers: &[MapMarker],
    art: &Art,
    status: impl Fn(u32) -> RoundStatus,
    has_champion: impl Fn(u32) -> bool,
    quads: &mut Vec<Quad>,
) {
    for marker in markers {
        let scale = scale_of(marker, art);
        let at = |x, y| marker.centre + Vec2::new(x, y) * scale;
        if has_champion(marker.round) {
            quads.push(Quad::new(&art[Picture::MarkerDevil], at(0.0, -72.0)).scale(scale));
        }
        if let RoundStatus::Cleared { stars } = status(marker.round) {
            for (star, (x, y)) in [(-38.0, 52.0), (0.0, 62.0), (38.0, 52.0)].into_iter().enumerate()
            {
                let earned = (star as u32) < stars;
                let picture = if earned { Picture::MarkerStar } else { Picture::MarkerStarEmpty };
                quads.push(Quad::new(&art[picture], at(x, y)).scale(scale * 1.1));
            }
        }
    }
    // The numerals are in another atlas, so drawing them last saves a call for each marker.
    for marker in markers {
        let scale = scale_of(marker, art);
        let locked = status(marker.round) == RoundStatus::Locked;
        let color = if locked { Color::opaque(214, 208, 198) } else { Color::WHITE };
        let number =
            numerals(art, marker.round, marker.centre - Vec2::new(0.0, 7.0 * scale), scale * 1.15);
        quads.extend(number.map(|quad| quad.color(color)));
    }
}
