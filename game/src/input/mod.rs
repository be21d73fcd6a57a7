//! The one place where events of the window and of gamepads become the game's own input.

mod bindings;
mod pad;

pub(crate) use bindings::{Action, Bindings, Device, Switch};
pub(crate) use pad::{PadButton, Pads};

use castle_rules::Vec2;
use fyrox::{
    core::algebra::Vector2,
    dpi::PhysicalPosition,
    event::{ElementState, Event, MouseButton, TouchPhase, WindowEvent},
    keyboard::PhysicalKey,
};

/// Positions are physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    MouseMoved(Vector2<f32>),
    MouseDown,
    MouseUp,
    RightClick,
    Finger {
        id: u64,
        phase: TouchPhase,
        at: Vector2<f32>,
    },
    Down(Switch),
    Up(Switch),
    /// The left stick, with y down as on the field.
    Stick(Vec2),
    PadLost,
    FocusGained,
    FocusLost,
    /// The window is covered, or its tab is not the one in front.
    Hidden,
    Close,
}

impl Input {
    pub fn of(event: &Event<()>) -> Option<Self> {
        let event = match event {
            Event::WindowEvent { event, .. } => event,
            // How a browser says that the page is being left.
            Event::Suspended | Event::LoopExiting => return Some(Self::Close),
            _ => return None,
        };
        let pixel = |at: &PhysicalPosition<f64>| Vector2::new(at.x as f32, at.y as f32);
        Some(match event {
            WindowEvent::CursorMoved { position, .. } => Self::MouseMoved(pixel(position)),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => match state {
                ElementState::Pressed => Self::MouseDown,
                ElementState::Released => Self::MouseUp,
            },
            WindowEvent::MouseInput { button: MouseButton::Right, state, .. }
                if state.is_pressed() =>
            {
                Self::RightClick
            }
            WindowEvent::Touch(touch) => {
                Self::Finger { id: touch.id, phase: touch.phase, at: pixel(&touch.location) }
            }
            WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. } if !key.repeat => {
                let PhysicalKey::Code(code) = key.physical_key else { return None };
                let switch = Switch::Key(code);
                if key.state.is_pressed() { Self::Down(switch) } else { Self::Up(switch) }
            }
            WindowEvent::Focused(true) => Self::FocusGained,
            WindowEvent::Focused(false) => Self::FocusLost,
            WindowEvent::Occluded(true) => Self::Hidden,
            WindowEvent::CloseRequested => Self::Close,
            _ => return None,
        })
    }
}
