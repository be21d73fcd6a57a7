//! The mouse, fingers, keys and gamepads.

mod bindings;
mod controls;
mod event;
mod key_names;
mod keyboard_layout;
mod pad;
mod press_filter;

pub use bindings::{Bindings, Device, InputAction, InputButton, PadButton};
pub use controls::{Controls, PointerId};
pub use event::Input;
pub use key_names::{KeyLabel, KeyNames};
pub use keyboard_layout::ask_for_layout;
pub use pad::Pads;
pub use press_filter::{Press, PressFilter, PressTarget};
