//! A pack's own pictures in a scene. Each comes as its material, and its width as a share of its height.

use super::steps::{Edit, addition, attach, step};
use crate::commands::SwapPicture;
use castle_game::tooling::{WHOLE_PICTURE, backdrop_of, backdrop_scale};
use castle_rules::{FIELD_SIZE, Vec2, pack::OwnFile};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    material::MaterialResource,
    scene::{
        base::BaseBuilder, dim2::rectangle::RectangleBuilder, graph::Graph, node::Node,
        transform::TransformBuilder,
    },
};
use fyroxed_base::{command::CommandGroup, scene::commands::graph::ScaleNodeCommand};

pub fn set_backdrop(
    graph: &Graph,
    root: Handle<Node>,
    file: &OwnFile,
    (material, shape): (MaterialResource, f32),
) -> Edit {
    let node = Some(backdrop_of(graph, root))
        .filter(|it| it.is_some())
        .ok_or("This scene has no picture to replace.")?;
    let mut step = step("Set Backdrop");
    step.push(SwapPicture { node, material, uv: WHOLE_PICTURE, tag: file.to_string() });
    step.push(ScaleNodeCommand::new(
        node,
        **graph[node].local_transform().scale(),
        backdrop_scale(shape),
    ));
    Ok(step)
}

/// In the middle of the field, in front of the trails and behind the castle.
pub fn place_prop(
    graph: &mut Graph,
    root: Handle<Node>,
    file: &OwnFile,
    (material, shape): (MaterialResource, f32),
) -> CommandGroup {
    let height = 1.6 / shape.max(1.0);
    let transform = TransformBuilder::new()
        .with_local_position(Vector3::new(0.0, 0.0, 0.5))
        .with_local_scale(Vector3::new(height * shape, height, 1.0));
    let base = BaseBuilder::new().with_name(file.as_str()).with_tag(file.to_string());
    let node =
        RectangleBuilder::new(base.with_local_transform(transform.build())).with_material(material);
    let node =
        attach(graph, node.build_node(), root, Vec2::new(FIELD_SIZE, FIELD_SIZE) * 0.5, None);
    addition("Place Prop", graph, node)
}
