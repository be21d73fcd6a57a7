use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A name that is safe as a file name and as part of a Fluent key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl Id {
    const MAX_LENGTH: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        if text.starts_with(|c: char| c.is_ascii_lowercase())
            && text.len() <= Self::MAX_LENGTH
            && text.chars().all(allowed)
        {
            return Ok(Self(text));
        }
        Err(format!(
            "`{text:.60}` is not an id: use up to {} lower-case letters a-z, digits and hyphens, \
             starting with a letter",
            Self::MAX_LENGTH
        ))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

macro_rules! typed_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(Id);

        impl $name {
            pub fn as_str(&self) -> &str {
                self.0.as_str()
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                Id::try_from(text.to_owned()).map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

typed_id! {
    /// Names a stage's scene, map and strings, and its progress in a profile.
    StageId
}
typed_id! {
    /// Names a monster's picture and its string.
    SpeciesId
}

/// A round as players write it, `3-5`. Both numbers start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoundId {
    pub stage: u32,
    pub round: u32,
}

impl RoundId {
    pub const FIRST: Self = Self::new(1, 1);

    pub const fn new(stage: u32, round: u32) -> Self {
        Self { stage, round }
    }
}

impl FromStr for RoundId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |part: &str| part.trim().parse().ok().filter(|&n| n > 0);
        text.split_once('-')
            .and_then(|(stage, round)| Some(Self::new(number(stage)?, number(round)?)))
            .ok_or_else(|| format!("`{text:.60}` is not a round: write stage-round, such as 3-5"))
    }
}

impl TryFrom<String> for RoundId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<RoundId> for String {
    fn from(id: RoundId) -> Self {
        id.to_string()
    }
}

impl fmt::Display for RoundId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.stage, self.round)
    }
}
