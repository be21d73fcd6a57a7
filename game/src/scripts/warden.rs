use super::{battlefield::BattleEvent, prelude::*};
use crate::{
    render::{Particle, to_field},
    services::assets::{Clip, Picture},
    sessions::BattleSession,
};
use castle_rules::{Event, Outcome, Source, Vec2};

/// The hero on the wall. She throws a talisman at each hit, and shares the castle's fortunes. Each
/// of her pictures is a node, and the script shows one at a time. While those are the game's own
/// pictures, the rig of the player's warden is drawn in their place.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7d41c8b2-5e96-4f3a-b0d7-2a8c6e1f9b13")]
pub struct WardenScript {
    /// Shown in turn while she waits.
    pub waiting: InheritableVariable<Vec<Handle<Node>>>,
    /// Shown when a tap hits.
    pub striking: InheritableVariable<Handle<Node>>,
    /// Shown when a monster reaches the gate, or a shot the warden.
    pub hurt: InheritableVariable<Handle<Node>>,
    /// Shown at a new level and a victory.
    pub cheering: InheritableVariable<Handle<Node>>,
    /// Shown at 0 HP and at a defeat.
    pub down: InheritableVariable<Handle<Node>>,
    /// How long each waiting picture shows, in seconds.
    #[reflect(min_value = 0.05, max_value = 10.0)]
    pub sway_seconds: InheritableVariable<f32>,

    /// The picture that she is holding, and until when.
    #[visit(skip)]
    #[reflect(hidden)]
    gesture: (Handle<Node>, f32),
    #[visit(skip)]
    #[reflect(hidden)]
    level: Option<u32>,
}

impl Default for WardenScript {
    fn default() -> Self {
        Self {
            waiting: Vec::new().into(),
            striking: Handle::NONE.into(),
            hurt: Handle::NONE.into(),
            cheering: Handle::NONE.into(),
            down: Handle::NONE.into(),
            sway_seconds: 0.55.into(),
            gesture: (Handle::NONE, 0.0),
            level: None,
        }
    }
}

impl ScriptTrait for WardenScript {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<BattleEvent>(ctx.handle);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        let battle = session.battle();
        let (outcome, is_down) =
            (battle.outcome(), battle.combat().is_some_and(|it| it.warden.down > 0));
        let level = session.level(services).number;
        if self.level.replace(level).is_some_and(|before| level > before) {
            let at = to_field(ctx.scene.graph[ctx.handle].global_position());
            self.gesture = (*self.cheering, services.clock + 1.2);
            session.cast.warden.begin(Clip::Cheer);
            session.effects.add(Particle::new(Picture::FxRays, at, 0.9).scale(0.6, 2.2).spin(1.5));
        }

        let turn = (services.clock / *self.sway_seconds) as usize % self.waiting.len().max(1);
        let shown = match outcome {
            Some(Outcome::Cleared) => *self.cheering,
            Some(_) => *self.down,
            None if is_down => *self.down,
            None if services.clock < self.gesture.1 => self.gesture.0,
            None => self.waiting.get(turn).copied().unwrap_or_default(),
        };
        for &picture in
            self.waiting.iter().chain([&*self.striking, &*self.hurt, &*self.cheering, &*self.down])
        {
            // A designer may leave a picture out.
            if let Ok(node) = ctx.scene.graph.try_get_node_mut(picture)
                && node.visibility() != (picture == shown)
            {
                node.set_visibility(picture == shown);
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
        match some_or_return!(message.downcast_ref::<BattleEvent>(), Ok(())).0 {
            Event::Hit { monster, at, .. }
            | Event::Struck { monster, at, source: Source::Tap, .. } => {
                let at = at + session.crowd.offset(monster);
                let hand = to_field(ctx.scene.graph[ctx.handle].global_position())
                    + Vec2::new(30.0, -36.0);
                session.effects.add(Particle::talisman(hand, at));
                if services.clock >= self.gesture.1 {
                    self.gesture = (*self.striking, services.clock + 0.14);
                }
            }
            Event::Played { .. } => self.gesture = (*self.striking, services.clock + 0.3),
            Event::Arrived { damage: 1.., .. } | Event::WardenHurt { .. } => {
                session.cast.warden.begin(Clip::Hurt);
                self.gesture = (*self.hurt, services.clock + 0.5)
            }
            _ => {}
        }
        Ok(())
    }
}
