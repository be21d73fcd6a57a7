//! Export, import and reset, and telling the player when a file misbehaves.

use super::{App, Bout, Destination, Dialog, Question, Screen};
use crate::{
    assets::Phrase,
    audio::Sound,
    storage::{self, ChosenFile, Trouble},
};
use castle_rules::{Problem, Profile, Replay};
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

    /// Of the settings, the profile and the suspended hunt.
    pub(super) fn tell_of_troubles(&mut self, troubles: [Option<Trouble>; 3]) {
        match &troubles {
            // Storage that is blocked as a whole is one piece of news.
            [Some(Trouble::Untouched(one)), Some(Trouble::Untouched(other)), _]
                if one.cause == other.cause =>
            {
                self.tell(Phrase::NoStorage, &one.cause);
            }
            _ => troubles.iter().flatten().for_each(|trouble| self.tell_of_trouble(trouble)),
        }
    }

    fn tell_of_trouble(&mut self, trouble: &Trouble) {
        let (phrase, problem, kept) = match trouble {
            Trouble::Restored { problem, kept } => (Phrase::SaveRestored, problem, kept),
            Trouble::Lost { problem, kept } => (Phrase::SaveLost, problem, kept),
            Trouble::Untouched(problem) => (Phrase::SaveUntouched, problem, &None),
        };
        Log::err(problem.to_string());
        let kept = kept.iter().map(|file| self.strings().fill(Phrase::SaveKept, [file.into()]));
        let lines: Vec<_> = std::iter::once(problem.to_string()).chain(kept).collect();
        self.tell(phrase, lines.join("\n\n"));
    }

    /// A failed write is shown, and play goes on. The change is written with the next one.
    pub(super) fn report_write(&mut self, written: Result<(), Problem>) {
        if let Err(problem) = written {
            Log::err(problem.to_string());
            let text = self.strings().fill(Phrase::WriteFailed, [problem.to_string().into()]);
            self.notices.error(text);
        }
    }

    pub(super) fn choose_save_export(&mut self) {
        self.choose_export("castle-defense-save.json", Self::export_save);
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
        let Some(fight) = &self.fight else { return };
        let setup = fight.run.battle().setup();
        let name = match setup.hunt {
            Some(_) => format!("castle-defense-{}.replay.json", setup.stage),
            None => format!("castle-defense-{}.replay.json", setup.round),
        };
        self.choose_export(&name, Self::export_replay);
    }

    /// A system without a file dialog looks the same as a cancelled one, so one message fits both.
    fn choose_export(&mut self, suggestion: &str, export: fn(&mut Self, &Path)) {
        match self.window.exists.then(|| storage::choose_file_to_write(suggestion)).flatten() {
            Some(path) => export(self, &path),
            None => self.notices.toast(self.strings().get(Phrase::NoFileChosen)),
        }
    }

    pub fn export_save(&mut self, path: &Path) {
        self.export(path, &self.profile.get().to_json());
    }

    pub fn export_replay(&mut self, path: &Path) {
        if let Some(replay) = self.fight_replay() {
            self.export(path, &replay.to_json());
        }
    }

    fn export(&mut self, path: &Path, json: &str) {
        let written = storage::export(path, json.as_bytes());
        if written.is_ok() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            self.notices.toast(self.strings().fill(Phrase::Exported, [name.into()]));
        }
        self.report_write(written.map_err(|error| Problem::new(path.display(), error)));
    }

    /// Checks the file. A save replaces nothing until the player agrees.
    pub fn open_file(&mut self, purpose: Purpose, ChosenFile { name, bytes }: ChosenFile) {
        let opened = bytes.map_err(|problem| problem.to_string()).and_then(|bytes| {
            match purpose {
                Purpose::ImportSave => {
                    let profile =
                        Profile::parse(&name, &bytes).map_err(|error| error.to_string())?;
                    self.notices.dialogs.push(Dialog::Ask(Question::Import(Box::new(profile))));
                }
                Purpose::WatchReplay => {
                    let replay = Replay::parse(&name, &bytes).map_err(|error| error.to_string())?;
                    self.notices.dialogs.clear();
                    self.start(Destination::Battle(Bout::Replay(Box::new(replay))));
                }
            }
            Ok(())
        });
        match (opened, purpose) {
            (Ok(()), _) => {}
            (Err(cause), Purpose::ImportSave) => self.tell(Phrase::FileRefused, cause),
            (Err(cause), Purpose::WatchReplay) => self.tell(Phrase::CannotOpen, cause),
        }
    }

    pub(super) fn replace_profile(&mut self, profile: Profile, done: Phrase) {
        let written = self.profile.replace(profile);
        self.drop_locked_difficulty();
        self.look_for_errands();
        if written.is_ok() {
            self.notices.toast(self.strings().get(done));
            // A battle begun with the old profile must not pay into the new one.
            if let Some(ticket) = self.suspended.get().hunt.as_ref().map(|it| it.ticket) {
                self.forget_suspended(ticket);
            }
            if self.screen == Screen::Paused {
                self.fight = None;
                self.go(Destination::Title);
            }
        }
        self.report_write(written);
    }
}
