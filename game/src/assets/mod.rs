//! Everything that is read from the data folder once, at the start.

mod art;
mod atlas;
mod folder;
mod loader;
mod phrase;
mod strings;

pub use art::{Art, Picture};
pub use atlas::{Atlas, Sprite};
pub use folder::read_file;
pub(crate) use folder::{DataFolder, MOUNT, read_capped};
pub use loader::{Loader, mounted};
pub(crate) use phrase::Phrase;
pub(crate) use strings::Strings;
pub use strings::{Language, stage_key};

use crate::{audio::Sounds, screens::SheetFiles};
use castle_rules::{Content, Problem};
use fyrox::{
    gui::font::{Font, FontResource},
    material::{Material, MaterialResource},
};
use strum::IntoEnumIterator;

pub const FONT_FILE: &str = "font/castle-round.ttf";
const CANVAS_MATERIAL_FILE: &str = "shaders/canvas.material";

pub(crate) struct Assets {
    pub content: Content,
    pub art: Art,
    pub sounds: Sounds,
    pub canvas_material: MaterialResource,
    strings: Vec<Strings>,
}

impl Assets {
    /// Loads and checks everything but the scenes, which are loaded when they are needed.
    pub async fn load(loader: &Loader) -> Result<(Self, SheetFiles), Vec<Problem>> {
        let content = loader.content().await?;
        let font = loader.resource::<Font>(FONT_FILE).await?;
        let canvas_material = loader.resource::<Material>(CANVAS_MATERIAL_FILE).await?;
        let shader = canvas_material.data_ref().shader().clone();
        let no_shader = |error| Problem::new(CANVAS_MATERIAL_FILE, format!("its shader: {error}"));
        shader.await.map_err(no_shader)?;
        let species: Vec<_> = content.species().collect();
        let art = Art::load(loader, &species).await?;
        let sounds = Sounds::load(loader).await?;
        let sheets = SheetFiles::load(loader).await?;

        let mut strings = Vec::new();
        for language in Language::iter() {
            strings.push(Strings::parse(language, &loader.bytes(&language.file()).await?)?);
        }
        let labels = sheets.label_keys();
        let has_glyph = |c| font_has_glyph(&font, c);
        let problems: Vec<_> =
            strings.iter().flat_map(|file| file.problems(&content, &labels, has_glyph)).collect();
        if !problems.is_empty() {
            return Err(problems);
        }
        Ok((Self { content, art, sounds, canvas_material, strings }, sheets))
    }

    pub fn strings(&self, language: Language) -> &Strings {
        &self.strings[language as usize]
    }
}

pub(crate) fn font_has_glyph(font: &FontResource, c: char) -> bool {
    font.data_ref().inner.as_ref().is_some_and(|font| font.has_glyph(c))
}
