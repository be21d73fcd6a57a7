//! The note notation: one word a step, like the squares of a jeongganbo score.

use anyhow::{Context, Error, Result, ensure};
use serde::Deserialize;

use super::{limits, pitch::Pitch};

const MOST_NOTES_IN_A_STEP: usize = 4;
const ACCENT_FORCE: f32 = 1.4;
const GHOST_FORCE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Open,
    Sharp,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteKind {
    Pitched(Pitch),
    Struck(Stroke),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ornament {
    Plain,
    Vibrato,
    Scoop,
    Break,
    Droop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start_step: f32,
    pub steps: f32,
    pub sound: NoteKind,
    pub ornament: Ornament,
    pub force: f32,
}

#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Phrase {
    pub notes: Vec<Note>,
    /// How many steps each bar holds.
    pub bar_lengths: Vec<usize>,
}

impl TryFrom<Vec<String>> for Phrase {
    type Error = String;

    fn try_from(bars: Vec<String>) -> Result<Self, String> {
        // Serde keeps only an error's first message, so the causes are joined here.
        Self::parse(&bars).map_err(|error: Error| format!("{error:#}"))
    }
}

impl Phrase {
    pub fn parse(bars: &[impl AsRef<str>]) -> Result<Self> {
        limits::check("the number of bars in a phrase", bars.len(), 1..=64)?;
        let mut reader = Reader::default();
        for (bar, number) in bars.iter().zip(1..) {
            let steps = bar.as_ref().split_whitespace();
            reader.phrase.bar_lengths.push(steps.clone().count());
            for step in steps {
                reader.read_step(step).with_context(|| format!("bar {number}, `{step}`"))?;
            }
        }
        Ok(reader.phrase)
    }
}

#[derive(Default)]
struct Reader {
    phrase: Phrase,
    steps_read: usize,
    note_is_sounding: bool,
}

impl Reader {
    fn read_step(&mut self, step: &str) -> Result<()> {
        let shares = step.split(',').count();
        limits::check("the number of notes in a step", shares, 1..=MOST_NOTES_IN_A_STEP)?;
        let share = 1.0 / shares as f32;
        for (index, word) in step.split(',').enumerate() {
            match word {
                "." => self.note_is_sounding = false,
                "-" => self.hold(share)?,
                _ => {
                    let start_step = self.steps_read as f32 + index as f32 * share;
                    self.phrase.notes.push(parse_note(word, start_step, share)?);
                    self.note_is_sounding = true;
                }
            }
        }
        self.steps_read += 1;
        Ok(())
    }

    fn hold(&mut self, steps: f32) -> Result<()> {
        let held = self.phrase.notes.last_mut().filter(|_| self.note_is_sounding);
        held.context("there is no note to hold")?.steps += steps;
        Ok(())
    }
}

fn parse_note(word: &str, start_step: f32, steps: f32) -> Result<Note> {
    let (word, force) =
        strip_mark(word, &[('!', ACCENT_FORCE), ('?', GHOST_FORCE)]).unwrap_or((word, 1.0));
    let ornaments = [
        ('~', Ornament::Vibrato),
        ('/', Ornament::Scoop),
        ('^', Ornament::Break),
        ('_', Ornament::Droop),
    ];
    let (word, ornament) = strip_mark(word, &ornaments).unwrap_or((word, Ornament::Plain));
    let sound = match word {
        "o" => NoteKind::Struck(Stroke::Open),
        "x" => NoteKind::Struck(Stroke::Sharp),
        "@" => NoteKind::Struck(Stroke::Both),
        name => NoteKind::Pitched(name.parse()?),
    };
    ensure!(
        ornament == Ornament::Plain || matches!(sound, NoteKind::Pitched(_)),
        "a stroke takes no ornament"
    );
    Ok(Note { start_step, steps, sound, ornament, force })
}

fn strip_mark<'a, T: Copy>(word: &'a str, marks: &[(char, T)]) -> Option<(&'a str, T)> {
    marks.iter().find_map(|&(mark, meaning)| Some((word.strip_suffix(mark)?, meaning)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_cross_bars_and_commas_share_a_step() {
        let phrase = Phrase::parse(&["A4~! -", "-,C5 . x?"]).unwrap();
        let read: Vec<_> =
            phrase.notes.iter().map(|note| (note.start_step, note.steps, note.force)).collect();
        assert_eq!(read, [(0.0, 2.5, ACCENT_FORCE), (2.5, 0.5, 1.0), (4.0, 1.0, GHOST_FORCE)]);
        assert_eq!(phrase.notes[0].ornament, Ornament::Vibrato);
        assert_eq!(phrase.bar_lengths, [2, 3]);
    }

    #[test]
    fn malformed_bars_are_refused() {
        for bar in ["-", "A4 . -", "A4,", "o~", "A4~~", "!", "x,x,x,x,x"] {
            assert!(Phrase::parse(&[bar]).is_err(), "{bar}");
        }
    }
}
