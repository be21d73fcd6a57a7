use super::{battlefield::BattleEvent, prelude::*};
use crate::{
    render::{Particle, to_field},
    services::assets::Picture,
    sessions::BattleSession,
};
use castle_rules::{Event, FeatureId, FeatureSite, FeatureState};

/// Something on the field that the player uses or works round, such as a rockslide or quicksand.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4e7b19c2-6a0d-4f53-b8e4-d25c90a3f719")]
pub struct FeatureScript {
    /// One of the `features` in rules/combat.json, which says what it does.
    pub id: InheritableVariable<String>,
    /// How far its ground reaches, and how near a tap must be, in field units (100 to a scene unit).
    #[reflect(min_value = 0.0, max_value = 500.0)]
    pub radius: InheritableVariable<f32>,
    /// The node that its effects are aimed at. Left empty, they are aimed at itself.
    pub aim: InheritableVariable<Handle<Node>>,
    /// Whether its pictures lie on the ground, and so are stretched with a wide field.
    pub lies_flat: InheritableVariable<bool>,
    /// The node that is visible while it is neither ready nor active, and on Classic.
    pub resting: InheritableVariable<Handle<Node>>,
    /// The node that is visible while a tap would start it. May be left empty.
    pub ready: InheritableVariable<Handle<Node>>,
    /// The node that is visible while it is active. May be left empty.
    pub active: InheritableVariable<Handle<Node>>,
}

impl Default for FeatureScript {
    fn default() -> Self {
        Self {
            id: "beehive".to_owned().into(),
            radius: 60.0.into(),
            aim: Handle::NONE.into(),
            lies_flat: false.into(),
            resting: Handle::NONE.into(),
            ready: Handle::NONE.into(),
            active: Handle::NONE.into(),
        }
    }
}

impl FeatureScript {
    /// Fails, with the cause, if its id is none.
    pub fn site(&self, node: &Node, graph: &Graph) -> Result<FeatureSite, String> {
        let place = |node: &Node| to_field(node.global_position()).rounded();
        Ok(FeatureSite {
            id: self.id.trim().to_lowercase().parse::<FeatureId>()?,
            at: place(node),
            radius: self.radius.round() as u16,
            aim: place(graph.try_get_node(*self.aim).unwrap_or(node)),
        })
    }

    /// Its place among the battle's features. A replay from before it was placed has none.
    fn index_in(session: &BattleSession, node: &Node) -> Option<usize> {
        let at = to_field(node.global_position()).rounded();
        session.battle().layout().features.iter().position(|site| site.at == at)
    }
}

impl ScriptTrait for FeatureScript {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<BattleEvent>(ctx.handle);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (session, _) = some_or_return!(ctx.plugins.session::<BattleSession>(), Ok(()));
        let graph = &mut ctx.scene.graph;
        let index = Self::index_in(session, &graph[ctx.handle]);
        let state = index.and_then(|index| session.combat()?.features.get(index));
        let choices = [
            (*self.active, state.is_some_and(FeatureState::is_active)),
            (*self.ready, state.is_some_and(FeatureState::is_ready)),
            (*self.resting, true),
        ];
        let shown = choices.iter().find(|(node, is_due)| *is_due && graph.is_valid_handle(*node));
        let shown = shown.map(|(node, _)| *node);
        for (handle, _) in choices {
            if let Ok(picture) = graph.try_get_node_mut(handle)
                && picture.visibility() != (Some(handle) == shown)
            {
                picture.set_visibility(Some(handle) == shown);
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
        let node = &ctx.scene.graph[ctx.handle];
        if let Some(&BattleEvent(Event::FeatureStarted { site })) = message.downcast_ref()
            && Some(site) == Self::index_in(session, node)
            && let Some(combat) = session.combat()
        {
            if let Some(sound) = &combat.kit.rules.features[combat.features[site].rules].sound {
                services.audio.play_named(sound, 1.0);
            }
            let puff = Particle::new(Picture::FxPuff, to_field(node.global_position()), 0.6);
            session.effects.scatter(8, 2.5 * *self.radius, puff.scale(1.1, 0.3));
            session.effects.shake(4.0);
        }
        Ok(())
    }
}
