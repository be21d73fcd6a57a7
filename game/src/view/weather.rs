use super::{Quad, noise, scenery::quad_of};
use crate::{level::scripted, scripts::Weather};
use castle_rules::Vec2;
use fyrox::{core::math::Rect, graph::SceneGraph, scene::graph::Graph};

/// Each particle's place follows from the time and its number, so there is nothing to keep.
pub(super) fn paint(
    graph: &Graph,
    visible: Rect<f32>,
    camera: Vec2,
    seconds: f32,
    quads: &mut Vec<Quad>,
) {
    const SWAY: f32 = 22.0;
    let area = visible.inflate(2.0 * SWAY, 2.0 * SWAY);
    for (_, _, weather) in scripted::<Weather>(graph) {
        let Some(particle) = graph.try_get_node(*weather.particle).ok().and_then(quad_of) else {
            continue;
        };
        for index in 0..*weather.count {
            let [x, y, nearness, phase] = [0, 1, 2, 3].map(|part| noise(index * 4 + part + 1));
            let (travel, swing) = (seconds * (0.6 + 0.8 * nearness), seconds * 1.3 + phase * 20.0);
            let wrap = |start: f32, speed: f32, span: f32, passed: f32| {
                (start * span + speed * travel - passed).rem_euclid(span)
            };
            let centre = Vec2::new(
                area.x() + wrap(x, *weather.wind, area.w(), camera.x) + SWAY * swing.sin(),
                area.y() + wrap(y, *weather.fall, area.h(), camera.y),
            );
            let quad = Quad { centre, ..particle.clone() };
            quads.push(quad.scale(0.55 + 0.45 * nearness).rotate(swing.cos() + phase * 6.0));
        }
    }
}
