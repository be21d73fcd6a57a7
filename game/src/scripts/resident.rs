use super::prelude::*;
use crate::{
    context::Context,
    render::{Cue, Pose, Quad, Stand, quad_of},
    services::assets::{Clip, Sprite, Trade, Troupe},
};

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
    /// The name of a rig, such as resident-gumiho, that is drawn in place of both pictures. May be empty.
    #[visit(optional)]
    pub rig: InheritableVariable<String>,
}

impl Default for ResidentScript {
    fn default() -> Self {
        Self {
            trade: Trade::default().into(),
            resting: Handle::NONE.into(),
            busy: Handle::NONE.into(),
            every_seconds: 2.5.into(),
            rig: String::new().into(),
        }
    }
}

impl ResidentScript {
    pub fn troupe(graph: &Graph) -> Troupe {
        scripted::<Self>(graph).map(|(.., it)| (*it.rig).clone()).collect()
    }

    /// Puts each one's rig in the place of the picture that shows.
    pub fn animate_all(graph: &Graph, ctx: &Context, quads: &mut Vec<Quad>) {
        for (_, _, resident) in scripted::<Self>(graph) {
            let rig = ctx.assets.rigs.get(&resident.rig);
            let pictures = [*resident.resting, *resident.busy]
                .map(|it| graph.try_get_node(it).ok().and_then(quad_of));
            let place = quads.iter().position(|it| pictures.iter().flatten().any(|own| own == it));
            let (Some(place), Some(still)): (_, Option<&Sprite>) = (place, rig.whole.as_ref())
            else {
                continue;
            };
            let (picture, mut parts) = (&quads[place], Vec::new());
            let stand = Stand::around(picture.centre, picture.down.length());
            let since = ctx.clock % (*resident.every_seconds + rig.seconds(Clip::Act));
            let cues =
                [Some(Cue::after(ctx.clock, Clip::Idle, rig)), Cue::during(since, Clip::Act, rig)];
            let pose = Pose::of(rig, cues.into_iter().flatten());
            pose.paint(still, stand.mirrored(picture.across.x < 0.0), &mut parts);
            quads.splice(place..=place, parts);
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
