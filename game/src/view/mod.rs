//! Draws the scene and the battle on one batched canvas. It changes nothing in the rules.

mod arms;
mod backcloth;
mod canvas;
mod crowd;
mod effects;
mod flights;
mod grove;
mod hunt;
mod hunt_panels;
mod landscape;
mod markers;
mod marks;
mod monsters;
mod quad;
mod scenery;
mod trails;
mod viewport;
mod weather;

pub(crate) use backcloth::Backcloth;
pub(crate) use canvas::Canvas;
pub(crate) use crowd::Crowd;
pub(crate) use effects::{Effects, Particle};
pub(crate) use flights::{Anchor, Flight, Flights};
pub(crate) use grove::party_color;
pub(crate) use hunt::{hunter, paint_hunt};
pub(crate) use hunt_panels::{HuntPanels, paint_hunt_panels};
pub(crate) use landscape::Landscape;
pub use markers::{Standing, paint_marker_faces, paint_marker_trail};
pub(crate) use monsters::PICTURE_TO_BODY;
pub use quad::Quad;
use quad::Wash;
pub(crate) use quad::tenths;
pub use scenery::quad_of;
pub use trails::paint_trails;
pub(crate) use viewport::Viewport;

use crate::{
    app::{App, Fight},
    assets::Picture,
    level::{self, TRAIL_DEPTH},
};
use castle_rules::{RoundId, Vec2, content::Rarity};
use fyrox::{
    core::{color::Color, math::Rect},
    scene::graph::Graph,
};

pub(crate) const PAPER: Color = Color::opaque(0xF0, 0xE6, 0xD3);
pub(crate) const INK: Color = Color::opaque(0x2B, 0x1D, 0x1A);
pub(crate) const RED: Color = Color::opaque(0xD7, 0x26, 0x38);
pub(crate) const GOLD: Color = Color::opaque(0xF2, 0xB7, 0x05);

pub(crate) fn rarity_color(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Magic => Color::opaque(0x2E, 0x86, 0xAB),
        Rarity::Rare => GOLD,
        Rarity::Legendary => RED,
        _ => PAPER,
    }
}

/// Everything behind the menus, back to front. `ticks_ahead` is the game time since the last update.
/// Returns how many of the first quads seldom change.
pub(crate) fn paint(app: &App, graph: &Graph, ticks_ahead: f32, quads: &mut Vec<Quad>) -> usize {
    let (art, visible) = (&app.assets.art, app.viewport.visible());
    let mut scenery = scenery::still(graph, visible).into_iter().peekable();
    while let Some((_, quad)) = scenery.next_if(|(depth, _)| *depth > TRAIL_DEPTH) {
        quads.push(quad);
    }

    let (markers, far) = (level::markers(graph), quads.len());
    let standing = |round| app.standing(round);
    paint_marker_trail(&markers, art, standing, app.clock, quads);
    quads.extend_from_slice(&app.trails);
    quads.extend(scenery.map(|(_, quad)| quad));
    // Markers glow and grow.
    let still = if markers.is_empty() { quads.len() } else { far };
    let warden = app.combat().map(|combat| &combat.kit.warden.id);
    quads.extend(scenery::actors(graph, visible).map(|quad| arms::as_warden(art, warden, quad)));

    let campaign = app.assets.content.campaign();
    let has_champion = |round| {
        campaign.plan(RoundId::new(app.map_stage, round)).is_some_and(|p| p.champion.is_some())
    };
    weather::paint(graph, visible, Vec2::default(), app.clock, quads);
    paint_marker_faces(&markers, art, standing, has_champion, quads);
    grove::paint(app, quads);
    match &app.fight {
        Some(fight) => paint_fight(app, fight, ticks_ahead, quads),
        None => app.effects.paint(art, quads),
    }

    paint_flash(app, visible, quads);
    still
}

fn paint_flash(app: &App, visible: Rect<f32>, quads: &mut Vec<Quad>) {
    let (color, strength) = app.effects.current_flash();
    if strength > 0.0 && app.settings().flashes {
        let wash = Quad::solid(&app.assets.art[Picture::FxDisc], visible);
        quads.push(wash.color(color).opacity(0.3 * strength));
    }
}

/// The part of a tick since the last one, so that motion is smooth at any speed.
fn between(fight: &Fight, ticks_ahead: f32) -> f32 {
    let is_still = fight.run.battle().outcome().is_some() || fight.awaits_choice();
    if is_still { 1.0 } else { fight.ticks_owed + ticks_ahead }
}

/// What must be tapped or read goes over the effects, so that a full battle stays clear.
fn paint_fight(app: &App, fight: &Fight, ticks_ahead: f32, quads: &mut Vec<Quad>) {
    let battle = fight.run.battle();
    let between = between(fight, ticks_ahead);
    let placed = monsters::place(fight, between);
    let arms = battle.combat().map(|combat| arms::Arms {
        app,
        fight,
        combat,
        between,
        warden: combat.warden.at,
    });
    arms.iter().for_each(|arms| arms.paint_ground(quads));
    monsters::paint_bodies(app, fight, &placed, Vec::new(), between, quads);
    arms.iter().for_each(|arms| arms.paint_air(quads));
    monsters::paint_health(app, &placed, arms.is_none(), quads);
    app.effects.paint(&app.assets.art, quads);
    if let Some(arms) = &arms {
        marks::paint(app, arms.combat, &placed, quads);
        arms.paint_aim(quads);
    }
    monsters::paint_pointer(app, fight, &placed, quads);
}

/// A steady stand-in for chance, from 0 up to 1, for things that must not flicker between frames.
fn noise(seed: u32) -> f32 {
    let mixed = (seed ^ (seed >> 7)).wrapping_mul(0x9E37_79B1);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 8) as f32 / (1 << 24) as f32
}
