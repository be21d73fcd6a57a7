//! A stage's scene, as a round shows it.

use super::works::paint_works;
use crate::{
    context::Context,
    level::paint_trails,
    navigation::Painting,
    render::{Quad, Spread},
    scripts::WideFieldScript,
    services::assets::{Art, Stance},
    sessions::BattleSession,
};
use castle_rules::WardenId;
use fyrox::scene::graph::Graph;
use std::cell::RefCell;
use strum::IntoEnumIterator;

#[derive(Clone)]
pub struct StageView {
    /// The narrowest and the widest.
    pub spreads: [Spread; 2],
    /// With the spread that they were laid for.
    trails: RefCell<Option<(Spread, Vec<Quad>)>>,
}

impl StageView {
    pub fn new(graph: &Graph) -> Self {
        Self { spreads: WideFieldScript::spreads(graph), trails: RefCell::default() }
    }

    /// With the chosen warden on its wall.
    pub fn paint(&self, session: &BattleSession, painting: &mut Painting, ctx: &Context) {
        let (spread, mut laid) = (painting.viewport.spread, self.trails.borrow_mut());
        laid.take_if(|(old, _)| *old != spread);
        let (_, trails) = laid.get_or_insert_with(|| {
            // From the battle's layout, so that a replay shows the routes that it was played on.
            let (zones, mut trails) = (&session.battle().layout().zones, Vec::new());
            paint_trails(painting.graph, zones, spread, &ctx.assets.art, &mut trails);
            (spread, trails)
        });
        painting.scene(trails);
        let mut works = Vec::new();
        paint_works(session.battle(), spread, ctx, &mut works);
        painting.quads.splice(painting.still..painting.still, works);
        let Some(warden) = session.combat().map(|combat| &combat.kit.warden.id) else { return };
        for quad in &mut painting.quads[painting.still..] {
            dress_as(warden, &ctx.assets.art, quad);
        }
    }
}

/// Scenes hold the first warden's drawings; this swaps in another's.
fn dress_as(warden: &WardenId, art: &Art, quad: &mut Quad) {
    let shows = |&stance: &Stance| {
        let usual = art.warden(None, stance);
        usual.texture == quad.texture && (usual.uv.position - quad.uv.position).norm() < 0.001
    };
    if let Some(own) = Stance::iter().find(shows).map(|stance| art.warden(Some(warden), stance)) {
        (quad.texture, quad.uv) = (own.texture.clone(), own.uv);
    }
}
