//! Range checks for the numbers in a source.

use std::{fmt::Display, ops::RangeInclusive};

use anyhow::{Result, ensure};

pub const GAIN_DB: RangeInclusive<f32> = -40.0..=12.0;
pub const REVERB: RangeInclusive<f32> = 0.0..=1.0;

pub fn check<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<()> {
    ensure!(
        range.contains(&value),
        "{name} is {value}, but must be from {} to {}",
        range.start(),
        range.end()
    );
    Ok(())
}
