use super::prelude::*;
use crate::sessions::GroveSession;
use castle_rules::grove::{Grove, STEPS_PER_SECOND};

/// Runs the Grove. The lane passes through this node, and all its distances are measured from here.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8c2d7e15-f4b9-4a63-b081-96e3a5d1c428")]
pub struct GreatTreeScript {
    /// The most seconds of play that a crash can lose. Orders are saved sooner.
    #[reflect(min_value = 5.0, max_value = 600.0)]
    pub save_seconds: InheritableVariable<f32>,
}

impl Default for GreatTreeScript {
    fn default() -> Self {
        Self { save_seconds: 30.0.into() }
    }
}

impl ScriptTrait for GreatTreeScript {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<GroveSession>(), Ok(()));
        if session.make_up_time(services) {
            return Ok(());
        }
        let dt = ctx.dt;
        session.steps_owed += dt * STEPS_PER_SECOND as f32;
        while session.steps_owed >= 1.0 {
            session.steps_owed -= 1.0;
            let events = session.change(services, Grove::step);
            session.events.extend(events);
        }
        session.unsaved_seconds += dt;
        if session.unsaved_seconds >= *self.save_seconds {
            session.save(services);
        }
        Ok(())
    }
}
