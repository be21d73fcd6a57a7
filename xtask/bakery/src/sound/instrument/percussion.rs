//! Drums, gongs and chimes: a few ringing modes and the noise of the blow.

use std::f32::consts::TAU;

use crate::sound::{
    filter::BandPass,
    notation::Stroke,
    signal::{DECAYS_TO_SILENCE, Noise, SAMPLE_RATE, add_at, ease, sample_times},
};

const HIGHEST_MODE_HZ: f32 = 14_000.0;
/// Sharp to the ear, yet no jump in the wave when a beat falls on the seam of a loop.
const ATTACK_SECONDS: f32 = 0.0008;

/// One way a body vibrates: frequency ratio, level, and seconds to fade out.
struct Mode(f32, f32, f32);

/// The noise of the beater: frequency in hertz, level, and seconds to fade out.
struct Blow(f32, f32, f32);

pub struct DrumBody {
    modes: &'static [Mode],
    blow: Blow,
    /// How far above its pitch the body starts, as a share of that pitch.
    tension: f32,
    /// How long a mode takes to swell, for each multiple of the pitch.
    bloom_seconds: f32,
}

/// An unpitched instrument: a body and its frequency for each of two strokes.
pub struct Drum {
    open: (DrumBody, f32),
    sharp: (DrumBody, f32),
}

const SKIN: DrumBody = DrumBody {
    modes: &[
        Mode(1.0, 0.42, 0.5),
        Mode(1.59, 0.2, 0.28),
        Mode(2.3, 0.13, 0.18),
        Mode(3.5, 0.07, 0.1),
    ],
    blow: Blow(520.0, 0.8, 0.07),
    tension: 0.45,
    bloom_seconds: 0.0,
};

const STICK: DrumBody = DrumBody {
    modes: &[
        Mode(1.0, 0.2, 0.15),
        Mode(1.62, 0.14, 0.1),
        Mode(2.71, 0.11, 0.07),
        Mode(4.4, 0.06, 0.04),
    ],
    blow: Blow(2900.0, 0.6, 0.08),
    tension: 0.06,
    bloom_seconds: 0.0,
};

const OPEN_BRASS: DrumBody = DrumBody {
    modes: &[
        Mode(1.0, 0.1, 0.7),
        Mode(1.47, 0.06, 0.5),
        Mode(2.09, 0.08, 0.55),
        Mode(2.56, 0.05, 0.4),
        Mode(3.37, 0.05, 0.35),
        Mode(4.18, 0.035, 0.3),
        Mode(5.43, 0.025, 0.22),
    ],
    blow: Blow(5600.0, 0.2, 0.22),
    tension: 0.02,
    bloom_seconds: 0.0,
};

const DAMPED_BRASS: DrumBody = DrumBody {
    modes: &[
        Mode(1.0, 0.08, 0.1),
        Mode(2.09, 0.08, 0.09),
        Mode(3.37, 0.06, 0.07),
        Mode(5.43, 0.03, 0.05),
    ],
    blow: Blow(5600.0, 0.22, 0.06),
    ..OPEN_BRASS
};

pub const JANGGU: Drum = Drum { open: (SKIN, 112.0), sharp: (STICK, 390.0) };

pub const BUK: Drum = Drum { open: (SKIN, 72.0), sharp: (STICK, 760.0) };

pub const KKWAENGGWARI: Drum = Drum { open: (OPEN_BRASS, 1040.0), sharp: (DAMPED_BRASS, 1040.0) };

/// Close pairs of modes beat against each other, which gives the gong its slow wave.
pub const JING: DrumBody = DrumBody {
    modes: &[
        Mode(1.0, 0.22, 5.5),
        Mode(1.013, 0.09, 5.0),
        Mode(2.0, 0.15, 4.6),
        Mode(2.022, 0.08, 4.2),
        Mode(3.01, 0.1, 3.6),
        Mode(4.07, 0.055, 2.6),
        Mode(5.36, 0.035, 1.9),
        Mode(6.83, 0.025, 1.4),
        Mode(9.2, 0.015, 1.0),
    ],
    blow: Blow(300.0, 0.7, 0.12),
    tension: -0.03,
    bloom_seconds: 0.025,
};

pub const PYEONGYEONG: DrumBody = DrumBody {
    modes: &[
        Mode(1.0, 0.3, 1.9),
        Mode(1.002, 0.06, 2.2),
        Mode(2.76, 0.08, 0.55),
        Mode(5.4, 0.035, 0.18),
    ],
    blow: Blow(4200.0, 0.15, 0.02),
    tension: 0.0,
    bloom_seconds: 0.0,
};

impl Drum {
    pub fn beat(&self, stroke: Stroke, noise: &mut Noise) -> Vec<f32> {
        let sides: &[_] = match stroke {
            Stroke::Open => &[&self.open],
            Stroke::Sharp => &[&self.sharp],
            Stroke::Both => &[&self.open, &self.sharp],
        };
        let mut sound = Vec::new();
        for (body, hz) in sides {
            add_at(&mut sound, 0, &body.strike(*hz, noise), 1.0);
        }
        sound
    }
}

impl DrumBody {
    pub fn strike(&self, hz: f32, noise: &mut Noise) -> Vec<f32> {
        let Blow(blow_hz, level, seconds) = self.blow;
        let mut filter = BandPass::new(blow_hz, 0.9);
        let mut sound: Vec<_> = sample_times(seconds)
            .map(|time| {
                let envelope = ease(time / ATTACK_SECONDS) * fade(time, seconds);
                level * envelope * filter.pass(noise.sample())
            })
            .collect();
        for mode in self.modes.iter().filter(|Mode(ratio, ..)| ratio * hz < HIGHEST_MODE_HZ) {
            add_at(&mut sound, 0, &self.ring(mode, hz), 1.0);
        }
        sound
    }

    fn ring(&self, &Mode(ratio, level, seconds): &Mode, hz: f32) -> Vec<f32> {
        let attack_seconds = ATTACK_SECONDS + self.bloom_seconds * (ratio - 0.8);
        let mut turn = 0.0;
        sample_times(seconds)
            .map(|time| {
                let stretch = 1.0 + self.tension * (1.0 - ease(time / 0.045));
                turn = (turn + hz * ratio * stretch / SAMPLE_RATE).fract();
                level * ease(time / attack_seconds) * fade(time, seconds) * (TAU * turn).sin()
            })
            .collect()
    }
}

fn fade(time: f32, seconds: f32) -> f32 {
    (-DECAYS_TO_SILENCE * time / seconds).exp()
}
