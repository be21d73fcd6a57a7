use super::storm::{paint_barricades, paint_clouds};
use crate::{
    context::Context,
    navigation::Painting,
    render::{GOLD, Quad, paint_gauge},
    screens::battle::paint::{
        ArsenalPainter, PointerArt, paint_auras, paint_bodies, paint_health, paint_marks,
        paint_pointer, paint_trait_marks, place_monsters,
    },
    services::assets::Picture,
    sessions::{BattleSession, FeatureSpot},
};
use castle_rules::{Vec2, content::FeatureStart};
use fyrox::core::color::Color;

const WAITING: Color = Color::opaque(190, 185, 190);

/// What must be tapped or read goes over the effects, so that a full battle stays clear. `lifted` is
/// the place of a weapon that is being moved.
pub fn paint_round(
    session: &BattleSession,
    pointer: PointerArt,
    lifted: Option<Vec2>,
    painting: &mut Painting,
    ctx: &Context,
) {
    /// From the warden.
    const SOUL: Vec2 = Vec2::new(88.0, -4.0);
    let (between, quads) =
        (session.between_ticks(painting.lag, ctx.settings()), &mut painting.quads);
    let (placed, spread) = (place_monsters(session, between), session.crowd.spread);
    let arsenal = session.combat().map(|combat| ArsenalPainter {
        ctx,
        session,
        combat,
        between,
        warden: spread.apply(combat.warden.at),
    });
    if let Some(arsenal) = &arsenal {
        paint_barricades(session, ctx, quads);
        arsenal.paint_fog(quads);
        paint_clouds(session, ctx, quads);
        arsenal.paint_patches(0.6, quads);
        paint_auras(ctx, arsenal.combat, &placed, spread, quads);
        arsenal.paint_weapons(lifted, quads);
        arsenal.paint_allies(quads);
        arsenal.paint_escort(SOUL, 1.0, quads);
    }
    paint_bodies(ctx, session, &placed, Vec::new(), quads);
    if let Some(arsenal) = &arsenal {
        arsenal.paint_air(quads);
    }
    paint_health(ctx, session, &placed, quads);
    session.effects.paint(&ctx.assets.art, spread, quads);
    if let Some(arsenal) = &arsenal {
        paint_feature_marks(session, ctx, quads);
        paint_trait_marks(ctx, arsenal.combat, &placed, spread, quads);
        paint_marks(ctx, session.style, arsenal.combat, &placed, quads);
        arsenal.paint_aim(quads);
    }
    paint_pointer(ctx, session, pointer, &placed, quads);
    painting.jolt(&session.effects, ctx);
}

/// A button on each that is ready, and a timer on each that will be.
fn paint_feature_marks(session: &BattleSession, ctx: &Context, quads: &mut Vec<Quad>) {
    let art = &ctx.assets.art;
    for spot in FeatureSpot::all(session.battle()).filter(|_| session.battle().tick() > 0) {
        let at = session.crowd.spread.apply(spot.mark);
        // The sign says what the gauge fills towards.
        let mut paint_wait = |sign: Picture| {
            paint_gauge(art, 46.0, spot.state.readiness(), at + Vec2::new(12.0, 22.0), GOLD, quads);
            let sign = Quad::new(&art[sign], at + Vec2::new(-22.0, 22.0));
            quads.push(sign.sized(30.0, 30.0).color(WAITING));
        };
        match spot.state.start {
            _ if spot.state.is_ready() => {
                let side = FeatureSpot::MARK_RADIUS * (1.7 + 0.1 * (5.0 * ctx.clock).sin());
                quads.push(Quad::new(&art[Picture::MarkPress], at).sized(side, side));
            }
            FeatureStart::Tap(_) => paint_wait(Picture::MarkPress),
            FeatureStart::Clock(_) if !spot.state.is_active() => paint_wait(Picture::IconClock),
            _ => {}
        }
    }
}
