//! The level pack that is open: its draft, its scenes in tabs, and its own files.

pub mod import;
mod workshop;

pub use workshop::Workshop;
