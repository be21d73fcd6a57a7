//! What is loaded once, at the start.

use super::{
    art::Art,
    language::Language,
    loader::{Loader, mounted},
    locale::Locale,
    rig_sheet::Rigs,
    sound_bank::SoundBank,
    story::Story,
};
use castle_rules::{Content, Problem};
use fyrox::{
    asset::manager::ResourceManager,
    core::futures::join,
    material::{Material, MaterialResource},
    resource::texture::{Texture, TextureResource},
    window::Icon,
};
use std::sync::Arc;

pub const ICON_FILE: &str = "icon.png";
const CANVAS_MATERIAL_FILE: &str = "shaders/canvas.material";

pub struct Assets {
    pub content: Arc<Content>,
    pub art: Art,
    pub rigs: Rigs,
    pub story: Story,
    resources: ResourceManager,
    pub canvas_material: MaterialResource,
    pub icon: Option<Icon>,
    /// Never empty.
    pub locales: Vec<Locale>,
    /// The one that is spoken now.
    locale: usize,
    /// `None` until the title has been up for a moment.
    pub late: Option<LateAssets>,
}

/// What the title can do without, so that on the web it shows sooner.
pub struct LateAssets {
    pub sounds: SoundBank,
}

impl LateAssets {
    /// With the whole of the art, to replace what the title made do with.
    pub async fn load(loader: &Loader, content: &Content) -> Result<(Self, Art), Problem> {
        let species: Vec<_> = content.species().collect();
        let (art, sounds) = join!(Art::load(loader, &species), SoundBank::load(loader, content));
        let art = art?;
        art.check(content)?;
        Ok((Self { sounds: sounds? }, art))
    }
}

impl Assets {
    /// Everything but scenes, `.ui` files and the [`LateAssets`].
    pub async fn load(loader: &Loader) -> Result<Self, Vec<Problem>> {
        let content = Arc::new(loader.content().await?);
        let mut locales = Vec::new();
        for language in loader.languages()? {
            locales.push(Locale::load(loader, language).await?);
        }
        let canvas_material = loader.resource::<Material>(CANVAS_MATERIAL_FILE).await?;
        let shader = canvas_material.data_ref().shader().clone();
        let no_shader = |error| Problem::new(CANVAS_MATERIAL_FILE, format!("its shader: {error}"));
        shader.await.map_err(no_shader)?;
        let species: Vec<_> = content.species().collect();
        let art = Art::for_title(loader, &species).await?;
        let icon = window_icon(&loader.resource(ICON_FILE).await?);
        Ok(Self {
            rigs: Rigs::load(loader).await?,
            story: Story::load(loader).await?,
            resources: loader.resources().clone(),
            content,
            art,
            canvas_material,
            icon,
            locales,
            locale: 0,
            late: None,
        })
    }

    /// Starts to load it. It must not be shown until it `is_ok`.
    pub fn request_picture(&self, file: &str) -> TextureResource {
        self.resources.request::<Texture>(mounted(file))
    }

    pub fn locale(&self) -> &Locale {
        &self.locales[self.locale]
    }

    fn languages(&self) -> impl Iterator<Item = &Language> {
        self.locales.iter().map(|it| &it.strings.language)
    }

    /// Or the nearest that there is.
    pub fn speak(&mut self, wanted: Option<&Language>) {
        let wanted = Vec::from_iter(wanted.cloned().into_iter().chain(Language::fallbacks()));
        let found = Language::negotiate(&wanted, self.languages());
        self.locale =
            found.and_then(|found| self.languages().position(|it| *it == found)).unwrap_or(0);
    }

    /// They take turns.
    pub fn next_language(&self) -> &Language {
        &self.locales[(self.locale + 1) % self.locales.len()].strings.language
    }
}

/// `None` if the picture is not plain RGBA.
fn window_icon(picture: &TextureResource) -> Option<Icon> {
    let picture = picture.data_ref();
    let size = picture.kind().rectangle_size()?;
    Icon::from_rgba(picture.mip_level_data(0).to_vec(), size.x, size.y).ok()
}
