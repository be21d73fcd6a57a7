use super::prelude::*;
use crate::services::assets::Trade;

/// Someone in the hub. A tap on their picture opens their shop, and their name stands under it.
/// They are away until the player has unlocked what they offer.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c9e4a7d1-36b8-4f52-8a0e-71d5b3f9e622")]
pub struct ResidentScript {
    /// Who this is. The hub needs exactly one of each.
    pub trade: InheritableVariable<Trade>,
    /// The Rectangle that shows most of the time, and that takes the taps.
    pub resting: InheritableVariable<Handle<Node>>,
    /// Shown in its place now and then.
    pub busy: InheritableVariable<Handle<Node>>,
    /// Seconds from one movement to the next.
    #[reflect(min_value = 0.5, max_value = 60.0)]
    pub every_seconds: InheritableVariable<f32>,
}

impl Default for ResidentScript {
    fn default() -> Self {
        Self {
            trade: Trade::default().into(),
            resting: Handle::NONE.into(),
            busy: Handle::NONE.into(),
            every_seconds: 2.5.into(),
        }
    }
}

impl ScriptTrait for ResidentScript {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        const BUSY_SECONDS: f32 = 0.4;
        let services = some_or_return!(ctx.plugins.services(), Ok(()));
        let graph = &mut ctx.scene.graph;
        let is_due = services.clock % *self.every_seconds < BUSY_SECONDS;
        let shown =
            if is_due && graph.is_valid_handle(*self.busy) { *self.busy } else { *self.resting };
        for picture in [*self.resting, *self.busy] {
            if let Ok(node) = graph.try_get_node_mut(picture) {
                node.set_visibility(picture == shown && services.player.has_resident(*self.trade));
            }
        }
        Ok(())
    }
}
