//! Which key and which gamepad button does what.

use castle_rules::Vec2;
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;
use strum_macros::{AsRefStr, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum InputAction {
    Up,
    Down,
    Left,
    Right,
    /// In a menu, chooses.
    Tap,
    NextTarget,
    Speed,
    Pause,
    FirstCard,
    SecondCard,
    ThirdCard,
    Soul,
    Capture,
    Summon,
    Flick,
    /// Starts the stage's feature.
    Feature,
}

impl InputAction {
    pub fn direction(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(Vec2::new(0.0, -1.0)),
            Self::Down => Some(Vec2::new(0.0, 1.0)),
            Self::Left => Some(Vec2::new(-1.0, 0.0)),
            Self::Right => Some(Vec2::new(1.0, 0.0)),
            _ => None,
        }
    }

    fn defaults(self) -> Binding {
        let (key, pad) = match self {
            Self::Up => (KeyCode::KeyW, PadButton::Up),
            Self::Down => (KeyCode::KeyS, PadButton::Down),
            Self::Left => (KeyCode::KeyA, PadButton::Left),
            Self::Right => (KeyCode::KeyD, PadButton::Right),
            Self::Tap => (KeyCode::Space, PadButton::A),
            Self::NextTarget => (KeyCode::Tab, PadButton::Rb),
            Self::Speed => (KeyCode::KeyF, PadButton::Y),
            Self::Pause => (KeyCode::KeyP, PadButton::Start),
            Self::FirstCard => (KeyCode::Digit1, PadButton::X),
            Self::SecondCard => (KeyCode::Digit2, PadButton::B),
            Self::ThirdCard => (KeyCode::Digit3, PadButton::Lb),
            Self::Soul => (KeyCode::KeyE, PadButton::Rt),
            Self::Capture => (KeyCode::KeyC, PadButton::Lt),
            Self::Summon => (KeyCode::KeyQ, PadButton::Select),
            Self::Flick => (KeyCode::KeyR, PadButton::R3),
            Self::Feature => (KeyCode::KeyG, PadButton::L3),
        };
        Binding { key, pad }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Gamepad,
}

/// Named as on an Xbox pad. Other pads are mapped by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "UPPERCASE")]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    Lb,
    Rb,
    Lt,
    Rt,
    L3,
    R3,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// A key, by its place on the keyboard, or a gamepad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputButton {
    Key(KeyCode),
    Pad(PadButton),
}

impl InputButton {
    pub const ESCAPE: Self = Self::Key(KeyCode::Escape);

    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Gamepad,
        }
    }

    pub fn is_back(self) -> bool {
        matches!(self, Self::ESCAPE | Self::Pad(PadButton::B))
    }

    /// What it does in every menu, so that no choice of bindings locks a player out.
    pub fn standard_action(self) -> Option<InputAction> {
        use {KeyCode::*, PadButton as Pad};
        Some(match self {
            Self::Key(ArrowUp) | Self::Pad(Pad::Up) => InputAction::Up,
            Self::Key(ArrowDown) | Self::Pad(Pad::Down) => InputAction::Down,
            Self::Key(ArrowLeft) | Self::Pad(Pad::Left) => InputAction::Left,
            Self::Key(ArrowRight) | Self::Pad(Pad::Right) => InputAction::Right,
            Self::Key(Enter | NumpadEnter) | Self::Pad(Pad::A) => InputAction::Tap,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Binding {
    key: KeyCode,
    pad: PadButton,
}

/// Each action has one key and one button, and shares neither.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<InputAction, Binding>")]
pub struct Bindings(BTreeMap<InputAction, Binding>);

impl Default for Bindings {
    fn default() -> Self {
        Self(InputAction::iter().map(|action| (action, action.defaults())).collect())
    }
}

impl TryFrom<BTreeMap<InputAction, Binding>> for Bindings {
    type Error = String;

    fn try_from(stored: BTreeMap<InputAction, Binding>) -> Result<Self, String> {
        let buttons =
            |binding: &Binding| [InputButton::Key(binding.key), InputButton::Pad(binding.pad)];
        let mut bindings = Self::default();
        let mut taken = Vec::new();
        for (&action, binding) in &stored {
            for button in buttons(binding) {
                if taken.contains(&button) {
                    return Err(format!("{button:?} is bound to two actions"));
                }
                taken.push(button);
                bindings.bind(action, button);
            }
        }
        Ok(bindings)
    }
}

impl Bindings {
    pub fn button(&self, action: InputAction, device: Device) -> InputButton {
        match device {
            Device::Keyboard => InputButton::Key(self.0[&action].key),
            Device::Gamepad => InputButton::Pad(self.0[&action].pad),
        }
    }

    pub fn action(&self, button: InputButton) -> Option<InputAction> {
        InputAction::iter().find(|&action| self.button(action, button.device()) == button)
    }

    /// An action that had the button gets this action's old one.
    pub fn bind(&mut self, action: InputAction, button: InputButton) {
        if let Some(other) = self.action(button) {
            self.set(other, self.button(action, button.device()));
        }
        self.set(action, button);
    }

    fn set(&mut self, action: InputAction, button: InputButton) {
        let binding = self.0.entry(action).or_insert(action.defaults());
        match button {
            InputButton::Key(key) => binding.key = key,
            InputButton::Pad(pad) => binding.pad = pad,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_another_actions_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(InputAction::Tap, InputButton::Key(KeyCode::KeyP));
        assert_eq!(bindings.action(InputButton::Key(KeyCode::KeyP)), Some(InputAction::Tap));
        assert_eq!(bindings.action(InputButton::Key(KeyCode::Space)), Some(InputAction::Pause));
        assert_eq!(
            bindings.button(InputAction::Tap, Device::Gamepad),
            InputButton::Pad(PadButton::A)
        );
    }

    #[test]
    fn an_action_that_a_file_lacks_gets_a_free_switch() {
        let stored: Bindings =
            serde_json::from_str(r#"{"tap": {"key": "KeyF", "pad": "x"}}"#).unwrap();
        assert_eq!(stored.action(InputButton::Key(KeyCode::KeyF)), Some(InputAction::Tap));
        assert_eq!(stored.action(InputButton::Key(KeyCode::Space)), Some(InputAction::Speed));
    }

    #[test]
    fn a_file_that_binds_one_key_twice_is_refused() {
        let twice = r#"{"up": {"key": "KeyK", "pad": "x"}, "tap": {"key": "KeyK", "pad": "b"}}"#;
        let cause = serde_json::from_str::<Bindings>(twice).unwrap_err().to_string();
        assert!(cause.contains("Key(KeyK) is bound to two actions"), "{cause}");
    }
}
