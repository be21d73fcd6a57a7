//! Flag values that the game and `xtask` read alike.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::{ops::RangeInclusive, str::FromStr};
use strum::VariantNames;

/// Lists an enum's names in `--help` and in the refusal of any other.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

/// In physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
}

impl WindowSize {
    pub(super) const SIDES: RangeInclusive<u32> = 240..=8192;
}

impl FromStr for WindowSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| Self::SIDES.contains(side));
        let (least, most) = Self::SIDES.into_inner();
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self { width: side(width)?, height: side(height)? }))
            .ok_or_else(|| format!("write it like 1280x720, each side from {least} to {most}"))
    }
}
