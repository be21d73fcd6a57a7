//! Castle Defense as a Fyrox plugin.
//!
//! Input becomes a `Command`, the `Battlefield` script steps the rules with it, and their events
//! and state feed the other [`scripts`], the canvas, the screens, the sound and the save.

mod app;
mod assets;
mod audio;
mod launch;
mod level;
mod plugin;
mod screens;
pub mod scripts;
mod storage;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod tooling;
mod view;

pub use assets::Language;
pub use launch::Launch;
pub use plugin::Game;
