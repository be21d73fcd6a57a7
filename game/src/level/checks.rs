//! What any scene must satisfy for the game to show it as the editor does.

use crate::{scripts::scripted, services::assets::texture_of};
use castle_rules::{Problem, RoundId};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node, pivot::Pivot},
    script::ScriptTrait,
};

/// Far above any real scene, and low enough to check and draw at once.
const MAX_NODES: u32 = 20_000;

/// Something wrong with a scene, and the node to blame, if there is one.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneFault {
    pub node: Handle<Node>,
    /// A round that asks for something that the scene lacks.
    pub round: Option<RoundId>,
    pub cause: String,
}

impl SceneFault {
    pub fn new(node: Handle<Node>, cause: impl ToString) -> Self {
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

    pub fn problems(faults: &[Self], file: &str, graph: &Graph) -> Vec<Problem> {
        faults.iter().map(|fault| fault.problem(file, graph)).collect()
    }
}

pub fn the_only<'a, S: ScriptTrait>(
    graph: &'a Graph,
    name: &str,
    faults: &mut Vec<SceneFault>,
) -> Option<(Handle<Node>, &'a Node, &'a S)> {
    let mut found = scripted::<S>(graph);
    let first = found.next();
    if first.is_none() {
        faults.push(SceneFault::new(Handle::NONE, format!("no node has a {name} script")));
    }
    faults
        .extend(found.map(|(extra, ..)| SceneFault::new(extra, format!("a second {name} script"))));
    first
}

/// The editor keeps nodes of its own in the graph, outside `root`.
pub fn check_scenery(graph: &Graph, root: Handle<Node>) -> Vec<SceneFault> {
    if graph.node_count() > MAX_NODES {
        return vec![SceneFault::new(
            Handle::NONE,
            format!("a scene may have {MAX_NODES} nodes at most"),
        )];
    }
    let nodes = graph.traverse_iter(root);
    nodes.filter_map(|(handle, node)| Some(SceneFault::new(handle, node_fault(node)?))).collect()
}

fn node_fault(node: &Node) -> Option<String> {
    if node.resource().is_some_and(|prefab| prefab.is_failed_to_load()) {
        return Some("its prefab is missing or damaged".into());
    }
    if !node.global_transform().iter().all(|value| value.is_finite()) {
        return Some("its position, rotation or scale is not a number".into());
    }
    match node.cast::<Rectangle>() {
        Some(rectangle) if texture_of(rectangle).is_none_or(|t| t.is_failed_to_load()) => {
            return Some("its material or its texture is missing; start from a prefab".into());
        }
        None if node.cast::<Pivot>().is_none() => {
            return Some("the game draws only Rectangle nodes, grouped by Pivot nodes".into());
        }
        _ => {}
    }
    node.scripts().find_map(|script| field_out_of_range(script))
}

/// The inspector keeps numbers between a field's `min_value` and `max_value`, but loading doesn't.
fn field_out_of_range(script: &dyn Reflect) -> Option<String> {
    let mut fault = None;
    script.fields_ref(&mut |fields| {
        for field in fields {
            let (Some(min), Some(max)) = (field.min_value, field.max_value) else { continue };
            let mut number = None;
            field.value.field_value_as_reflect().as_any(&mut |value| {
                let whole = value.downcast_ref::<u32>().map(|&whole| f64::from(whole));
                number = whole.or(value.downcast_ref::<f32>().map(|&real| f64::from(real)));
            });
            // Compared as f32, or a bound such as 0.1 would refuse its own value.
            if let Some(number) =
                number.filter(|&n| !(min as f32..=max as f32).contains(&(n as f32)))
            {
                let name = field.display_name;
                fault =
                    Some(format!("{name} is {}, but must be from {min} to {max}", number as f32));
            }
        }
    });
    fault
}
