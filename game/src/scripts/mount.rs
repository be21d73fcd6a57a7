use super::prelude::*;

/// A place where a weapon can stand. Classic has no weapons, so there it stays empty and unseen.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b3d76f28-40ca-4e91-a5f2-8c9e2d1b5707")]
pub struct Mount {
    /// Mounts are listed in the order of these numbers.
    #[reflect(min_value = 1.0, max_value = 64.0)]
    pub number: InheritableVariable<u32>,
}

impl Default for Mount {
    fn default() -> Self {
        Self { number: 1.into() }
    }
}

impl ScriptTrait for Mount {}
