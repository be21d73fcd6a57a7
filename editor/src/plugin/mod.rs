//! The editor plugin: on each update it takes the designer's input, then shows the scene and the
//! rules as they now are.

mod packs;
mod pointer;
mod requests;
mod tools;

pub use tools::LevelTools;
