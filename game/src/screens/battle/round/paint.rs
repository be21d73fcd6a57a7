use crate::{
    context::Context,
    navigation::Painting,
    render::Quad,
    screens::battle::paint::{
        ArsenalPainter, PointerArt, paint_bodies, paint_health, paint_marks, paint_pointer,
        place_monsters,
    },
    services::assets::{Art, Stance},
    sessions::BattleSession,
};
use castle_rules::{Vec2, WardenId};
use strum::IntoEnumIterator;

/// The scene, with the chosen warden on its wall.
pub fn paint_stage(
    session: &BattleSession,
    trails: &[Quad],
    painting: &mut Painting,
    ctx: &Context,
) {
    painting.scene(trails);
    let Some(warden) = session.combat().map(|combat| &combat.kit.warden.id) else { return };
    for quad in &mut painting.quads[painting.still..] {
        dress_as(warden, &ctx.assets.art, quad);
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
    let placed = place_monsters(session, between);
    let arsenal = session.combat().map(|combat| ArsenalPainter {
        ctx,
        session,
        combat,
        between,
        warden: combat.warden.at,
    });
    if let Some(arsenal) = &arsenal {
        arsenal.paint_patches(0.8, quads);
        arsenal.paint_weapons(lifted, quads);
        arsenal.paint_allies(quads);
        arsenal.paint_escort(SOUL, 1.0, quads);
    }
    paint_bodies(ctx, session, &placed, Vec::new(), between, quads);
    if let Some(arsenal) = &arsenal {
        arsenal.paint_air(quads);
    }
    paint_health(ctx, session, &placed, quads);
    session.effects.paint(&ctx.assets.art, quads);
    if let Some(arsenal) = &arsenal {
        paint_marks(ctx, session.style, arsenal.combat, &placed, quads);
        arsenal.paint_aim(quads);
    }
    paint_pointer(ctx, session, pointer, &placed, quads);
    painting.jolt(&session.effects, ctx);
}
