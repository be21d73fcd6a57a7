//! Named pitches in equal temperament.

use std::str::FromStr;

use anyhow::{Error, Result, bail};

/// Semitones above C0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch(i32);

impl Pitch {
    const LOWEST: Self = Self(2 * 12);
    const HIGHEST: Self = Self(8 * 12);
    const A4: Self = Self(4 * 12 + 9);

    fn playable(semitones: i32) -> Result<Self> {
        if !(Self::LOWEST.0..=Self::HIGHEST.0).contains(&semitones) {
            bail!("a pitch must be from C2 to C8");
        }
        Ok(Self(semitones))
    }

    pub fn raised_by_octaves(self, octaves: i8) -> Result<Self> {
        Self::playable(self.0 + 12 * i32::from(octaves))
    }

    pub fn hz(self) -> f32 {
        440.0 * interval_ratio((self.0 - Self::A4.0) as f32)
    }
}

pub fn interval_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

impl FromStr for Pitch {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        const A_TO_G: [i32; 7] = [9, 11, 0, 2, 4, 5, 7];
        let (letter, accidental, octave) = match *name.as_bytes() {
            [letter @ b'A'..=b'G', octave @ b'0'..=b'9'] => (letter, 0, octave),
            [letter @ b'A'..=b'G', b'#', octave @ b'0'..=b'9'] => (letter, 1, octave),
            [letter @ b'A'..=b'G', b'b', octave @ b'0'..=b'9'] => (letter, -1, octave),
            _ => bail!("expected a pitch such as A4, F#5 or Bb3, or a stroke: o, x or @"),
        };
        let natural = A_TO_G[usize::from(letter - b'A')];
        Self::playable(12 * i32::from(octave - b'0') + natural + accidental)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_concert_pitch() {
        for (name, hz) in [("A4", 440.0), ("C2", 65.41), ("F#5", 739.99), ("Bb3", 233.08)] {
            let pitch: Pitch = name.parse().unwrap();
            assert!((pitch.hz() - hz).abs() < 0.01, "{name}");
        }
    }

    #[test]
    fn other_names_are_refused() {
        for name in ["", "H4", "a4", "A", "A44", "B1", "C#8", "황4"] {
            assert!(name.parse::<Pitch>().is_err(), "{name}");
        }
    }
}
