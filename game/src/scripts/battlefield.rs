use super::prelude::*;
use crate::sessions::BattleSession;
use castle_rules::{Event, TICKS_PER_SECOND};

/// An event of the rules, sent to every script that subscribes to it.
#[derive(Debug, ScriptMessagePayload)]
pub struct BattleEvent(pub Event);

/// Runs the round or the hunt. This script alone lets their time pass.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d1f6a52-7c3e-4b89-9a41-5e2b8c7d3f01")]
pub struct BattlefieldScript {
    /// The most seconds that one frame may play. After a longer stall the battle carries on where
    /// it was, instead of rushing to catch up.
    #[reflect(min_value = 0.02, max_value = 1.0)]
    pub longest_step: InheritableVariable<f32>,
}

impl Default for BattlefieldScript {
    fn default() -> Self {
        Self { longest_step: 0.1.into() }
    }
}

impl ScriptTrait for BattlefieldScript {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        if !session.is_running {
            return Ok(());
        }
        // Speed changes how many ticks a frame plays, and never what a tick does.
        let speed = services.settings().speed.factor();
        session.ticks_owed += ctx.dt.min(*self.longest_step) * speed * TICKS_PER_SECOND as f32;
        while session.ticks_owed >= 1.0 && !session.awaits_choice() {
            session.ticks_owed -= 1.0;
            for &event in session.step() {
                ctx.message_sender.send_global(BattleEvent(event));
            }
        }
        session.ticks_owed = session.ticks_owed.min(1.0);
        Ok(())
    }
}
