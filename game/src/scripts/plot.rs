use super::prelude::*;

/// Where a plant can be sown in the Grove, once the barrier has passed it.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e60b4d97-28af-4c51-9b3d-7a14f5c6d827")]
pub struct Plot {}

impl ScriptTrait for Plot {}
