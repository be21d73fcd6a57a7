//! Loads music and effects.

use super::{
    loader::{Loader, mounted},
    music_stream::MusicStream,
    sound::Sound,
};
use castle_rules::{Content, Id, Problem, content::ItemKind};
use fyrox::{
    core::futures::future::try_join_all,
    scene::sound::{DataSource, SoundBuffer, SoundBufferResource},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::OnceLock,
};
use strum::IntoEnumIterator;

/// A browser may open only six connections, and a newcomer's first battle needs one of them.
const DOWNLOADS_AT_ONCE: usize = 3;

pub struct SoundBank {
    /// By file name, without the extension.
    effects: BTreeMap<String, Effect>,
    pub menu_music: Tune,
    pub boss_music: Tune,
}

/// A battle plays a third of them, so each is kept as its file until it is first played.
struct Effect {
    file: Vec<u8>,
    samples: OnceLock<Option<SoundBufferResource>>,
}

pub struct Tune {
    /// Two of one name are the same, and one carries on where the other is.
    pub name: String,
    pub body: SoundBufferResource,
    /// A loop of the same length, which comes in over it as a battle's waves mount.
    pub surge: Option<SoundBufferResource>,
}

impl Tune {
    pub async fn load(loader: &Loader, name: &str) -> Result<Self, Problem> {
        let [body, surge] = ["", "-surge"].map(|end| format!("audio/music/{name}{end}.ogg"));
        let body = load_loop(loader, &body).await?;
        if !loader.files_in("audio/music").contains(&mounted(&surge)) {
            return Ok(Self { name: name.into(), body, surge: None });
        }
        let layer = load_loop(loader, &surge).await?;
        let [own, wanted] = [&layer, &body].map(|it| it.data_ref().duration().as_secs_f32());
        if (own - wanted).abs() > 0.001 {
            let cause =
                format!("it lasts {own:.3} s, and must last the {wanted:.3} s of {name}.ogg");
            return Err(Problem::new(surge, cause));
        }
        Ok(Self { name: name.into(), body, surge: Some(layer) })
    }
}

impl SoundBank {
    pub fn effect(&self, name: &str) -> Option<&SoundBufferResource> {
        let Effect { file, samples } = self.effects.get(name)?;
        samples.get_or_init(|| decode(file).ok().map(SoundBufferResource::new_embedded)).as_ref()
    }

    /// The next scene plays others.
    pub fn forget_samples(&mut self) {
        self.effects.values_mut().for_each(|it| it.samples = OnceLock::new());
    }

    pub async fn load(loader: &Loader, content: &Content) -> Result<Self, Problem> {
        let arsenal = content.arsenal();
        let named = (arsenal.weapons().iter().flat_map(|it| [&it.base.sound, &it.evolved.sound]))
            .chain(content.hunt().grounds.iter().flat_map(|it| {
                it.landmarks.iter().map(|it| &it.sound).chain(it.event.iter().map(|it| &it.sound))
            }))
            .chain(arsenal.cards().iter().map(|card| &card.sound))
            .chain(arsenal.souls().iter().map(|soul| &soul.sound))
            .chain(content.combat().features.iter().flat_map(|feature| &feature.sound))
            .chain(content.items().items.iter().filter_map(|item| match &item.kind {
                ItemKind::Consumable { sound, .. } => Some(sound),
                _ => None,
            }));
        let names: BTreeSet<_> = Sound::iter()
            .map(|sound| sound.as_ref().to_owned())
            .chain(named.map(Id::to_string))
            .collect();
        let files: Vec<_> = names.iter().map(|name| format!("audio/effects/{name}.ogg")).collect();
        let mut effects = Vec::new();
        for some in files.chunks(DOWNLOADS_AT_ONCE) {
            effects.extend(try_join_all(some.iter().map(|file| load(loader, file))).await?);
        }
        Ok(Self {
            effects: names.into_iter().zip(effects).collect(),
            menu_music: Tune::load(loader, "menu").await?,
            boss_music: Tune::load(loader, "boss").await?,
        })
    }
}

async fn load_loop(loader: &Loader, file: &str) -> Result<SoundBufferResource, Problem> {
    let stream =
        MusicStream::new(read(loader, file).await?).map_err(|it| Problem::new(file, it))?;
    SoundBuffer::raw_streaming(DataSource::RawStreaming(Box::new(stream)))
        .map(SoundBufferResource::new_embedded)
        .map_err(|_| Problem::new(file, "it cannot be played"))
}

async fn load(loader: &Loader, file: &str) -> Result<Effect, Problem> {
    let bytes = read(loader, file).await?;
    decode(&bytes).map_err(|cause| Problem::new(file, cause))?;
    Ok(Effect { file: bytes, samples: OnceLock::new() })
}

async fn read(loader: &Loader, file: &str) -> Result<Vec<u8>, Problem> {
    let lacking = |it: Problem| Problem::new(file, format!("it cannot be loaded: {}", it.cause));
    loader.bytes(file).await.map_err(lacking)
}

fn decode(file: &[u8]) -> Result<SoundBuffer, String> {
    let buffer = SoundBuffer::raw_generic(DataSource::from_memory(file.to_vec()));
    let buffer = buffer.map_err(|error| format!("it cannot be loaded: {error}"))?;
    // The engine panics when it is asked to play nothing.
    if buffer.duration().is_zero() { Err("it holds no sound".into()) } else { Ok(buffer) }
}
