use super::checks::{SceneFault, check_scenery};
use crate::{
    render::{SCENE_UNIT, to_field, to_field_direction},
    scripts::{RoundMarkerScript, scripted},
};
use castle_rules::{FIELD_SIZE, Vec2};
use fyrox::{
    core::pool::Handle,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node},
};

/// A `RoundMarker` as it stands in the scene, in field units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapMarker {
    pub node: Handle<Node>,
    pub round: u32,
    pub centre: Vec2,
    pub radius: f32,
}

impl MapMarker {
    /// Smaller ones are hard to tap on a phone.
    const MIN_RADIUS: f32 = 30.0;

    pub fn contains(&self, point: Vec2) -> bool {
        self.centre.distance(point) <= self.radius
    }
}

/// In the order of their rounds.
pub fn map_markers(graph: &Graph) -> Vec<MapMarker> {
    let mut markers: Vec<_> = scripted::<RoundMarkerScript>(graph)
        .map(|(handle, node, marker)| MapMarker {
            node: handle,
            round: *marker.round,
            centre: to_field(node.global_position()),
            radius: to_field_direction(node.side_vector()).length() / 2.0,
        })
        .collect();
    markers.sort_by_key(|marker| marker.round);
    markers
}

/// The markers of a map for a stage of this many rounds.
pub fn read_map(
    graph: &Graph,
    root: Handle<Node>,
    rounds: u32,
) -> Result<Vec<MapMarker>, Vec<SceneFault>> {
    let mut faults = check_scenery(graph, root);
    let markers = map_markers(graph);
    for round in (1..=rounds).filter(|&round| markers.iter().all(|marker| marker.round != round)) {
        faults.push(SceneFault::new(Handle::NONE, format!("round {round} has no marker")));
    }
    for (index, marker) in markers.iter().enumerate() {
        let mut refuse = |cause: String| faults.push(SceneFault::new(marker.node, cause));
        let (node, round, earlier) = (&graph[marker.node], marker.round, &markers[..index]);
        if round > rounds {
            refuse(format!("it is for round {round}, but a stage has {rounds} rounds"));
        } else if earlier.iter().any(|other| other.round == round) {
            refuse(format!("round {round} has more than one marker"));
        }
        let overlaps = |other: &&MapMarker| {
            other.centre.distance(marker.centre) < other.radius + marker.radius
        };
        if let Some(other) = earlier.iter().find(overlaps) {
            refuse(format!("the markers of rounds {} and {round} overlap", other.round));
        }
        let in_view = marker.radius..=FIELD_SIZE - marker.radius;
        if !in_view.contains(&marker.centre.x) || !in_view.contains(&marker.centre.y) {
            refuse(format!("round {round}'s marker is out of view on some screens"));
        }
        if node.cast::<Rectangle>().is_none()
            || !node.global_visibility()
            || marker.radius < MapMarker::MIN_RADIUS
        {
            let least = 2.0 * MapMarker::MIN_RADIUS / SCENE_UNIT;
            refuse(format!("a marker must be a visible Rectangle, at least {least} wide"));
        }
    }
    if faults.is_empty() { Ok(markers) } else { Err(faults) }
}
