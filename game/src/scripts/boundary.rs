use super::prelude::*;

/// Where the Grove's barrier can stand. Each step of the territory takes one more of these on each
/// side of the tree.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3f8a61c2-9d45-4b07-a6e3-52c7d0b8e926")]
pub struct Boundary {}

impl ScriptTrait for Boundary {}
