//! Music and effects. They play in a scene of their own, so music carries on between screens.

use crate::assets::Loader;
use castle_rules::{Content, Id, Problem, content::ItemKind};
use fyrox::{
    core::{futures::future::join_all, pool::Handle},
    rand::{Rng, thread_rng},
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        sound::{DataSource, Sound as Voice, SoundBuffer, SoundBufferResource, SoundBuilder},
    },
};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

/// Voices are pooled: without an audio device a play-once node would never end.
const VOICES: usize = 16;
/// The same effect twice within this many seconds would only sound louder.
const SHORTEST_REPEAT: f32 = 0.04;
const PITCH_SPREAD: f64 = 0.06;
const MUSIC_FADE_SECONDS: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Sound {
    Click,
    Step,
    Denied,
    Notice,
    Miss,
    Hit,
    Kill,
    BossKill,
    Fall,
    Land,
    BossLand,
    CastleHit,
    CastleFall,
    Coin,
    Clock,
    Star,
    Warning,
    LevelUp,
    RoundStart,
    RoundClear,
    Defeat,
    Crit,
    Clang,
    Throw,
    Pop,
    Hurt,
    Down,
    Rise,
    Blink,
    Conjure,
    Phase,
    Solved,
    Draw,
    Capture,
    Escape,
    Summon,
    Resonance,
    Yang,
    Yin,
    Chest,
    Evolve,
    Equip,
    Heal,
    Shield,
    Roar,
    Loot,
    Legendary,
    Achievement,
    Relic,
    Anvil,
    Scrap,
    Curse,
    Blessing,
    Greet,
    Discard,
    Gem,
    Lodestone,
    Horde,
    Dawn,
    GroveBorn,
    GroveBrawl,
    GroveBarrier,
    GroveWiden,
    GroveShrink,
    GroveSow,
    GroveHarvest,
    GroveBuild,
    GroveCraft,
    GroveCage,
    GroveMourn,
    GroveHorn,
}

impl Sound {
    /// Jingles stay in tune with the music; the rest vary, so that repeats don't grate.
    fn pitch_spread(self) -> f64 {
        match self {
            Self::Star | Self::LevelUp | Self::RoundStart | Self::RoundClear | Self::Defeat => 0.0,
            Self::Solved | Self::Resonance | Self::Yang | Self::Yin | Self::Evolve | Self::Dawn => {
                0.0
            }
            Self::Legendary | Self::Achievement | Self::Relic | Self::Blessing | Self::Greet => 0.0,
            Self::GroveBorn | Self::GroveWiden | Self::GroveMourn | Self::GroveHorn => 0.0,
            _ => PITCH_SPREAD,
        }
    }
}

pub(crate) async fn load_music(
    loader: &Loader,
    name: &str,
) -> Result<SoundBufferResource, Problem> {
    let file = format!("audio/music/{name}.ogg");
    let music = load(loader, &file).await?;
    if let Some(length) = ogg_length(&loader.bytes(&file).await?) {
        cut_padding(&mut music.data_ref(), length);
    }
    Ok(music)
}

/// In samples of one channel, from the header of the last page.
fn ogg_length(file: &[u8]) -> Option<usize> {
    let page = file.windows(4).rposition(|bytes| bytes == b"OggS")?;
    u64::from_le_bytes(*file.get(page + 6..)?.first_chunk()?).try_into().ok()
}

/// The engine keeps the padding of the last Vorbis block, which would be a gap at every loop.
fn cut_padding(music: &mut SoundBuffer, length: usize) {
    let SoundBuffer::Generic(whole) = music else { return };
    let (sample_rate, channel_count) = (whole.sample_rate(), whole.channel_count());
    let kept = length.saturating_mul(channel_count);
    if (1..whole.samples().len()).contains(&kept) {
        let samples = whole.samples()[..kept].to_vec();
        if let Ok(cut) =
            SoundBuffer::raw_generic(DataSource::Raw { sample_rate, channel_count, samples })
        {
            *music = cut;
        }
    }
}

async fn load(loader: &Loader, file: &str) -> Result<SoundBufferResource, Problem> {
    let buffer = loader.resource::<SoundBuffer>(file).await?;
    // The engine panics when it is asked to play nothing.
    let is_empty = buffer.data_ref().duration().is_zero();
    if is_empty { Err(Problem::new(file, "it holds no sound")) } else { Ok(buffer) }
}

pub(crate) struct Sounds {
    /// By file name, without the extension.
    effects: BTreeMap<String, SoundBufferResource>,
    pub menu_music: SoundBufferResource,
    pub boss_music: SoundBufferResource,
}

impl Sounds {
    pub async fn load(loader: &Loader, content: &Content) -> Result<Self, Problem> {
        let arsenal = content.arsenal();
        let named = (arsenal.weapons().iter().flat_map(|it| [&it.base.sound, &it.evolved.sound]))
            .chain(arsenal.cards().iter().map(|card| &card.sound))
            .chain(arsenal.souls().iter().map(|soul| &soul.sound))
            .chain(content.items().items.iter().filter_map(|item| match &item.kind {
                ItemKind::Consumable { sound, .. } => Some(sound),
                _ => None,
            }));
        let names: BTreeSet<_> = Sound::iter()
            .map(|sound| sound.as_ref().to_owned())
            .chain(named.map(Id::to_string))
            .collect();
        // Side by side, as on the web each is a download.
        let files: Vec<_> = names.iter().map(|name| format!("audio/effects/{name}.ogg")).collect();
        let effects = join_all(files.iter().map(|file| load(loader, file))).await;
        let effects = effects.into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(Self {
            effects: names.into_iter().zip(effects).collect(),
            menu_music: load_music(loader, "menu").await?,
            boss_music: load_music(loader, "boss").await?,
        })
    }
}

/// What should be heard now.
pub(crate) struct Mix<'a> {
    pub sounds: &'a Sounds,
    pub music: Option<&'a SoundBufferResource>,
    pub music_gain: f32,
    pub effects_gain: f32,
}

struct Cue {
    name: String,
    gain: f32,
    pitch_spread: f64,
}

pub(crate) struct Audio {
    scene: Handle<Scene>,
    music: Handle<Voice>,
    music_fade: f32,
    /// The longest idle first.
    voices: Vec<Handle<Voice>>,
    queued: Vec<Cue>,
    /// The effects that have only just begun, each with its age.
    recent: Vec<(String, f32)>,
}

impl Audio {
    pub fn new(mut scene: Scene, scenes: &mut SceneContainer) -> Self {
        let mut voice = |looping| {
            let flat = SoundBuilder::new(BaseBuilder::new()).with_spatial_blend_factor(0.0);
            flat.with_looping(looping).build(&mut scene.graph)
        };
        Self {
            music: voice(true),
            music_fade: 0.0,
            voices: (0..VOICES).map(|_| voice(false)).collect(),
            queued: Vec::new(),
            recent: Vec::new(),
            scene: scenes.add(scene),
        }
    }

    pub fn play(&mut self, sound: Sound) {
        self.play_softly(sound, 1.0);
    }

    pub fn play_softly(&mut self, sound: Sound, gain: f32) {
        self.queue(Cue { name: sound.as_ref().into(), gain, pitch_spread: sound.pitch_spread() });
    }

    /// An effect that a rules file names.
    pub fn play_named(&mut self, name: &Id, gain: f32) {
        self.queue(Cue { name: name.to_string(), gain, pitch_spread: PITCH_SPREAD });
    }

    fn queue(&mut self, cue: Cue) {
        if self.recent.iter().all(|(name, _)| *name != cue.name) {
            self.recent.push((cue.name.clone(), 0.0));
            self.queued.push(cue);
        }
    }

    /// For when there are no sounds yet: an effect that comes late is worse than none.
    pub fn drop_queued(&mut self) {
        self.queued.clear();
    }

    pub fn update(&mut self, scenes: &mut SceneContainer, mix: Mix, dt: f32) {
        self.recent.iter_mut().for_each(|(_, age)| *age += dt);
        self.recent.retain(|(_, age)| *age < SHORTEST_REPEAT);
        let graph = &mut scenes[self.scene].graph;
        for cue in self.queued.drain(..) {
            // A replay may name one that has since been removed.
            let Some(buffer) = mix.sounds.effects.get(&cue.name) else { continue };
            // A voice that has finished if there is one, so that long sounds ring out.
            let idle = self.voices.iter().position(|&voice| !is_playing(&graph[voice]));
            let handle = self.voices.remove(idle.unwrap_or(0));
            self.voices.push(handle);
            let voice = &mut graph[handle];
            voice.set_gain(mix.effects_gain * cue.gain);
            voice.set_pitch(1.0 + cue.pitch_spread * thread_rng().gen_range(-1.0..1.0));
            start(voice, Some(buffer));
        }

        let music = &mut graph[self.music];
        let is_current = music.buffer().as_ref() == mix.music;
        let change = if is_current { dt } else { -dt } / MUSIC_FADE_SECONDS;
        self.music_fade = (self.music_fade + change).clamp(0.0, 1.0);
        music.set_gain(mix.music_gain * self.music_fade);
        if !is_current && self.music_fade == 0.0 {
            start(music, mix.music);
        }
    }
}

fn is_playing(voice: &Voice) -> bool {
    voice.status() == fyrox::scene::sound::Status::Playing
}

fn start(voice: &mut Voice, buffer: Option<&SoundBufferResource>) {
    voice.set_buffer(buffer.cloned());
    voice.set_playback_time(0.0);
    voice.play();
}
