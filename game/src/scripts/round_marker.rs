use super::prelude::*;
use crate::view::Standing;
use fyrox::{core::algebra::Vector3, scene::dim2::rectangle::Rectangle};

/// A round on a map. The game adds its number, its stars and, for a boss, the devil's face.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "48f9a1c6-27e0-4b5d-91c4-d3a6e8b2f508")]
pub struct RoundMarker {
    /// The round of this stage that a click opens. Each round needs exactly one marker.
    #[reflect(min_value = 1.0, max_value = 99.0)]
    pub round: InheritableVariable<u32>,
    /// How much it grows under the pointer.
    #[reflect(min_value = 1.0, max_value = 2.0)]
    pub hover_scale: InheritableVariable<f32>,

    #[visit(skip)]
    #[reflect(hidden)]
    resting_scale: Vector3<f32>,
}

impl Default for RoundMarker {
    fn default() -> Self {
        Self { round: 1.into(), hover_scale: 1.1.into(), resting_scale: Vector3::zeros() }
    }
}

impl ScriptTrait for RoundMarker {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.resting_scale = **ctx.scene.graph[ctx.handle].local_transform().scale();
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        const EASING_PER_SECOND: f32 = 18.0;
        let app = some_or_return!(Game::app(&mut ctx.plugins), Ok(()));
        let standing = app.standing(*self.round);
        let hovered = app.marker_under_mouse().is_some_and(|marker| marker.node == ctx.handle);
        let growth = if hovered && standing != Standing::Locked { *self.hover_scale } else { 1.0 };

        let plate = ctx.scene.graph.try_get_mut_of_type::<Rectangle>(ctx.handle)?;
        plate.set_uv_rect(app.assets.art[standing.plate()].uv);
        let step = (ctx.dt * EASING_PER_SECOND).min(1.0);
        let scale = plate.local_transform().scale().lerp(&(self.resting_scale * growth), step);
        plate.local_transform_mut().set_scale(scale);
        Ok(())
    }
}
