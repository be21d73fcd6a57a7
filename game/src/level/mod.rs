//! Scenes are the truth for everything spatial. These functions read and check them, the same for
//! the game, the editor and the tools.

mod ground;
mod grove;
mod hub;
mod map;
mod scenery;
mod stage;

pub(crate) use ground::footprint;
pub use ground::{ChunkSquare, chunks, read_ground};
pub(crate) use grove::{Clearing, read_grove};
pub(crate) use hub::{Stall, read_hub};
pub use map::{Marker, markers, read_map};
pub(crate) use scenery::{check_scenery, texture_of, textures};
pub use stage::{DropZone, drop_zones, read_stage, zones_by_number};

use castle_rules::{FIELD_SIZE, Problem, RoundId, StageId, Vec2};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};

/// Field units in one scene unit.
pub const SCENE_UNIT: f32 = 100.0;
/// Trails are drawn at this z: over nodes with a larger one, under the rest.
pub const TRAIL_DEPTH: f32 = 0.8;

pub(crate) const TITLE_FILE: &str = "scenes/title.rgs";
pub(crate) const HUB_FILE: &str = "scenes/hub.rgs";
pub(crate) const GROVE_FILE: &str = "scenes/grove.rgs";
pub(crate) const ENDING_FILE: &str = "scenes/ending.rgs";

pub fn stage_file(id: &StageId) -> String {
    format!("stages/{id}.rgs")
}

pub fn ground_file(id: &StageId) -> String {
    format!("grounds/{id}.rgs")
}

pub fn map_file(id: &StageId) -> String {
    format!("maps/{id}.rgs")
}

/// A scene's origin is the middle of the field, and Fyrox's 2D view has x to the left and y up.
pub fn to_field(position: Vector3<f32>) -> Vec2 {
    Vec2::new(FIELD_SIZE / 2.0, FIELD_SIZE / 2.0) + to_field_direction(position)
}

pub(crate) fn to_field_direction(direction: Vector3<f32>) -> Vec2 {
    Vec2::new(-direction.x, -direction.y) * SCENE_UNIT
}

pub fn to_scene(point: Vec2, depth: f32) -> Vector3<f32> {
    let axis = |value: f32| (FIELD_SIZE / 2.0 - value) / SCENE_UNIT;
    Vector3::new(axis(point.x), axis(point.y), depth)
}

/// The enabled nodes that carry a script of this type.
pub fn scripted<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Node, &S)> {
    let enabled = graph.pair_iter().filter(|(_, node)| node.is_globally_enabled());
    enabled.filter_map(|(handle, node)| Some((handle, node, node.try_get_script::<S>()?)))
}

fn the_only<'a, S: ScriptTrait>(
    graph: &'a Graph,
    name: &str,
    faults: &mut Vec<Fault>,
) -> Option<(Handle<Node>, &'a Node, &'a S)> {
    let mut found = scripted::<S>(graph);
    let first = found.next();
    if first.is_none() {
        faults.push(Fault::new(Handle::NONE, format!("no node has a {name} script")));
    }
    faults.extend(found.map(|(extra, ..)| Fault::new(extra, format!("a second {name} script"))));
    first
}

/// Something wrong with a scene, and the node to blame, if there is one.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub node: Handle<Node>,
    /// A round that asks for something that the scene lacks.
    pub round: Option<RoundId>,
    pub cause: String,
}

impl Fault {
    fn new(node: Handle<Node>, cause: impl ToString) -> Self {
        Self { node, round: None, cause: cause.to_string() }
    }

    pub fn problem(&self, file: &str, graph: &Graph) -> Problem {
        let mut problem = Problem::new(file, &self.cause);
        problem.round = self.round;
        match graph.try_get_node(self.node) {
            Ok(node) => problem.at_node(format!("node \"{}\"", node.name())),
            Err(_) => problem,
        }
    }
}

pub(crate) fn problems(faults: &[Fault], file: &str, graph: &Graph) -> Vec<Problem> {
    faults.iter().map(|fault| fault.problem(file, graph)).collect()
}
