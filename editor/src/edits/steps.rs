//! What the edits are made of.

use crate::commands::ToggleBranch;
use castle_game::tooling::to_scene;
use castle_rules::Vec2;
use fyrox::{
    core::{
        algebra::{Point3, Vector3},
        pool::Handle,
    },
    graph::{SceneGraph, SceneGraphNode},
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    command::CommandGroup,
    scene::{
        Selection,
        commands::{ChangeSelectionCommand, graph::MoveNodeCommand},
    },
    world::selection::GraphSelection,
};

/// The step, or a sentence that says why there is none.
pub type Edit = Result<CommandGroup, String>;

pub fn step(name: &str) -> CommandGroup {
    CommandGroup::from(Vec::new()).with_custom_name(name)
}

/// `Handle::NONE` selects nothing.
pub fn select(node: Handle<Node>) -> ChangeSelectionCommand {
    ChangeSelectionCommand::new(Selection::new(GraphSelection::single_or_empty(node)))
}

/// The local position under `parent` that lies at this point of the field, at this depth.
pub fn local_position(graph: &Graph, parent: Handle<Node>, at: Vec2, depth: f32) -> Vector3<f32> {
    let to_local = graph[parent].global_transform().try_inverse().unwrap_or_default();
    to_local.transform_point(&Point3::from(to_scene(at, depth))).coords
}

pub(super) fn move_to(graph: &Graph, handle: Handle<Node>, at: Vec2) -> MoveNodeCommand {
    let node = &graph[handle];
    let new = local_position(graph, node.parent(), at, node.global_position().z);
    MoveNodeCommand::new(handle, **node.local_transform().position(), new)
}

/// Puts a new node under `parent`, as its last child unless it has a `place`.
pub(super) fn attach(
    graph: &mut Graph,
    mut node: Node,
    parent: Handle<Node>,
    at: Vec2,
    place: Option<usize>,
) -> Handle<Node> {
    let position = local_position(graph, parent, at, node.local_transform().position().z);
    node.local_transform_mut().set_position(position);
    let handle = graph.add_node(node);
    graph.link_nodes(handle, parent);
    if let Some(place) = place {
        graph[parent].set_child_position(handle, place);
    }
    handle
}

/// The step that adds a node, just attached, and selects it.
pub(super) fn addition(name: &str, graph: &mut Graph, node: Handle<Node>) -> CommandGroup {
    let mut step = step(name);
    step.push(ToggleBranch::add(graph, node));
    step.push(select(node));
    step
}

/// Whether `node` is `ancestor` or lies under it.
pub fn is_within(graph: &Graph, node: Handle<Node>, ancestor: Handle<Node>) -> bool {
    graph.traverse_handle_iter(ancestor).any(|other| other == node)
}
