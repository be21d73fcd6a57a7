//! A Schroeder reverb: parallel echoes, darkened and then smeared.

use super::{
    filter::OnePole,
    signal::{add_at, decay_per_sample, sample_count},
};

const TAIL_SECONDS: f32 = 1.9;
/// Delays in samples. They are primes, so that their echoes do not pile up.
const ECHO_DELAYS: [usize; 8] = [1229, 1361, 1499, 1657, 1811, 1973, 2141, 2311];
const SMEAR_DELAYS: [usize; 3] = [557, 347, 113];
const ECHO_LEVEL: f32 = 0.2;

/// Adds the room to `mix`, which grows by the length of the tail.
pub fn add_reverb(mix: &mut Vec<f32>, amount: f32) {
    mix.resize(mix.len() + sample_count(TAIL_SECONDS), 0.0);
    // Bass stays dry, or the drums turn to mud.
    let mut bass_cut = OnePole::new(260.0);
    let sent: Vec<_> = mix.iter().map(|&dry| bass_cut.high_pass(dry)).collect();
    let mut room = Vec::new();
    for delay in ECHO_DELAYS {
        add_at(&mut room, 0, &echoes(&sent, delay), ECHO_LEVEL);
    }
    for delay in SMEAR_DELAYS {
        smear(&mut room, delay);
    }
    add_at(mix, 0, &room, amount);
}

fn echoes(input: &[f32], delay: usize) -> Vec<f32> {
    let feedback = decay_per_sample(TAIL_SECONDS).powf(delay as f32);
    let mut walls = OnePole::new(4500.0);
    let mut output = vec![0.0; input.len()];
    for index in delay..input.len() {
        output[index] = walls.low_pass(input[index - delay] + feedback * output[index - delay]);
    }
    output
}

/// An all-pass filter, which thickens echoes without colouring them.
fn smear(samples: &mut [f32], delay: usize) {
    const FEEDBACK: f32 = 0.6;
    let mut line = vec![0.0; delay];
    for (index, sample) in samples.iter_mut().enumerate() {
        let delayed = line[index % delay];
        let stored = *sample + FEEDBACK * delayed;
        line[index % delay] = stored;
        *sample = delayed - FEEDBACK * stored;
    }
}
