//! The last steps before encoding: length, loudness and peaks.

use anyhow::{Result, ensure};

use super::{
    filter::OnePole,
    signal::{SAMPLE_RATE, add_at, amplify, ease, gain_from_db, peak, rms, sample_count},
};

const LOOP_LOUDNESS_DB: f32 = -19.0;
/// A little under the -3 dB that is wanted, because Vorbis overshoots.
const LOOP_CEILING_DB: f32 = -3.7;
const LIMITER_ATTACK_SECONDS: f32 = 0.006;
const LIMITER_RELEASE_SECONDS: f32 = 0.08;
/// The share of an effect over which it fades out.
const EFFECT_FADE: f32 = 0.3;
const SILENCE: f32 = 1e-5;

/// Wraps whatever rings past `seconds` round to the start, then sets the loudness.
pub fn master_loop(mix: &[f32], seconds: f32) -> Result<Vec<f32>> {
    let mut looped = vec![0.0; sample_count(seconds)];
    for lap in without_bass(mix, 30.0).chunks(looped.len()) {
        add_at(&mut looped, 0, lap, 1.0);
    }
    // The ear hears little of the bass, so it does not count towards loudness.
    let loudness = rms(&without_bass(&looped, 150.0));
    ensure!(loudness > SILENCE, "the score is silent");
    amplify(&mut looped, gain_from_db(LOOP_LOUDNESS_DB) / loudness);
    limit_loop(&mut looped, gain_from_db(LOOP_CEILING_DB));
    Ok(looped)
}

/// Fades `mix` out so that it ends at `seconds`, then sets its peak.
pub fn master_effect(mix: &[f32], seconds: f32, peak_db: f32) -> Result<Vec<f32>> {
    let mut effect = without_bass(mix, 30.0);
    let length = sample_count(seconds);
    effect.resize(length, 0.0);
    for (index, sample) in effect.iter_mut().enumerate() {
        *sample *= ease((1.0 - index as f32 / length as f32) / EFFECT_FADE);
    }
    let loudest = peak(&effect);
    ensure!(loudest > SILENCE, "the effect is silent");
    amplify(&mut effect, gain_from_db(peak_db) / loudest);
    Ok(effect)
}

fn without_bass(samples: &[f32], cutoff_hz: f32) -> Vec<f32> {
    let mut filter = OnePole::new(cutoff_hz);
    samples.iter().map(|&s| filter.high_pass(s)).collect()
}

/// Ducks smoothly round every peak above `ceiling`.
fn limit_loop(samples: &mut [f32], ceiling: f32) {
    let mut gains: Vec<_> = samples.iter().map(|s| ceiling / s.abs().max(ceiling)).collect();
    slow_recovery(&mut gains, LIMITER_RELEASE_SECONDS);
    gains.reverse();
    slow_recovery(&mut gains, LIMITER_ATTACK_SECONDS);
    for (sample, gain) in samples.iter_mut().zip(gains.iter().rev()) {
        *sample *= gain;
    }
}

fn slow_recovery(gains: &mut [f32], seconds: f32) {
    let most_per_sample = 1.0 / (seconds * SAMPLE_RATE);
    let mut previous = 1.0;
    // The second lap carries the end's gain across the seam.
    for _lap in 0..2 {
        for gain in gains.iter_mut() {
            *gain = gain.min(previous + most_per_sample);
            previous = *gain;
        }
    }
}
