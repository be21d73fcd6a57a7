//! The engine outlines all of a font's letters as it loads it, which for 2,350 Hangul syllables takes
//! 22 MB. This keeps the outlines of the spoken language's syllables, and of any other once it is shown.

use crate::services::assets::Locale;
use fyrox::{
    graph::SceneGraph,
    gui::{UserInterface, font::Font, text::Text},
};
use std::{collections::BTreeSet, ops::RangeInclusive};
use ttf_parser::{Face, Tag, loca};

const HANGUL: RangeInclusive<char> = '가'..='힣';

#[derive(Default)]
pub struct Syllables {
    /// `None` while the font is as the engine loaded it.
    outlined: Option<BTreeSet<char>>,
    /// How many letters the font had drawn, in all its sizes, when it was last looked at.
    drawn: usize,
}

impl Syllables {
    /// After the interface has been laid out. Returns whether it must be laid out again.
    pub fn update(&mut self, ui: &mut UserInterface, locale: &Locale, file: &[u8]) -> bool {
        let drawn = locale.font.data_ref().atlases.values().map(|it| it.char_map.len()).sum();
        if std::mem::replace(&mut self.drawn, drawn) == drawn {
            return false;
        }
        let font = locale.font.data_ref();
        let shown = font.atlases.values().flat_map(|it| it.char_map.keys().copied());
        let shown = BTreeSet::from_iter(shown.filter(|it| HANGUL.contains(it)));
        drop(font);
        if self.outlined.as_ref().is_some_and(|it| it.is_superset(&shown)) {
            return false;
        }
        let outlined = self.outlined.get_or_insert_default();
        outlined.extend(shown.iter().chain(&locale.letters));
        let lean = font_with_only(outlined, file)
            .and_then(|it| Font::from_memory(it, 0, Default::default(), Vec::new()).ok());
        let Some(Font { inner, .. }) = lean else { return false };
        locale.common_font.data_ref().inner = inner;
        for font in [&locale.font, &locale.common_font] {
            font.data_ref().atlases.clear();
        }
        for text in ui.linear_iter_mut().filter(|it| it.cast::<Text>().is_some()) {
            text.invalidate_layout();
        }
        true
    }
}

/// The font file with every other syllable left empty. `None` if it is not TrueType.
pub fn font_with_only(kept: &BTreeSet<char>, file: &[u8]) -> Option<Vec<u8>> {
    let face = Face::parse(file, 0).ok()?;
    let table = |name| face.raw_face().table(Tag::from_bytes(name));
    let format = face.tables().head.index_to_location_format;
    let places = loca::Table::parse(face.tables().maxp.number_of_glyphs, format, table(b"loca")?)?;
    let outlines = table(b"glyf")?.as_ptr().addr() - file.as_ptr().addr();
    let mut lean = file.to_vec();
    let unwanted = HANGUL.filter(|it| !kept.contains(it)).filter_map(|it| face.glyph_index(it));
    for place in unwanted.filter_map(|it| places.glyph_range(it)) {
        lean.get_mut(outlines..)?.get_mut(place)?.fill(0);
    }
    Some(lean)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_other_syllables_lose_their_outlines_and_all_keep_their_widths() {
        let whole = include_bytes!("../../../data/font/castle-round.ttf");
        let lean = font_with_only(&['성'].into(), whole).unwrap();
        let [whole, lean] = [&whole[..], &lean].map(|file| {
            let font = Font::from_memory(file, 0, Default::default(), Vec::new()).unwrap();
            ['성', 'A', '벽'].map(|it| font.inner.as_ref().unwrap().rasterize(it, 20.0))
        });
        assert_eq!(whole[..2], lean[..2]);
        assert!(lean[2].1.is_empty() && !whole[2].1.is_empty());
        assert_eq!(lean[2].0.advance_width, whole[2].0.advance_width);
    }
}
