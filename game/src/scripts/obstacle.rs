use super::prelude::*;
use crate::render::circle_of;
use castle_rules::Vec2;
use fyrox::graph::SceneGraphNode;

/// A circle as wide as this node, which a hunt's warden and monsters walk round. Only the editor
/// shows the node. In a prefab, the pictures beside it stand on it.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a17c5e09-3bd4-4f86-92e1-c8f04b6d3a24")]
pub struct ObstacleScript {}

impl ObstacleScript {
    /// As the rules have it, in the chunk with this middle.
    pub fn for_rules(node: &Node, chunk_middle: Vec2) -> castle_rules::Obstacle {
        let (centre, radius) = circle_of(node);
        castle_rules::Obstacle::new((centre - chunk_middle).rounded(), radius.round() as u16)
    }

    /// Where a picture stands, if its prefab has an obstacle for it to stand on.
    pub fn foot_of(graph: &Graph, picture: &Node) -> Option<Vec2> {
        let holder = Some(&graph[picture.parent()]).filter(|it| it.is_resource_instance_root())?;
        let mut beside = holder.children().iter().map(|&it| &graph[it]);
        Some(circle_of(beside.find(|it| it.has_script::<Self>())?).0)
    }
}

/// An obstacle is read once, as its hunt begins, and has nothing to do on an update.
impl ScriptTrait for ObstacleScript {}
