//! A piece of music: named phrases, and sections that hand them to instruments.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{
    instrument::{Instrument, Performer},
    limits,
    mastering::master_loop,
    notation::Phrase,
    reverb::add_reverb,
    signal::{Noise, gain_from_db},
};

/// Bounds how long a bake can take.
const MOST_NOTES: usize = 2000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    #[serde(default, rename = "about")]
    _about: String,
    steps_per_minute: f32,
    steps_per_bar: usize,
    reverb: f32,
    phrases: BTreeMap<String, Phrase>,
    sections: Vec<Section>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    bars: usize,
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    instrument: Instrument,
    phrase: String,
    #[serde(default)]
    octave: i8,
    #[serde(default)]
    gain_db: f32,
}

impl Tune {
    pub fn render(&self) -> Result<Vec<f32>> {
        self.check()?;
        let mut mix = Vec::new();
        let mut noise = Noise::new();
        let mut first_bar = 0;
        for (section, number) in self.sections.iter().zip(1..) {
            for part in &section.parts {
                self.play(part, first_bar, section.bars, &mut mix, &mut noise)
                    .with_context(|| format!("section {number}, phrase `{}`", part.phrase))?;
            }
            first_bar += section.bars;
        }
        add_reverb(&mut mix, self.reverb);
        master_loop(&mix, self.seconds())
    }

    fn check(&self) -> Result<()> {
        limits::check("steps_per_minute", self.steps_per_minute, 60.0..=600.0)?;
        limits::check("steps_per_bar", self.steps_per_bar, 2..=24)?;
        limits::check("reverb", self.reverb, limits::REVERB)?;
        for (name, phrase) in &self.phrases {
            for (&steps, number) in phrase.bar_lengths.iter().zip(1..) {
                ensure!(
                    steps == self.steps_per_bar,
                    "phrase `{name}`, bar {number} has {steps} steps, not {}",
                    self.steps_per_bar
                );
            }
        }
        for (section, number) in self.sections.iter().zip(1..) {
            limits::check("bars", section.bars, 1..=64)
                .and(limits::check("the number of parts", section.parts.len(), 0..=10))
                .with_context(|| format!("section {number}"))?;
        }
        limits::check("the length in seconds", self.seconds(), 32.0..=50.0)?;
        limits::check("the number of notes", self.note_count(), 0..=MOST_NOTES)
    }

    fn note_count(&self) -> usize {
        let mut count = 0;
        for section in &self.sections {
            for part in &section.parts {
                if let Some(phrase) = self.phrases.get(&part.phrase) {
                    count += phrase.notes.len() * (section.bars / phrase.bar_lengths.len());
                }
            }
        }
        count
    }

    fn play(
        &self,
        part: &Part,
        first_bar: usize,
        bars: usize,
        mix: &mut Vec<f32>,
        noise: &mut Noise,
    ) -> Result<()> {
        limits::check("octave", part.octave, -2..=2)?;
        limits::check("gain_db", part.gain_db, limits::GAIN_DB)?;
        let phrase = self.phrases.get(&part.phrase).context("no phrase has this name")?;
        let phrase_bars = phrase.bar_lengths.len();
        ensure!(
            bars.is_multiple_of(phrase_bars),
            "its {phrase_bars} bars do not divide the section's {bars}"
        );
        let player = Performer {
            instrument: part.instrument,
            octave: part.octave,
            gain: gain_from_db(part.gain_db),
            step_seconds: 60.0 / self.steps_per_minute,
        };
        for bar in (first_bar..first_bar + bars).step_by(phrase_bars) {
            for note in &phrase.notes {
                player.play(note, self.bars_to_seconds(bar), mix, noise)?;
            }
        }
        Ok(())
    }

    fn seconds(&self) -> f32 {
        self.bars_to_seconds(self.sections.iter().map(|section| section.bars).sum())
    }

    fn bars_to_seconds(&self, bars: usize) -> f32 {
        (bars * self.steps_per_bar) as f32 * 60.0 / self.steps_per_minute
    }
}
