//! Plucked silk strings: harmonics that die away, the high ones first.

use std::f32::consts::PI;

use super::tone::{Oscillator, Tone};
use crate::sound::{
    filter::BandPass,
    signal::{Noise, decay_per_sample, ease, sample_times},
};

const MOST_HARMONICS: usize = 28;
const ATTACK_SECONDS: f32 = 0.002;
/// A pluck stretches the string, so a note starts this many semitones sharp.
const TWANG: f32 = 0.25;
/// Harmonics this faint are dropped, before they turn into slow denormal numbers.
const INAUDIBLE: f32 = 1e-5;

pub struct Zither {
    level: f32,
    /// Where the string is plucked, as a share of its length.
    pluck_point: f32,
    /// Harmonic `n` starts at 1 / `n` to this power.
    mellowness: f32,
    /// The soundboard favours harmonics near this frequency.
    body_hz: f32,
    /// How long a low harmonic takes to fade out.
    ring_seconds: f32,
    /// How long the string rings on after its written length.
    release_seconds: f32,
    click_hz: f32,
    click_level: f32,
}

/// Plucked with the fingertip: round and singing.
pub const GAYAGEUM: Zither = Zither {
    level: 0.42,
    pluck_point: 0.17,
    mellowness: 1.15,
    body_hz: 900.0,
    ring_seconds: 3.4,
    release_seconds: 0.4,
    click_hz: 2200.0,
    click_level: 0.35,
};

/// Struck with a bamboo stick: deep, with a woody slap.
pub const GEOMUNGO: Zither = Zither {
    level: 0.36,
    pluck_point: 0.12,
    mellowness: 1.05,
    body_hz: 330.0,
    ring_seconds: 3.0,
    release_seconds: 0.16,
    click_hz: 1100.0,
    click_level: 0.9,
};

struct Harmonic {
    level: f32,
    decay: f32,
}

impl Zither {
    pub fn pluck(&self, tone: &Tone, noise: &mut Noise) -> Vec<f32> {
        let mut harmonics: Vec<_> = (1..=tone.harmonic_count().min(MOST_HARMONICS))
            .map(|number| self.harmonic(number as f32, tone.hz))
            .collect();
        let mut oscillator = Oscillator::new(tone.hz);
        let mut click_filter = BandPass::new(self.click_hz, 1.2);
        let seconds = tone.seconds.min(self.ring_seconds) + self.release_seconds;
        sample_times(seconds)
            .map(|time| {
                harmonics.pop_if(|highest| highest.level.abs() < INAUDIBLE);
                let levels = harmonics.iter_mut().map(|harmonic| {
                    harmonic.level *= harmonic.decay;
                    harmonic.level
                });
                let bend = tone.bend(time) + TWANG * (1.0 - ease(time / 0.05));
                let string = oscillator.sample(bend, levels);
                let click = click_filter.pass(noise.sample()) * (1.0 - ease(time / 0.014));
                let envelope =
                    ease(time / ATTACK_SECONDS) * ease((seconds - time) / self.release_seconds);
                self.level * envelope * (string + self.click_level * click)
            })
            .collect()
    }

    fn harmonic(&self, number: f32, fundamental_hz: f32) -> Harmonic {
        let hz = number * fundamental_hz;
        let octaves_from_body = (hz / self.body_hz).log2();
        let body = 1.0 + 0.6 / (1.0 + 2.0 * octaves_from_body.powi(2));
        let pluck = (PI * number * self.pluck_point).sin();
        Harmonic {
            level: body * pluck / number.powf(self.mellowness),
            decay: decay_per_sample(self.ring_seconds / (1.0 + (hz / 750.0).powf(1.35))),
        }
    }
}
