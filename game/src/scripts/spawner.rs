use super::{battlefield::BattleEvent, prelude::*};
use crate::{
    render::{PAPER, Particle},
    services::assets::{Picture, Sound},
    sessions::BattleSession,
};
use castle_rules::{Event, Rank, Vec2};
use fyrox::core::color::Color;

/// A drop zone: monsters land round this node, then follow its route to the gate.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47a80d3-15be-4e6f-b2a9-3d8f0c6e9a03")]
pub struct SpawnerScript {
    /// What a round's `zones` list calls this zone. No two zones share a number.
    #[reflect(min_value = 1.0, max_value = 64.0)]
    pub number: InheritableVariable<u32>,
    /// Half the width of the oval that monsters land in, in field units (100 to a scene unit).
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub radius: InheritableVariable<f32>,
    /// The node with the Route script that leads from here to the gate. Zones may share one.
    pub route: InheritableVariable<Handle<Node>>,
    /// The colour of the dust that a landing raises.
    pub dust: InheritableVariable<Color>,
}

impl Default for SpawnerScript {
    fn default() -> Self {
        Self {
            number: 1.into(),
            radius: 64.0.into(),
            route: Handle::NONE.into(),
            dust: PAPER.into(),
        }
    }
}

impl ScriptTrait for SpawnerScript {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<BattleEvent>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        let is_mine = |zone: usize| zone + 1 == *self.number as usize;
        let size = |rank| if rank == Rank::Normal { 1.0 } else { 2.0 };
        match some_or_return!(message.downcast_ref::<BattleEvent>(), Ok(())).0 {
            Event::Spawned { rank, zone, at, .. } if is_mine(zone) => {
                services.audio.play(Sound::Fall);
                let cloud = Particle::new(Picture::FxPuff, at, 0.5).scale(size(rank), 0.4);
                session.effects.scatter(3, 90.0 * size(rank), cloud);
            }
            Event::Landed { rank, zone, at, .. } if is_mine(zone) => {
                let dust = Particle::new(Picture::FxPuff, at, 0.35).color(*self.dust);
                for side in [-1.0, 1.0] {
                    let outwards = Vec2::new(side * 120.0 * size(rank), -20.0);
                    session.effects.add(dust.scale(0.55 * size(rank), 0.2).velocity(outwards));
                }
                if rank == Rank::Normal {
                    services.audio.play(Sound::Land);
                } else {
                    services.audio.play(Sound::BossLand);
                    session.effects.shake(10.0);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
