//! What any scene must satisfy for the game to show it as the editor does.

use super::Fault;
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    resource::texture::TextureResource,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node, pivot::Pivot},
};

/// Far above any real scene, and low enough to check and draw at once.
const MAX_NODES: u32 = 20_000;

pub(crate) fn texture_of(rectangle: &Rectangle) -> Option<TextureResource> {
    rectangle.material().state().data_ref()?.texture("diffuseTexture")
}

pub(crate) fn textures(graph: &Graph) -> Vec<TextureResource> {
    graph.linear_iter().filter_map(|node| texture_of(node.cast()?)).collect()
}

/// The editor keeps nodes of its own in the graph, outside `root`.
pub(crate) fn check_scenery(graph: &Graph, root: Handle<Node>) -> Vec<Fault> {
    if graph.node_count() > MAX_NODES {
        return vec![Fault::new(
            Handle::NONE,
            format!("a scene may have {MAX_NODES} nodes at most"),
        )];
    }
    let nodes = graph.traverse_iter(root);
    nodes.filter_map(|(handle, node)| Some(Fault::new(handle, node_fault(node)?))).collect()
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
