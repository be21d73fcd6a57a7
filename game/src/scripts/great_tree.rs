use super::prelude::*;
use castle_rules::grove::STEPS_PER_SECOND;

/// Runs the Grove. The lane passes through this node, and all its distances are measured from here.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8c2d7e15-f4b9-4a63-b081-96e3a5d1c428")]
pub struct GreatTree {
    /// The most seconds of play that a crash can lose. Orders are saved sooner.
    #[reflect(min_value = 5.0, max_value = 600.0)]
    pub save_seconds: InheritableVariable<f32>,
}

impl Default for GreatTree {
    fn default() -> Self {
        Self { save_seconds: 30.0.into() }
    }
}

impl ScriptTrait for GreatTree {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        /// Time that the computer spent asleep, or the tab hidden, is not made up for.
        const LONGEST_STEP: f32 = 0.5;
        let app = some_or_return!(Game::app(&mut ctx.plugins), Ok(()));
        let (stay, dt) = (some_or_return!(&mut app.stay, Ok(())), ctx.dt.min(LONGEST_STEP));
        stay.unsaved_seconds += dt;
        stay.steps_owed += dt * STEPS_PER_SECOND as f32;
        let (steps, is_due) = (stay.steps_owed as u32, stay.unsaved_seconds >= *self.save_seconds);
        stay.steps_owed = stay.steps_owed.fract();
        (0..steps).for_each(|_| app.step_grove());
        if is_due {
            app.save_grove();
        }
        Ok(())
    }
}
