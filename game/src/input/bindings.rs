//! Which key and which gamepad button does what.

use super::PadButton;
use castle_rules::Vec2;
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;
use strum_macros::EnumIter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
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
}

impl Action {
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
        };
        Binding { key, pad }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Keyboard,
    Gamepad,
}

/// A key, by its place on the keyboard, or a gamepad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Key(KeyCode),
    Pad(PadButton),
}

impl Switch {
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
    pub fn standard_action(self) -> Option<Action> {
        use {KeyCode::*, PadButton as Pad};
        Some(match self {
            Self::Key(ArrowUp) | Self::Pad(Pad::Up) => Action::Up,
            Self::Key(ArrowDown) | Self::Pad(Pad::Down) => Action::Down,
            Self::Key(ArrowLeft) | Self::Pad(Pad::Left) => Action::Left,
            Self::Key(ArrowRight) | Self::Pad(Pad::Right) => Action::Right,
            Self::Key(Enter | NumpadEnter) | Self::Pad(Pad::A) => Action::Tap,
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
#[serde(try_from = "BTreeMap<Action, Binding>")]
pub(crate) struct Bindings(BTreeMap<Action, Binding>);

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::iter().map(|action| (action, action.defaults())).collect())
    }
}

impl TryFrom<BTreeMap<Action, Binding>> for Bindings {
    type Error = String;

    fn try_from(stored: BTreeMap<Action, Binding>) -> Result<Self, String> {
        let switches = |binding: &Binding| [Switch::Key(binding.key), Switch::Pad(binding.pad)];
        let mut bindings = Self::default();
        let mut taken = Vec::new();
        for (&action, binding) in &stored {
            for switch in switches(binding) {
                if taken.contains(&switch) {
                    return Err(format!("{switch:?} is bound to two actions"));
                }
                taken.push(switch);
                bindings.bind(action, switch);
            }
        }
        Ok(bindings)
    }
}

impl Bindings {
    pub fn switch(&self, action: Action, device: Device) -> Switch {
        match device {
            Device::Keyboard => Switch::Key(self.0[&action].key),
            Device::Gamepad => Switch::Pad(self.0[&action].pad),
        }
    }

    pub fn action(&self, switch: Switch) -> Option<Action> {
        Action::iter().find(|&action| self.switch(action, switch.device()) == switch)
    }

    /// An action that had the switch gets this action's old one.
    pub fn bind(&mut self, action: Action, switch: Switch) {
        if let Some(other) = self.action(switch) {
            self.set(other, self.switch(action, switch.device()));
        }
        self.set(action, switch);
    }

    fn set(&mut self, action: Action, switch: Switch) {
        let binding = self.0.entry(action).or_insert(action.defaults());
        match switch {
            Switch::Key(key) => binding.key = key,
            Switch::Pad(pad) => binding.pad = pad,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_another_actions_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Tap, Switch::Key(KeyCode::KeyP));
        assert_eq!(bindings.action(Switch::Key(KeyCode::KeyP)), Some(Action::Tap));
        assert_eq!(bindings.action(Switch::Key(KeyCode::Space)), Some(Action::Pause));
        assert_eq!(bindings.switch(Action::Tap, Device::Gamepad), Switch::Pad(PadButton::A));
    }

    #[test]
    fn an_action_that_a_file_lacks_gets_a_free_switch() {
        let stored: Bindings =
            serde_json::from_str(r#"{"tap": {"key": "KeyF", "pad": "x"}}"#).unwrap();
        assert_eq!(stored.action(Switch::Key(KeyCode::KeyF)), Some(Action::Tap));
        assert_eq!(stored.action(Switch::Key(KeyCode::Space)), Some(Action::Speed));
    }

    #[test]
    fn a_file_that_binds_one_key_twice_is_refused() {
        let twice = r#"{"up": {"key": "KeyK", "pad": "x"}, "tap": {"key": "KeyK", "pad": "b"}}"#;
        let cause = serde_json::from_str::<Bindings>(twice).unwrap_err().to_string();
        assert!(cause.contains("Key(KeyK) is bound to two actions"), "{cause}");
    }
}
