//! Keeps the sum of all voices below full scale. The engine only adds them up, and has no limiter.
//!
//! The mix cannot be seen from outside the engine, but what each voice is about to play can.

use fyrox::scene::sound::Sound as Voice;

/// The highest peak of a tune, also with its surge.
const MUSIC_PEAK: f32 = 0.72;
/// Unrelated sounds add up by their power. This much is allowed for peaks that meet.
const HEADROOM: f32 = 1.55;
/// More than the engine mixes ahead.
const LOOK_AHEAD_SECONDS: f32 = 0.12;
/// Slow, so that the music does not pump.
const RECOVERY_PER_SECOND: f32 = 0.12;

pub struct Limiter {
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { gain: 1.0 }
    }
}

impl Limiter {
    /// Returns the gain for the whole mix.
    pub fn update(&mut self, music_gain: f32, effects: impl Iterator<Item = f32>, dt: f32) -> f32 {
        let power: f32 = effects.chain([music_gain * MUSIC_PEAK]).map(|peak| peak * peak).sum();
        let most = (HEADROOM * power.sqrt()).max(1.0).recip();
        self.gain = most.min(self.gain + RECOVERY_PER_SECOND * dt);
        self.gain
    }
}

/// Of an effect that is playing.
pub fn coming_peak(voice: &Voice) -> Option<f32> {
    let buffer = voice.buffer()?;
    let mut state = buffer.state();
    let buffer = state.data()?;
    let samples_in =
        |seconds: f32| (seconds * buffer.sample_rate() as f32) as usize * buffer.channel_count();
    let coming = buffer.samples().get(samples_in(voice.playback_time())..)?;
    // The bits of positive floats are in their order, and many can be compared at once.
    let sizes = coming.iter().take(samples_in(LOOK_AHEAD_SECONDS)).map(|it| it.abs().to_bits());
    Some(voice.gain() * f32::from_bits(sizes.fold(0, u32::max)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_leaves_a_quiet_mix_alone_ducks_a_loud_one_at_once_and_recovers_slowly() {
        let mut limiter = Limiter::default();
        assert_eq!(limiter.update(0.81, [].into_iter(), 0.1), 1.0);
        assert_eq!(limiter.update(0.36, [0.25; 4].into_iter(), 0.1), 1.0);
        let ducked = limiter.update(0.0, [0.5; 16].into_iter(), 0.1);
        assert_eq!(ducked, 1.0 / (2.0 * HEADROOM));
        assert_eq!(limiter.update(0.0, [].into_iter(), 1.0), ducked + RECOVERY_PER_SECOND);
        assert_eq!(limiter.update(0.0, [].into_iter(), 60.0), 1.0);
    }
}
