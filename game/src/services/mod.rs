//! What any screen may use. None of it knows a screen.

pub mod assets;
pub mod audio;
pub mod calendar;
pub mod clipboard;
pub mod file_picker;
pub mod heap;
pub mod input;
mod limiter;
#[cfg(target_arch = "wasm32")]
pub mod page;
pub mod player;
pub mod saves;
mod strip;
pub mod task;
pub mod toasts;
pub mod window;
