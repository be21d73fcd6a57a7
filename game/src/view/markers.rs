//! What a map adds to its markers: the trail between them, and their numbers, faces and stars.

use super::{Quad, quad::numerals, trails::evenly_along};
use crate::{
    assets::{Art, Picture},
    level::Marker,
};
use castle_rules::Vec2;
use fyrox::core::color::Color;

const STEP_SPACING: f32 = 36.0;

/// How far a player has got with a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Locked,
    Open,
    Cleared { stars: u32 },
}

impl Standing {
    pub(crate) fn plate(self) -> Picture {
        match self {
            Self::Locked => Picture::MarkerLocked,
            Self::Open => Picture::MarkerOpen,
            Self::Cleared { .. } => Picture::MarkerCleared,
        }
    }
}

/// How much larger than its drawing a marker is.
fn scale_of(marker: &Marker, art: &Art) -> f32 {
    2.0 * marker.radius / art[Picture::MarkerOpen].size.x
}

/// Stepping stones from each round to the next, and a glow behind the round to play next.
pub fn paint_marker_trail(
    markers: &[Marker],
    art: &Art,
    standing: impl Fn(u32) -> Standing,
    seconds: f32,
    quads: &mut Vec<Quad>,
) {
    for pair in markers.windows(2) {
        let stone = match standing(pair[1].round) {
            Standing::Locked => Picture::TrailStepLocked,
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
    if let Some(next) = markers.iter().find(|marker| standing(marker.round) == Standing::Open) {
        let pulse = 1.25 + 0.08 * (seconds * 3.0).sin();
        let glow = Quad::new(&art[Picture::MarkerGlow], next.centre);
        quads.push(glow.scale(scale_of(next, art) * pulse).rotate(seconds * 0.4));
    }
}

pub fn paint_marker_faces(
    markers: &[Marker],
    art: &Art,
    standing: impl Fn(u32) -> Standing,
    has_champion: impl Fn(u32) -> bool,
    quads: &mut Vec<Quad>,
) {
    for marker in markers {
        let scale = scale_of(marker, art);
        let at = |x, y| marker.centre + Vec2::new(x, y) * scale;
        if has_champion(marker.round) {
            quads.push(Quad::new(&art[Picture::MarkerDevil], at(0.0, -72.0)).scale(scale));
        }
        if let Standing::Cleared { stars } = standing(marker.round) {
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
        let locked = standing(marker.round) == Standing::Locked;
        let color = if locked { Color::opaque(214, 208, 198) } else { Color::WHITE };
        let number =
            numerals(art, marker.round, marker.centre - Vec2::new(0.0, 7.0 * scale), scale * 1.15);
        quads.extend(number.map(|quad| quad.color(color)));
    }
}
