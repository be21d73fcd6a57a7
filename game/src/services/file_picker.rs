//! The system's dialogs for opening and saving a file.

use super::saves::{ChosenFile, choose_file_to_read, choose_file_to_write};
use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, channel},
};

#[derive(Default)]
pub struct FilePicker {
    /// A headless run must not open the system's dialogs.
    pub has_window: bool,
    /// What a test answers in place of the next dialog.
    pub scripted: Option<PathBuf>,
}

/// A browser answers some frames after it is asked for a file.
pub struct AwaitedFile(Receiver<Option<ChosenFile>>);

impl AwaitedFile {
    /// `Some(None)` once the player has chosen no file.
    pub fn poll(&self) -> Option<Option<ChosenFile>> {
        self.0.try_recv().ok()
    }
}

impl FilePicker {
    pub fn ask_to_open(&mut self) -> AwaitedFile {
        let (sender, receiver) = channel();
        // Nobody is waiting if the dialog that asked has closed since.
        let answer = move |file| _ = sender.send(file);
        match self.scripted.take() {
            Some(path) => answer(Some(ChosenFile::read(&path))),
            None if self.has_window => choose_file_to_read(answer),
            None => answer(None),
        }
        AwaitedFile(receiver)
    }

    pub fn ask_to_save(&mut self, suggestion: &str) -> Option<PathBuf> {
        let ask = || self.has_window.then(|| choose_file_to_write(suggestion)).flatten();
        self.scripted.take().or_else(ask)
    }
}
