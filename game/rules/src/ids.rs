use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr, sync::Arc};

/// A name that is safe as a file name and as part of a Fluent key.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "String", into = "String")]
#[schemars(extend("pattern" = "^[a-z][a-z0-9-]{0,39}$"))]
pub struct Id(Arc<str>);

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.as_str().into()
    }
}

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
            return Ok(Self(text.into()));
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
        #[derive(JsonSchema)]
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
    /// Tells a level pack from all others, and stays the same when it is updated.
    PackId
}
typed_id! {
    /// Names a monster's picture and its string.
    SpeciesId
}
typed_id! {
    /// Names what a stage's feature does, and its strings.
    FeatureId
}
typed_id! {
    /// Names a card's picture and strings.
    CardId
}
typed_id! {
    /// Names the picture and strings of a weapon or of its evolution.
    WeaponId
}
typed_id! {
    /// Names the strings of one of the two roles that a weapon forks into.
    RoleId
}
typed_id! {
    /// Names the pictures and the string of something that is added to the castle.
    WorkId
}
typed_id! {
    /// Names the pictures and strings of a place on a hunting ground.
    LandmarkId
}
typed_id! {
    /// Names the picture and strings of a hunting ground's event.
    EventId
}
typed_id! {
    /// Names a passive's picture and strings.
    PassiveId
}
typed_id! {
    /// Names a soul's pictures and strings.
    SoulId
}
typed_id! {
    /// Names a warden's pictures and strings.
    WardenId
}

typed_id! {
    /// Names a relic's picture and strings.
    RelicId
}
typed_id! {
    /// Names the picture and strings of a consumable, a material or a key.
    ItemId
}
typed_id! {
    /// Names one of the bonuses that gear can have.
    AffixId
}
typed_id! {
    /// Names a set's strings, and the pictures and names of its pieces.
    SetId
}
typed_id! {
    /// Names a curse's picture and strings.
    CurseId
}
typed_id! {
    /// Names the picture and strings of one of the shrine's upgrades.
    BlessingId
}
typed_id! {
    /// Names an achievement's string.
    AchievementId
}

typed_id! {
    /// Names a set of villager gear, its material, and their pictures and strings.
    SuitId
}

/// The name of a sprite. It is an [`Id`] that is `Copy`, so that events can carry it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Id", into = "Id")]
pub struct Look([u8; Id::MAX_LENGTH]);

impl Look {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl From<Id> for Look {
    fn from(id: Id) -> Self {
        let mut bytes = [0; Id::MAX_LENGTH];
        bytes[..id.0.len()].copy_from_slice(id.0.as_bytes());
        Self(bytes)
    }
}

impl From<Look> for Id {
    fn from(look: Look) -> Self {
        Self(look.as_str().into())
    }
}

impl fmt::Debug for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// A round as players write it, `3-5`. Both numbers start at 1.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "String", into = "String")]
#[schemars(extend("pattern" = "^[0-9]+-[0-9]+$"))]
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
