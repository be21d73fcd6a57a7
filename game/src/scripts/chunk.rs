use super::prelude::*;
use crate::render::to_field;
use castle_rules::{Terrain, Vec2};

/// A square of a hunt's ground, 10 by 10 units round this node, with all that stands on it.
/// The game lays chunks side by side without end, some mirrored. A hunt starts on the first.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4e8b1d73-92a6-4c05-bf38-6d1a7c9e2f23")]
pub struct ChunkScript {
    /// How often it is laid, against the other chunks' weights.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub weight: InheritableVariable<u32>,
}

impl Default for ChunkScript {
    fn default() -> Self {
        Self { weight: 1.into() }
    }
}

/// A chunk as it stands in the scene, in field units.
pub struct ChunkSquare {
    pub node: Handle<Node>,
    pub middle: Vec2,
    pub weight: u32,
}

impl ChunkSquare {
    pub fn contains(&self, at: Vec2) -> bool {
        self.distance(at) <= Terrain::CHUNK_SIZE / 2.0
    }

    /// Neighbours may share an edge.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.distance(other.middle) < Terrain::CHUNK_SIZE - 1.0
    }

    /// Along the axis where it is farther.
    fn distance(&self, at: Vec2) -> f32 {
        (self.middle.x - at.x).abs().max((self.middle.y - at.y).abs())
    }
}

impl ChunkScript {
    /// In the order of the scene's tree.
    pub fn squares(graph: &Graph) -> Vec<ChunkSquare> {
        let path = |mut node: Handle<Node>| {
            let mut places = Vec::new();
            while let Ok(parent) = graph.try_get_node(graph[node].parent()) {
                places.insert(0, parent.children().iter().position(|&child| child == node));
                node = graph[node].parent();
            }
            places
        };
        let square = |(node, placed, chunk): (_, &Node, &Self)| ChunkSquare {
            node,
            middle: to_field(placed.global_position()),
            weight: *chunk.weight,
        };
        let mut squares = Vec::from_iter(scripted::<Self>(graph).map(square));
        squares.sort_by_cached_key(|chunk| path(chunk.node));
        squares
    }
}

/// A chunk is read once, as its hunt begins, and has nothing to do on an update.
impl ScriptTrait for ChunkScript {}
