//! Castle Defense as a Fyrox plugin.
//!
//! Input becomes a `Command`, the `Battlefield` script steps the rules with it, and their events
//! and state feed the other [`scripts`], the canvas, the screens, the sound and the save.

// The web build leaves out `tooling`, and so has no use for what only that takes from the rest.
#![cfg_attr(target_arch = "wasm32", allow(unused_imports, dead_code))]

mod app;
mod assets;
mod audio;
mod input;
mod launch;
mod level;
#[cfg(target_arch = "wasm32")]
mod page;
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
