//! The game speaks each language that has a file in `locales/`.

use castle_rules::Problem;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, ResourceLoader},
        state::LoadError,
    },
    core::{Uuid, uuid},
};
use serde::{Deserialize, Serialize};
use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
};
use unic_langid::LanguageIdentifier;

/// A language tag, such as `en` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(pub(super) LanguageIdentifier);

impl Language {
    pub const FOLDER: &str = "locales";
    pub const EXTENSION: &str = "ftl";

    /// The best of `spoken` for someone who wants these, the first most.
    pub fn negotiate<'a>(
        wanted: &[Self],
        spoken: impl IntoIterator<Item = &'a Self>,
    ) -> Option<Self> {
        let spoken = Vec::from_iter(spoken.into_iter().map(|it| &it.0));
        let wanted = Vec::from_iter(wanted.iter().map(|it| &it.0));
        let found = negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Lookup);
        found.first().map(|&&it| Self(it.clone()))
    }

    /// What to try when the player's own choice is not spoken: the system's, and then English.
    pub fn fallbacks() -> impl Iterator<Item = Self> {
        sys_locale::get_locales().chain(["en".into()]).filter_map(|tag| tag.parse().ok())
    }

    /// Of a file in the folder of languages. `None` for another kind of file.
    pub fn of_file(file: &Path) -> Option<Result<Self, Problem>> {
        let tag = file.file_name()?.to_str()?.strip_suffix(".ftl")?;
        let refuse = |cause| Problem::new(format!("{}/{tag}.ftl", Self::FOLDER), cause);
        Some(match tag.parse::<Self>() {
            Ok(language) if language.to_string() == tag => Ok(language),
            Ok(language) => Err(refuse(format!("name it {language}.ftl"))),
            Err(_) => {
                Err(refuse("name it after its language's tag, as in fr.ftl or pt-BR.ftl".into()))
            }
        })
    }

    /// Its Fluent file, relative to the data folder.
    pub fn file(&self) -> String {
        format!("{}/{self}.{}", Self::FOLDER, Self::EXTENSION)
    }

    /// For letters that the game's own font lacks. There need not be one.
    pub fn font_file(&self) -> String {
        format!("font/{self}.ttf")
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let parsed = tag.trim().parse::<LanguageIdentifier>().ok();
        let known = parsed
            .filter(|it| (2..=3).contains(&it.language.as_str().len()) && !it.language.is_empty());
        known.map(Self).ok_or_else(|| "it is no language tag, such as en or pt-BR".into())
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        tag.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.to_string()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Gets `.ftl` files into the engine's registry, which is the only list of files that a web site has.
pub struct LanguageLister;

impl ResourceLoader for LanguageLister {
    fn extensions(&self) -> &[&str] {
        &[Language::EXTENSION]
    }

    fn data_type_uuid(&self) -> Uuid {
        uuid!("6f0d3b58-2a47-4c91-8e15-b7c9a4d2e630")
    }

    fn load(&self, _: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async { Err(LoadError::new("it holds strings: open it in a text editor")) })
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn a_tag_matches_by_its_language_and_not_by_its_first_letters() {
        let parse = |tags: &[&str]| {
            Vec::from_iter(tags.iter().filter_map(|it| it.parse::<Language>().ok()))
        };
        let spoken = parse(&["en", "ko", "pt-BR"]);
        for (tags, expected) in [
            (&["ko-KR"][..], Some("ko")),
            (&["KO_kr"], Some("ko")),
            (&["en-GB", "ko"], Some("en")),
            (&["fr", "ko-Hang-KR", "en"], Some("ko")),
            (&["pt"], Some("pt-BR")),
            (&["kok-IN"], None),
            (&["fr", "", "C", "<b>", "und"], None),
        ] {
            let found = Language::negotiate(&parse(tags), &spoken).map(String::from);
            assert_eq!(found.as_deref(), expected, "{tags:?}");
        }
    }
}
