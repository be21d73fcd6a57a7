//! Export, import and reset, and telling the player when a file misbehaves.

use super::{App, Bout, Destination, Dialog, Question, Screen};
use crate::{
    assets::Phrase,
    audio::Sound,
    storage::{self, ChosenFile, LoadWarning},
};
use castle_rules::{Problem, Replay, Save, text_file::FileKind};
use fyrox::core::log::Log;
use std::{
    path::Path,
    sync::mpsc::{Receiver, channel},
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    ImportSave,
    WatchReplay,
}

/// A browser answers some frames after it is asked for a file.
pub(super) struct Awaited(Purpose, Receiver<Option<ChosenFile>>);

impl App {
    /// Opens a dialog that waits to be read.
    pub(super) fn tell(&mut self, phrase: Phrase, cause: impl ToString) {
        let text = self.strings().fill(phrase, [cause.to_string().into()]);
        self.audio.play(Sound::Notice);
        self.notices.dialogs.push(Dialog::Tell(text));
    }

    pub(super) fn tell_of(&mut self, warning: &LoadWarning) {
        let (phrase, problem, kept) = match warning {
            LoadWarning::Blocked(cause) => return self.tell(Phrase::NoStorage, cause),
            LoadWarning::Restored { problem, kept } => (Phrase::SaveRestored, problem, kept),
            LoadWarning::Lost { problem, kept } => (Phrase::SaveLost, problem, kept),
            LoadWarning::Untouched(problem) => (Phrase::SaveUntouched, problem, &None),
        };
        Log::err(problem.to_string());
        let kept = kept.iter().map(|file| self.strings().fill(Phrase::SaveKept, [file.into()]));
        let lines: Vec<_> = std::iter::once(problem.to_string()).chain(kept).collect();
        self.tell(phrase, lines.join("\n\n"));
    }

    pub(super) fn show_write_failure(&mut self, problem: &Problem) {
        Log::err(problem.to_string());
        let text = self.strings().fill(Phrase::WriteFailed, [problem.to_string().into()]);
        self.notices.error(text);
    }

    pub(super) fn choose_save_export(&mut self) {
        self.choose_export(
            "castle-defense-save.json",
            self.save_as_it_stands().to_json().as_bytes(),
        );
    }

    /// With what a round that is under way has earned.
    fn save_as_it_stands(&self) -> Save {
        let mut save = self.saves.whole_save();
        if let Some(earned) = self.unbanked().filter(|it| it.hunt.is_none()) {
            save.profile.claim(&self.assets.content, &earned);
        }
        save
    }

    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        let (sender, receiver) = channel();
        // Nobody is waiting if a second file has been asked for since.
        let answer = move |file| _ = sender.send(file);
        if self.window.exists {
            storage::choose_file_to_read(answer)
        } else {
            answer(None)
        }
        self.awaited_file = Some(Awaited(purpose, receiver));
    }

    pub(super) fn receive_file(&mut self) {
        let Some(Awaited(purpose, receiver)) = &self.awaited_file else { return };
        let (purpose, Ok(file)) = (*purpose, receiver.try_recv()) else { return };
        self.awaited_file = None;
        match file {
            Some(file) if matches!(self.notices.dialogs.last(), Some(Dialog::Settings(_))) => {
                self.open_file(purpose, file)
            }
            _ => self.notices.toast(self.strings().get(Phrase::NoFileChosen)),
        }
    }

    pub(super) fn choose_replay_export(&mut self) {
        let Some(replay) = self.fight_replay() else { return };
        let setup = replay.setup();
        let name = match setup.hunt {
            Some(_) => format!("castle-defense-{}.replay.json", setup.stage),
            None => format!("castle-defense-{}.replay.json", setup.round),
        };
        self.choose_export(&name, replay.to_json().as_bytes());
    }

    /// A system without a file dialog looks the same as a cancelled one, so one message fits both.
    pub(super) fn choose_export(&mut self, suggestion: &str, bytes: &[u8]) {
        let asked =
            || self.window.exists.then(|| storage::choose_file_to_write(suggestion)).flatten();
        match self.scripted_file.take().or_else(asked) {
            Some(path) => self.export(&path, bytes),
            None => self.notices.toast(self.strings().get(Phrase::NoFileChosen)),
        }
    }

    fn export(&mut self, path: &Path, bytes: &[u8]) {
        match storage::export(path, bytes) {
            Ok(()) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                self.notices.toast(self.strings().fill(Phrase::Exported, [name.into()]));
            }
            Err(error) => self.show_write_failure(&Problem::new(path.display(), error)),
        }
    }

    /// Checks the file. A save replaces nothing until the player agrees.
    pub fn open_file(&mut self, purpose: Purpose, ChosenFile { name, bytes }: ChosenFile) {
        let (wanted, refusal) = match purpose {
            Purpose::ImportSave => (FileKind::Save, Phrase::FileRefused),
            Purpose::WatchReplay => (FileKind::Replay, Phrase::CannotOpen),
        };
        let opened = bytes.map_err(|problem| problem.to_string()).and_then(|bytes| {
            if let Some(other) = FileKind::of(&bytes).filter(|&kind| kind != wanted) {
                let phrase = match other {
                    FileKind::Save => Phrase::FileIsSave,
                    FileKind::Replay => Phrase::FileIsReplay,
                    FileKind::Hunt => Phrase::FileIsHunt,
                    FileKind::Settings => Phrase::FileIsSettings,
                };
                return Err(self.strings().fill(phrase, [name.as_str().into()]));
            }
            match purpose {
                Purpose::ImportSave => {
                    let save = Save::parse(&name, &bytes).map_err(|error| error.to_string())?;
                    self.notices.dialogs.push(Dialog::Ask(Question::Import(Box::new(save))));
                }
                Purpose::WatchReplay => {
                    let replay = Replay::parse(&name, &bytes).map_err(|error| error.to_string())?;
                    self.notices.dialogs.clear();
                    self.start(Destination::Battle(Bout::Replay(Box::new(replay))));
                }
            }
            Ok(())
        });
        if let Err(cause) = opened {
            self.tell(refusal, cause);
        }
    }

    pub(super) fn replace_save(&mut self, save: Save, done: Phrase) {
        if let Err(problem) = self.saves.replace(&self.save_as_it_stands(), save) {
            return self.tell(Phrase::NotChanged, problem);
        }
        self.drop_locked_difficulty();
        self.look_for_errands();
        self.notices.dialogs.pop_if(|dialog| matches!(dialog, Dialog::Copies(_)));
        self.notices.toasts = Default::default();
        self.notices.toast(self.strings().get(done));
        // A battle begun with the old profile must not pay into the new one.
        if self.screen == Screen::Paused {
            self.fight = None;
            self.go(Destination::Title);
        }
    }
}
