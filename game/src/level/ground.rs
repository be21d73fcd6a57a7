use super::{Fault, check_scenery, scripted, the_only, to_field, to_field_direction};
use crate::scripts::{Battlefield, Chunk, Combat, Hud, NightHunt, Obstacle};
use castle_rules::{Layout, Terrain, TerrainFault, Vec2};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// A `Chunk` as it stands in the scene, in field units.
pub struct ChunkSquare {
    pub node: Handle<Node>,
    pub middle: Vec2,
    pub weight: u32,
}

impl ChunkSquare {
    pub fn contains(&self, at: Vec2) -> bool {
        apart(self.middle, at) <= Terrain::CHUNK_SIZE / 2.0
    }
}

/// Along the axis where they are farther apart.
fn apart(one: Vec2, other: Vec2) -> f32 {
    (one.x - other.x).abs().max((one.y - other.y).abs())
}

/// In the order of the scene's tree.
pub fn chunks(graph: &Graph) -> Vec<ChunkSquare> {
    let path = |mut node: Handle<Node>| {
        let mut places = Vec::new();
        while let Ok(parent) = graph.try_get_node(graph[node].parent()) {
            places.insert(0, parent.children().iter().position(|&child| child == node));
            node = graph[node].parent();
        }
        places
    };
    let square = |(node, placed, chunk): (_, &Node, &Chunk)| ChunkSquare {
        node,
        middle: to_field(placed.global_position()),
        weight: *chunk.weight,
    };
    let mut chunks: Vec<_> = scripted::<Chunk>(graph).map(square).collect();
    chunks.sort_by_cached_key(|chunk| path(chunk.node));
    chunks
}

/// The centre and radius of an `Obstacle`, in field units.
pub(crate) fn footprint(node: &Node) -> (Vec2, f32) {
    (to_field(node.global_position()), to_field_direction(node.side_vector()).length() / 2.0)
}

/// Turns a ground's scene into the rules' layout.
pub fn read_ground(graph: &Graph, root: Handle<Node>) -> Result<Layout, Vec<Fault>> {
    let mut faults = check_scenery(graph, root);
    the_only::<Battlefield>(graph, "Battlefield", &mut faults);
    the_only::<Combat>(graph, "Combat", &mut faults);
    the_only::<Hud>(graph, "Hud", &mut faults);
    the_only::<NightHunt>(graph, "Night Hunt", &mut faults);

    let chunks = chunks(graph);
    for (index, chunk) in chunks.iter().enumerate() {
        // Neighbours may share an edge.
        let overlaps =
            |other: &ChunkSquare| apart(other.middle, chunk.middle) < Terrain::CHUNK_SIZE - 1.0;
        if chunks[..index].iter().any(overlaps) {
            faults.push(Fault::new(chunk.node, "its square overlaps that of another Chunk"));
        }
    }
    let mut obstacles = vec![Vec::new(); chunks.len()];
    for (obstacle, node, _) in scripted::<Obstacle>(graph) {
        match chunks.iter().position(|chunk| chunk.contains(footprint(node).0)) {
            Some(chunk) => obstacles[chunk].push(obstacle),
            None => faults.push(Fault::new(obstacle, "the obstacle stands on no Chunk's square")),
        }
    }

    let read = |(chunk, own): (&ChunkSquare, &Vec<Handle<Node>>)| {
        let circles = own.iter().map(|&it| footprint(&graph[it])).map(|(centre, radius)| {
            castle_rules::Obstacle::new((centre - chunk.middle).rounded(), radius.round() as u16)
        });
        castle_rules::Chunk::new(chunk.weight as u16, circles.collect())
    };
    let terrain = Terrain::new(chunks.iter().zip(&obstacles).map(read).collect());
    faults.extend(terrain.faults().into_iter().map(|fault| match fault {
        TerrainFault::ObstacleCount(chunk) => Fault::new(chunks[chunk].node, fault),
        TerrainFault::ObstacleOutside(chunk, index) | TerrainFault::ObstacleSize(chunk, index) => {
            Fault::new(obstacles[chunk][index], fault)
        }
        _ => Fault::new(Handle::NONE, fault),
    }));
    if faults.is_empty() { Ok(Layout::of_hunt(terrain)) } else { Err(faults) }
}
