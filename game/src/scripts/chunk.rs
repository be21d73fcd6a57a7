use super::prelude::*;

/// A square of a hunt's ground, 10 by 10 units round this node, with all that stands on it.
/// The game lays chunks side by side without end, some mirrored. A hunt starts on the first.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4e8b1d73-92a6-4c05-bf38-6d1a7c9e2f23")]
pub struct Chunk {
    /// How often it is laid, against the other chunks' weights.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub weight: InheritableVariable<u32>,
}

impl Default for Chunk {
    fn default() -> Self {
        Self { weight: 1.into() }
    }
}

impl ScriptTrait for Chunk {}
