//! From a press to its release. The scene follows the pointer; the undo step is made at the end.

use crate::{
    edits::{self, Edit, is_within, local_position},
    grips::{Grip, position},
};
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::scene::commands::graph::MoveNodeCommand;

/// In field units.
pub const GRID: f32 = 50.0;

pub fn snapped(at: Vec2, to_grid: bool) -> Vec2 {
    let step = if to_grid { GRID } else { 1.0 };
    Vec2::new((at.x / step).round(), (at.y / step).round()) * step
}

struct Start {
    node: Handle<Node>,
    local: Vector3<f32>,
    on_field: Vec2,
}

pub struct Drag {
    pub grip: Grip,
    starts: Vec<Start>,
    pressed_at: Vec2,
    /// The point that snaps to the grid, as it was at the press.
    anchor: Vec2,
    /// `None` until the pointer has moved enough to mean it.
    offset: Option<Vec2>,
}

impl Drag {
    pub fn new(graph: &Graph, root: Handle<Node>, grip: Grip, pressed_at: Vec2) -> Self {
        let (nodes, anchor) = match &grip {
            Grip::Nodes(nodes) => (nodes.as_slice(), position(graph, nodes[0])),
            Grip::Route { .. } => (&[][..], pressed_at),
            Grip::FieldEdge => (graph[root].children(), Vec2::default()),
        };
        let mut starts: Vec<Start> = Vec::new();
        for &node in nodes {
            // Zones may share a route, and a child moves with its parent anyway.
            if starts.iter().all(|start| !is_within(graph, node, start.node)) {
                let local = **graph[node].local_transform().position();
                starts.push(Start { node, local, on_field: position(graph, node) });
            }
        }
        Self { grip, starts, pressed_at, anchor, offset: None }
    }

    /// Where the grabbed point is now.
    pub fn target(&self) -> Vec2 {
        self.anchor + self.offset.unwrap_or_default()
    }

    pub fn follow(&mut self, graph: &mut Graph, pointer: Vec2, slack: f32, to_grid: bool) {
        if self.offset.is_none() && pointer.distance(self.pressed_at) <= slack {
            return;
        }
        let offset = snapped(self.anchor + pointer - self.pressed_at, to_grid) - self.anchor;
        self.offset = Some(offset);
        if matches!(self.grip, Grip::Nodes(_)) {
            for start in &self.starts {
                let local = start.shifted(graph, offset);
                graph[start.node].local_transform_mut().set_position(local);
            }
        }
    }

    pub fn cancel(self, graph: &mut Graph) {
        for start in self.starts.iter().filter(|_| self.offset.is_some()) {
            if let Ok(node) = graph.try_get_node_mut(start.node) {
                node.local_transform_mut().set_position(start.local);
            }
        }
    }

    /// `None` if there is nothing to change.
    pub fn finish(
        self,
        graph: &mut Graph,
        selected: Option<Handle<Node>>,
        to_grid: bool,
    ) -> Option<Edit> {
        let offset = self.offset.filter(|offset| offset.length() > 0.0);
        let (mut step, offset) = match &self.grip {
            &Grip::Route { route, place } => {
                return Some(edits::insert_waypoint(
                    graph,
                    route,
                    place,
                    snapped(self.target(), to_grid),
                ));
            }
            // The field is always round the scene's origin, so the scene moves the other way.
            Grip::FieldEdge => (edits::step("Move Field"), offset.map(|offset| offset * -1.0)),
            Grip::Nodes(nodes) => {
                let verb = if offset.is_some() { "Move" } else { "Select" };
                let mut step = edits::step(&format!("{verb} {}", graph[nodes[0]].name()));
                if selected != Some(nodes[0]) {
                    step.push(edits::select(nodes[0]));
                }
                (step, offset)
            }
        };
        for (start, offset) in self.starts.iter().filter_map(|start| Some((start, offset?))) {
            step.push(MoveNodeCommand::new(start.node, start.local, start.shifted(graph, offset)));
        }
        (!step.is_empty()).then_some(Ok(step))
    }
}

impl Start {
    fn shifted(&self, graph: &Graph, offset: Vec2) -> Vector3<f32> {
        let node = &graph[self.node];
        local_position(graph, node.parent(), self.on_field + offset, node.global_position().z)
    }
}
