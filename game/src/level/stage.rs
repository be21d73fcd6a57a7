use super::checks::{SceneFault, check_scenery, the_only};
use crate::{
    render::to_field,
    scripts::{
        BattlefieldScript, CastleScript, CombatScript, FeatureScript, HudScript, MountScript,
        RouteScript, SpawnerScript, WardenScript, scripted,
    },
};
use castle_rules::{
    Layout, LayoutFault, Point, Zone,
    content::{Campaign, CombatRules},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// A `Spawner` as it stands in the scene, sound or not.
pub struct DropZone {
    pub node: Handle<Node>,
    pub number: u32,
    /// `None` unless the spawner points at a node with a `Route` script.
    pub route: Option<Handle<Node>>,
    pub zone: Zone,
}

fn point(node: &Node) -> Point {
    to_field(node.global_position()).rounded()
}

/// In the order of their numbers.
pub fn drop_zones(graph: &Graph) -> Vec<DropZone> {
    let mut zones: Vec<_> = scripted::<SpawnerScript>(graph)
        .map(|(handle, node, spawner)| {
            let route =
                graph.try_get_node(*spawner.route).ok().filter(|n| n.has_script::<RouteScript>());
            let corners = route.map_or(&[][..], |route| route.children());
            let waypoints = corners.iter().map(|&corner| point(&graph[corner])).collect();
            DropZone {
                node: handle,
                number: *spawner.number,
                route: route.map(|_| *spawner.route),
                zone: Zone::new(point(node), spawner.radius.round() as u16, waypoints),
            }
        })
        .collect();
    zones.sort_by_key(|zone| zone.number);
    zones
}

/// The zone for each number from 1 to the highest. Numbers may have gaps, so that deleting a zone
/// moves no round to another. A gap, which no round may name, repeats the next zone.
pub fn zones_by_number(zones: &[DropZone]) -> impl Iterator<Item = &DropZone> {
    (1..=Layout::MAX_ZONES as u32)
        .map_while(|number| zones.iter().find(|zone| zone.number >= number))
}

/// Turns a scene into the rules' layout. With `Some((campaign, stage))`, it must also have every
/// zone that this stage's rounds drop on.
pub fn read_stage(
    graph: &Graph,
    root: Handle<Node>,
    rounds: Option<(&Campaign, u32)>,
) -> Result<Layout, Vec<SceneFault>> {
    let mut faults = check_scenery(graph, root);
    the_only::<BattlefieldScript>(graph, "Battlefield", &mut faults);
    the_only::<CombatScript>(graph, "Combat", &mut faults);
    the_only::<HudScript>(graph, "Hud", &mut faults);
    let Some((gate, gate_node, castle)) = the_only::<CastleScript>(graph, "Castle", &mut faults)
    else {
        return Err(faults);
    };
    if castle.looks.iter().any(|look| !graph.is_valid_handle(look.picture)) {
        faults.push(SceneFault::new(gate, "one of its Looks has no picture"));
    }

    let zones = drop_zones(graph);
    for twins in zones.windows(2).filter(|pair| pair[0].number == pair[1].number) {
        let cause = format!("another drop zone also has number {}", twins[1].number);
        faults.push(SceneFault::new(twins[1].node, cause));
    }
    for plan in rounds.into_iter().flat_map(|(campaign, stage)| campaign.stage_plans(stage)) {
        if let Some(zone) =
            plan.round.named_zones().find(|z| zones.iter().all(|it| it.number != z.get()))
        {
            let verb = if plan.round.barred.contains(&zone) { "bars" } else { "drops on" };
            let cause = format!("round {} {verb} zone {zone}, which the scene lacks", plan.id);
            faults
                .push(SceneFault { round: Some(plan.id), ..SceneFault::new(Handle::NONE, cause) });
        }
    }

    let zones = Vec::from_iter(zones_by_number(&zones));
    let mounts = MountScript::all(graph);
    let mut layout = Layout::new(
        point(gate_node),
        zones.iter().map(|drop| drop.zone.clone()).collect(),
        mounts.iter().map(|&(_, at)| at).collect(),
    );
    layout.warden = scripted::<WardenScript>(graph).next().map(|(_, node, _)| point(node));
    let mut features = Vec::new();
    for (handle, node, script) in scripted::<FeatureScript>(graph) {
        match script.site(node, graph) {
            Ok(site) => {
                layout.features.push(site);
                features.push(handle);
            }
            Err(cause) => faults.push(SceneFault::new(handle, format!("its Id: {cause}"))),
        }
    }
    for fault in layout.faults() {
        let found = match fault {
            LayoutFault::GateOutside => SceneFault::new(gate, fault),
            LayoutFault::ZoneOutside(zone) => SceneFault::new(zones[zone].node, fault),
            LayoutFault::MountOutside(mount) => SceneFault::new(mounts[mount].0, fault),
            LayoutFault::FeatureOutside(site) => SceneFault::new(features[site], fault),
            LayoutFault::WaypointCount(zone)
            | LayoutFault::RouteOutside(zone)
            | LayoutFault::RouteMissesGate(zone) => match zones[zone].route {
                Some(route) => SceneFault::new(route, fault),
                None => {
                    SceneFault::new(zones[zone].node, "its Route is not a node with a Route script")
                }
            },
            _ => SceneFault::new(Handle::NONE, fault),
        };
        // Zones may share a route, whose fault is told once.
        if !faults.contains(&found) {
            faults.push(found);
        }
    }
    if faults.is_empty() { Ok(layout) } else { Err(faults) }
}

/// The scene's features that the rules do not have.
pub fn unknown_features(graph: &Graph, rules: &CombatRules) -> Vec<SceneFault> {
    let sites = scripted::<FeatureScript>(graph)
        .filter_map(|(handle, node, script)| Some((handle, script.site(node, graph).ok()?)));
    let unknown = sites.filter(|(_, site)| rules.feature(&site.id).is_none());
    let known = Vec::from_iter(rules.features.iter().map(|it| it.id.as_str())).join(", ");
    unknown
        .map(|(node, site)| {
            SceneFault::new(
                node,
                format!("rules/combat.json has no feature `{}`, only: {known}", site.id),
            )
        })
        .collect()
}
