//! Time, level and mixing for buffers of mono samples.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

pub const SAMPLE_RATE: f32 = 44_100.0;
/// An exponential decay is 60 dB down, and no longer heard, after this many time constants.
pub const DECAYS_TO_SILENCE: f32 = 6.9;

pub fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE).round() as usize
}

/// The time in seconds of each sample of a sound that lasts `seconds`.
pub fn sample_times(seconds: f32) -> impl Iterator<Item = f32> {
    (0..sample_count(seconds)).map(|index| index as f32 / SAMPLE_RATE)
}

pub fn gain_from_db(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

/// What to multiply a level by each sample so that it fades out in `seconds`.
pub fn decay_per_sample(seconds: f32) -> f32 {
    (-DECAYS_TO_SILENCE / (seconds * SAMPLE_RATE)).exp()
}

/// Rises smoothly from 0 to 1 as `progress` does, and is flat outside that span.
pub fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, next| next.abs().max(most))
}

pub fn rms(samples: &[f32]) -> f32 {
    let energy: f64 = samples.iter().map(|&s| f64::from(s * s)).sum();
    (energy / samples.len().max(1) as f64).sqrt() as f32
}

pub fn amplify(samples: &mut [f32], gain: f32) {
    for sample in samples {
        *sample *= gain;
    }
}

/// Adds `sound` to `mix` from sample `start`, and grows `mix` to hold it.
pub fn add_at(mix: &mut Vec<f32>, start: usize, sound: &[f32], gain: f32) {
    mix.resize(mix.len().max(start + sound.len()), 0.0);
    for (mixed, sample) in mix[start..].iter_mut().zip(sound) {
        *mixed += sample * gain;
    }
}

/// White noise that is the same in every bake.
pub struct Noise(Pcg32);

impl Noise {
    pub fn new() -> Self {
        Self(Pcg32::seed_from_u64(0))
    }

    /// The next value, from -1 to 1.
    pub fn sample(&mut self) -> f32 {
        self.0.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0
    }
}
