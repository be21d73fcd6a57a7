//! Scene nodes that the tools make.

use crate::{
    render::{SCENE_UNIT, to_scene},
    scripts::RoundMarkerScript,
    services::assets::Sprite,
};
use castle_rules::Vec2;
use fyrox::{
    core::algebra::Vector3,
    material::MaterialResource,
    scene::{
        base::BaseBuilder, dim2::rectangle::RectangleBuilder, node::Node,
        transform::TransformBuilder,
    },
};

/// A `Rectangle` that shows a sprite at its own size. `material` must hold the sprite's atlas.
pub fn scenery_node(
    name: &str,
    sprite: &Sprite,
    material: &MaterialResource,
    centre: Vec2,
    depth: f32,
) -> Node {
    let transform = TransformBuilder::new()
        .with_local_position(to_scene(centre, depth))
        .with_local_scale(Vector3::new(sprite.size.x / SCENE_UNIT, sprite.size.y / SCENE_UNIT, 1.0))
        .build();
    RectangleBuilder::new(BaseBuilder::new().with_name(name).with_local_transform(transform))
        .with_material(material.clone())
        .with_uv_rect(sprite.uv)
        .build_node()
}

pub fn marker_node(round: u32, plate: &Sprite, material: &MaterialResource, centre: Vec2) -> Node {
    /// In front of the trail and of props.
    const DEPTH: f32 = 0.2;
    let mut node = scenery_node(&format!("Round {round}"), plate, material, centre, DEPTH);
    let mut marker = RoundMarkerScript::default();
    *marker.round = round;
    node.add_script(marker);
    node
}
