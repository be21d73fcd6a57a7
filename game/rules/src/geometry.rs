//! Field coordinates: x to the right, y down, the castle at the bottom.
//!
//! Only `+ - * /`, `sqrt` and the `libm` crate are used, which are the same on every target.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// The field is a square of this many units on every screen.
pub const FIELD_SIZE: f32 = 1000.0;

/// A whole-numbered position, as layouts and commands store it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point(pub i16, pub i16);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl Vec2 {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub fn lerp(self, other: Self, t: f32) -> Self {
        self + (other - self) * t
    }

    /// One unit long. Radians turn clockwise from the right.
    pub fn from_angle(radians: f32) -> Self {
        Self::new(libm::cosf(radians), libm::sinf(radians))
    }

    pub fn angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    /// Moved towards `goal` by `step`, and no farther than that.
    pub(crate) fn towards(self, goal: Self, step: f32) -> Self {
        let distance = self.distance(goal);
        if distance <= step { goal } else { self.lerp(goal, step / distance) }
    }

    /// The nearest point that is `margin` or more inside the field.
    pub(crate) fn inside_field(self, margin: f32) -> Self {
        let clamp = |axis: f32| axis.clamp(margin, FIELD_SIZE - margin);
        Self::new(clamp(self.x), clamp(self.y))
    }

    pub fn rounded(self) -> Point {
        Point(self.x.round() as i16, self.y.round() as i16)
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        Self::new(point.0.into(), point.1.into())
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
