//! What is loaded once, at the start.

use super::{
    art::{Art, ArtSet},
    language::Language,
    loader::{Loader, mounted},
    locale::{FONT_FILE, Locale, WHOLE_FONT_FILE},
    open_pack::OpenPack,
    rig_loader::Rigs,
    sound_bank::SoundBank,
    story::Story,
    strings::{species_key, stage_key},
};
use castle_rules::{
    Content, Problem,
    pack::{Media, PACK_FILE, Pack},
};
use fyrox::{
    core::futures::join,
    material::{Material, MaterialResource},
    resource::texture::{Texture, TextureResource},
    window::Icon,
};
use std::sync::Arc;

pub const ICON_FILE: &str = "icon.png";
/// The folder of the pack that comes with the game. It has no file but its `pack.json`.
pub const SHIPPED_PACK: &str = "packs/ten-puzzles";

pub struct Assets {
    /// While a pack is being played, that pack's.
    pub content: Arc<Content>,
    pub game_content: Arc<Content>,
    /// The one that is being played.
    pub pack: Option<OpenPack>,
    /// A data folder need not have it.
    pub shipped_pack: Option<Pack>,
    pub art: Art,
    pub rigs: Rigs,
    pub story: Story,
    pub loader: Loader,
    pub canvas_material: MaterialResource,
    pub text_material: MaterialResource,
    pub icon: Option<Icon>,

    /// Never empty.
    pub locales: Vec<Locale>,
    /// The one that is spoken now.
    locale: usize,
    /// `None` until the title has been up for a moment.
    pub late: Option<LateAssets>,
}

/// What the title and a newcomer's first round can do without, so that on the web they show sooner.
pub struct LateAssets {
    /// The game's own font, with every syllable.
    pub font_file: Vec<u8>,
    pub sounds: SoundBank,
}

impl LateAssets {
    /// With the whole of the art, to replace what the title made do with.
    pub async fn load(loader: &Loader, content: &Content) -> Result<(Self, Art), Problem> {
        let species: Vec<_> = content.species().collect();
        let (art, sounds) = join!(Art::load(loader, &species), SoundBank::load(loader, content));
        let art = art?;
        art.check(content)?;
        let font_file = match loader.bytes(WHOLE_FONT_FILE).await {
            Ok(whole) => whole,
            Err(_) => loader.bytes(FONT_FILE).await?,
        };
        Ok((Self { font_file, sounds: sounds? }, art))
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
        let canvas_material = load_material(loader, "shaders/canvas.material").await?;
        let text_material = load_material(loader, "shaders/text.material").await?;
        let species: Vec<_> = content.species().collect();
        let art = Art::load_set(loader, &species, ArtSet::Title).await?;
        let icon = window_icon(&loader.resource(ICON_FILE).await?);
        Ok(Self {
            rigs: Rigs::load(loader).await?,
            story: Story::load(loader).await?,
            shipped_pack: read_shipped_pack(loader).await?,

            loader: loader.clone(),
            pack: None,
            game_content: content.clone(),
            content,
            art,
            canvas_material,
            text_material,
            icon,
            locales,
            locale: 0,
            late: None,
        })
    }

    /// Starts to load it. It must not be shown until it `is_ok`.
    pub fn request_picture(&self, file: &str) -> TextureResource {
        self.loader.resources().request::<Texture>(mounted(file))
    }

    /// Lays a pack's rules, names and looks over the game's, or takes them off. The [`LateAssets`]
    /// must have come.
    pub fn set_pack(&mut self, pack: Option<OpenPack>) {
        self.content = pack.as_ref().map_or(&self.game_content, |it| &it.content).clone();
        let monsters = || pack.iter().flat_map(|it| &it.pack.file.monsters);
        let borrowed = |look: &Media| look.own().is_none().then(|| String::from(look.clone()));
        self.rigs.guests =
            monsters().map(|it| (it.species.id.to_string(), borrowed(&it.look))).collect();
        self.art.guests.clear();
        let lookalikes = monsters().filter_map(|it| {
            Some((
                it.species.id.clone(),
                self.art.species(&borrowed(&it.look)?.parse().ok()?).clone(),
            ))
        });
        self.art.guests =
            lookalikes.chain(pack.iter().flat_map(|it| it.portraits.clone())).collect();
        for locale in &mut self.locales {
            let stages = pack.iter().flat_map(|it| &it.pack.file.stages);
            let names = (stages.map(|it| (stage_key(&it.id), &it.name)))
                .chain(monsters().map(|it| (species_key(&it.species.id), &it.name)));
            locale.strings.guests = names.map(|(key, name)| (key, locale.words(name))).collect();
        }
        self.pack = pack;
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

async fn load_material(loader: &Loader, file: &str) -> Result<MaterialResource, Problem> {
    let material = loader.resource::<Material>(file).await?;
    let shader = material.data_ref().shader().clone();
    shader.await.map_err(|error| Problem::new(file, format!("its shader: {error}")))?;
    Ok(material)
}

pub async fn read_shipped_pack(loader: &Loader) -> Result<Option<Pack>, Problem> {
    let file = format!("{SHIPPED_PACK}/{PACK_FILE}");
    let Ok(bytes) = loader.bytes(&file).await else { return Ok(None) };
    let pack = Pack::read(|path| Ok((path == PACK_FILE).then(|| bytes.clone())));
    pack.map(Some).map_err(|problem| Problem { file, ..problem })
}

/// `None` if the picture is not plain RGBA.
fn window_icon(picture: &TextureResource) -> Option<Icon> {
    let picture = picture.data_ref();
    let size = picture.kind().rectangle_size()?;
    Icon::from_rgba(picture.mip_level_data(0).to_vec(), size.x, size.y).ok()
}
