use super::{
    language::Language,
    loader::{Loader, mounted},
    strings::Strings,
};
use castle_rules::Problem;
use fyrox::gui::font::{Font, FontResource};
use std::collections::BTreeSet;

pub const FONT_FILE: &str = "font/castle-round.ttf";
/// Only in the web site, whose [`FONT_FILE`] has just the syllables of the strings.
pub const WHOLE_FONT_FILE: &str = "font/castle-round.whole";

/// All that belongs to one language.
pub struct Locale {
    pub strings: Strings,
    /// The game's font, or the language's own with that behind it.
    pub font: FontResource,
    pub common_font: FontResource,
    /// Those of its strings.
    pub letters: BTreeSet<char>,
}

impl Locale {
    pub async fn load(loader: &Loader, language: Language) -> Result<Self, Problem> {
        let (common_font, own) = (loader.resource::<Font>(FONT_FILE).await?, language.font_file());
        let mut font = common_font.clone();
        if loader.files_in("font").contains(&mounted(&own)) {
            font = loader.resource::<Font>(&own).await?;
            font.data_ref().fallbacks = vec![Some(common_font.clone())];
        }
        let bytes = loader.bytes(&language.file()).await?;
        let letters = String::from_utf8_lossy(&bytes).chars().collect();
        Ok(Self { strings: Strings::parse(language, &bytes)?, font, common_font, letters })
    }

    pub fn has_own_font(&self) -> bool {
        self.font != self.common_font
    }

    /// An author's words. A letter that the font lacks is no reason to refuse a pack.
    pub fn words(&self, text: &castle_rules::pack::Text) -> String {
        let words = text.get(&self.strings.language.to_string());
        words.chars().map(|c| if self.can_show(c) { c } else { '?' }).collect()
    }

    /// Names the first letter of these words that the font lacks.
    pub fn lacks(&self, words: &str) -> Option<String> {
        let letter = words.chars().find(|&c| c.is_control() || !self.can_show(c))?;
        Some(format!("the game's font cannot show {letter:?} (U+{:04X})", letter as u32))
    }

    pub fn can_show(&self, c: char) -> bool {
        let has_glyph =
            |font: &FontResource| font.data_ref().inner.as_ref().is_some_and(|it| it.has_glyph(c));
        has_glyph(&self.font) || has_glyph(&self.common_font)
    }
}
