use super::prelude::*;
use crate::{
    render::{Quad, to_field},
    services::assets::{Art, Picture},
    sessions::GroveSession,
};
use castle_rules::{Vec2, grove::Crop};

/// Where a plant can be sown in the Grove, once the barrier has passed it.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e60b4d97-28af-4c51-9b3d-7a14f5c6d827")]
pub struct PlotScript {
    /// What grows here now: its picture, scale and opacity.
    #[visit(skip)]
    #[reflect(hidden)]
    plant: Option<(Picture, f32, f32)>,
}

impl PlotScript {
    pub fn paint_all(graph: &Graph, art: &Art, quads: &mut Vec<Quad>) {
        for (_, node, plot) in scripted::<Self>(graph) {
            let Some((picture, scale, opacity)) = plot.plant else { continue };
            let centre = to_field(node.global_position()) - Vec2::new(0.0, 6.0 + 32.0 * scale);
            quads.push(Quad::new(&art[picture], centre).scale(scale).opacity(opacity));
        }
    }
}

impl ScriptTrait for PlotScript {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let (session, services) = some_or_return!(ctx.plugins.session::<GroveSession>(), Ok(()));
        let at = to_field(ctx.scene.graph[ctx.handle].global_position());
        let plot = some_or_return!(
            session.level.plots.iter().position(|it| it.distance(at) < 0.5),
            Ok(())
        );
        let bob = (3.0 * services.clock).sin();
        self.plant = match session.grove.crop(session.setting(services), plot as u8) {
            Crop::Outside => None,
            // A faint sprout asks for a tap.
            Crop::Bare => Some((Picture::PlantSprout, 0.8, 0.35 + 0.15 * bob)),
            Crop::Growing(share) if share < 0.35 => Some((Picture::PlantSeed, 1.0, 1.0)),
            Crop::Growing(share) => Some((Picture::PlantSprout, 0.5 + 0.5 * share, 1.0)),
            Crop::Ripe => Some((Picture::PlantRipe, 1.0 + 0.06 * bob, 1.0)),
        };
        Ok(())
    }
}
