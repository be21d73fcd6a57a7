use super::prelude::*;

/// On a hidden Rectangle: strews its picture along both edges of every trail.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c90e5a37-18d4-4b62-9f75-e3b1a7d04c14")]
pub struct Verge {
    /// The usual distance between two copies, in field units (100 to a scene unit).
    #[reflect(min_value = 10.0, max_value = 1000.0)]
    pub spacing: InheritableVariable<f32>,
}

impl Default for Verge {
    fn default() -> Self {
        Self { spacing: 52.0.into() }
    }
}

impl ScriptTrait for Verge {}
