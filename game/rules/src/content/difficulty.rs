//! The rules that a round is played by.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumIter, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumIter,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Difficulty {
    /// A tap deals exactly 1 and every monster just walks.
    Classic,
    /// Normal with gentler monsters, for those who want the story.
    Easy,
    /// The same monsters, with behaviours and defence, against a warden with cards and weapons.
    #[default]
    Normal,
    /// Normal with tougher monsters and better pay.
    Heroic,
    Nightmare,
}

impl Difficulty {
    /// Those with which it shares a round's relic, card and honbaek, so that Easy is no second helping.
    pub(crate) fn shares_rewards_with(self) -> &'static [Self] {
        match self {
            Self::Classic => &[],
            Self::Easy | Self::Normal => &[Self::Easy, Self::Normal],
            Self::Heroic => &[Self::Heroic],
            Self::Nightmare => &[Self::Nightmare],
        }
    }

    /// One for each helping of rewards.
    pub(crate) const REWARDED: [Self; 3] = [Self::Normal, Self::Heroic, Self::Nightmare];
    /// The one that a round must have been cleared on first.
    pub fn follows(self) -> Option<Self> {
        match self {
            Self::Classic | Self::Easy | Self::Normal => None,
            Self::Heroic => Some(Self::Normal),
            Self::Nightmare => Some(Self::Heroic),
        }
    }
}
