use super::prelude::*;
use castle_rules::TICKS_PER_SECOND;

/// An event of the rules, sent to every script that subscribes to it.
#[derive(Debug, ScriptMessagePayload)]
pub(super) struct BattleEvent(pub Event);

/// Runs the round or the hunt. This script alone lets their time pass.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d1f6a52-7c3e-4b89-9a41-5e2b8c7d3f01")]
pub struct Battlefield {
    /// The most seconds that one frame may play. After a longer stall the battle carries on where
    /// it was, instead of rushing to catch up.
    #[reflect(min_value = 0.02, max_value = 1.0)]
    pub longest_step: InheritableVariable<f32>,
}

impl Default for Battlefield {
    fn default() -> Self {
        Self { longest_step: 0.1.into() }
    }
}

impl ScriptTrait for Battlefield {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let app = some_or_return!(Game::app(&mut ctx.plugins), Ok(()));
        let speed = app.settings().speed.factor();
        let fight = some_or_return!(app.running_fight(), Ok(()));

        // Speed changes how many ticks a frame plays, and never what a tick does.
        fight.ticks_owed += ctx.dt.min(*self.longest_step) * speed * TICKS_PER_SECOND as f32;
        while fight.ticks_owed >= 1.0 && !fight.awaits_choice() {
            fight.ticks_owed -= 1.0;
            for &event in fight.step() {
                ctx.message_sender.send_global(BattleEvent(event));
            }
        }
        fight.ticks_owed = fight.ticks_owed.min(1.0);
        app.take_verdict();
        Ok(())
    }
}
