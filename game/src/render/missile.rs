use super::{quad::Quad, spread::Spread};
use crate::services::assets::Art;
use castle_rules::{Missile, content::Flight};

/// `between` is the part of a tick since the last one.
pub fn missile_quad(art: &Art, missile: &Missile, spread: Spread, between: f32) -> Quad {
    let [from, to] = [missile.previous, missile.at].map(|it| spread.apply(it));
    let radius = missile.shot.radius.map(|it| it.get() as f32);
    let angle = match missile.shot.flight {
        Flight::Lob | Flight::Boomerang => missile.age as f32 * 0.2,
        // What is as wide as its hit rolls along the ground.
        _ if radius.is_some() => missile.age as f32 * 0.15,
        _ => (to - from).angle(),
    };
    let sprite = art.named(missile.shot.look.as_str());
    let scale = radius
        .map_or(missile.shot.size.map_or(0.85, |it| 0.85 * it.get() as f32), |radius| {
            2.4 * radius / sprite.size.x
        });
    Quad::new(sprite, from.lerp(to, between)).scale(scale).rotate(angle)
}
