//! Field coordinates: x to the right, y down, the castle at the bottom.
//!
//! Only `+ - * /`, `sqrt` and the `libm` crate are used, which are the same on every target.

use serde::{Deserialize, Serialize};
use std::{
    f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4},
    ops::{Add, Mul, Sub},
};
use strum::IntoEnumIterator;
use strum_macros::EnumIter;

/// The field is a square of this many units on every screen.
pub const FIELD_SIZE: f32 = 1000.0;

/// A whole-numbered position, as layouts and commands store it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point(pub i16, pub i16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

/// One of the eight ways that the warden walks. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    E,
    Se,
    S,
    Sw,
    W,
    Nw,
    N,
    Ne,
}

impl Heading {
    /// The nearest of the eight; `None` for no way at all.
    pub fn of(way: Vec2) -> Option<Self> {
        let eighths = (way.angle() / FRAC_PI_4).round() as i32;
        Self::iter().nth(eighths.rem_euclid(8) as usize).filter(|_| way != Vec2::default())
    }

    /// One unit long.
    pub fn direction(self) -> Vec2 {
        const SLANT: f32 = FRAC_1_SQRT_2;
        const COSINES: [f32; 8] = [1.0, SLANT, 0.0, -SLANT, -1.0, -SLANT, 0.0, SLANT];
        Vec2::new(COSINES[self as usize], COSINES[(self as usize + 6) % 8])
    }
}

impl Vec2 {
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn lerp(self, other: Self, t: f32) -> Self {
        self + (other - self) * t
    }

    /// One unit long. Radians turn clockwise from the right.
    pub(crate) fn from_angle(radians: f32) -> Self {
        Self::new(libm::cosf(radians), libm::sinf(radians))
    }

    pub fn angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    /// Moved towards `goal` by `step`, and no farther than that.
    pub fn towards(self, goal: Self, step: f32) -> Self {
        let distance = self.distance(goal);
        if distance <= step { goal } else { self.lerp(goal, step / distance) }
    }

    /// The nearest point that is `margin` or more inside the field.
    pub fn inside_field(self, margin: f32) -> Self {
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

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
