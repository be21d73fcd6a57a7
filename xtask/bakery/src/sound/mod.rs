//! A small deterministic synthesiser that turns JSON scores and effects into Ogg Vorbis.
//!
//! `docs/designer/sound.md` describes the source formats.

mod effect;
mod filter;
mod instrument;
mod limits;
mod mastering;
mod notation;
mod ogg;
mod pitch;
mod reverb;
mod score;
mod signal;
mod sweep;
#[cfg(test)]
mod tests;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use castle_rules::text_file::parse_json;
use serde::de::DeserializeOwned;

use effect::SoundEffect;
use score::Tune;

/// Loops are most of the game's sound by size, so they get the leaner setting.
const MUSIC_QUALITY: f32 = -0.1;
const EFFECT_QUALITY: f32 = 0.3;

/// Plays the score in `source` and returns it as a seamless mono Ogg Vorbis loop.
pub fn bake_music(source: &Path) -> Result<Vec<u8>> {
    bake(source, Tune::render, MUSIC_QUALITY)
}

/// Plays the effect in `source` and returns it as mono Ogg Vorbis.
pub fn bake_effect(source: &Path) -> Result<Vec<u8>> {
    bake(source, SoundEffect::render, EFFECT_QUALITY)
}

fn bake<Source: DeserializeOwned>(
    path: &Path,
    render: fn(&Source) -> Result<Vec<f32>>,
    quality: f32,
) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let source: Source = parse_json(&name, &bytes)?;
    render(&source).and_then(|samples| ogg::encode(&samples, quality)).context(name)
}
