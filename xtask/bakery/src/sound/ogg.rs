//! Ogg Vorbis encoding.

use std::num::{NonZeroU8, NonZeroU32};

use anyhow::Result;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use super::signal::SAMPLE_RATE;

const RATE: NonZeroU32 = NonZeroU32::new(SAMPLE_RATE as u32).unwrap();
const MONO: NonZeroU8 = NonZeroU8::MIN;
/// Encoders usually draw this at random, which would change the bytes in every bake.
const STREAM_SERIAL: i32 = 1;
/// The encoder slows down badly when it is given long blocks.
const BLOCK_SAMPLES: usize = 1024;

pub fn encode(samples: &[f32], target_quality: f32) -> Result<Vec<u8>> {
    let mut encoder = VorbisEncoderBuilder::new_with_serial(RATE, MONO, Vec::new(), STREAM_SERIAL)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality })
        .build()?;
    for block in samples.chunks(BLOCK_SAMPLES) {
        encoder.encode_audio_block([block])?;
    }
    Ok(encoder.finish()?)
}
