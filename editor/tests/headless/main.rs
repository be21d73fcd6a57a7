//! The real editor without a window, worked through its own mouse and keyboard events.

mod campaign;
mod designer;
mod export;
mod files;
mod grounds;
#[cfg(target_os = "linux")]
mod guides;
mod maps;
mod packs;
mod problems;
mod safety;
mod stages;
mod table;
