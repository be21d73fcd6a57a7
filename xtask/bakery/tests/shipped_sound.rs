//! Measures the sound in `data/`, as decoded. `--nocapture` prints the figures.

use ebur128::{EbuR128, Mode};
use std::{fs, path::Path};
use vorbis_rs::VorbisDecoder;

const RATE: u32 = 44_100;

fn decoded(folder: &str) -> Vec<(String, Vec<f32>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/audio").join(folder);
    let mut sounds = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension() == Some("ogg".as_ref()) {
            let mut decoder = VorbisDecoder::new(fs::File::open(&path).unwrap()).unwrap();
            assert_eq!((decoder.sampling_frequency().get(), decoder.channels().get()), (RATE, 1));
            let mut samples = Vec::new();
            while let Some(block) = decoder.decode_audio_block().unwrap() {
                samples.extend(block.samples()[0]);
            }
            sounds.push((path.file_stem().unwrap().to_string_lossy().into_owned(), samples));
        }
    }
    assert!(!sounds.is_empty());
    sounds
}

/// Loudness in LUFS, and the true peak in dB.
fn measure(samples: &[f32]) -> (f64, f64) {
    let mut meter = EbuR128::new(1, RATE, Mode::I | Mode::TRUE_PEAK).unwrap();
    meter.add_frames_f32(samples).unwrap();
    (meter.loudness_global().unwrap(), 20.0 * meter.true_peak(0).unwrap().log10())
}

/// A click is a sudden bend. This is the seam's, as a share of the sharpest in the 50 ms round it.
fn bend_at_seam(samples: &[f32]) -> f32 {
    const REACH: usize = 1100;
    let joined = [&samples[samples.len() - REACH..], &samples[..REACH]].concat();
    let bends: Vec<_> = joined.windows(3).map(|s| (s[0] - 2.0 * s[1] + s[2]).abs()).collect();
    let sharpest = |bends: &[f32]| bends.iter().copied().fold(0.0, f32::max);
    sharpest(&bends[REACH - 2..REACH])
        / sharpest(&bends[..REACH - 2]).max(sharpest(&bends[REACH..]))
}

#[test]
fn music_is_long_even_unclipped_and_seamless() {
    let mut loudnesses = Vec::new();
    for (name, samples) in decoded("music") {
        let ((loudness, peak), seam) = (measure(&samples), bend_at_seam(&samples));
        let seconds = samples.len() as f32 / RATE as f32;
        println!("{name}: {seconds:.1} s, {loudness:.1} LUFS, peak {peak:.1} dB, seam {seam:.2}");
        assert!(seconds >= 30.0 && peak < -1.0 && seam < 1.0, "{name}");
        loudnesses.push(loudness);
    }
    loudnesses.sort_by(f64::total_cmp);
    assert!(loudnesses[loudnesses.len() - 1] - loudnesses[0] < 2.0, "{loudnesses:?}");
}

#[test]
fn a_loop_that_is_cut_short_is_caught_clicking() {
    let tone: Vec<_> =
        (0..4425).map(|i| (i as f32 * std::f32::consts::TAU / 100.0).sin()).collect();
    assert!(bend_at_seam(&tone) > 10.0 && bend_at_seam(&tone[..4400]) < 1.0);
}

#[test]
fn effects_are_unclipped_and_end_in_silence() {
    for (name, samples) in decoded("effects") {
        let (peak, last) = (measure(&samples).1, samples[samples.len() - 1]);
        println!("{name}: peak {peak:.1} dB");
        assert!(peak < -1.0 && last.abs() < 0.005, "{name}");
    }
}
