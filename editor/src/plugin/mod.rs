//! The editor plugin: on each update it takes the designer's input, then shows the scene and the
//! rules as they now are.

mod campaign;
mod packs;
mod pages;
mod pointer;
mod requests;
mod saving;
mod tools;

pub use tools::LevelTools;
