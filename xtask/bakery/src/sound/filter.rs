//! The two filters that shape noise, echoes and the final mix.

use std::f32::consts::{PI, TAU};

use super::signal::SAMPLE_RATE;

/// A gentle filter, 6 dB an octave.
pub struct OnePole {
    response: f32,
    level: f32,
}

impl OnePole {
    pub fn new(cutoff_hz: f32) -> Self {
        Self { response: 1.0 - (-TAU * cutoff_hz / SAMPLE_RATE).exp(), level: 0.0 }
    }

    pub fn low_pass(&mut self, input: f32) -> f32 {
        self.level += self.response * (input - self.level);
        self.level
    }

    pub fn high_pass(&mut self, input: f32) -> f32 {
        input - self.low_pass(input)
    }
}

/// A state-variable band-pass filter, which stays stable while it is retuned.
pub struct BandPass {
    damping: f32,
    tuning: f32,
    band: f32,
    low: f32,
}

impl BandPass {
    pub fn new(centre_hz: f32, resonance: f32) -> Self {
        let mut filter = Self { damping: resonance.recip(), tuning: 0.0, band: 0.0, low: 0.0 };
        filter.tune(centre_hz);
        filter
    }

    pub fn tune(&mut self, centre_hz: f32) {
        self.tuning = (PI * centre_hz / SAMPLE_RATE).tan();
    }

    pub fn pass(&mut self, input: f32) -> f32 {
        let band = (self.band + self.tuning * (input - self.low))
            / (1.0 + self.tuning * (self.tuning + self.damping));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * self.tuning * band;
        band * self.damping
    }
}
