//! The profile, the suspended hunt, the settings and the packs, as one window holds them.

use super::{
    copies::{KeptCopy, Reason, keep_copy, list_copies},
    memory::Memory,
    settings::Settings,
    shelf::Shelf,
    storage::Storage,
    store::{Document, LoadWarning, Store, files_of, peek},
};
use crate::services::task::Task;
use castle_rules::{HuntFile, PackId, Problem, Profile, Replay, Save, SuspendedHunt};
use std::io;

const RETRY_SECONDS: f32 = 2.0;

/// How the player's progress stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Saved,
    /// A write has failed, and is being tried again.
    Unsaved,
    Blocked,
    Sandbox,
    /// This window has asked for the save, which another still has.
    Waiting,
    /// Another window has taken over.
    HandedOver,
}

#[derive(Debug, PartialEq)]
pub enum SaveEvent {
    /// This window has the save now, and has read it afresh.
    Opened(Vec<LoadWarning>),
    /// Another window asks for it: save what is under way, and call [`Saves::hand_over`].
    Wanted,
    /// Writes have begun to fail.
    Failed(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Access {
    Waiting,
    Owner,
    HandedOver,
    /// In memory, because the real storage cannot be read.
    Blocked,
    /// In memory, on purpose.
    Sandbox,
}

pub struct Saves {
    storage: Box<dyn Storage>,
    access: Access,
    /// It carries the hunt only while [`Saves::replace`] is under way.
    profile: Store<Save>,
    hunt: Store<HuntFile>,
    settings: Store<Settings>,
    shelf: Store<Shelf>,
    is_failing: bool,
    until_retry: f32,
    event: Option<SaveEvent>,
}

impl Saves {
    /// Nothing is written before [`SaveEvent::Opened`].
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            access: Access::Waiting,
            profile: Store::preview(&*storage),
            hunt: Store::default(),
            settings: Store::preview(&*storage),
            shelf: Store::default(),
            is_failing: false,
            until_retry: 0.0,
            event: None,
            storage,
        }
    }

    /// The player's settings, none of their progress, and no way back to either.
    pub fn sandbox(real: &dyn Storage) -> Self {
        let ([file, _], settings) = (files_of(Settings::NAME), peek::<Settings>(real).to_json());
        let mut saves = Self::new(Box::new(Memory([(file, settings.into())].into())));
        saves.load(Access::Sandbox);
        saves
    }

    /// Call it on every update.
    pub fn poll(&mut self, dt: f32) -> Option<SaveEvent> {
        self.until_retry -= dt;
        match self.access {
            // Where no lock can be made, as in a read-only folder, the save can still be read.
            Access::Waiting if self.storage.claim().unwrap_or(true) => self.open(),
            Access::Owner => {
                if self.is_failing && self.until_retry <= 0.0 {
                    self.flush();
                }
                if self.event.is_none() && self.can_hand_over() && self.storage.is_wanted() {
                    return Some(SaveEvent::Wanted);
                }
            }
            _ => {}
        }
        self.event.take()
    }

    fn open(&mut self) {
        let refusal = |name| self.storage.read(&files_of(name)[0]).err();
        match (refusal(Save::NAME), refusal(Settings::NAME)) {
            (Some(cause), Some(_)) => {
                self.storage = Box::new(Memory::default());
                self.load(Access::Blocked);
                self.event = Some(SaveEvent::Opened(vec![LoadWarning::Blocked(cause.to_string())]));
            }
            _ => self.load(Access::Owner),
        }
    }

    fn load(&mut self, access: Access) {
        let mut warnings = [None, None, None, None];
        (self.shelf, warnings[3]) = Store::load(&mut *self.storage);
        (self.settings, warnings[0]) = Store::load(&mut *self.storage);
        (self.profile, warnings[1]) = Store::load(&mut *self.storage);
        (self.hunt, warnings[2]) = Store::load(&mut *self.storage);
        self.access = access;
        // A kill cut a replacement short, or somebody has put an exported save in the folder.
        if let Some(carried) = &self.profile.get().hunt_file {
            *self.hunt.edit() = carried.clone();
        }
        self.flush();
        self.event = Some(SaveEvent::Opened(warnings.into_iter().flatten().collect()));
    }

    /// Not while it would leave behind something that a later try could save.
    fn can_hand_over(&self) -> bool {
        let is_settled = |is_dirty: bool, is_frozen: bool| !is_dirty || is_frozen;
        self.storage.is_lost()
            || self.profile.is_frozen()
            || (!self.profile.is_dirty()
                && is_settled(self.hunt.is_dirty(), self.hunt.is_frozen())
                && is_settled(self.shelf.is_dirty(), self.shelf.is_frozen()))
    }

    /// Returns whether the other window has the save now.
    pub fn hand_over(&mut self) -> bool {
        if self.can_hand_over() {
            self.storage.release();
            (self.access, self.is_failing, self.event) = (Access::HandedOver, false, None);
        }
        self.access == Access::HandedOver
    }

    /// Asks for the save again after [`Saves::hand_over`].
    pub fn take_back(&mut self) {
        if self.access == Access::HandedOver {
            self.access = Access::Waiting;
        }
    }

    pub fn status(&self) -> SaveStatus {
        match self.access {
            Access::Waiting => SaveStatus::Waiting,
            Access::HandedOver => SaveStatus::HandedOver,
            Access::Blocked => SaveStatus::Blocked,
            Access::Sandbox => SaveStatus::Sandbox,
            Access::Owner if self.is_failing => SaveStatus::Unsaved,
            Access::Owner => SaveStatus::Saved,
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile.get().profile
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    /// Unless it has been paid for.
    pub fn hunt(&self) -> Option<&SuspendedHunt> {
        self.hunt.get().hunt.as_ref().filter(|it| !self.profile().has_paid_hunt(it.ticket))
    }

    /// In one write. The change holds even if that fails.
    pub fn change_profile<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let mut changed = self.profile().clone();
        let result = change(&mut changed);
        if changed != *self.profile() {
            self.profile.edit().profile = changed;
            self.flush();
        }
        result
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(self.settings.edit());
        self.flush();
    }

    pub fn shelf(&self) -> &Shelf {
        self.shelf.get()
    }

    pub fn change_shelf(&mut self, change: impl FnOnce(&mut Shelf)) {
        let mut changed = self.shelf().clone();
        change(&mut changed);
        if changed != *self.shelf() {
            *self.shelf.edit() = changed;
            self.flush();
        }
    }

    pub fn read_pack(&self, id: &PackId) -> Task<io::Result<Option<Vec<u8>>>> {
        self.storage.read_large(&Shelf::file_of(id))
    }

    /// No bytes remove it. The shelf is the caller's to change, once this has worked.
    pub fn write_pack(&mut self, id: &PackId, bytes: Option<&[u8]>) -> Task<io::Result<()>> {
        self.storage.write_large(&Shelf::file_of(id), bytes)
    }

    pub fn set_hunt(&mut self, hunt: Option<SuspendedHunt>) {
        if self.hunt.get().hunt != hunt {
            let file = HuntFile::new(hunt);
            if self.profile.get().hunt_file.is_some() {
                self.profile.edit().hunt_file = Some(file.clone());
            }
            *self.hunt.edit() = file;
            self.flush();
        }
    }

    /// The recording of a round that was under way when the game last closed, or is now.
    pub fn round(&self) -> Option<&Replay> {
        self.profile.get().round.as_ref()
    }

    pub fn keep_round(&mut self, round: Replay) {
        if self.round() != Some(&round) {
            self.profile.edit().round = Some(round);
            self.flush();
        }
    }

    /// It goes with the next write, which should be that of its pay. So a kill leaves one or the other.
    pub fn end_round(&mut self) {
        if self.round().is_some() {
            self.profile.edit().round = None;
        }
    }

    /// Writes whatever is unsaved.
    pub fn flush(&mut self) {
        if matches!(self.access, Access::Waiting | Access::HandedOver) {
            return;
        }
        let settings = self.settings.flush(&mut *self.storage);
        let shelf = self.shelf.flush(&mut *self.storage);
        let failure = self.flush_progress().and(settings).and(shelf).err();
        self.until_retry = RETRY_SECONDS;
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        if let Some(problem) = failure.filter(|_| !was_failing) {
            self.event.get_or_insert(SaveEvent::Failed(problem));
        }
    }

    /// The hunt comes second, so that it is never cleared before its pay is stored.
    fn flush_progress(&mut self) -> Result<(), Problem> {
        self.profile.flush(&mut *self.storage)?;
        self.hunt.flush(&mut *self.storage)?;
        if self.profile.get().hunt_file.is_some() {
            self.profile.edit().hunt_file = None;
            self.profile.flush(&mut *self.storage)?;
        }
        Ok(())
    }

    /// What is exported.
    pub fn whole_save(&self) -> Save {
        let hunt_file = self.hunt().map(|hunt| HuntFile::new(Some(hunt.clone())));
        Save { hunt_file, ..self.profile.get().clone() }
    }

    /// Keeps `old` as a copy and puts `save` in its place, or else changes nothing.
    pub fn replace(&mut self, old: &Save, save: Save) -> Result<(), Problem> {
        let before = self.storage.names().unwrap_or_default();
        let copy = self
            .keep(Reason::Replaced, old)
            .map_err(|error| Problem::new(&files_of(Save::NAME)[0], error))?;

        // The profile carries the new hunt at first, so that one write decides for both files.
        let hunt_file = HuntFile::new(save.hunt().cloned());
        let carrying = Save { hunt_file: Some(hunt_file.clone()), ..save };
        if let Err(problem) = self.profile.replace(&mut *self.storage, carrying) {
            if !before.contains(&copy) {
                // A copy of the save that stays would do no harm.
                let _ = self.storage.remove(&copy);
            }
            return Err(problem);
        }
        *self.hunt.edit() = hunt_file;
        self.flush();
        Ok(())
    }

    /// Keeps the suspended hunt as a damaged file, and returns that file's name.
    pub fn keep_hunt_as_damaged(&mut self) -> io::Result<String> {
        self.keep(Reason::Damaged, &self.hunt.get().clone())
    }

    fn keep<T: Document>(&mut self, reason: Reason, document: &T) -> io::Result<String> {
        let bytes = document.to_json().into_bytes();
        keep_copy(&mut *self.storage, (T::NAME, reason), &bytes, |it, name| it.write(name, &bytes))
    }

    pub fn copies(&self) -> Vec<KeptCopy> {
        list_copies(&*self.storage)
    }

    pub fn read_copy(&self, copy: &KeptCopy) -> io::Result<Vec<u8>> {
        self.storage.read(&copy.file)?.ok_or(io::ErrorKind::NotFound.into())
    }

    /// The room that this makes may be what an unsaved change is waiting for.
    pub fn delete_copy(&mut self, copy: &KeptCopy) -> io::Result<()> {
        self.storage.remove(&copy.file).inspect(|()| self.flush())
    }
}
