//! A sound effect: short runs of notes and sweeps, laid over each other.

use anyhow::{Context, Result};
use serde::Deserialize;

use super::{
    instrument::{Instrument, Performer},
    limits,
    mastering::master_effect,
    notation::Phrase,
    reverb::add_reverb,
    signal::{Noise, gain_from_db},
    sweep::Sweep,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoundEffect {
    #[serde(default, rename = "about")]
    _about: String,
    seconds: f32,
    peak_db: f32,
    #[serde(default)]
    reverb: f32,
    #[serde(default)]
    runs: Vec<Repeat>,
    #[serde(default)]
    sweeps: Vec<Sweep>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Repeat {
    instrument: Instrument,
    notes: Phrase,
    step_seconds: f32,
    #[serde(default)]
    at: f32,
    #[serde(default)]
    gain_db: f32,
}

impl SoundEffect {
    pub fn render(&self) -> Result<Vec<f32>> {
        limits::check("seconds", self.seconds, 0.02..=6.0)?;
        limits::check("peak_db", self.peak_db, -40.0..=-3.0)?;
        limits::check("reverb", self.reverb, limits::REVERB)?;
        limits::check("the number of runs", self.runs.len(), 0..=10)?;
        limits::check("the number of sweeps", self.sweeps.len(), 0..=20)?;
        let mut mix = Vec::new();
        let mut noise = Noise::new();
        for (run, number) in self.runs.iter().zip(1..) {
            run.play(self.seconds, &mut mix, &mut noise)
                .with_context(|| format!("run {number}"))?;
        }
        for (sweep, number) in self.sweeps.iter().zip(1..) {
            sweep
                .play(self.seconds, &mut mix, &mut noise)
                .with_context(|| format!("sweep {number}"))?;
        }
        add_reverb(&mut mix, self.reverb);
        master_effect(&mix, self.seconds, self.peak_db)
    }
}

impl Repeat {
    fn play(&self, effect_seconds: f32, mix: &mut Vec<f32>, noise: &mut Noise) -> Result<()> {
        let steps = self.notes.bar_lengths.iter().sum();
        limits::check("the number of steps", steps, 1..=32)?;
        limits::check("step_seconds", self.step_seconds, 0.01..=1.0)?;
        limits::check("at", self.at, 0.0..=effect_seconds)?;
        limits::check("gain_db", self.gain_db, limits::GAIN_DB)?;
        let player = Performer {
            instrument: self.instrument,
            octave: 0,
            gain: gain_from_db(self.gain_db),
            step_seconds: self.step_seconds,
        };
        self.notes.notes.iter().try_for_each(|note| player.play(note, self.at, mix, noise))
    }
}
