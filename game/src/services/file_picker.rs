//! The system's dialogs for opening and saving a file.

use super::{
    saves::{ChosenFile, choose_file_to_read, choose_file_to_write},
    task::Task,
};
use std::path::PathBuf;

#[derive(Default)]
pub struct FilePicker {
    /// A headless run must not open the system's dialogs.
    pub has_window: bool,
    /// What a test answers in place of the next dialog.
    pub scripted: Option<PathBuf>,
}

/// A browser answers some frames after it is asked. `None` is the choice of no file.
pub type AwaitedFile = Task<Option<ChosenFile>>;

impl FilePicker {
    /// It offers the files whose names end in one of these.
    pub fn ask_to_open(&mut self, endings: &'static [&'static str]) -> AwaitedFile {
        match self.scripted.take() {
            Some(path) => Task::done(Some(ChosenFile::read(&path))),
            None if self.has_window => choose_file_to_read(endings),
            None => Task::done(None),
        }
    }

    pub fn ask_to_save(&mut self, suggestion: &str) -> Option<PathBuf> {
        let ask = || self.has_window.then(|| choose_file_to_write(suggestion)).flatten();
        self.scripted.take().or_else(ask)
    }
}
