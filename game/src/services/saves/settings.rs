use crate::services::{
    assets::Language,
    input::{Bindings, KeyNames},
};
use castle_rules::{
    Difficulty, Whole,
    text_file::{FileKind, Unreadable, parse_versioned},
};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 7;

/// The document in `settings.json`. Volumes and the scale are percentages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    version: Whole<1, VERSION>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub music_volume: Whole<0, 100>,
    pub effects_volume: Whole<0, 100>,
    pub full_screen: bool,
    pub interface_scale: Whole<80, 150>,
    pub screen_shake: bool,
    pub flashes: bool,
    pub damage_numbers: bool,
    pub hold_to_tap: bool,
    pub speed: GameSpeed,
    /// Version 1 has none. An action that is newer than the file gets a key that is free.
    #[serde(default)]
    pub bindings: Bindings,
    /// Versions 1 and 2 have none, 3 only Classic or Normal, and 4 no Easy.
    #[serde(default)]
    pub difficulty: Difficulty,
    /// Versions before 6 have none.
    #[serde(default)]
    pub strip: StripSettings,
    /// Versions before 7 have none. Not every system tells, so what has been learnt is kept.
    #[serde(default)]
    pub key_names: KeyNames,
}

/// Where and how the Grove's strip stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StripSettings {
    pub is_at_top: bool,
    pub is_low: bool,
    /// Whether other windows may lie over it.
    pub can_be_covered: bool,
    /// A place in the system's list, which wraps round. `None` is the one that the window is on.
    pub monitor: Option<u8>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Whole::clamped(VERSION),
            language: None,
            music_volume: Whole::clamped(60),
            effects_volume: Whole::clamped(80),
            full_screen: false,
            interface_scale: Whole::clamped(100),
            screen_shake: true,
            flashes: true,
            damage_numbers: true,
            hold_to_tap: false,
            speed: GameSpeed::Normal,
            bindings: Bindings::default(),
            difficulty: Difficulty::default(),
            strip: StripSettings::default(),
            key_names: KeyNames::default(),
        }
    }
}

impl Settings {
    pub fn music_gain(&self) -> f32 {
        gain(self.music_volume)
    }

    pub fn effects_gain(&self) -> f32 {
        gain(self.effects_volume)
    }
}

/// Squared, because equal steps in amplitude don't sound equal.
fn gain(volume: Whole<0, 100>) -> f32 {
    (volume.get() as f32 / 100.0).powi(2)
}

impl Settings {
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        Ok(Self {
            version: Whole::clamped(VERSION),
            ..parse_versioned(name, bytes, FileKind::Settings, VERSION)?
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("settings are plain data") + "\n"
    }
}

/// A percentage behind a minus and a plus button.
pub trait Percentage {
    fn step(&mut self, steps: i32);
}

impl<const MIN: u32, const MAX: u32> Percentage for Whole<MIN, MAX> {
    fn step(&mut self, steps: i32) {
        *self = Self::clamped(self.get().saturating_add_signed(10 * steps));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameSpeed {
    Half,
    Normal,
    Double,
    Triple,
}

impl GameSpeed {
    pub fn factor(self) -> f32 {
        match self {
            Self::Half => 0.5,
            Self::Normal => 1.0,
            Self::Double => 2.0,
            Self::Triple => 3.0,
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Half => Self::Normal,
            Self::Normal => Self::Double,
            Self::Double => Self::Triple,
            Self::Triple => Self::Half,
        }
    }
}
