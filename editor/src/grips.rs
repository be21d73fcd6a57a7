//! What the pointer can take hold of in the viewport. Lengths are in field units.

use castle_game::{
    scripts::{CastleScript, MountScript},
    tooling::{drop_zones, map_markers, quad_of, scripted, to_field},
};
use castle_rules::{FIELD_SIZE, Layout, Vec2};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Grip {
    /// The first node is the one that was grabbed; the rest move with it.
    Nodes(Vec<Handle<Node>>),
    /// A stretch of a route, where a waypoint would become the child at `place`.
    Route {
        route: Handle<Node>,
        place: usize,
    },
    FieldEdge,
}

pub fn position(graph: &Graph, node: Handle<Node>) -> Vec2 {
    to_field(graph[node].global_position())
}

/// `reach` is how far the pointer may miss a point or a line.
pub fn under(graph: &Graph, root: Handle<Node>, at: Vec2, reach: f32) -> Option<Grip> {
    let one = |node| Grip::Nodes(vec![node]);
    let zones = drop_zones(graph);
    let routes = || zones.iter().filter_map(|drop| drop.route);
    let distance = |node: &Handle<Node>| position(graph, *node).distance(at);

    if let Some((gate, ..)) =
        scripted::<CastleScript>(graph).find(|(gate, ..)| distance(gate) <= Layout::GATE_REACH)
    {
        // The routes' ends come along, or each would be left short of the gate.
        let mut ends: Vec<_> =
            routes().filter_map(|route| graph[route].children().last().copied()).collect();
        ends.retain(|&end| {
            position(graph, end).distance(position(graph, gate)) <= Layout::GATE_REACH
        });
        return Some(Grip::Nodes([gate].into_iter().chain(ends).collect()));
    }

    let waypoints = routes().flat_map(|route| graph[route].children()).copied();
    let points = waypoints.chain(scripted::<MountScript>(graph).map(|(mount, ..)| mount));
    let near: Vec<_> = points.filter(|node| distance(node) <= reach).collect();
    if let Some(&nearest) = near.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        // Routes that merge have waypoints on one spot, and should stay merged.
        let is_twin = |&&other: &&_| {
            other != nearest && position(graph, other).distance(position(graph, nearest)) < 0.5
        };
        return Some(Grip::Nodes(
            [&nearest].into_iter().chain(near.iter().filter(is_twin)).copied().collect(),
        ));
    }

    let marker = map_markers(graph).into_iter().rev().find(|marker| marker.contains(at));
    let zone = zones.iter().rev().find(|drop| {
        let (offset, half) = (at - drop.zone.centre.into(), drop.zone.half_size());
        Vec2::new(offset.x / half.x.max(reach), offset.y / half.y.max(reach)).length() <= 1.0
    });
    let stretch = || {
        zones.iter().find_map(|drop| {
            let is_near = |ends: &[Vec2]| distance_to_stretch(at, ends) <= reach;
            drop.zone.curve().windows(2).any(is_near).then_some(())?;
            let corners = [&drop.zone.centre].into_iter().chain(&drop.zone.waypoints);
            let corners: Vec<Vec2> = corners.map(|&corner| corner.into()).collect();
            let distances = corners.windows(2).map(|ends| distance_to_stretch(at, ends));
            let (place, _) = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
            Some(Grip::Route { route: drop.route?, place })
        })
    };
    let from_middle = (at.x - FIELD_SIZE / 2.0).abs().max((at.y - FIELD_SIZE / 2.0).abs());
    let edge = ((from_middle - FIELD_SIZE / 2.0).abs() <= reach / 2.0).then_some(Grip::FieldEdge);
    (marker.map(|marker| marker.node).or(zone.map(|drop| drop.node)).map(one))
        .or_else(stretch)
        .or_else(|| prop_under(graph, root, at).map(one))
        .or(edge)
}

fn distance_to_stretch(point: Vec2, ends: &[Vec2]) -> f32 {
    let along = ends[1] - ends[0];
    let share = dot(point - ends[0], along) / dot(along, along).max(f32::EPSILON);
    point.distance(ends[0].lerp(ends[1], share.clamp(0.0, 1.0)))
}

fn dot(a: Vec2, b: Vec2) -> f32 {
    a.x * b.x + a.y * b.y
}

/// The last prefab without a script that has a picture here.
fn prop_under(graph: &Graph, root: Handle<Node>, at: Vec2) -> Option<Handle<Node>> {
    let covers = |node: &Node| {
        quad_of(node).filter(|_| node.global_visibility()).is_some_and(|quad| {
            [quad.across, quad.down]
                .iter()
                .all(|&side| dot(at - quad.centre, side).abs() <= dot(side, side) / 2.0)
        })
    };
    let props = graph
        .traverse_iter(root)
        .filter(|(_, n)| n.is_resource_instance_root() && !n.has_scripts_assigned());
    let mut props: Vec<_> = props.map(|(prop, _)| prop).collect();
    props.sort_by(|&a, &b| position(graph, a).y.total_cmp(&position(graph, b).y));
    props.into_iter().rfind(|&prop| graph.traverse_iter(prop).any(|(_, node)| covers(node)))
}
