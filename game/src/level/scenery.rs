//! A scene's `Rectangle` nodes as quads, so that the game shows what was placed in the editor.

use super::scene_builder::WHOLE_TAG;
use crate::{
    render::{Quad, Spread, Viewport, quad_of, to_field},
    scripts::{
        FeatureScript, ObstacleScript, ResidentScript, SpawnerScript, WardenScript, WeatherScript,
    },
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
    viewport: Viewport,
    trails: &[Quad],
    quads: &mut Vec<Quad>,
) -> usize {
    let mut found = in_sight(graph, graph.root(), viewport);
    if let Some((_, backdrop)) = found.first_mut() {
        cover(backdrop, viewport.visible());
    }
    let far = found.partition_point(|(depth, _)| *depth > TRAIL_DEPTH);
    let mut scenery = found.into_iter().map(|(_, quad)| quad);
    quads.extend(scenery.by_ref().take(far));
    quads.extend(trails.iter().cloned().chain(scenery));
    far
}

/// Paints what moves by itself: the warden or the residents, and the weather.
pub fn paint_actors(graph: &Graph, viewport: Viewport, quads: &mut Vec<Quad>) {
    let actors = graph.pair_iter().filter(|(_, node)| is_actor(node) && node.global_visibility());
    quads.extend(
        actors.flat_map(|(actor, _)| in_sight(graph, actor, viewport)).map(|(_, quad)| quad),
    );
    WeatherScript::paint_all(graph, viewport.visible(), Vec2::default(), quads);
}

/// The warden and the residents keep changing, and would have all the still scenery drawn again.
fn is_actor(node: &Node) -> bool {
    node.has_script::<WardenScript>() || node.has_script::<ResidentScript>()
}

/// Each with its z.
fn in_sight(graph: &Graph, top: Handle<Node>, viewport: Viewport) -> Vec<(f32, Quad)> {
    let pictures = scene_pictures(graph, top).into_iter();
    let placed = pictures.map(|(node, quad)| {
        (node.global_position().z, spread_out(graph, node, quad, viewport.spread))
    });
    placed.filter(|(_, quad)| quad.touches(viewport.visible())).collect()
}

/// The pictures of one prefab or feature move together, and what lies flat is stretched.
fn spread_out(graph: &Graph, node: &Node, quad: Quad, spread: Spread) -> Quad {
    if spread == Spread::NONE {
        return quad;
    }
    let line = std::iter::successors(Some(node), |it| graph.try_get_node(it.parent()).ok());
    let is_whole = |it: &&Node| {
        it.is_resource_instance_root() || it.tag() == WHOLE_TAG || it.has_script::<FeatureScript>()
    };
    let whole = line.filter(is_whole).last().unwrap_or(node);
    let is_flat = whole.try_get_script::<FeatureScript>().is_some_and(|it| *it.lies_flat);
    if is_flat || node.has_script::<SpawnerScript>() {
        return spread.stretch(quad);
    }
    let anchor = to_field(whole.global_position());
    Quad { centre: quad.centre + spread.apply(anchor) - anchor, ..quad }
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
