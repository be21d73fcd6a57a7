//! How a pack names a picture or a tune.

use crate::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A picture or a tune in the pack, such as `pictures/snow.png`. It cannot lead out of the pack.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct OwnFile(String);

impl OwnFile {
    pub const PICTURES: &str = "pictures";
    pub const MUSIC: &str = "music";

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_picture(&self) -> bool {
        self.0.starts_with(Self::PICTURES)
    }
}

impl TryFrom<String> for OwnFile {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let path = text.replace('\\', "/");
        let (folder, name) = path.split_once('/').unwrap_or_default();
        let (stem, ending) = name.rsplit_once('.').unwrap_or_default();
        let is_plain = (1..=80).contains(&stem.chars().count())
            && !stem.starts_with('.')
            && !stem.contains(|c: char| c.is_control() || "/:*?\"<>|".contains(c));
        match (folder, ending.to_lowercase().as_str()) {
            (Self::PICTURES, "png" | "jpg" | "jpeg") | (Self::MUSIC, "ogg") if is_plain => {
                Ok(Self(path))
            }
            _ => Err(format!(
                "{text:.80?} is no file of a pack: those are pictures/NAME.png, pictures/NAME.jpg \
                 and music/NAME.ogg"
            )),
        }
    }
}

impl fmt::Display for OwnFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of the game's by its id, or a file of the pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub enum Media {
    Game(Id),
    Own(OwnFile),
}

impl Media {
    pub fn own(&self) -> Option<&OwnFile> {
        match self {
            Self::Game(_) => None,
            Self::Own(file) => Some(file),
        }
    }
}

impl TryFrom<String> for Media {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.contains(['.', '/']) {
            true => text.try_into().map(Self::Own),
            false => text.try_into().map(Self::Game),
        }
    }
}

impl From<Media> for String {
    fn from(media: Media) -> Self {
        match media {
            Media::Game(id) => id.to_string(),
            Media::Own(file) => file.0,
        }
    }
}
