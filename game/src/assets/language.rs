//! The languages that the game speaks.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use serde::{Deserialize, Serialize};
use strum::VariantNames as _;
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
pub enum Language {
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "ko")]
    #[strum(serialize = "ko")]
    Korean,
}

impl Language {
    /// The best match for these tags, such as `ko-KR`, of which the first is wanted most.
    pub fn negotiate(tags: impl IntoIterator<Item: AsRef<str>>) -> Option<Self> {
        let tags = Vec::from_iter(tags.into_iter().map(|tag| tag.as_ref().trim().to_owned()));
        let (wanted, spoken) = (
            convert_vec_str_to_langids_lossy(&tags),
            convert_vec_str_to_langids_lossy(Self::VARIANTS),
        );
        let wanted = Vec::from_iter(wanted.into_iter().filter(|tag| !tag.language.is_empty()));
        let found = negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Lookup);
        found.first()?.to_string().parse().ok()
    }

    pub(crate) fn of_system() -> Self {
        Self::negotiate(sys_locale::get_locales()).unwrap_or(Self::English)
    }

    /// Its Fluent file, relative to the data folder.
    pub fn file(self) -> String {
        format!("locales/{self}.ftl")
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn a_tag_matches_by_its_language_and_not_by_its_first_letters() {
        for (tags, expected) in [
            (&["ko-KR"][..], Some(Korean)),
            (&["KO_kr"], Some(Korean)),
            (&["en-GB", "ko"], Some(English)),
            (&["fr", "ko-Hang-KR", "en"], Some(Korean)),
            (&["kok-IN"], None),
            (&["fr", "", "C", "<b>", "und"], None),
        ] {
            assert_eq!(Language::negotiate(tags), expected, "{tags:?}");
        }
    }
}
