use super::prelude::*;

/// A place where a weapon can stand. It shows before a round on Normal, and in battle if it holds one.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b3d76f28-40ca-4e91-a5f2-8c9e2d1b5707")]
pub struct Mount {
    /// Weapons take the mounts in the order of these numbers, until the player moves them.
    #[reflect(min_value = 1.0, max_value = 64.0)]
    pub number: InheritableVariable<u32>,
}

impl Default for Mount {
    fn default() -> Self {
        Self { number: 1.into() }
    }
}

impl ScriptTrait for Mount {}
