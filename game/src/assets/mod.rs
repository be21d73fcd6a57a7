//! Everything that is read from the data folder once, at the start.

mod art;
mod atlas;
mod guide;
mod language;
mod loader;
mod mount;
mod phrase;
mod poses;
mod sounds;
mod source;
mod strings;
mod topic;

pub(crate) use art::Stance;
pub use art::{Art, Picture};
pub use atlas::{Atlas, Sprite};
pub(crate) use guide::Guide;
pub use language::Language;
pub use loader::{Loader, mounted};
pub(crate) use mount::{MOUNT, Mount};
pub(crate) use phrase::Phrase;
pub(crate) use poses::{Pose, Poses};
pub(crate) use sounds::{Sounds, load_music};
pub use source::read_file;
pub(crate) use source::{Carried, DataSource, read_capped};
pub(crate) use strings::Strings;
pub use strings::stage_key;
pub(crate) use topic::Topic;

use crate::screens::SheetFiles;
use castle_rules::{Content, Problem, SpeciesId};
use fyrox::{
    core::futures::join,
    gui::font::{Font, FontResource},
    material::{Material, MaterialResource},
    resource::texture::TextureResource,
    window::Icon,
};
use strum::IntoEnumIterator;

pub const FONT_FILE: &str = "font/castle-round.ttf";
pub const ICON_FILE: &str = "icon.png";
const CANVAS_MATERIAL_FILE: &str = "shaders/canvas.material";

pub(crate) struct Assets {
    pub content: Content,
    pub art: Art,
    pub canvas_material: MaterialResource,
    pub icon: Option<Icon>,
    strings: Vec<Strings>,
    /// `None` until the title has been up for a moment.
    pub late: Option<LateAssets>,
}

/// What the title can do without, so that on the web it shows sooner.
pub(crate) struct LateAssets {
    pub poses: Poses,
    pub sounds: Sounds,
}

impl LateAssets {
    /// With the whole of the art, to replace what the title made do with.
    pub async fn load(loader: &Loader, content: &Content) -> Result<(Self, Art), Problem> {
        let species: Vec<_> = content.species().collect();
        let (art, poses, sounds) = join!(
            Art::load(loader, &species),
            Atlas::load(loader, "poses"),
            Sounds::load(loader, content)
        );
        let art = art?;
        art.check(content)?;
        Ok((Self { poses: Poses::new(&poses?, &art, &species), sounds: sounds? }, art))
    }
}

impl Assets {
    /// Loads and checks everything but the scenes and the [`LateAssets`].
    pub async fn load(loader: &Loader) -> Result<(Self, SheetFiles), Vec<Problem>> {
        let content = loader.content().await?;
        let font = loader.resource::<Font>(FONT_FILE).await?;
        let canvas_material = loader.resource::<Material>(CANVAS_MATERIAL_FILE).await?;
        let shader = canvas_material.data_ref().shader().clone();
        let no_shader = |error| Problem::new(CANVAS_MATERIAL_FILE, format!("its shader: {error}"));
        shader.await.map_err(no_shader)?;
        let species: Vec<_> = content.species().collect();
        let art = Art::for_title(loader, &species).await?;
        let icon = window_icon(&loader.resource(ICON_FILE).await?);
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
        Ok((Self { content, art, canvas_material, icon, strings, late: None }, sheets))
    }

    pub fn monster(&self, species: &SpeciesId, pose: Pose) -> &Sprite {
        match &self.late {
            Some(late) => late.poses.sprite(&self.art, species, pose),
            None => self.art.species(species),
        }
    }

    pub fn strings(&self, language: Language) -> &Strings {
        &self.strings[language as usize]
    }
}

/// `None` if the picture is not plain RGBA.
fn window_icon(picture: &TextureResource) -> Option<Icon> {
    let picture = picture.data_ref();
    let size = picture.kind().rectangle_size()?;
    Icon::from_rgba(picture.mip_level_data(0).to_vec(), size.x, size.y).ok()
}

pub(crate) fn font_has_glyph(font: &FontResource, c: char) -> bool {
    font.data_ref().inner.as_ref().is_some_and(|font| font.has_glyph(c))
}
