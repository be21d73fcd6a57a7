//! A Night Hunt: the ground, what lies on it, and the warden in the middle of the crowd.

use crate::{
    context::Context,
    level::Landscape,
    navigation::Painting,
    render::{GOLD, Quad, QuadEffect, Spread, Stand, is_within, noise, paint_bar},
    screens::battle::paint::{
        ArsenalPainter, PointerArt, paint_bodies, paint_health, paint_marks, paint_pointer,
        paint_trait_marks, paint_warden, place_monsters,
    },
    scripts::WeatherScript,
    services::assets::{Art, ContentKey, Picture},
    sessions::BattleSession,
};
use castle_rules::{Hunt, PickupKind, Rank, Role, TICKS_PER_SECOND, Vec2};
use fyrox::core::math::Rect;

const WARDEN_HEIGHT: f32 = 100.0;
/// Patches pile up in a hunt, and gems lie among them.
const PATCH_OPACITY: f32 = 0.4;
/// With this many monsters in sight, the shade that sets the warden apart is at its darkest.
const THICK_CROWD: f32 = 250.0;
/// The least worth of each look of gem.
const GEMS: [(u32, Picture); 4] = [
    (60, Picture::GemHoard),
    (15, Picture::GemLarge),
    (3, Picture::GemMedium),
    (0, Picture::GemSmall),
];

/// Everything behind the HUD, back to front. `warden` is where the warden is drawn.
pub fn paint_hunt(
    session: &BattleSession,
    landscape: &Landscape,
    warden: Vec2,
    pointer: PointerArt,
    painting: &mut Painting,
    ctx: &Context,
) {
    /// So that a shake of the screen uncovers nothing.
    const MARGIN: f32 = 40.0;
    let (Some(combat), Some(hunt)) = (session.combat(), session.battle().hunt()) else { return };
    let (art, visible) = (&ctx.assets.art, ctx.viewport.visible().inflate(MARGIN, MARGIN));
    let (between, quads) =
        (session.between_ticks(painting.lag, ctx.settings()), &mut painting.quads);
    let mut props = landscape.paint(hunt, visible, quads);
    let arsenal = ArsenalPainter { ctx, session, combat, between, warden };
    let mut placed = place_monsters(session, between);
    placed.retain(|it| is_within(it.ground, visible, 2.5 * it.radius));
    // Elites, bosses and what they call up stay on top of the crowd.
    placed.sort_by_key(|it| it.monster.rank != Rank::Normal || it.monster.role != Role::Marcher);

    paint_landmarks(ctx, hunt, combat.warden.at, visible, &mut props, quads);
    arsenal.paint_patches(PATCH_OPACITY, quads);
    paint_volleys(art, hunt, quads);
    paint_drops(ctx, hunt, visible, between, quads);
    let body = Rect::new(warden.x - 10.0, warden.y - 10.0, 20.0, 20.0);
    let hides_warden =
        |(ground, quad): &mut (f32, Quad)| *ground > warden.y + Hunt::FEET.y && quad.touches(body);
    let in_front: Vec<_> = props.extract_if(.., hides_warden).collect();
    paint_bodies(ctx, session, &placed, props, quads);
    arsenal.paint_air(quads);
    paint_health(ctx, session, &placed, quads);
    session.effects.paint(art, Spread::NONE, quads);
    arsenal.paint_allies(quads);
    WeatherScript::paint_all(painting.graph, visible, warden, quads);
    paint_trait_marks(ctx, combat, &placed, Spread::NONE, quads);
    paint_marks(ctx, session.style, combat, &placed, quads);
    for it in placed.iter().filter(|it| it.monster.condition.bounty > 0) {
        quads.push(
            Quad::new(&art[Picture::GemLarge], it.ground - Vec2::new(0.0, 2.5 * it.radius))
                .scale(0.7),
        );
    }
    // Over all of that, so that the player never loses sight of the warden.
    let shade = 0.4 * (placed.len() as f32 / THICK_CROWD).min(1.0);
    quads.push(Quad::new(&art[Picture::FxShadow], warden).sized(130.0, 130.0).opacity(shade));
    quads.push(Quad::new(&art[Picture::Halo], warden + Hunt::FEET).scale(0.8));
    // The soul keeps to the warden's shoulder, where it hides no monster that matters.
    arsenal.paint_escort(Vec2::new(if hunt.faces_left { 44.0 } else { -44.0 }, -44.0), 0.5, quads);
    let stand = Stand::around(warden, WARDEN_HEIGHT).mirrored(hunt.faces_left);
    let is_blinking =
        hunt.grace % 12 > 7 && ctx.settings().flashes && session.battle().outcome().is_none();
    for quad in paint_warden(session, stand, ctx, quads).iter_mut().filter(|_| is_blinking) {
        quad.effect = QuadEffect::Flash;
    }
    quads.extend(in_front.into_iter().map(|(_, quad)| quad.opacity(0.45)));
    let health = combat.warden.hp.as_f32() / combat.warden.max_hp.as_f32();
    if health < 1.0 {
        paint_bar(art, 62.0, health, warden + Hunt::FEET + Vec2::new(0.0, 20.0), quads);
    }
    arsenal.paint_aim(quads);
    paint_pointer(ctx, session, pointer, &placed, quads);
    painting.jolt(&session.effects, ctx);
}

/// Their rings lie on the ground, and they themselves stand among the props.
fn paint_landmarks(
    ctx: &Context,
    hunt: &Hunt,
    warden: Vec2,
    visible: Rect<f32>,
    props: &mut Vec<(f32, Quad)>,
    quads: &mut Vec<Quad>,
) {
    let (art, visit) = (&ctx.assets.art, hunt.visit(warden));
    for &site in hunt.landmarks().iter().filter(|it| is_within(it.at, visible, 220.0)) {
        let landmark = &hunt.plan.ground.landmarks[site.kind];
        let (key, side) = (ContentKey::Landmark(&landmark.id), 2.0 * landmark.radius.get() as f32);
        let sprite = if hunt.is_lit(site) { art.of(key) } else { art.variant(key, "spent") };
        props.push((site.at.y, Quad::new(sprite, site.at - Vec2::new(0.0, 0.38 * sprite.size.y))));
        if hunt.is_lit(site) {
            quads.push(
                Quad::new(&art[Picture::LandmarkRing], site.at)
                    .sized(side, side)
                    .rotate(0.3 * ctx.clock),
            );
        }
        if let Some((_, progress)) = visit.filter(|(it, _)| *it == site) {
            let disc =
                Quad::new(&art[Picture::FxDisc], site.at).sized(side * progress, side * progress);
            quads.push(disc.color(GOLD).opacity(0.45));
        }
    }
    props.sort_by(|a, b| a.0.total_cmp(&b.0));
}

/// A ring for each, which fills as its arrows come.
fn paint_volleys(art: &Art, hunt: &Hunt, quads: &mut Vec<Quad>) {
    let Some(rules) = hunt.plan.ground.event.as_ref().and_then(|it| it.volleys.as_ref()) else {
        return;
    };
    let (side, warning) =
        (2.0 * rules.radius.get() as f32, rules.warning.get() as f32 * TICKS_PER_SECOND as f32);
    for volley in &hunt.volleys {
        let ring = Quad::new(&art[Picture::WarningRing], volley.at).sized(side, side);
        quads.extend([ring.clone().scale(1.0 - volley.ticks_left as f32 / warning), ring]);
    }
}

fn paint_drops(
    ctx: &Context,
    hunt: &Hunt,
    visible: Rect<f32>,
    between: f32,
    quads: &mut Vec<Quad>,
) {
    let art = &ctx.assets.art;
    for gem in hunt.gems.iter().filter(|gem| is_within(gem.at, visible, 0.0)) {
        let looks = GEMS.into_iter().find(|&(least, _)| gem.worth >= least);
        let at = gem.previous.lerp(gem.at, between);
        quads.extend(looks.map(|(_, picture)| Quad::new(&art[picture], at)));
    }
    for pickup in hunt.pickups.iter().filter(|it| is_within(it.at, visible, 0.0)) {
        let bob = 4.0 * (3.0 * ctx.clock + 6.0 * noise(pickup.at.x.to_bits())).sin();
        let picture = match pickup.kind {
            PickupKind::Food => Picture::PickupFood,
            PickupKind::Lodestone => Picture::PickupLodestone,
            _ => {
                quads.push(Quad::new(&art[Picture::FxRays], pickup.at).rotate(ctx.clock));
                Picture::Chest
            }
        };
        quads.push(Quad::new(&art[picture], pickup.at + Vec2::new(0.0, bob)));
    }
}
