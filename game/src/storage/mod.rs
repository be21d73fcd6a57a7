//! Where progress and settings are kept.

#[cfg(target_arch = "wasm32")]
mod browser;
mod copies;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod memory;
mod saves;
mod settings;
mod store;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::{choose_file_to_read, choose_file_to_write, export, open};
pub(crate) use copies::KeptCopy;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::write_atomically;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::{
    choose_file_to_read, choose_file_to_write, open, write_atomically as export,
};
pub(crate) use saves::{SaveEvent, SaveStatus, Saves};
pub(crate) use settings::{Settings, Stepped};
pub(crate) use store::{LoadWarning, peek};

use castle_rules::Problem;
use std::io;

/// A file that the player picked.
pub(crate) struct ChosenFile {
    pub name: String,
    pub bytes: Result<Vec<u8>, Problem>,
}

/// Named documents, which one window owns at a time.
pub(crate) trait Storage: Send {
    /// `None` if there is no such document.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Leaves the old document or the new one, whenever it is interrupted.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&mut self, name: &str) -> io::Result<()>;

    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(io::ErrorKind::NotFound)?)
    }
    fn names(&self) -> io::Result<Vec<String>>;

    /// Asks the owner to hand over, without waiting. Returns whether this window owns it now.
    fn claim(&mut self) -> io::Result<bool> {
        Ok(true)
    }

    /// Whether another window is asking for it.
    fn is_wanted(&mut self) -> bool {
        false
    }

    /// Whether another window has taken it without an answer, as a tab does from a frozen one.
    fn is_lost(&self) -> bool {
        false
    }

    fn release(&mut self) {}
}
