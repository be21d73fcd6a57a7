//! Numbers that carry their range in their type, so a bad one is refused at its line in the file.

use crate::Fixed;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{borrow::Cow, fmt, str::FromStr};

/// A whole number from `MIN` to `MAX`. A file may spell it `2` or `2.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Whole<const MIN: u32, const MAX: u32>(u32);

/// A number from `MIN_HUNDREDTHS / 100` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Real<const MIN_HUNDREDTHS: u32, const MAX: u32>(f64);

impl<const MIN: u32, const MAX: u32> Whole<MIN, MAX> {
    pub(crate) const MOST: u32 = MAX;

    /// The nearest number in range.
    pub fn clamped(value: u32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

impl<const MIN: u32, const MAX: u32> Default for Whole<MIN, MAX> {
    fn default() -> Self {
        Self(MIN)
    }
}

impl<const MIN_HUNDREDTHS: u32, const MAX: u32> Real<MIN_HUNDREDTHS, MAX> {
    /// To the thousandth, so that a file holds it exactly.
    pub(crate) fn clamped(value: f64) -> Self {
        let least = f64::from(MIN_HUNDREDTHS) / 100.0;
        Self(f64::from(crate::Fixed::new(value)).clamp(least, MAX.into()))
    }

    pub fn get(self) -> f64 {
        self.0
    }

    pub(crate) fn as_f32(self) -> f32 {
        self.0 as f32
    }

    pub(crate) fn fixed(self) -> Fixed {
        Fixed::new(self.0)
    }

    /// As many seconds, in ticks.
    pub(crate) fn ticks(self) -> u32 {
        crate::ticks(self.0)
    }

    /// The usual default of a factor.
    pub(crate) fn one() -> Self {
        Self(1.0)
    }
}

impl<const MIN_HUNDREDTHS: u32, const MAX: u32> Default for Real<MIN_HUNDREDTHS, MAX> {
    fn default() -> Self {
        Self(f64::from(MIN_HUNDREDTHS) / 100.0)
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<f64> for Whole<MIN, MAX> {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if value.fract() == 0.0 && (f64::from(MIN)..=f64::from(MAX)).contains(&value) {
            Ok(Self(value as u32))
        } else {
            Err(format!("{value} is not a whole number from {MIN} to {MAX}"))
        }
    }
}

impl<const MIN_HUNDREDTHS: u32, const MAX: u32> TryFrom<f64> for Real<MIN_HUNDREDTHS, MAX> {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        let min = f64::from(MIN_HUNDREDTHS) / 100.0;
        if (min..=f64::from(MAX)).contains(&value) {
            Ok(Self(value))
        } else {
            Err(format!("{value} is not a number from {min} to {MAX}"))
        }
    }
}

impl<const MIN_HUNDREDTHS: u32, const MAX: u32> Serialize for Real<MIN_HUNDREDTHS, MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_u32(self.0 as u32)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

macro_rules! read_through_f64 {
    ($number:ident, $json_type:literal, $min_scale:literal) => {
        impl<const MIN: u32, const MAX: u32> JsonSchema for $number<MIN, MAX> {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                format!("{}-{MIN}-{MAX}", $json_type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                let minimum = f64::from(MIN) / $min_scale;
                json_schema!({"type": $json_type, "minimum": minimum, "maximum": MAX})
            }
        }

        impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for $number<MIN, MAX> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = serde_json::Number::deserialize(deserializer)?;
                Self::try_from(number.as_f64().unwrap_or(f64::NAN)).map_err(de::Error::custom)
            }
        }

        impl<const MIN: u32, const MAX: u32> FromStr for $number<MIN, MAX> {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let value: f64 =
                    text.trim().parse().map_err(|_| format!("`{text}` is not a number"))?;
                value.try_into()
            }
        }

        impl<const MIN: u32, const MAX: u32> fmt::Display for $number<MIN, MAX> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

read_through_f64!(Whole, "integer", 1.0);
read_through_f64!(Real, "number", 100.0);
