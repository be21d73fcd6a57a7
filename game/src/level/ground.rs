use super::checks::{SceneFault, check_scenery, the_only};
use crate::{
    render::circle_of,
    scripts::{
        BattlefieldScript, ChunkScript, ChunkSquare, CombatScript, HudScript, NightHuntScript,
        ObstacleScript, scripted,
    },
};
use castle_rules::{Layout, Terrain, TerrainFault};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};

/// Turns a ground's scene into the rules' layout.
pub fn read_ground(graph: &Graph, root: Handle<Node>) -> Result<Layout, Vec<SceneFault>> {
    let mut faults = check_scenery(graph, root);
    the_only::<BattlefieldScript>(graph, "Battlefield", &mut faults);
    the_only::<CombatScript>(graph, "Combat", &mut faults);
    the_only::<HudScript>(graph, "Hud", &mut faults);
    the_only::<NightHuntScript>(graph, "Night Hunt", &mut faults);

    let chunks = ChunkScript::squares(graph);
    for (index, chunk) in chunks.iter().enumerate() {
        if chunks[..index].iter().any(|other| other.overlaps(chunk)) {
            faults.push(SceneFault::new(chunk.node, "its square overlaps that of another Chunk"));
        }
    }
    let mut obstacles = vec![Vec::new(); chunks.len()];
    for (obstacle, node, _) in scripted::<ObstacleScript>(graph) {
        match chunks.iter().position(|chunk| chunk.contains(circle_of(node).0)) {
            Some(chunk) => obstacles[chunk].push(obstacle),
            None => {
                faults.push(SceneFault::new(obstacle, "the obstacle stands on no Chunk's square"))
            }
        }
    }

    let read = |(chunk, own): (&ChunkSquare, &Vec<Handle<Node>>)| {
        let circles = own.iter().map(|&it| ObstacleScript::for_rules(&graph[it], chunk.middle));
        castle_rules::Chunk::new(chunk.weight as u16, circles.collect())
    };
    let terrain = Terrain::new(chunks.iter().zip(&obstacles).map(read).collect());
    faults.extend(terrain.faults().into_iter().map(|fault| match fault {
        TerrainFault::ObstacleCount(chunk) => SceneFault::new(chunks[chunk].node, fault),
        TerrainFault::ObstacleOutside(chunk, index) | TerrainFault::ObstacleSize(chunk, index) => {
            SceneFault::new(obstacles[chunk][index], fault)
        }
        _ => SceneFault::new(Handle::NONE, fault),
    }));
    if faults.is_empty() { Ok(Layout::of_hunt(terrain)) } else { Err(faults) }
}
