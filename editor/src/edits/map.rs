use super::{
    presets::MarkerPreset,
    steps::{Edit, addition, attach, is_within, move_to, select, step},
};
use crate::{
    commands::{Renumber, ToggleBranch},
    preview::EditorArt,
};
use castle_game::tooling::{Picture, SCENE_UNIT, map_markers, marker_node};
use castle_rules::Vec2;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::scene::commands::graph::ScaleNodeCommand;

fn new_marker(
    graph: &mut Graph,
    root: Handle<Node>,
    kit: &EditorArt,
    round: u32,
    at: Vec2,
    width: f32,
) -> Handle<Node> {
    let mut node = marker_node(round, &kit.art[Picture::MarkerOpen], &kit.marker_material, at);
    node.local_transform_mut().set_scale(scale(width));
    attach(graph, node, root, at, None)
}

fn scale(width: f32) -> Vector3<f32> {
    Vector3::new(width / SCENE_UNIT, width / SCENE_UNIT, 1.0)
}

/// For the first round that has none.
pub fn place_marker(
    graph: &mut Graph,
    root: Handle<Node>,
    kit: &EditorArt,
    rounds: u32,
    at: Vec2,
) -> Edit {
    let markers = map_markers(graph);
    let mut widths = MarkerPreset::Grid.spots(rounds).into_iter().map(|(_, width)| width).zip(1..);
    let (width, round) =
        widths.find(|&(_, round)| markers.iter().all(|marker| marker.round != round)).ok_or(
            "Every round has its marker. Drag one, or delete one and click to place it again.",
        )?;
    let node = new_marker(graph, root, kit, round, at, width);
    Ok(addition(&format!("Place Round {round}"), graph, node))
}

/// The marker that had this round takes the selected one's, so that no round goes missing.
pub fn set_round(graph: &Graph, selected: Option<Handle<Node>>, round: u32) -> Edit {
    let markers = map_markers(graph);
    let marker = markers.iter().find(|marker| Some(marker.node) == selected);
    let marker = marker
        .filter(|marker| marker.round != round)
        .ok_or("Select a marker and another round.")?;
    let mut step = step(&format!("Set Round {round}"));
    let is_repeated = markers.iter().filter(|other| other.round == marker.round).count() > 1;
    if let Some(other) = markers.iter().find(|other| other.round == round && !is_repeated) {
        step.push(Renumber { node: other.node, number: marker.round });
    }
    step.push(Renumber { node: marker.node, number: round });
    Ok(step)
}

/// Leaves exactly one marker for each round.
pub fn arrange(
    graph: &mut Graph,
    root: Handle<Node>,
    kit: &EditorArt,
    rounds: u32,
    preset: MarkerPreset,
) -> Edit {
    let mut step = step(&format!("{preset} Layout"));
    let mut spare = map_markers(graph);
    for ((at, width), round) in preset.spots(rounds).into_iter().zip(1..) {
        if let Some(index) = spare.iter().position(|marker| marker.round == round) {
            let node = spare.remove(index).node;
            step.push(move_to(graph, node, at));
            step.push(ScaleNodeCommand::new(
                node,
                **graph[node].local_transform().scale(),
                scale(width),
            ));
        } else {
            let node = new_marker(graph, root, kit, round, at, width);
            step.push(ToggleBranch::add(graph, node));
        }
    }
    step.push(select(Handle::NONE));
    // A marker inside another spare one goes with it.
    let is_inside_spare =
        |node| spare.iter().any(|m| m.node != node && is_within(graph, node, m.node));
    for marker in spare.iter().filter(|marker| !is_inside_spare(marker.node)) {
        step.push(ToggleBranch::delete(marker.node));
    }
    Ok(step)
}
