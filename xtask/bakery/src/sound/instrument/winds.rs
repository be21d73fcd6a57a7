//! Bamboo winds: harmonics that brighten as the breath swells, over the breath's own hiss.

use super::tone::{Oscillator, Tone, vibrato};
use crate::sound::{
    filter::{BandPass, OnePole},
    signal::{Noise, ease, sample_times},
};

const RELEASE_SECONDS: f32 = 0.08;

pub struct Wind {
    level: f32,
    harmonics: &'static [f32],
    attack_seconds: f32,
    breath: f32,
}

/// The large flute, whose reed membrane adds a faint buzz.
pub const DAEGEUM: Wind = Wind {
    level: 0.27,
    harmonics: &[1.0, 0.34, 0.24, 0.07, 0.08, 0.03, 0.03, 0.012, 0.01],
    attack_seconds: 0.055,
    breath: 0.3,
};

/// The double reed: nasal and bold.
pub const PIRI: Wind = Wind {
    level: 0.21,
    harmonics: &[0.9, 0.5, 0.7, 0.3, 0.32, 0.12, 0.13, 0.05, 0.04, 0.02],
    attack_seconds: 0.028,
    breath: 0.1,
};

impl Wind {
    pub fn blow(&self, tone: &Tone, noise: &mut Noise) -> Vec<f32> {
        let mut oscillator = Oscillator::new(tone.hz);
        let mut pipe = BandPass::new(tone.hz, 7.0);
        let mut lips = BandPass::new(2600.0, 1.4);
        let mut unsteadiness = OnePole::new(9.0);
        let harmonic_count = tone.harmonic_count();
        let seconds = tone.seconds + RELEASE_SECONDS / 2.0;
        sample_times(seconds)
            .map(|time| {
                let envelope =
                    ease(time / self.attack_seconds) * ease((seconds - time) / RELEASE_SECONDS);
                let waver = 4.0 * unsteadiness.low_pass(noise.sample())
                    + 0.06 * ease(time / 0.6) * vibrato(time);
                let swell = 0.85 + 0.15 * ease(time / 0.3) - 0.35 * ease((time - 0.4) / 1.6);
                let pressure = envelope * (swell + waver);

                let brightness = 0.65 + 0.35 * pressure;
                let levels = self.harmonics.iter().take(harmonic_count);
                let levels = levels.scan(1.0, |share, level| {
                    *share *= brightness;
                    Some(level * *share)
                });
                let lip_slide = -0.3 * (1.0 - ease(time / 0.06));
                let voice = oscillator.sample(tone.bend(time) + lip_slide + waver, levels);

                let air = noise.sample();
                let chiff = 1.0 - ease(time / 0.12);
                let hiss = 3.0 * pipe.pass(air) + (0.45 + chiff) * lips.pass(air);
                self.level * pressure * (voice + self.breath * hiss)
            })
            .collect()
    }
}
