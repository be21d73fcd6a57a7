//! What the desktop's folder and the browser's storage have in common.

use crate::services::{assets::read_file, task::Task};
use castle_rules::Problem;
use std::{io, path::Path};

/// A file that the player picked, dropped or followed a link to.
pub struct ChosenFile {
    pub name: String,
    pub bytes: Result<Vec<u8>, Problem>,
}

impl ChosenFile {
    pub fn read(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, bytes: read_file(path) }
    }
}

/// Named documents, which one window owns at a time.
pub trait Storage: Send {
    /// `None` if there is no such document.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Leaves the old document or the new one, whenever it is interrupted.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&mut self, name: &str) -> io::Result<()>;

    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(io::ErrorKind::NotFound)?)
    }
    fn names(&self) -> io::Result<Vec<String>>;

    /// For what is no text, and may be too large for a browser to have at hand.
    fn read_large(&self, name: &str) -> Task<io::Result<Option<Vec<u8>>>> {
        Task::done(self.read(name))
    }

    /// No bytes remove it.
    fn write_large(&mut self, name: &str, bytes: Option<&[u8]>) -> Task<io::Result<()>> {
        Task::done(match bytes {
            Some(bytes) => self.write(name, bytes),
            None => self.remove(name),
        })
    }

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
