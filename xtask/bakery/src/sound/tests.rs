//! Bakes small sources and measures what a decoder gets back.

use std::{f32::consts::TAU, fs, io::Cursor, path::Path};

use anyhow::Result;
use serde_json::{Value, json};
use vorbis_rs::VorbisDecoder;

use super::{
    bake_effect, bake_music,
    signal::{SAMPLE_RATE, gain_from_db, peak, rms},
};

type Bake = fn(&Path) -> Result<Vec<u8>>;

fn baked(bake: Bake, source: &Value) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("sample.json");
    fs::write(&path, source.to_string())?;
    bake(&path)
}

fn heard(bake: Bake, source: &Value) -> Vec<f32> {
    let ogg = Cursor::new(baked(bake, source).unwrap());
    let mut decoder = VorbisDecoder::<Cursor<Vec<u8>>>::new(ogg).unwrap();
    assert_eq!(decoder.sampling_frequency().get(), 44_100);
    assert_eq!(decoder.channels().get(), 1);
    let mut samples = Vec::new();
    while let Some(block) = decoder.decode_audio_block().unwrap() {
        samples.extend_from_slice(block.samples()[0]);
    }
    samples
}

/// 32 seconds in which only a ringing gong can sound at the seam.
fn score() -> Value {
    json!({
        "steps_per_minute": 120, "steps_per_bar": 4, "reverb": 0.2,
        "phrases": {"gong": [". . . D3"]},
        "sections": [{"bars": 16, "parts": [{"instrument": "jing", "phrase": "gong"}]}],
    })
}

fn effect(instrument: &str) -> Value {
    json!({
        "seconds": 0.6, "peak_db": -6,
        "runs": [{"instrument": instrument, "notes": ["A4"], "step_seconds": 0.6}],
        "sweeps": [{"wave": "noise", "from_hz": 900, "to_hz": 300, "seconds": 0.01, "gain_db": -20}],
    })
}

fn strength_at(samples: &[f32], hz: u16) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let angle = TAU * f32::from(hz) * index as f32 / SAMPLE_RATE;
        real += sample * angle.cos();
        imaginary += sample * angle.sin();
    }
    f32::hypot(real, imaginary)
}

fn assert_refused(bake: Bake, mut source: Value, pointer: &str, value: Value, cause: &str) {
    *source.pointer_mut(pointer).unwrap() = value;
    let message = format!("{:#}", baked(bake, &source).unwrap_err());
    assert!(message.contains("sample.json") && message.contains(cause), "{message}");
}

#[test]
fn pitched_instruments_are_in_tune() {
    for instrument in ["gayageum", "geomungo", "daegeum", "piri", "pyeongyeong", "jing"] {
        let samples = heard(bake_effect, &effect(instrument));
        let (strongest_hz, _) = (410..470)
            .map(|hz| (hz, strength_at(&samples, hz)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap();
        assert!(strongest_hz.abs_diff(440) <= 1, "{instrument}: {strongest_hz} Hz");
    }
}

#[test]
fn an_effect_starts_at_once_reaches_its_peak_and_ends_silent() {
    let samples = heard(bake_effect, &effect("gayageum"));
    assert_eq!(samples.len(), 26_460);
    assert!(peak(&samples[..220]) > 0.25);
    assert!((peak(&samples) - gain_from_db(-6.0)).abs() < 0.04);
    assert!(peak(&samples[26_400..]) < 0.002);
}

#[test]
fn a_loop_has_its_written_length_wraps_its_tail_and_does_not_clip() {
    let samples = heard(bake_music, &score());
    assert_eq!(samples.len(), 32 * 44_100);
    assert!(peak(&samples) < gain_from_db(-2.5));

    let (start, end) = (&samples[..2000], &samples[samples.len() - 2000..]);
    assert!(rms(start) > 0.7 * rms(end));
    let steps: Vec<_> = end.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!((start[0] - end[1999]).abs() < 2.0 * peak(&steps));
}

#[test]
fn a_source_always_gives_the_same_bytes() {
    let bake = || baked(bake_effect, &effect("daegeum")).unwrap();
    assert_eq!(bake(), bake());
}

#[test]
fn a_bad_score_is_refused_with_its_file_and_cause() {
    for (pointer, value, cause) in [
        ("", json!({"tempo": 1}), "unknown field `tempo`"),
        ("/steps_per_minute", json!(0), "steps_per_minute is 0"),
        ("/phrases/gong", json!([]), "bars in a phrase is 0"),
        ("/phrases/gong/0", json!(". . . H4"), "bar 1, `H4`"),
        ("/phrases/gong/0", json!("D3 ."), "has 2 steps, not 4"),
        ("/phrases/gong/0", json!("o . . ."), "not strokes"),
        ("/phrases/gong/0", json!(". . . ."), "silent"),
        ("/sections/0/bars", json!(u32::MAX), "bars is 4294967295"),
        ("/sections/0/bars", json!(4), "length in seconds is 8"),
        ("/sections/0/parts/0/phrase", json!("tune"), "no phrase"),
    ] {
        assert_refused(bake_music, score(), pointer, value, cause);
    }
}

#[test]
fn a_score_with_too_many_notes_is_refused() {
    let mut crowded = score();
    crowded["steps_per_minute"] = json!(480);
    crowded["phrases"]["gong"] = json!(["D3,D3,D3,D3 ".repeat(4)]);
    let part = &crowded["sections"][0]["parts"][0];
    let sections = json!([{"bars": 64, "parts": [part, part]}]);
    assert_refused(bake_music, crowded, "/sections", sections, "notes is 2048");
}

#[test]
fn a_bad_effect_is_refused_with_its_file_and_cause() {
    for (pointer, value, cause) in [
        ("", json!({"seconds": 1, "peak_db": -6}), "silent"),
        ("/seconds", json!(1e30), "seconds is"),
        ("/peak_db", json!(0), "peak_db is 0"),
        ("/runs/0/instrument", json!("tuba"), "unknown variant"),
        ("/runs/0/instrument", json!("buk"), "not pitches"),
        ("/sweeps/0/to_hz", json!(0), "sweep 1: to_hz is 0"),
    ] {
        assert_refused(bake_effect, effect("piri"), pointer, value, cause);
    }
}
