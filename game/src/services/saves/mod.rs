//! Where progress and settings are kept.

#[cfg(target_arch = "wasm32")]
mod browser;
mod copies;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod manager;
mod memory;
mod settings;
mod shelf;
mod storage;
mod store;
#[cfg(test)]
mod tests;

pub use copies::KeptCopy;
pub use manager::{SaveEvent, SaveStatus, Saves};
pub use settings::{Percentage, Settings, StripSettings};
pub use shelf::{PackLabel, Shelf};
pub use storage::ChosenFile;
pub use store::{LoadWarning, peek};

#[cfg(target_arch = "wasm32")]
pub use browser::{FileDialogs, open_storage, take_offered_file, write_atomically};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{FileDialogs, open_storage, write_atomically};
