use super::steps::{Edit, addition, attach, is_within, select, step};
use crate::commands::ToggleBranch;
use castle_game::{
    scripts::{CastleScript, MountScript, RouteScript, SpawnerScript},
    tooling::{drop_zones, scripted, to_field},
};
use castle_rules::{Layout, Vec2};
use fyrox::{
    core::pool::Handle,
    scene::{
        base::BaseBuilder,
        dim2::rectangle::{Rectangle, RectangleBuilder},
        graph::Graph,
        node::Node,
        pivot::PivotBuilder,
    },
};
use fyroxed_base::command::CommandGroup;

fn pivot(name: &str) -> Node {
    PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node()
}

/// Of a few spots across the field at this height, the one farthest from everything in `taken`.
fn free_spot(y: f32, taken: &[Vec2]) -> Vec2 {
    let room =
        |spot: &Vec2| taken.iter().map(|other| other.distance(*spot)).fold(f32::MAX, f32::min);
    let spots = (2..=18).map(|step| Vec2::new(50.0 * step as f32, y));
    spots.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default()
}

/// With a route of its own to the gate. Both look like the last zone's.
pub fn add_zone(graph: &mut Graph, root: Handle<Node>) -> Edit {
    let gate = scripted::<CastleScript>(graph)
        .next()
        .ok_or("Add the castle prefab first: a route ends at its gate.")?;
    let (gate, zones) = (to_field(gate.1.global_position()), drop_zones(graph));
    if zones.len() >= Layout::MAX_ZONES {
        return Err(format!("A stage has {} drop zones at most.", Layout::MAX_ZONES));
    }
    let number = (1..).find(|&n| zones.iter().all(|zone| zone.number != n)).unwrap_or(1);
    let model = zones.last();
    let at =
        free_spot(420.0, &zones.iter().map(|drop| drop.zone.centre.into()).collect::<Vec<_>>());
    let parent_of = |model: Option<Handle<Node>>| model.map_or(root, |node| graph[node].parent());
    let (model_zone, model_route) =
        (model.map(|drop| drop.node), model.and_then(|drop| drop.route));
    let (zone_parent, route_parent) = (parent_of(model_zone), parent_of(model_route));

    let mut route = pivot(&format!("Route {number}"));
    route.add_script(
        model_route
            .and_then(|n| graph[n].try_get_script::<RouteScript>())
            .cloned()
            .unwrap_or_default(),
    );
    let route = attach(graph, route, route_parent, to_field(Default::default()), None);
    graph.update_hierarchical_data();
    for corner in [Vec2::new(at.x, (at.y + gate.y) / 2.0 + 60.0), gate] {
        attach(graph, pivot("Waypoint"), route, corner, None);
    }

    let name = format!("Zone {number}");
    let mut zone = match model_zone.and_then(|node| graph[node].cast::<Rectangle>()) {
        Some(decal) => {
            let base = BaseBuilder::new()
                .with_name(name)
                .with_local_transform(decal.local_transform().clone());
            let copy = RectangleBuilder::new(base).with_material((**decal.material()).clone());
            copy.with_uv_rect(decal.uv_rect()).with_color(decal.color()).build_node()
        }
        None => pivot(&name),
    };
    let like = model_zone.and_then(|node| graph[node].try_get_script::<SpawnerScript>());
    zone.add_script(SpawnerScript {
        number: number.into(),
        route: route.into(),
        ..like.cloned().unwrap_or_default()
    });
    let zone = attach(graph, zone, zone_parent, at, None);

    let mut step = step(&format!("Add Zone {number}"));
    let add_zone = ToggleBranch::add(graph, zone);
    step.push(ToggleBranch::add(graph, route));
    step.push(add_zone);
    step.push(select(zone));
    Ok(step)
}

/// If `deleted` is a drop zone: a route that only it used goes too.
fn tidy_after_zone(graph: &Graph, deleted: Handle<Node>, step: &mut CommandGroup) {
    let zones = drop_zones(graph);
    let Some(gone) = zones.iter().find(|zone| zone.node == deleted) else { return };
    let kept = || zones.iter().filter(|zone| !is_within(graph, zone.node, deleted));
    let is_needed = |route| {
        is_within(graph, route, deleted)
            || is_within(graph, deleted, route)
            || kept().any(|zone| zone.route == Some(route) || is_within(graph, zone.node, route))
    };
    if let Some(route) = gone.route.filter(|&route| !is_needed(route)) {
        step.push(ToggleBranch::delete(route));
    }
}

pub fn add_mount(graph: &mut Graph, root: Handle<Node>) -> Edit {
    let mounts: Vec<_> = scripted::<MountScript>(graph).collect();
    let number = (1..).find(|&n| mounts.iter().all(|(.., mount)| *mount.number != n)).unwrap_or(1);
    let parent = mounts.last().map_or(root, |(_, node, _)| node.parent());
    let taken: Vec<_> =
        mounts.iter().map(|(_, node, _)| to_field(node.global_position())).collect();
    let mut mount = pivot(&format!("Mount {number}"));
    mount.add_script(MountScript { number: number.into() });
    let mount = attach(graph, mount, parent, free_spot(700.0, &taken), None);
    Ok(addition(&format!("Add Mount {number}"), graph, mount))
}

pub fn insert_waypoint(graph: &mut Graph, route: Handle<Node>, place: usize, at: Vec2) -> Edit {
    let waypoint = attach(graph, pivot("Waypoint"), route, at, Some(place));
    Ok(addition("Add Waypoint", graph, waypoint))
}

pub fn delete(graph: &Graph, root: Handle<Node>, selected: Option<Handle<Node>>) -> Edit {
    let node = selected.filter(|&node| node != root).ok_or("Select something to delete first.")?;
    if graph[node].resource().is_some() && !graph[node].is_resource_instance_root() {
        return Err("That is part of a prefab. Open the prefab to change it.".into());
    }
    let mut step = step(&format!("Delete {}", graph[node].name()));
    step.push(select(Handle::NONE));
    step.push(ToggleBranch::delete(node));
    tidy_after_zone(graph, node, &mut step);
    Ok(step)
}
