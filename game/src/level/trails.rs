//! The trails of a stage, drawn along its routes so that they follow every edit.

use super::stage::{DropZone, drop_zones, zones_by_number};
use crate::{
    render::{Quad, Spread},
    scripts::{RouteScript, Trail, VergeScript},
    services::assets::Art,
};
use castle_rules::Zone;
use fyrox::scene::graph::Graph;

/// Each zone's trail takes its look from the scene's route of the same number.
pub fn paint_trails(
    graph: &Graph,
    zones: &[Zone],
    spread: Spread,
    art: &Art,
    quads: &mut Vec<Quad>,
) {
    let route_of = |zone: &DropZone| graph[zone.route?].try_get_script::<RouteScript>();
    let routes = Vec::from_iter(zones_by_number(&drop_zones(graph)).filter_map(route_of));
    let trails = zones
        .iter()
        .zip(routes.iter().cycle())
        .filter_map(|(zone, route)| route.trail(zone, spread));
    let trails = Vec::from_iter(trails);
    Trail::paint_all(&trails, graph, art, quads);
    VergeScript::paint_all(graph, &trails, quads);
}
