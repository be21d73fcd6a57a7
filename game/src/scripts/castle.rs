use super::{battlefield::BattleEvent, prelude::*};
use crate::{
    render::{Particle, RED, to_field},
    services::assets::{Picture, Sound},
    sessions::BattleSession,
};
use castle_rules::{Event, Vec2};

/// One of the castle's states of repair.
#[derive(Visit, Reflect, Debug, Clone, Default, PartialEq, TypeUuidProvider)]
#[type_uuid(id = "91e3b7f0-6d28-4c5a-a7d1-0f4c2b8e6d0a")]
pub struct CastleLook {
    /// Shown at this many HP and fewer, until a look with a lower number takes over.
    pub from_hp: u32,
    /// The node that is visible in this state.
    pub picture: Handle<Node>,
}

/// The gate that monsters march on: every route ends at this node. It shows the castle's damage.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2f58d9a6-e041-47b3-86c5-7a1e9d3b4c04")]
pub struct CastleScript {
    /// How the castle looks as its HP falls.
    pub looks: InheritableVariable<Vec<CastleLook>>,
    /// How far a blow shakes the screen, in field units.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub shake: InheritableVariable<f32>,
}

impl Default for CastleScript {
    fn default() -> Self {
        Self { looks: Vec::new().into(), shake: 12.0.into() }
    }
}

impl ScriptTrait for CastleScript {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<BattleEvent>(ctx.handle);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (session, _) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        let hp = session.battle().castle_hp();
        let shown = (self.looks.iter().filter(|look| hp <= look.from_hp))
            .min_by_key(|look| look.from_hp)
            .or(self.looks.iter().max_by_key(|look| look.from_hp));
        for look in self.looks.iter() {
            let (picture, wanted) =
                (ctx.scene.graph.try_get_node_mut(look.picture)?, Some(look) == shown);
            if picture.visibility() != wanted {
                picture.set_visibility(wanted);
            }
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        let gate = to_field(ctx.scene.graph[ctx.handle].global_position());
        let roof = gate + Vec2::new(0.0, 60.0);
        let rubble = Particle::new(Picture::FxRubble, roof, 0.8).gravity(900.0);
        match some_or_return!(message.downcast_ref::<BattleEvent>(), Ok(())).0 {
            Event::Arrived { damage, .. } | Event::Breached { damage, .. } => {
                session.effects.renew(Particle::new(Picture::FxWard, gate, 0.5).scale(1.0, 1.3));
                if damage > 0 {
                    services.audio.play(Sound::CastleHit);
                    session.effects.scatter(7, 380.0, rubble);
                    session.effects.shake(*self.shake);
                    session.effects.flash(RED, 1.0);
                }
            }
            Event::Ended(castle_rules::Outcome::CastleFell) => {
                services.audio.play(Sound::CastleFall);
                session.effects.scatter(24, 600.0, rubble);
                let smoke = Particle::new(Picture::FxPuff, roof, 1.2).scale(2.4, 0.8);
                session.effects.scatter(10, 260.0, smoke);
                session.effects.shake(2.0 * *self.shake);
            }
            _ => {}
        }
        Ok(())
    }
}
