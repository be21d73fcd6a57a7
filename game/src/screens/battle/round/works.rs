//! The towers, banners and defenders that the campaign has added to the wall.

use crate::{
    context::Context,
    render::{Quad, Spread, noise},
    services::assets::ContentKey,
};
use castle_rules::{Battle, Vec2};

/// Nothing stands this near the warden or the soul, whom it would crowd.
const ELBOW_ROOM: Vec2 = Vec2::new(105.0, 70.0);
/// From the warden to the middle between the two.
const TO_SOUL: f32 = 44.0;

/// They are busier while a monster is near the gate.
pub fn paint_works(battle: &Battle, spread: Spread, ctx: &Context, quads: &mut Vec<Quad>) {
    const NEAR: f32 = 300.0;
    let gate = spread.apply(battle.layout().gate.into());
    let warden = battle.layout().warden.map(|it| spread.apply(it.into()) + Vec2::new(TO_SOUL, 0.0));
    let is_alarmed = battle.monsters().iter().any(|it| battle.distance_to_go(it) < NEAR);
    let (art, pace) = (&ctx.assets.art, if is_alarmed { 3.0 } else { 0.8 });
    for (work, place) in ctx.player.outfit().castle(&ctx.assets.game_content).zip(1..) {
        let key = ContentKey::Work(&work.id);
        for (side, twin) in [(-1.0, 0), (1.0, 1)] {
            let is_busy = (pace * ctx.clock + noise(2 * place + twin)).fract() < 0.35;
            let sprite = if is_busy { art.variant(key, "busy") } else { art.of(key) };
            let at = gate
                + Vec2::new(
                    side * work.at.0.get() as f32,
                    work.at.1.get() as f32 - sprite.size.y / 2.0,
                );
            let crowds = |warden: Vec2| {
                (at.x - warden.x).abs() < ELBOW_ROOM.x && (at.y - warden.y).abs() < ELBOW_ROOM.y
            };
            if !warden.is_some_and(crowds) {
                quads.push(Quad::new(sprite, at).stretch(-side, 1.0));
            }
        }
    }
}
