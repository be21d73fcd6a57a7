//! A Night Hunt: the ground, what lies on it, and the warden in the middle of the crowd.

use super::{Quad, Wash, arms::Arms, marks, monsters, noise, paint_flash, scenery, weather};
use crate::{
    app::{App, Fight, Screen},
    assets::{Picture, Stance},
};
use castle_rules::{Hunt, Outcome, PickupKind, Rank, Role, TICKS_PER_SECOND, Vec2};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    scene::graph::Graph,
};

const WARDEN_SCALE: f32 = 0.9;
/// Patches pile up in a hunt, and gems lie among them.
const PATCH_OPACITY: f32 = 0.4;
/// With this many monsters in sight, the shade that sets the warden apart is at its darkest.
const THICK_CROWD: f32 = 250.0;
const FOOTFALLS_PER_SECOND: f32 = 6.0;
/// The least worth of each look of gem.
const GEMS: [(u32, Picture); 4] = [
    (60, Picture::GemHoard),
    (15, Picture::GemLarge),
    (3, Picture::GemMedium),
    (0, Picture::GemSmall),
];

/// Where a hunt's warden is drawn, and so where the camera is. `None` outside a hunt.
pub(crate) fn hunter(app: &App, ticks_ahead: f32) -> Option<Vec2> {
    let (fight, hunt, now) = (app.fight.as_ref()?, app.hunt()?, app.combat()?.warden.at);
    let at = hunt.previous.lerp(now, super::between(fight, ticks_ahead));
    // A hunt that is being resumed would race by.
    Some(if app.screen == Screen::Loading { Vec2::default() } else { at })
}

/// Everything behind the HUD, back to front.
pub(crate) fn paint_hunt(app: &App, graph: &Graph, ticks_ahead: f32, quads: &mut Vec<Quad>) {
    /// So that a shake of the screen uncovers nothing.
    const MARGIN: f32 = 40.0;
    let (Some(fight), Some(combat), Some(hunt), Some(warden)) =
        (&app.fight, app.combat(), app.hunt(), hunter(app, ticks_ahead))
    else {
        return;
    };
    let (art, visible) = (&app.assets.art, app.viewport.visible().inflate(MARGIN, MARGIN));
    let mut props = app.landscape.paint(hunt, visible, quads);
    if app.screen == Screen::Loading {
        return quads.extend(props.into_iter().map(|(_, quad)| quad));
    }
    let between = super::between(fight, ticks_ahead);
    let arms = Arms { app, fight, combat, between, warden };
    let mut placed = monsters::place(fight, between);
    placed.retain(|(it, ground, _)| is_within(*ground, visible, 2.5 * it.radius));
    // Elites, bosses and what they call up stay on top of the crowd.
    placed.sort_by_key(|(it, ..)| it.rank != Rank::Normal || it.role != Role::Marcher);

    arms.paint_patches(PATCH_OPACITY, quads);
    paint_drops(app, hunt, visible, between, quads);
    let body = Rect::new(warden.x - 10.0, warden.y - 10.0, 20.0, 20.0);
    let hides_warden = |(ground, quad): &mut (f32, Quad)| {
        *ground > warden.y + Hunt::FEET.y && scenery::touches(quad, body)
    };
    let in_front: Vec<_> = props.extract_if(.., hides_warden).collect();
    monsters::paint_bodies(app, fight, &placed, props, between, quads);
    arms.paint_air(quads);
    monsters::paint_health(app, &placed, false, quads);
    app.effects.paint(art, quads);
    arms.paint_allies(quads);
    weather::paint(graph, visible, warden, app.clock, quads);
    marks::paint(app, combat, &placed, quads);
    // Over all of that, so that the player never loses sight of the warden.
    let shade = 0.4 * (placed.len() as f32 / THICK_CROWD).min(1.0);
    quads.push(Quad::new(&art[Picture::FxShadow], warden).sized(130.0, 130.0).opacity(shade));
    quads.push(Quad::new(&art[Picture::Halo], warden + Hunt::FEET).scale(0.8));
    arms.paint_escort(quads);
    quads.push(warden_quad(app, fight, hunt, warden));
    quads.extend(in_front.into_iter().map(|(_, quad)| quad.opacity(0.45)));
    let health = combat.warden.hp.as_f32() / combat.warden.max_hp.as_f32();
    if health < 1.0 {
        monsters::paint_bar(art, 62.0, health, warden + Hunt::FEET + Vec2::new(0.0, 20.0), quads);
    }
    arms.paint_aim(quads);
    monsters::paint_pointer(app, fight, &placed, quads);
    paint_flash(app, visible, quads);
}

pub(super) fn is_within(at: Vec2, area: Rect<f32>, margin: f32) -> bool {
    area.inflate(margin, margin).contains(Vector2::new(at.x, at.y))
}

fn paint_drops(app: &App, hunt: &Hunt, visible: Rect<f32>, between: f32, quads: &mut Vec<Quad>) {
    let art = &app.assets.art;
    for gem in hunt.gems.iter().filter(|gem| is_within(gem.at, visible, 0.0)) {
        let looks = GEMS.into_iter().find(|&(least, _)| gem.worth >= least);
        let at = gem.previous.lerp(gem.at, between);
        quads.extend(looks.map(|(_, picture)| Quad::new(&art[picture], at)));
    }
    for pickup in hunt.pickups.iter().filter(|it| is_within(it.at, visible, 0.0)) {
        let bob = 4.0 * (3.0 * app.clock + 6.0 * noise(pickup.at.x.to_bits())).sin();
        let picture = match pickup.kind {
            PickupKind::Food => Picture::PickupFood,
            PickupKind::Lodestone => Picture::PickupLodestone,
            _ => {
                quads.push(Quad::new(&art[Picture::FxRays], pickup.at).rotate(app.clock));
                Picture::Chest
            }
        };
        quads.push(Quad::new(&art[picture], pickup.at + Vec2::new(0.0, bob)));
    }
}

fn warden_quad(app: &App, fight: &Fight, hunt: &Hunt, at: Vec2) -> Quad {
    let (art, battle) = (&app.assets.art, fight.run.battle());
    let id = battle.combat().map(|combat| &combat.kit.warden.id);
    let steps = battle.tick() as f32 / TICKS_PER_SECOND as f32 * FOOTFALLS_PER_SECOND;
    let gesture = fight.gesture.filter(|&(_, until)| app.clock < until).map(|(stance, _)| stance);
    let sprite = match (battle.outcome(), gesture, id.zip(hunt.heading)) {
        (Some(Outcome::WardenFell), ..) => art.warden(id, Stance::Down),
        (Some(_), ..) => art.warden(id, Stance::Cheer),
        (_, Some(stance), _) => art.warden(id, stance),
        (.., Some((id, _))) => art.stepping(id, steps % 2.0 < 1.0),
        _ => art.warden(id, if steps % 6.0 < 3.0 { Stance::Ready } else { Stance::Sway }),
    };
    let hop = hunt.heading.map_or(0.0, |_| 3.0 * (steps * std::f32::consts::PI).sin().abs());
    let is_blinking = hunt.grace % 12 > 7 && app.settings().flashes && battle.outcome().is_none();
    let quad = Quad::new(sprite, at - Vec2::new(0.0, hop)).scale(WARDEN_SCALE);
    let wash = if is_blinking { Wash::Flash } else { Wash::None };
    Quad { wash, ..quad.stretch(if hunt.faces_left { -1.0 } else { 1.0 }, 1.0) }
}
