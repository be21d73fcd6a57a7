//! Between a scene's nodes and the field.

use super::quad::{Quad, QuadEffect};
use crate::services::assets::texture_of;
use castle_rules::{FIELD_SIZE, Vec2};
use fyrox::{
    core::algebra::Vector3,
    scene::{dim2::rectangle::Rectangle, node::Node},
};

/// Field units in one scene unit.
pub const SCENE_UNIT: f32 = 100.0;

/// A scene's origin is the middle of the field, and Fyrox's 2D view has x to the left and y up.
pub fn to_field(position: Vector3<f32>) -> Vec2 {
    Vec2::new(FIELD_SIZE / 2.0, FIELD_SIZE / 2.0) + to_field_direction(position)
}

pub fn to_field_direction(direction: Vector3<f32>) -> Vec2 {
    Vec2::new(-direction.x, -direction.y) * SCENE_UNIT
}

pub fn to_scene(point: Vec2, depth: f32) -> Vector3<f32> {
    let axis = |value: f32| (FIELD_SIZE / 2.0 - value) / SCENE_UNIT;
    Vector3::new(axis(point.x), axis(point.y), depth)
}

/// The centre and the radius of the circle that is as wide as the node, in field units.
pub fn circle_of(node: &Node) -> (Vec2, f32) {
    (to_field(node.global_position()), to_field_direction(node.side_vector()).length() / 2.0)
}

pub fn quad_of(node: &Node) -> Option<Quad> {
    let rectangle = node.cast::<Rectangle>()?;
    // The picture's left and top edges lie on the node's +x and +y sides.
    let direction = |flipped| if flipped { 1.0 } else { -1.0 };
    Some(Quad {
        texture: texture_of(rectangle)?,
        uv: rectangle.uv_rect(),
        centre: to_field(node.global_position()),
        across: to_field_direction(node.side_vector()) * direction(rectangle.is_flip_x()),
        down: to_field_direction(node.up_vector()) * direction(rectangle.is_flip_y()),
        color: rectangle.color(),
        effect: QuadEffect::None,
    })
}
