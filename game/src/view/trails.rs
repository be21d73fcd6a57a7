//! The trails of a stage, drawn along its routes so that they follow every edit.

use super::{Quad, noise, scenery::quad_of};
use crate::{
    assets::{Art, Picture, Sprite},
    level::drop_zones,
    scripts::Route,
};
use castle_rules::{Vec2, Zone};
use fyrox::{
    core::{color::Color, math::Rect},
    graph::SceneGraph,
    scene::graph::Graph,
};

const EDGE: f32 = 5.0;
const MARK_SPACING: f32 = 62.0;

/// Each zone's trail takes its look from the scene's route of the same number.
pub fn paint_trails(graph: &Graph, zones: &[Zone], art: &Art, quads: &mut Vec<Quad>) {
    let looks: Vec<&Route> = (drop_zones(graph).iter())
        .filter_map(|zone| graph[zone.route?].try_get_script::<Route>())
        .collect();
    let trails: Vec<_> = (zones.iter().zip(looks.iter().cycle()))
        .filter(|(_, route)| *route.width > 0.0)
        .map(|(zone, route)| (zone.curve(), route))
        .collect();

    // All edges go under all fills, so that trails join where they meet.
    let disc = &art[Picture::FxDisc];
    for (curve, route) in &trails {
        ribbon(curve, *route.width + 2.0 * EDGE, *route.edge_color, disc, quads);
    }
    for (curve, route) in &trails {
        ribbon(curve, *route.width, *route.color, disc, quads);
    }
    for ((curve, route), seed) in trails.iter().zip((0..).step_by(1000)) {
        let Some(mark) = graph.try_get_node(*route.mark).ok().and_then(quad_of) else { continue };
        for (at, seed) in evenly_along(curve, MARK_SPACING).zip((seed..).step_by(2)) {
            let stray = Vec2::new(noise(seed) - 0.5, noise(seed + 1) - 0.5) * (*route.width * 0.35);
            quads.push(Quad { centre: at + stray, ..mark.clone() });
        }
    }
}

/// The disc's middle column, stretched along each stretch, gives a band with smooth sides.
fn ribbon(curve: &[Vec2], width: f32, color: Color, disc: &Sprite, quads: &mut Vec<Quad>) {
    let column = Rect::new(disc.uv.center().x, disc.uv.y(), 0.0, disc.uv.h());
    let direction = |from: Vec2, to: Vec2| (to - from) * (1.0 / from.distance(to));
    for (index, ends) in curve.windows(2).enumerate() {
        let along = direction(ends[0], ends[1]);
        // Run on far enough to close the wedge on the outside of the next bend.
        let next = curve.get(index + 2).map_or(along, |&after| direction(ends[1], after));
        let end = ends[1] + along * (width / 2.0 * along.distance(next).min(1.0) + 1.0);
        quads.push(Quad {
            uv: column,
            across: end - ends[0],
            down: Vec2::new(-along.y, along.x) * width,
            ..Quad::new(disc, ends[0].lerp(end, 0.5)).color(color)
        });
    }
}

/// Points `spacing` apart along a line, starting one spacing in.
pub(super) fn evenly_along(line: &[Vec2], spacing: f32) -> impl Iterator<Item = Vec2> {
    let mut walked = 0.0;
    line.windows(2).flat_map(move |ends| {
        let (start, length) = (walked, ends[0].distance(ends[1]));
        walked += length;
        let steps =
            (start / spacing).min(1000.0) as u16 + 1..=(walked / spacing).min(1000.0) as u16;
        steps.map(move |step| ends[0].lerp(ends[1], (f32::from(step) * spacing - start) / length))
    })
}
