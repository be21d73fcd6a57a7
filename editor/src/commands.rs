//! The undoable steps that FyroxEd doesn't have.

use castle_game::scripts::RoundMarkerScript;

use fyrox::{
    core::{math::Rect, pool::Handle},
    graph::SceneGraphNode,
    material::MaterialResource,
    scene::{
        dim2::rectangle::Rectangle,
        graph::{Graph, SubGraph},
        node::Node,
    },
};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};

fn graph(context: &mut dyn CommandContext) -> &mut Graph {
    &mut context.get_mut::<GameSceneContext>().scene.graph
}

/// Adds a branch or deletes it. The stock commands put a node back as its parent's last child,
/// which would scramble a route's waypoints.
#[derive(Debug)]
pub struct ToggleBranch {
    node: Handle<Node>,
    /// While it is out of the scene: the branch, and its place among its siblings.
    out: Option<(SubGraph, usize)>,
}

impl ToggleBranch {
    /// `node` has just been built in the graph, and is taken out until the command runs.
    pub fn add(graph: &mut Graph, node: Handle<Node>) -> Self {
        let mut command = Self::delete(node);
        command.toggle(graph);
        command
    }

    pub fn delete(node: Handle<Node>) -> Self {
        Self { node, out: None }
    }

    fn toggle(&mut self, graph: &mut Graph) {
        if let Some((branch, place)) = self.out.take() {
            let parent = branch.parent;
            graph.put_sub_graph_back(branch);
            graph[parent].set_child_position(self.node, place);
        } else {
            let place =
                graph[graph[self.node].parent()].child_position(self.node).unwrap_or_default();
            self.out = Some((graph.take_reserve_sub_graph(self.node), place));
        }
    }
}

impl CommandTrait for ToggleBranch {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Add or Delete Node".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.toggle(graph(context));
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.toggle(graph(context));
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        if let Some((branch, _)) = self.out.take() {
            graph(context).forget_sub_graph(branch);
        }
    }
}

/// Sets a marker's round. A node named after its number is renamed too.
#[derive(Debug)]
pub struct Renumber {
    pub node: Handle<Node>,
    pub number: u32,
}

impl CommandTrait for Renumber {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Renumber".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let (node, new) = (&mut graph(context)[self.node], self.number);
        if let Some(marker) = node.try_get_script_mut::<RoundMarkerScript>() {
            self.number = marker.round.set_value_and_mark_modified(new);
        }
        if let Some(word) = node.name().strip_suffix(&format!(" {}", self.number)) {
            let name = format!("{word} {new}");
            node.set_name(name);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// Gives a node another picture. The tag of one that shows a pack's own is that file's path.
#[derive(Debug)]
pub struct SwapPicture {
    pub node: Handle<Node>,
    pub material: MaterialResource,
    pub uv: Rect<f32>,
    pub tag: String,
}

impl CommandTrait for SwapPicture {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Set Picture".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        if let Some(picture) = graph(context)[self.node].cast_mut::<Rectangle>() {
            self.material =
                picture.material_mut().set_value_and_mark_modified(self.material.clone());
            self.uv = picture.set_uv_rect(self.uv);
            self.tag = picture.set_tag(self.tag.clone());
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
