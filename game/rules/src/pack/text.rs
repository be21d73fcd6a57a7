use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An author's words. They are shown as they are, and are never a pattern or a key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a text, or one for each language, as in {\"en\": \"Snow\"}")]
pub enum Text {
    ForAll(String),
    /// By the language's tag.
    ByLanguage(BTreeMap<String, String>),
}

impl Text {
    /// In the language of this tag, else in English, else in any.
    pub fn get(&self, tag: &str) -> &str {
        let texts = match self {
            Self::ForAll(text) => return text,
            Self::ByLanguage(texts) => texts,
        };
        let language = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
        let near = |tag| texts.iter().find(|it| language(it.0) == language(tag)).map(|it| it.1);
        let found = texts.get(tag).or_else(|| near(tag)).or_else(|| near("en"));
        found.or(texts.values().next()).map_or("", String::as_str)
    }

    /// Words for everyone count as English once another language is added. No words remove one.
    pub fn set(&mut self, tag: &str, words: &str) {
        let mut texts = match self.clone() {
            Self::ForAll(text) => BTreeMap::from([("en".to_owned(), text)]),
            Self::ByLanguage(texts) => texts,
        };
        texts.insert(tag.into(), words.trim().into());
        texts.retain(|_, it| !it.is_empty());
        *self = match texts.get("en") {
            Some(only) if texts.len() == 1 => Self::ForAll(only.clone()),
            _ => Self::ByLanguage(texts),
        };
    }

    pub fn all(&self) -> Vec<&str> {
        match self {
            Self::ForAll(text) => vec![text],
            Self::ByLanguage(texts) => texts.values().map(String::as_str).collect(),
        }
    }

    pub(super) fn check(&self, longest: usize) -> Result<(), String> {
        const MAX_LANGUAGES: usize = 32;
        let all = self.all();
        let fits = |it: &&str| !it.trim().is_empty() && it.chars().count() <= longest;
        match () {
            _ if all.len() > MAX_LANGUAGES => {
                Err(format!("the limit is {MAX_LANGUAGES} languages"))
            }
            _ if all.is_empty() || !all.iter().all(fits) => {
                Err(format!("it must have from 1 to {longest} characters"))
            }
            _ if all.iter().any(|it| it.contains(char::is_control)) => {
                Err("it must be one line, without control characters".into())
            }
            _ => Ok(()),
        }
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::ForAll(text.trim().into())
    }
}
