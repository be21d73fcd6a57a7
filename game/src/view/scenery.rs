//! A scene's `Rectangle` nodes as quads, so that the game shows what was placed in the editor.

use super::{Quad, Wash};
use crate::{
    level::{texture_of, to_field, to_field_direction},
    scripts::{Obstacle, Resident, Warden},
};
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    graph::SceneGraph,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node},
};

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
        wash: Wash::None,
    })
}

/// What stands still inside `visible`, each with its z.
pub(super) fn still(graph: &Graph, visible: Rect<f32>) -> Vec<(f32, Quad)> {
    let mut found = quads(graph, graph.root(), visible);
    if let Some((_, backdrop)) = found.first_mut() {
        cover(backdrop, visible);
    }
    found
}

/// The warden and the residents keep changing, and would have all the still scenery drawn again.
fn is_actor(node: &Node) -> bool {
    node.has_script::<Warden>() || node.has_script::<Resident>()
}

pub(super) fn actors(graph: &Graph, visible: Rect<f32>) -> impl Iterator<Item = Quad> {
    let actors = graph.pair_iter().filter(|(_, node)| is_actor(node) && node.global_visibility());
    actors.flat_map(move |(actor, _)| quads(graph, actor, visible)).map(|(_, quad)| quad)
}

fn quads(graph: &Graph, top: Handle<Node>, visible: Rect<f32>) -> Vec<(f32, Quad)> {
    let shown = pictures(graph, top).into_iter().filter(|(_, quad)| touches(quad, visible));
    shown.map(|(node, quad)| (node.global_position().z, quad)).collect()
}

/// The largest z first, then in tree order. Actors below `top` are left out.
pub(super) fn pictures(graph: &Graph, top: Handle<Node>) -> Vec<(&Node, Quad)> {
    let mut found = Vec::new();
    let mut stack = vec![top];
    while let Some(handle) = stack.pop() {
        let node = &graph[handle];
        if node.visibility() && node.is_enabled() && (handle == top || !is_actor(node)) {
            let shown = quad_of(node).filter(|_| !node.has_script::<Obstacle>());
            found.extend(shown.map(|quad| (node, quad)));
            stack.extend(node.children().iter().rev());
        }
    }
    found.sort_by(|a, b| b.0.global_position().z.total_cmp(&a.0.global_position().z));
    found
}

pub(super) fn touches(quad: &Quad, area: Rect<f32>) -> bool {
    let reach = |across: f32, down: f32| (across.abs() + down.abs()) / 2.0;
    let (x, y) = (reach(quad.across.x, quad.down.x), reach(quad.across.y, quad.down.y));
    area.inflate(x, y).contains(Vector2::new(quad.centre.x, quad.centre.y))
}

/// Carries an upright backdrop on past its edges, by its texture's wrap mode, to fill any window.
fn cover(backdrop: &mut Quad, area: Rect<f32>) {
    let whole_picture = backdrop.uv == Rect::new(0.0, 0.0, 1.0, 1.0);
    if whole_picture && backdrop.across.y == 0.0 && backdrop.down.x == 0.0 {
        let (corner, size) = (backdrop.corners()[0], Vec2::new(backdrop.across.x, backdrop.down.y));
        backdrop.uv = Rect::new(
            (area.x() - corner.x) / size.x,
            (area.y() - corner.y) / size.y,
            area.w() / size.x,
            area.h() / size.y,
        );
        backdrop.centre = Vec2::new(area.center().x, area.center().y);
        (backdrop.across, backdrop.down) = (Vec2::new(area.w(), 0.0), Vec2::new(0.0, area.h()));
    }
}
