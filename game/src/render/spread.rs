//! The rules' field is square, and windows are not. So a stage's places are drawn farther apart in a
//! wide window and closer together in a narrow one, while the things at them keep their shape.

use super::quad::Quad;
use castle_rules::{FIELD_SIZE, Vec2};

const MIDDLE: f32 = FIELD_SIZE / 2.0;

/// What distances from the middle of the field are multiplied by, from side to side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread(pub f32);

impl Default for Spread {
    fn default() -> Self {
        Self::NONE
    }
}

impl Spread {
    pub const NONE: Self = Self(1.0);
    /// The narrowest and the widest, for a scene that must stay as it was laid out.
    pub const FIXED: [Self; 2] = [Self::NONE; 2];

    /// From the field to the canvas.
    pub fn apply(self, place: Vec2) -> Vec2 {
        Vec2::new(place.x + (place.x - MIDDLE) * (self.0 - 1.0), place.y)
    }

    pub fn undo(self, drawn: Vec2) -> Vec2 {
        Self(1.0 / self.0).apply(drawn)
    }

    /// How far apart two places of the field are drawn.
    pub fn distance(self, a: Vec2, b: Vec2) -> f32 {
        self.apply(a).distance(self.apply(b))
    }

    /// For what lies on the ground or marks an area, and so must cover the same places.
    pub fn stretch(self, quad: Quad) -> Quad {
        let widen = |edge: Vec2| Vec2::new(edge.x * self.0, edge.y);
        Quad {
            centre: self.apply(quad.centre),
            across: widen(quad.across),
            down: widen(quad.down),
            ..quad
        }
    }

    /// Monsters grow into the room that a wide field gives them.
    pub fn figure_scale(self) -> f32 {
        self.0.max(1.0).sqrt()
    }
}
