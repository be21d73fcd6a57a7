//! Things on their way from one place in the Grove to another. None of it reaches the rules.

use crate::{render::Quad, services::assets::Sprite, sessions::GroveSession};
use castle_rules::{Vec2, grove::VillagerId};
use fyrox::core::color::Color;

/// Beyond this, new ones are dropped: nobody could follow them.
const MOST: usize = 80;
/// Field units a second.
const HOP_SPEED: f32 = 420.0;

#[derive(Clone, Copy)]
pub enum Anchor {
    Point(Vec2),
    /// Wherever that one is by then.
    Villager(VillagerId),
}

impl From<Vec2> for Anchor {
    fn from(point: Vec2) -> Self {
        Self::Point(point)
    }
}

#[derive(Clone)]
pub struct FlyingSprite {
    /// At its start.
    quad: Quad,
    to: Anchor,
    /// Whether it goes in an arc and lands, or straight and fades.
    is_hop: bool,
    /// Negative while it waits.
    age: f32,
    seconds: f32,
}

#[derive(Default)]
pub struct FlyingSprites(Vec<FlyingSprite>);

impl FlyingSprite {
    pub fn hop(sprite: &Sprite, from: Vec2, to: impl Into<Anchor>) -> Self {
        let to = to.into();
        let seconds = match to {
            Anchor::Point(to) => 0.6 + from.distance(to) / HOP_SPEED,
            Anchor::Villager(_) => 1.8,
        };
        Self { quad: Quad::new(sprite, from), to, is_hop: true, age: 0.0, seconds }
    }

    pub fn drift(sprite: &Sprite, from: Vec2, to: Vec2, seconds: f32) -> Self {
        Self { is_hop: false, seconds, ..Self::hop(sprite, from, to) }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { age: self.age - seconds, ..self }
    }

    pub fn side(self, side: f32) -> Self {
        Self { quad: self.quad.sized(side, side), ..self }
    }

    pub fn mirrored(self) -> Self {
        Self { quad: self.quad.stretch(-1.0, 1.0), ..self }
    }

    pub fn dulled(self) -> Self {
        Self { quad: self.quad.color(Color::opaque(130, 120, 120)), ..self }
    }

    fn quad(&self, session: &GroveSession) -> Option<Quad> {
        let to = match self.to {
            Anchor::Point(point) => point,
            Anchor::Villager(id) => {
                session.feet_of(session.grove.villager(id)?) - Vec2::new(0.0, 40.0)
            }
        };
        let (from, share) = (self.quad.centre, self.age / self.seconds);
        let height = (50.0 + 0.2 * from.distance(to)).min(170.0) * 4.0 * share * (1.0 - share);
        let (height, opacity) =
            if self.is_hop { (height, 1.0) } else { (0.0, 4.0 * (1.0 - share)) };
        let centre = from.lerp(to, share) - Vec2::new(0.0, height);
        Some(Quad { centre, ..self.quad.clone() }.opacity(opacity))
    }
}

impl FlyingSprites {
    pub fn launch(&mut self, flight: FlyingSprite) {
        if self.0.len() < MOST {
            self.0.push(flight);
        }
    }

    pub fn advance(&mut self, dt: f32) {
        for flight in &mut self.0 {
            flight.age += dt;
        }
        self.0.retain(|flight| flight.age < flight.seconds);
    }

    pub fn paint(&self, session: &GroveSession, quads: &mut Vec<Quad>) {
        quads.extend(self.0.iter().filter(|it| it.age >= 0.0).filter_map(|it| it.quad(session)));
    }
}
