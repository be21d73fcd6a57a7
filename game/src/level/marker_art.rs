//! What a map adds to its markers: their clearings, the road and the trail between them, and their
//! numbers, faces and stars.

use super::{map::MapMarker, scenery::scene_pictures};
use crate::{
    render::{Quad, evenly_along, numerals},
    scripts::RoundStatus,
    services::assets::{Art, Picture},
};
use castle_rules::Vec2;
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::{graph::Graph, node::Node},
};

const STEP_SPACING: f32 = 36.0;

/// How much larger than its drawing a marker is.
fn scale_of(marker: &MapMarker, art: &Art) -> f32 {
    2.0 * marker.radius / art[Picture::MarkerOpen].size.x
}

/// The ends of this many straight pieces, from one marker to the next.
fn way(from: &MapMarker, to: &MapMarker, pieces: u16) -> Vec<Vec2> {
    // A gentle bow, to alternate sides, looks walked rather than ruled.
    let side = if from.round.is_multiple_of(2) { 0.3 } else { -0.3 };
    let (from, to) = (from.centre, to.centre);
    let bow = Vec2::new(from.y - to.y, to.x - from.x) * side;
    let shares = (0..=pieces).map(|it| f32::from(it) / f32::from(pieces));
    shares.map(|t| from.lerp(to, t) + bow * (t * (1.0 - t))).collect()
}

/// Ground under each marker and a road between them, so that they can stand anywhere on a backdrop.
pub fn paint_clearings(
    graph: &Graph,
    root: Handle<Node>,
    markers: &[MapMarker],
    art: &Art,
    quads: &mut Vec<Quad>,
) {
    /// So that no gap opens on the outside of a bend.
    const OVERLAP: f32 = 3.0;
    let pictures = scene_pictures(graph, root);
    let [clearing, road] = art.map_ground(pictures.first().map(|(_, quad)| &quad.texture));
    for pair in markers.windows(2) {
        let pieces = (pair[0].centre.distance(pair[1].centre) / road.size.x).clamp(1.0, 100.0);
        for ends in way(&pair[0], &pair[1], pieces.round() as u16).windows(2) {
            let (piece, along) = (Quad::new(road, ends[0].lerp(ends[1], 0.5)), ends[1] - ends[0]);
            quads.push(piece.sized(along.length() + OVERLAP, road.size.y).rotate(along.angle()));
        }
    }
    let mut from_the_top = markers.to_vec();
    from_the_top.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    for marker in from_the_top {
        let (scale, side) =
            (scale_of(&marker, art), if marker.round % 2 == 0 { -1.0 } else { 1.0 });
        quads.push(Quad::new(clearing, marker.centre).stretch(side * scale, scale));
    }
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
        let arc = way(&pair[0], &pair[1], 5);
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
