//! The one place where events of the window and of gamepads become the game's own input.

use super::bindings::InputButton;
use castle_rules::Vec2;
use fyrox::{
    core::algebra::Vector2,
    dpi::PhysicalPosition,
    event::{ElementState, Event, KeyEvent, MouseButton, TouchPhase, WindowEvent},
    keyboard::{Key, KeyCode, KeyLocation, NamedKey, PhysicalKey},
};

/// Positions are physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    MouseMoved(Vector2<f32>),
    MouseDown,
    MouseUp,
    RightClick,
    Finger {
        id: u64,
        phase: TouchPhase,
        at: Vector2<f32>,
    },
    Down(InputButton),
    Up(InputButton),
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
            #[cfg(target_arch = "wasm32")]
            Event::Suspended if crate::services::page::are_graphics_lost() => {
                return Some(Self::Hidden);
            }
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
                let button = InputButton::Key(code_of(key)?);
                if key.state.is_pressed() { Self::Down(button) } else { Self::Up(button) }
            }
            WindowEvent::Focused(true) => Self::FocusGained,
            WindowEvent::Focused(false) => Self::FocusLost,
            WindowEvent::Occluded(true) => Self::Hidden,
            WindowEvent::CloseRequested => Self::Close,
            _ => return None,
        })
    }
}

/// Letters go by their place, so that W A S D keep their shape in every layout. Keys with a job go
/// by what they send, because people move them, as in swapping Caps Lock and Esc.
fn code_of(key: &KeyEvent) -> Option<KeyCode> {
    let named = match key.logical_key {
        Key::Named(named) if key.location != KeyLocation::Numpad => Some(named),
        _ => None,
    };
    Some(match (named, key.physical_key) {
        (Some(NamedKey::Escape), _) => KeyCode::Escape,
        (Some(NamedKey::CapsLock), _) => KeyCode::CapsLock,
        (Some(NamedKey::Enter), _) => KeyCode::Enter,
        (Some(NamedKey::Tab), _) => KeyCode::Tab,
        (Some(NamedKey::Space), _) => KeyCode::Space,
        (Some(NamedKey::Backspace), _) => KeyCode::Backspace,
        (Some(NamedKey::ArrowUp), _) => KeyCode::ArrowUp,
        (Some(NamedKey::ArrowDown), _) => KeyCode::ArrowDown,
        (Some(NamedKey::ArrowLeft), _) => KeyCode::ArrowLeft,
        (Some(NamedKey::ArrowRight), _) => KeyCode::ArrowRight,
        (_, PhysicalKey::Code(code)) => code,
        (_, PhysicalKey::Unidentified(_)) => return None,
    })
}
