use super::prelude::*;
use crate::{render::to_field, sessions::GroveSession};

/// Where the Grove's barrier can stand. Each step of the territory takes one more of these on each
/// side of the tree.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3f8a61c2-9d45-4b07-a6e3-52c7d0b8e926")]
pub struct BoundaryScript {}

impl ScriptTrait for BoundaryScript {
    /// The stone at the territory's edge pulls the barrier to itself.
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        /// Field units a second.
        const GLIDE_SPEED: f32 = 260.0;
        let (session, services) = some_or_return!(ctx.plugins.session::<GroveSession>(), Ok(()));
        let x = session.along_lane(to_field(ctx.scene.graph[ctx.handle].global_position())).round();
        let (west, east) = session.grove.edges(session.setting(services));
        for (drawn, edge) in session.edges.iter_mut().zip([west, east]) {
            if f32::from(edge) == x {
                *drawn += (x - *drawn).clamp(-GLIDE_SPEED * ctx.dt, GLIDE_SPEED * ctx.dt);
            }
        }
        Ok(())
    }
}
