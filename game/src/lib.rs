//! Castle Defense as a Fyrox plugin.
//!
//! Input becomes a `Command`, the `Battlefield` script steps the rules with it, and their events
//! and state feed the other [`scripts`], the canvas, the screens, the sound and the save.
//! `docs/contributor/architecture.md` is the map.

// The web build leaves out `tooling`, and so has no use for what only that takes from the rest.
#![cfg_attr(target_arch = "wasm32", allow(unused_imports, dead_code))]

mod context;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod dialogs;
mod launch;
mod level;
mod navigation;
mod plugin;
mod render;
mod screens;
pub mod scripts;
mod services;
mod sessions;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod tooling;
mod ui;

pub use launch::Launch;
pub use plugin::Game;
pub use services::assets::Language;
