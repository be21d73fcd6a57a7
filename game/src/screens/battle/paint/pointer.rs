use super::monsters::Placed;
use crate::{context::Context, render::Quad, services::assets::Picture, sessions::BattleSession};
use castle_rules::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerArt {
    Nothing,
    Reticle,
    /// It shows a new player what to do.
    Hand,
}

pub fn paint_pointer(
    ctx: &Context,
    session: &BattleSession,
    pointer: PointerArt,
    placed: &[Placed],
    quads: &mut Vec<Quad>,
) {
    if pointer == PointerArt::Reticle {
        paint_reticle(ctx, session, placed, quads);
    } else if let (PointerArt::Hand, Some(nearest)) = (pointer, placed.last()) {
        let beside = Vec2::new(30.0, 62.0 + 7.0 * (ctx.clock * 7.0).sin());
        quads.push(Quad::new(&ctx.assets.art[Picture::Hand], nearest.centre() + beside));
    }
}

fn paint_reticle(ctx: &Context, session: &BattleSession, placed: &[Placed], quads: &mut Vec<Quad>) {
    const IDLE_SIDE: f32 = 70.0;
    let (reticle, spread) = (&session.reticle, session.crowd.spread);
    let (centre, side) = match placed.iter().find(|it| Some(it.monster.id) == reticle.target) {
        Some(it) => (it.centre(), 2.0 * it.radius + 50.0),
        None => (spread.apply(reticle.at), IDLE_SIDE),
    };
    let lag = Vec2::new(reticle.lag.x * spread.0, reticle.lag.y);
    let ring = Quad::new(&ctx.assets.art[Picture::FxReticle], centre + lag);
    quads.push(ring.sized(side, side).rotate(ctx.clock * 0.9));
}
