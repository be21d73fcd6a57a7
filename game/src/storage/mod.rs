//! Where progress and settings are kept.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod memory;
mod settings;
mod store;
mod suspended;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::{choose_file_to_read, choose_file_to_write, export, open};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::write_atomically;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::{
    choose_file_to_read, choose_file_to_write, open, write_atomically as export,
};
pub(crate) use memory::scratch_with_settings_of;
pub(crate) use settings::{Settings, Stepped};
pub(crate) use store::{Store, Trouble};
pub(crate) use suspended::{Suspended, SuspendedHunt};

use castle_rules::Problem;
use std::{any::Any, io};

/// A file that the player picked.
pub(crate) struct ChosenFile {
    pub name: String,
    pub bytes: Result<Vec<u8>, Problem>,
}

/// Named documents.
pub(crate) trait Storage: Send + Sync {
    /// `None` if there is no such document.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Leaves the old document or the new one, whenever it is interrupted.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Keeps other windows out until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;
}
