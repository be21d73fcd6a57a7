//! The trails of a stage, drawn along its routes so that they follow every edit.

use super::{Quad, noise, scenery::quad_of};
use crate::{
    assets::{Art, Picture, Sprite},
    level::drop_zones,
    scripts::{Route, Verge},
};
use castle_rules::{Vec2, Zone};
use fyrox::{core::color::Color, graph::SceneGraph, scene::graph::Graph};

const EDGE: f32 = 4.0;
/// How much of the far bank shows, as a trail lies a little below the ground.
const BANK: f32 = 5.0;
const DAB_SPACING: f32 = 10.0;
const MARK_SPACING: f32 = 62.0;

/// A trail is a row of overlapping discs, so that it can swell, narrow and bend without a corner.
struct Trail<'a> {
    route: &'a Route,
    /// Centres and radii.
    dabs: Vec<(Vec2, f32)>,
}

impl<'a> Trail<'a> {
    fn new(zone: &Zone, route: &'a Route) -> Self {
        let curve = zone.curve();
        let gate = curve.last().copied().unwrap_or_default();
        // By place and not by distance walked, so that trails which share a stretch agree on it.
        let dab = |at: Vec2| {
            let wave = |a: f32, b: f32| (a * at.x + b * at.y).sin();
            let swell = 0.13 * wave(0.023, 0.031) + 0.07 * wave(-0.071, 0.057);
            let forecourt = (1.0 - at.distance(gate) / 90.0).max(0.0).powi(2);
            let stray = Vec2::new(wave(0.011, 0.043), wave(0.047, 0.013)) * 3.0;
            (at + stray, *route.width / 2.0 * (1.0 + swell + 1.6 * forecourt))
        };
        Self { route, dabs: evenly_along(&curve, DAB_SPACING).map(dab).collect() }
    }

    fn paint(
        &self,
        grow: f32,
        rise: f32,
        color: Color,
        disc: &Sprite,
    ) -> impl Iterator<Item = Quad> {
        self.dabs.iter().map(move |&(at, radius)| {
            let side = 2.0 * (radius + grow);
            Quad::new(disc, at - Vec2::new(0.0, rise)).sized(side, side).color(color)
        })
    }

    fn every(&self, spacing: f32) -> impl Iterator<Item = &[(Vec2, f32)]> {
        self.dabs.windows(2).step_by(((spacing / DAB_SPACING) as usize).max(1)).skip(1)
    }
}

/// Each zone's trail takes its look from the scene's route of the same number.
pub fn paint_trails(graph: &Graph, zones: &[Zone], art: &Art, quads: &mut Vec<Quad>) {
    let looks: Vec<&Route> = crate::level::zones_by_number(&drop_zones(graph))
        .filter_map(|zone| graph[zone.route?].try_get_script::<Route>())
        .collect();
    let trails: Vec<_> = (zones.iter().zip(looks.iter().cycle()))
        .filter(|(_, route)| *route.width > 0.0)
        .map(|(zone, route)| Trail::new(zone, route))
        .collect();

    // Layer by layer, so that trails join where they meet.
    let disc = &art[Picture::FxDisc];
    quads.extend(trails.iter().flat_map(|t| t.paint(EDGE, BANK / 2.0, *t.route.edge_color, disc)));
    for (grow, rise, shade) in [(0.0, BANK / 2.0, 0.4), (-BANK / 2.0, 0.0, 0.0)] {
        let color = |route: &Route| route.color.lerp(*route.edge_color, shade);
        quads.extend(trails.iter().flat_map(|t| t.paint(grow, rise, color(t.route), disc)));
    }
    for (trail, seed) in trails.iter().zip((0..).step_by(1000)) {
        let Some(mark) = graph.try_get_node(*trail.route.mark).ok().and_then(quad_of) else {
            continue;
        };
        for (dabs, seed) in trail.every(MARK_SPACING).zip((seed..).step_by(2)) {
            let stray =
                Vec2::new(noise(seed) - 0.5, noise(seed + 1) - 0.5) * (*trail.route.width * 0.35);
            quads.push(Quad { centre: dabs[0].0 + stray, ..mark.clone() });
        }
    }
    for (node, seed) in graph.linear_iter().zip(0..) {
        if let Some((verge, tuft)) =
            node.try_get_script::<Verge>().and_then(|verge| Some((verge, quad_of(node)?)))
        {
            paint_verge(&trails, *verge.spacing, &tuft, seed, quads);
        }
    }
}

fn paint_verge(trails: &[Trail], spacing: f32, tuft: &Quad, seed: u32, quads: &mut Vec<Quad>) {
    /// The share of places that stay bare, so that the rest don't stand like fence posts.
    const BARE: f32 = 0.45;
    let mut planted: Vec<Vec2> = Vec::new();
    let places = trails
        .iter()
        .flat_map(|trail| trail.every(spacing))
        .flat_map(|dabs| [(dabs, -1.0), (dabs, 1.0)]);
    for ((dabs, side), seed) in places.zip((seed * 7919..).step_by(3)) {
        let ((at, radius), along) = (dabs[0], dabs[1].0 - dabs[0].0);
        let outwards = Vec2::new(-along.y, along.x) * (side / along.length());
        let centre = at + outwards * (radius + EDGE) + along * (2.0 * noise(seed) - 1.0);
        let is_in_the_way = || {
            trails
                .iter()
                .flat_map(|t| &t.dabs)
                .any(|&(at, radius)| at.distance(centre) < radius - EDGE)
        };
        if noise(seed + 1) > BARE
            && planted.iter().all(|other| other.distance(centre) > spacing / 2.0)
            && !is_in_the_way()
        {
            let size = 0.7 + 0.4 * noise(seed + 2);
            planted.push(centre);
            quads.push(Quad { centre, ..tuft.clone() }.stretch(size * side, size));
        }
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
