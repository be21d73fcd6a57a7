//! One stored document and its backup, kept safe from crashes, damage and newer versions.

use super::{
    copies::{Reason, keep_copy},
    settings::Settings,
    shelf::Shelf,
    storage::Storage,
};
use castle_rules::{HuntFile, Problem, Save, text_file::Unreadable};

pub trait Document: Default {
    /// The file's name without `.json`.
    const NAME: &str;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable>;
    fn to_json(&self) -> String;
}

impl Document for Save {
    const NAME: &str = "profile";

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        Save::parse(name, bytes)
    }

    fn to_json(&self) -> String {
        Save::to_json(self)
    }
}

impl Document for HuntFile {
    const NAME: &str = "hunt";

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        HuntFile::parse(name, bytes)
    }

    fn to_json(&self) -> String {
        HuntFile::to_json(self)
    }
}

impl Document for Settings {
    const NAME: &str = "settings";

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        Settings::parse(name, bytes)
    }

    fn to_json(&self) -> String {
        Settings::to_json(self)
    }
}

impl Document for Shelf {
    const NAME: &str = "packs";

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        Shelf::parse(name, bytes)
    }

    fn to_json(&self) -> String {
        Shelf::to_json(self)
    }
}

/// What the player must be told after a document is loaded. `kept` is the damaged file's new name.
#[derive(Debug, PartialEq)]
pub enum LoadWarning {
    Restored {
        problem: Problem,
        kept: Option<String>,
    },
    /// There was no good backup either, so it starts afresh.
    Lost {
        problem: Problem,
        kept: Option<String>,
    },
    /// It is newer than this game, or cannot be opened. It will not be written to.
    Untouched(Problem),
    /// Nothing at all can be read, so progress lasts only as long as the game runs.
    Blocked(String),
}

enum Found<T> {
    Nothing,
    Good(T),
    Damaged(Problem),
    Newer(Problem),
    Inaccessible(Problem),
}

/// A document and its backup.
pub fn files_of(name: &str) -> [String; 2] {
    [format!("{name}.json"), format!("{name}.backup.json")]
}

#[cfg(not(target_arch = "wasm32"))]
pub fn live_files() -> impl Iterator<Item = String> {
    [Save::NAME, HuntFile::NAME, Settings::NAME, Shelf::NAME].into_iter().flat_map(files_of)
}

fn find<T: Document>(storage: &dyn Storage, file: &str) -> (Found<T>, Option<Vec<u8>>) {
    match storage.read(file) {
        Ok(Some(bytes)) => (classify(file, &bytes), Some(bytes)),
        Ok(None) => (Found::Nothing, None),
        Err(error) => (Found::Inaccessible(Problem::new(file, error)), None),
    }
}

fn classify<T: Document>(file: &str, bytes: &[u8]) -> Found<T> {
    match T::parse(file, bytes) {
        Ok(document) => Found::Good(document),
        Err(Unreadable::Damaged(problem)) => Found::Damaged(problem),
        Err(Unreadable::Newer(problem)) => Found::Newer(problem),
    }
}

/// The document or else its backup, without changing anything.
pub fn peek<T: Document>(storage: &dyn Storage) -> T {
    let good = |file: String| match find(storage, &file).0 {
        Found::Good(document) => Some(document),
        _ => None,
    };
    files_of(T::NAME).into_iter().find_map(good).unwrap_or_default()
}

#[derive(Default)]
pub struct Store<T> {
    current: T,
    /// The file as this window last read or wrote it.
    known: Option<Vec<u8>>,
    is_dirty: bool,
    /// A newer game has written the file, so no try will ever save to it.
    is_frozen: bool,
}

impl<T: Document> Store<T> {
    /// For a window that does not own the storage yet.
    pub fn preview(storage: &dyn Storage) -> Self {
        Self { current: peek(storage), ..Self::default() }
    }

    pub fn load(storage: &mut dyn Storage) -> (Self, Option<LoadWarning>) {
        let [file, backup_file] = files_of(T::NAME);
        let (problem, backup) = match find(storage, &file) {
            (Found::Good(current), known) => {
                return (Self { current, known, ..Self::default() }, None);
            }
            (Found::Newer(problem) | Found::Inaccessible(problem), _) => {
                return (Self::preview(storage), Some(LoadWarning::Untouched(problem)));
            }
            (Found::Damaged(problem), _) => (problem, find::<T>(storage, &backup_file).0),
            (Found::Nothing, _) => match find(storage, &backup_file).0 {
                Found::Nothing => return (Self::default(), None),
                backup => (Problem::new(&file, "the file is missing"), backup),
            },
        };
        let mut store = Self { is_dirty: true, ..Self::preview(storage) };
        // If this fails, the damaged file stays in place and the next write tries again.
        let kept = store.flush(storage).unwrap_or_default();
        let warning = match backup {
            Found::Good(_) => LoadWarning::Restored { problem, kept },
            Found::Newer(problem) | Found::Inaccessible(problem) => LoadWarning::Untouched(problem),
            _ => LoadWarning::Lost { problem, kept },
        };
        (store, Some(warning))
    }

    pub fn get(&self) -> &T {
        &self.current
    }

    /// The change is written by the next [`Store::flush`] that succeeds.
    pub fn edit(&mut self) -> &mut T {
        self.is_dirty = true;
        &mut self.current
    }

    pub fn is_dirty(&self) -> bool {
        self.is_dirty
    }

    pub fn is_frozen(&self) -> bool {
        self.is_frozen
    }

    /// Returns where a file that was in the way went.
    pub fn flush(&mut self, storage: &mut dyn Storage) -> Result<Option<String>, Problem> {
        if self.is_dirty { self.write(storage, self.current.to_json()) } else { Ok(None) }
    }

    /// Takes the document only if it can be written.
    pub fn replace(&mut self, storage: &mut dyn Storage, document: T) -> Result<(), Problem> {
        self.write(storage, document.to_json())?;
        self.current = document;
        Ok(())
    }

    fn write(
        &mut self,
        storage: &mut dyn Storage,
        json: String,
    ) -> Result<Option<String>, Problem> {
        let [file, backup] = files_of(T::NAME);
        let kept_backup = self.make_way(storage, &backup, None)?;
        let kept = self.make_way(storage, &file, Some(Reason::Replaced))?;
        storage.write(&file, json.as_bytes()).map_err(|error| Problem::new(&file, error))?;
        // The document is safe, and the next write brings the backup up to date.
        let _ = storage.write(&backup, json.as_bytes());
        (self.known, self.is_dirty, self.is_frozen) = (Some(json.into_bytes()), false, false);
        Ok(kept.or(kept_backup))
    }

    /// Keeps a copy of a file that something else has written, such as a program that syncs saves.
    fn make_way(
        &mut self,
        storage: &mut dyn Storage,
        file: &str,
        if_good: Option<Reason>,
    ) -> Result<Option<String>, Problem> {
        let failed = |error| Problem::new(file, error);
        let stored = storage.read(file).map_err(failed)?;
        let Some(bytes) = stored.filter(|bytes| Some(bytes) != self.known.as_ref()) else {
            return Ok(None);
        };
        let reason = match classify::<T>(file, &bytes) {
            Found::Newer(problem) => {
                self.is_frozen = true;
                return Err(problem);
            }
            Found::Damaged(_) => Some(Reason::Damaged),
            _ => if_good,
        };
        let Some(reason) = reason else { return Ok(None) };
        let kept = keep_copy(storage, (T::NAME, reason), &bytes, |it, name| it.copy(file, name));
        kept.map(Some).map_err(failed)
    }
}
