//! The mouse, fingers, keys and gamepads.

mod bindings;
mod controls;
mod event;
mod pad;
mod press_filter;

pub use bindings::{Bindings, Device, InputAction, InputButton, PadButton};
pub use controls::{Controls, PointerId};
pub use event::Input;
pub use pad::Pads;
pub use press_filter::{Press, PressFilter, PressTarget};
