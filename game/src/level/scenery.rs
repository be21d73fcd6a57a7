//! A scene's `Rectangle` nodes as quads, so that the game shows what was placed in the editor.

use crate::{
    render::{Quad, quad_of},
    scripts::{ObstacleScript, ResidentScript, WardenScript, WeatherScript},
};
use castle_rules::Vec2;
use fyrox::{
    core::{math::Rect, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// Trails are drawn at this z: over nodes with a larger one, under the rest.
pub const TRAIL_DEPTH: f32 = 0.8;

/// Paints what stands still, with `trails` at their depth. Returns how many quads lie under those.
pub fn paint_scenery(
    graph: &Graph,
    visible: Rect<f32>,
    trails: &[Quad],
    quads: &mut Vec<Quad>,
) -> usize {
    let mut found = in_sight(graph, graph.root(), visible);
    if let Some((_, backdrop)) = found.first_mut() {
        cover(backdrop, visible);
    }
    let far = found.partition_point(|(depth, _)| *depth > TRAIL_DEPTH);
    let mut scenery = found.into_iter().map(|(_, quad)| quad);
    quads.extend(scenery.by_ref().take(far));
    quads.extend(trails.iter().cloned().chain(scenery));
    far
}

/// Paints what moves by itself: the warden or the residents, and the weather.
pub fn paint_actors(graph: &Graph, visible: Rect<f32>, quads: &mut Vec<Quad>) {
    let actors = graph.pair_iter().filter(|(_, node)| is_actor(node) && node.global_visibility());
    quads.extend(
        actors.flat_map(|(actor, _)| in_sight(graph, actor, visible)).map(|(_, quad)| quad),
    );
    WeatherScript::paint_all(graph, visible, Vec2::default(), quads);
}

/// The warden and the residents keep changing, and would have all the still scenery drawn again.
fn is_actor(node: &Node) -> bool {
    node.has_script::<WardenScript>() || node.has_script::<ResidentScript>()
}

/// Each with its z.
fn in_sight(graph: &Graph, top: Handle<Node>, visible: Rect<f32>) -> Vec<(f32, Quad)> {
    let shown = scene_pictures(graph, top).into_iter().filter(|(_, quad)| quad.touches(visible));
    shown.map(|(node, quad)| (node.global_position().z, quad)).collect()
}

/// The largest z first, then in tree order. Actors below `top` are left out.
pub fn scene_pictures(graph: &Graph, top: Handle<Node>) -> Vec<(&Node, Quad)> {
    let mut found = Vec::new();
    let mut stack = vec![top];
    while let Some(handle) = stack.pop() {
        let node = &graph[handle];
        if node.visibility() && node.is_enabled() && (handle == top || !is_actor(node)) {
            let shown = quad_of(node).filter(|_| !node.has_script::<ObstacleScript>());
            found.extend(shown.map(|quad| (node, quad)));
            stack.extend(node.children().iter().rev());
        }
    }
    found.sort_by(|a, b| b.0.global_position().z.total_cmp(&a.0.global_position().z));
    found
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
