//! Gliding tones and noises: the pops, thuds and whistles that no instrument makes.

use std::f32::consts::TAU;

use anyhow::Result;
use serde::Deserialize;

use super::{
    filter::BandPass,
    limits,
    signal::{Noise, SAMPLE_RATE, add_at, ease, gain_from_db, sample_count, sample_times},
};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Waveform {
    Sine,
    /// A narrow band of noise, which keeps a breathy pitch.
    Breath,
    Noise,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    wave: Waveform,
    from_hz: f32,
    to_hz: f32,
    seconds: f32,
    #[serde(default = "instant_attack")]
    attack: f32,
    #[serde(default)]
    at: f32,
    #[serde(default)]
    gain_db: f32,
}

/// The shortest rise that does not click.
fn instant_attack() -> f32 {
    0.001
}

impl Sweep {
    /// Adds the sweep to the `mix` of an effect that lasts `effect_seconds`.
    pub fn play(&self, effect_seconds: f32, mix: &mut Vec<f32>, noise: &mut Noise) -> Result<()> {
        limits::check("from_hz", self.from_hz, 20.0..=16_000.0)?;
        limits::check("to_hz", self.to_hz, 20.0..=16_000.0)?;
        limits::check("seconds", self.seconds, 0.005..=effect_seconds)?;
        limits::check("attack", self.attack, instant_attack()..=self.seconds)?;
        limits::check("at", self.at, 0.0..=effect_seconds)?;
        limits::check("gain_db", self.gain_db, limits::GAIN_DB)?;
        add_at(mix, sample_count(self.at), &self.sound(noise), gain_from_db(self.gain_db));
        Ok(())
    }

    fn sound(&self, noise: &mut Noise) -> Vec<f32> {
        let resonance = match self.wave {
            Waveform::Breath => 12.0,
            Waveform::Sine | Waveform::Noise => 1.0,
        };
        let mut filter = BandPass::new(self.from_hz, resonance);
        let mut turn = 0.0;
        sample_times(self.seconds)
            .map(|time| {
                let progress = time / self.seconds;
                let hz = self.from_hz * (self.to_hz / self.from_hz).powf(progress);
                let wave = match self.wave {
                    Waveform::Sine => {
                        turn = (turn + hz / SAMPLE_RATE).fract();
                        (TAU * turn).sin()
                    }
                    Waveform::Breath | Waveform::Noise => {
                        filter.tune(hz);
                        // A narrower band passes less, so it is raised to about a sine's level.
                        filter.pass(noise.sample()) * (0.3 * SAMPLE_RATE * resonance / hz).sqrt()
                    }
                };
                0.4 * wave * ease(time / self.attack) * (1.0 - progress).powi(2)
            })
            .collect()
    }
}
