//! Music and effects. They play in a scene of their own, so music carries on between screens.

use super::{
    assets::{PITCH_SPREAD, Sound, SoundBank, Tune},
    limiter::{Limiter, coming_peak},
};
use castle_rules::Id;
use fyrox::{
    core::pool::Handle,
    rand::{Rng, thread_rng},
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        sound::{Sound as Voice, SoundBufferResource, SoundBuilder},
    },
};

/// Voices are pooled: without an audio device a play-once node would never end.
const VOICES: usize = 16;
/// The same effect twice within this many seconds would only sound louder.
const SHORTEST_REPEAT: f32 = 0.04;
const MUSIC_FADE_SECONDS: f32 = 0.35;
const SURGE_SECONDS: f32 = 2.0;
/// Of a tune and its surge at their height. Their peaks together stay below full scale.
const SURGING_GAINS: [f32; 2] = [0.82, 0.56];

/// What should be heard now.
pub struct Mix<'a> {
    pub sounds: &'a SoundBank,
    pub music: Option<&'a Tune>,
    /// How much of the tune's surge is heard, from 0 to 1.
    pub intensity: f32,
    pub music_gain: f32,
    pub effects_gain: f32,
}

struct Cue {
    name: String,
    gain: f32,
    pitch: f64,
}

fn varied(spread: f64) -> f64 {
    1.0 + spread * thread_rng().gen_range(-1.0..1.0)
}

pub struct Audio {
    scene: Handle<Scene>,
    music: Handle<Voice>,
    surge: Handle<Voice>,
    /// The name of the tune that those two have.
    playing: Option<String>,
    music_fade: f32,
    intensity: f32,
    /// The longest idle first.
    voices: Vec<Handle<Voice>>,
    queued: Vec<Cue>,
    /// The effects that have only just begun, each with its age.
    recent: Vec<(String, f32)>,
    limiter: Limiter,
}

impl Audio {
    pub fn new(mut scene: Scene, scenes: &mut SceneContainer) -> Self {
        let mut voice = |looping| {
            let flat = SoundBuilder::new(BaseBuilder::new()).with_spatial_blend_factor(0.0);
            flat.with_looping(looping).build(&mut scene.graph)
        };
        Self {
            music: voice(true),
            surge: voice(true),
            playing: None,
            music_fade: 0.0,
            intensity: 0.0,
            voices: (0..VOICES).map(|_| voice(false)).collect(),
            queued: Vec::new(),
            recent: Vec::new(),
            limiter: Limiter::default(),
            scene: scenes.add(scene),
        }
    }

    pub fn play(&mut self, sound: Sound) {
        self.play_softly(sound, 1.0);
    }

    pub fn play_softly(&mut self, sound: Sound, gain: f32) {
        self.queue(Cue { name: sound.as_ref().into(), gain, pitch: varied(sound.pitch_spread()) });
    }

    /// This many semitones higher.
    pub fn play_note(&mut self, sound: Sound, semitones: u32, gain: f32) {
        let pitch = (f64::from(semitones) / 12.0).exp2();
        self.queue(Cue { name: sound.as_ref().into(), gain, pitch });
    }

    /// An effect that a rules file names.
    pub fn play_named(&mut self, name: &Id, gain: f32) {
        self.queue(Cue { name: name.to_string(), gain, pitch: varied(PITCH_SPREAD) });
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
        for (_, age) in &mut self.recent {
            *age += dt;
        }
        self.recent.retain(|(_, age)| *age < SHORTEST_REPEAT);
        let graph = &mut scenes[self.scene].graph;
        for cue in self.queued.drain(..) {
            // A replay may name one that has since been removed.
            let Some(buffer) = mix.sounds.effect(&cue.name) else { continue };
            // A voice that has finished if there is one, so that long sounds ring out.
            let idle = self.voices.iter().position(|&voice| !is_playing(&graph[voice]));
            let handle = self.voices.remove(idle.unwrap_or(0));
            self.voices.push(handle);
            let voice = &mut graph[handle];
            voice.set_gain(mix.effects_gain * cue.gain);
            voice.set_pitch(cue.pitch);
            start(voice, Some(buffer));
        }

        let is_current = self.playing.as_ref() == mix.music.map(|it| &it.name);
        let change = if is_current { dt } else { -dt } / MUSIC_FADE_SECONDS;
        self.music_fade = (self.music_fade + change).clamp(0.0, 1.0);
        let (surge, most) = (mix.music.and_then(|it| it.surge.as_ref()), dt / SURGE_SECONDS);
        self.intensity +=
            (surge.map_or(0.0, |_| mix.intensity) - self.intensity).clamp(-most, most);
        let ([body, layer], gain) = (SURGING_GAINS, mix.music_gain * self.music_fade);
        graph[self.music].set_gain(gain * (1.0 + (body - 1.0) * self.intensity));
        graph[self.surge].set_gain(gain * layer * self.intensity);
        if !is_current && self.music_fade == 0.0 {
            self.playing = mix.music.map(|it| it.name.clone());
            // Both at once, and the surge plays on unheard, so that they stay in step.
            start(&mut graph[self.music], mix.music.map(|it| &it.body));
            start(&mut graph[self.surge], surge);
        }

        let effects = self.voices.iter().map(|&it| &graph[it]).filter(|it| is_playing(it));
        let limited = self.limiter.update(gain, effects.filter_map(coming_peak), dt);
        graph.sound_context.state().bus_graph_mut().primary_bus_mut().set_gain(limited);
    }
}

#[cfg(test)]
impl Audio {
    /// Of the tune and of its surge.
    pub fn music_gains(&self, scenes: &SceneContainer) -> [f32; 2] {
        [self.music, self.surge].map(|it| scenes[self.scene].graph[it].gain())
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
