use super::prelude::*;

/// A circle as wide as this node, which a hunt's warden and monsters walk round. Only the editor
/// shows the node. In a prefab, the pictures beside it stand on it.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a17c5e09-3bd4-4f86-92e1-c8f04b6d3a24")]
pub struct Obstacle {}

impl ScriptTrait for Obstacle {}
