use super::prelude::*;

/// Petals, snow or embers that drift across the whole window.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7c10e4b5-d963-4f8a-83b7-2e5a9f4c0d09")]
pub struct Weather {
    /// A hidden Rectangle with the picture, size and colour of one particle.
    pub particle: InheritableVariable<Handle<Node>>,
    /// How many are in the air.
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub count: InheritableVariable<u32>,
    /// Field units a second to the right; negative blows to the left.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub wind: InheritableVariable<f32>,
    /// Field units a second downwards; negative rises.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub fall: InheritableVariable<f32>,
}

impl Default for Weather {
    fn default() -> Self {
        Self {
            particle: Handle::NONE.into(),
            count: 24.into(),
            wind: 40.0.into(),
            fall: 35.0.into(),
        }
    }
}

impl ScriptTrait for Weather {}
