//! Gamepads, which the engine does not read.

use super::{
    bindings::{InputButton, PadButton},
    event::Input,
};
use castle_rules::Vec2;
use gilrs::{Axis, Button, EventType, Gilrs};

impl PadButton {
    fn of(button: Button) -> Option<Self> {
        Some(match button {
            Button::South => Self::A,
            Button::East => Self::B,
            Button::West => Self::X,
            Button::North => Self::Y,
            Button::LeftTrigger => Self::Lb,
            Button::RightTrigger => Self::Rb,
            Button::LeftTrigger2 => Self::Lt,
            Button::RightTrigger2 => Self::Rt,
            Button::LeftThumb => Self::L3,
            Button::RightThumb => Self::R3,
            Button::Select => Self::Select,
            Button::Start => Self::Start,
            Button::DPadUp => Self::Up,
            Button::DPadDown => Self::Down,
            Button::DPadLeft => Self::Left,
            Button::DPadRight => Self::Right,
            _ => return None,
        })
    }
}

/// Every connected pad, as one.
pub struct Pads {
    /// `None` on a system that offers no gamepads.
    gilrs: Option<Gilrs>,
    stick: Vec2,
}

impl Pads {
    pub fn connect() -> Self {
        Self { gilrs: Gilrs::new().ok(), stick: Vec2::default() }
    }

    /// The next thing that happened since the last call.
    pub fn poll(&mut self) -> Option<Input> {
        loop {
            let event = self.gilrs.as_mut()?.next_event()?.event;
            if let Some(input) = self.translate(event) {
                return Some(input);
            }
        }
    }

    fn translate(&mut self, event: EventType) -> Option<Input> {
        let of_pad = |button| PadButton::of(button).map(InputButton::Pad);
        match event {
            EventType::ButtonPressed(button, _) => return of_pad(button).map(Input::Down),
            EventType::ButtonReleased(button, _) => return of_pad(button).map(Input::Up),
            EventType::Disconnected => {
                self.stick = Vec2::default();
                return Some(Input::PadLost);
            }
            EventType::AxisChanged(Axis::LeftStickX, value, _) => self.stick.x = value,
            EventType::AxisChanged(Axis::LeftStickY, value, _) => self.stick.y = -value,
            _ => return None,
        }
        Some(Input::Stick(self.stick))
    }
}
