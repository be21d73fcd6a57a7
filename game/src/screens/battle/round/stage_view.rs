//! A stage's scene, as a round shows it.

use super::works::paint_works;
use crate::{
    context::Context,
    level::paint_trails,
    navigation::Painting,
    render::{Quad, Spread, Stand},
    screens::battle::paint::paint_warden,
    scripts::WideFieldScript,
    services::assets::{Art, Stance},
    sessions::BattleSession,
};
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
        let actors = &painting.quads[painting.still..];
        if let Some(place) = actors.iter().position(|it| is_stock_warden(it, &ctx.assets.art)) {
            let picture = painting.quads.remove(painting.still + place);
            let stand = Stand::around(picture.centre, picture.down.length());
            paint_warden(session, stand.mirrored(picture.across.x < 0.0), ctx, &mut painting.quads);
        }
    }
}

/// Such a picture only marks where the player's warden stands. One that a designer has drawn stays.
fn is_stock_warden(quad: &Quad, art: &Art) -> bool {
    Stance::iter().map(|stance| art.warden(None, stance)).any(|usual| {
        usual.texture == quad.texture && (usual.uv.position - quad.uv.position).norm() < 0.001
    })
}
