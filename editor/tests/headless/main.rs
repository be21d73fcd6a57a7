//! The real editor without a window, worked through its own mouse and keyboard events.

mod designer;
mod files;
mod grounds;
mod maps;
mod problems;
mod stages;
mod table;
