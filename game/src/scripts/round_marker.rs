use super::prelude::*;
use crate::{
    render::circle_of,
    services::{assets::Picture, player::Player},
};
use castle_rules::RoundId;
use fyrox::{core::algebra::Vector3, scene::dim2::rectangle::Rectangle};

/// How far a player has got with a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundStatus {
    Locked,
    Open,
    Cleared { stars: u32 },
}

impl RoundStatus {
    pub(crate) fn of(id: RoundId, player: &Player) -> Self {
        match player.best(id) {
            Some(best) => Self::Cleared { stars: best.stars.get() },
            None if player.is_open(id) => Self::Open,
            None => Self::Locked,
        }
    }

    fn plate(self) -> Picture {
        match self {
            Self::Locked => Picture::MarkerLocked,
            Self::Open => Picture::MarkerOpen,
            Self::Cleared { .. } => Picture::MarkerCleared,
        }
    }
}

/// A round on a map. The game adds its number, its stars and, for a boss, the devil's face.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "48f9a1c6-27e0-4b5d-91c4-d3a6e8b2f508")]
pub struct RoundMarkerScript {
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

impl Default for RoundMarkerScript {
    fn default() -> Self {
        Self { round: 1.into(), hover_scale: 1.1.into(), resting_scale: Vector3::zeros() }
    }
}

impl ScriptTrait for RoundMarkerScript {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.resting_scale = **ctx.scene.graph[ctx.handle].local_transform().scale();
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        const EASING_PER_SECOND: f32 = 18.0;
        let services = some_or_return!(ctx.plugins.services(), Ok(()));
        let (player, controls) = (&services.player, &services.controls);
        let status = RoundStatus::of(RoundId::new(player.recent.stage, *self.round), player);
        let (centre, radius) = circle_of(&ctx.scene.graph[ctx.handle]);
        let is_hovered = !controls.is_scene_covered
            && services.viewport.to_field(controls.mouse).distance(centre) <= radius;
        let growth =
            if is_hovered && status != RoundStatus::Locked { *self.hover_scale } else { 1.0 };

        let plate = ctx.scene.graph.try_get_mut_of_type::<Rectangle>(ctx.handle)?;
        plate.set_uv_rect(services.assets.art[status.plate()].uv);
        let step = (ctx.dt * EASING_PER_SECOND).min(1.0);
        let scale = plate.local_transform().scale().lerp(&(self.resting_scale * growth), step);
        plate.local_transform_mut().set_scale(scale);
        Ok(())
    }
}
