//! The instruments, and how a written note becomes a sound.

mod percussion;
mod strings;
mod tone;
mod winds;

use anyhow::{Result, bail};
use serde::Deserialize;

use super::{
    notation::{Note, NoteKind},
    signal::{Noise, add_at, sample_count},
};
use tone::Tone;

/// Each note's force varies by this share, so that repeats do not sound stamped out.
const UNEVENNESS: f32 = 0.08;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Instrument {
    Gayageum,
    Geomungo,
    Daegeum,
    Piri,
    Pyeongyeong,
    Jing,
    Janggu,
    Buk,
    Kkwaenggwari,
}

/// An instrument with its settings for one passage.
pub struct Performer {
    pub instrument: Instrument,
    pub octave: i8,
    pub gain: f32,
    pub step_seconds: f32,
}

impl Performer {
    /// Adds `note` to `mix`, where its phrase begins at `phrase_start` seconds.
    pub fn play(
        &self,
        note: &Note,
        phrase_start: f32,
        mix: &mut Vec<f32>,
        noise: &mut Noise,
    ) -> Result<()> {
        let start = sample_count(phrase_start + note.start_step * self.step_seconds);
        let force = note.force * (1.0 + UNEVENNESS * noise.sample());
        add_at(mix, start, &self.sound(note, noise)?, self.gain * force);
        Ok(())
    }

    fn sound(&self, note: &Note, noise: &mut Noise) -> Result<Vec<f32>> {
        let instrument = self.instrument;
        Ok(match note.sound {
            NoteKind::Pitched(pitch) => {
                let tone = Tone {
                    hz: pitch.raised_by_octaves(self.octave)?.hz(),
                    seconds: note.steps * self.step_seconds,
                    ornament: note.ornament,
                };
                match instrument {
                    Instrument::Gayageum => strings::GAYAGEUM.pluck(&tone, noise),
                    Instrument::Geomungo => strings::GEOMUNGO.pluck(&tone, noise),
                    Instrument::Daegeum => winds::DAEGEUM.blow(&tone, noise),
                    Instrument::Piri => winds::PIRI.blow(&tone, noise),
                    Instrument::Pyeongyeong => percussion::PYEONGYEONG.strike(tone.hz, noise),
                    Instrument::Jing => percussion::JING.strike(tone.hz, noise),
                    _ => bail!("{instrument:?} plays strokes, not pitches"),
                }
            }
            NoteKind::Struck(stroke) => match instrument {
                Instrument::Janggu => percussion::JANGGU.beat(stroke, noise),
                Instrument::Buk => percussion::BUK.beat(stroke, noise),
                Instrument::Kkwaenggwari => percussion::KKWAENGGWARI.beat(stroke, noise),
                _ => bail!("{instrument:?} plays pitches, not strokes"),
            },
        })
    }
}
