//! The languages that the game speaks.

use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumIter, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
    EnumString,
    VariantNames,
)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Language {
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "ko")]
    #[strum(serialize = "ko")]
    Korean,
}

impl Language {
    pub(crate) fn of_system() -> Self {
        let korean = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ko"));
        if korean { Self::Korean } else { Self::English }
    }

    /// Its Fluent file, relative to the data folder.
    pub fn file(self) -> String {
        format!("locales/{self}.ftl")
    }
}
