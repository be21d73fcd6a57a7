use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{
    borrow::Cow,
    fmt,
    ops::{Add, AddAssign, Mul, Sub, SubAssign},
};

/// HP, damage and stats, in thousandths: ten hits of 0.1 make exactly 1 on every target.
/// Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixed(i64);

impl Fixed {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(Self::SCALE);
    const SCALE: i64 = 1000;
    /// How far from zero a file's number may be.
    const FILE_LIMIT: f64 = 10_000.0;

    /// The nearest thousandth.
    pub fn new(value: f64) -> Self {
        Self((value * Self::SCALE as f64).round() as i64)
    }

    pub fn as_f32(self) -> f32 {
        f64::from(self) as f32
    }

    /// Rounded down; 0 if negative.
    pub fn floor(self) -> u32 {
        (self.0 / Self::SCALE).clamp(0, u32::MAX.into()) as u32
    }

    /// Rounded up; 0 if negative.
    pub fn ceil(self) -> u32 {
        (self + Self(Self::SCALE - 1)).floor()
    }

    /// Takes as much of `wanted` as there is, and returns what it took.
    pub(crate) fn take(&mut self, wanted: Self) -> Self {
        let taken = wanted.min(*self);
        *self -= taken;
        taken
    }

    pub(crate) fn bits(self) -> u32 {
        self.0 as u32
    }
}

impl From<u32> for Fixed {
    fn from(whole: u32) -> Self {
        Self(i64::from(whole) * Self::SCALE)
    }
}

impl From<Fixed> for f64 {
    fn from(fixed: Fixed) -> Self {
        fixed.0 as f64 / Fixed::SCALE as f64
    }
}

impl TryFrom<f64> for Fixed {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if value.abs() <= Self::FILE_LIMIT {
            return Ok(Self::new(value));
        }
        Err(format!("{value} is not a number from -{0} to {0}", Self::FILE_LIMIT))
    }
}

/// A file that people read has a decimal within limits. A snapshot has any value, exactly.
impl Serialize for Fixed {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() {
            to.serialize_f64((*self).into())
        } else {
            to.serialize_i64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Fixed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match from.is_human_readable() {
            true => f64::deserialize(from)?.try_into().map_err(D::Error::custom),
            false => i64::deserialize(from).map(Self),
        }
    }
}

impl JsonSchema for Fixed {
    fn schema_name() -> Cow<'static, str> {
        "Decimal".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "number", "minimum": -Self::FILE_LIMIT, "maximum": Self::FILE_LIMIT})
    }
}

impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Add for Fixed {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Fixed {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul for Fixed {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0.saturating_mul(other.0).saturating_div(Self::SCALE))
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fixed {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
