//! The pitch of one note over time, and the harmonics that follow it.

use std::f32::consts::TAU;

use crate::sound::{
    notation::Ornament,
    pitch::interval_ratio,
    signal::{SAMPLE_RATE, ease},
};

/// Harmonics stop here, so that no bend can push one past half the sample rate.
const HIGHEST_HARMONIC_HZ: f32 = 11_000.0;
const VIBRATO_HZ: f32 = 5.2;

pub struct Tone {
    pub hz: f32,
    pub seconds: f32,
    pub ornament: Ornament,
}

impl Tone {
    pub fn harmonic_count(&self) -> usize {
        (HIGHEST_HARMONIC_HZ / self.hz) as usize
    }

    /// How far the ornament bends the note at `time`, in semitones.
    pub fn bend(&self, time: f32) -> f32 {
        let slide_seconds = (self.seconds * 0.4).min(0.14);
        match self.ornament {
            Ornament::Plain => 0.0,
            Ornament::Vibrato => 0.42 * ease((time - 0.1) / 0.4) * vibrato(time),
            Ornament::Scoop => -2.0 * (1.0 - ease(time / slide_seconds)),
            Ornament::Break => 2.0 * (1.0 - ease(2.0 * time / slide_seconds - 0.6)),
            Ornament::Droop => -2.0 * ease(2.5 * time / self.seconds - 1.5),
        }
    }
}

pub fn vibrato(time: f32) -> f32 {
    (TAU * VIBRATO_HZ * time).sin()
}

/// A fundamental and its whole-number harmonics.
pub struct Oscillator {
    turns_per_sample: f32,
    turn: f32,
}

impl Oscillator {
    pub fn new(hz: f32) -> Self {
        Self { turns_per_sample: hz / SAMPLE_RATE, turn: 0.0 }
    }

    /// The next sample, `bend` semitones off pitch, with one level for each harmonic.
    pub fn sample(&mut self, bend: f32, levels: impl Iterator<Item = f32>) -> f32 {
        // Each harmonic's sine follows from the two below it, which saves a call for each.
        let (mut sine, cosine) = (TAU * self.turn).sin_cos();
        let (mut sine_below, mut sum) = (0.0, 0.0);
        for level in levels {
            sum += level * sine;
            (sine_below, sine) = (sine, 2.0 * cosine * sine - sine_below);
        }
        self.turn = (self.turn + self.turns_per_sample * interval_ratio(bend)).fract();
        sum
    }
}
