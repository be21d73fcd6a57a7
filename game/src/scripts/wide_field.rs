use super::prelude::*;
use crate::render::Spread;

/// Lets the field fit the window's shape: its places are drawn farther apart in a wide window, and
/// closer together on a phone. The battle is the same. A stage without this script stays square.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a83f50d1-27c9-4b6e-9d04-7e1b6c5f2a20")]
pub struct WideFieldScript {
    /// The least width of the field, as a share of its height.
    #[reflect(min_value = 0.5, max_value = 1.0)]
    pub narrowest: InheritableVariable<f32>,
    /// The greatest. The backdrop needs open ground across all of that.
    #[reflect(min_value = 1.0, max_value = 2.5)]
    pub widest: InheritableVariable<f32>,
}

impl Default for WideFieldScript {
    fn default() -> Self {
        Self { narrowest: 0.8.into(), widest: 1.6.into() }
    }
}

impl WideFieldScript {
    /// The narrowest and the widest that this scene allows.
    pub fn spreads(graph: &Graph) -> [Spread; 2] {
        let script = scripted::<Self>(graph).next();
        script.map_or(Spread::FIXED, |(.., it)| [Spread(*it.narrowest), Spread(*it.widest)])
    }
}

/// The screen asks for it once, as the stage opens.
impl ScriptTrait for WideFieldScript {}
