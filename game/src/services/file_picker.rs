//! The system's dialogs for opening and saving a file.

use super::{
    saves::{ChosenFile, FileDialogs},
    task::Task,
};
use fyrox::engine::GraphicsContext;
use std::path::PathBuf;

#[derive(Default)]
pub struct FilePicker {
    /// `None` in a headless run, which must not open the system's dialogs.
    dialogs: Option<FileDialogs>,
    /// What a test answers in place of the next dialog.
    pub scripted: Option<PathBuf>,
}

/// A browser answers some frames after it is asked. `None` is the choice of no file.
pub type AwaitedFile = Task<Option<ChosenFile>>;

impl FilePicker {
    pub fn follow_window(&mut self, graphics: &GraphicsContext) {
        self.dialogs = match graphics {
            GraphicsContext::Initialized(it) => Some(FileDialogs::over(&it.window)),
            GraphicsContext::Uninitialized(_) => None,
        };
    }

    /// It offers the files whose names end in one of these.
    pub fn ask_to_open(&mut self, endings: &'static [&'static str]) -> AwaitedFile {
        match (self.scripted.take(), &self.dialogs) {
            (Some(path), _) => Task::done(Some(ChosenFile::read(&path))),
            (None, Some(dialogs)) => dialogs.choose_to_read(endings),
            (None, None) => Task::done(None),
        }
    }

    pub fn ask_to_save(&mut self, suggestion: &str) -> Option<PathBuf> {
        self.scripted.take().or_else(|| self.dialogs.as_ref()?.choose_to_write(suggestion))
    }
}
