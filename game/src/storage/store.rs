//! One stored document, kept safe from crashes, damage, newer versions and other windows.

use super::Storage;
use castle_rules::{Problem, Profile, text_file::Unreadable};
use std::{io, sync::Arc};

pub(crate) trait Document: Clone + Default + Send + 'static {
    /// The file's name without `.json`.
    const NAME: &str;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable>;

    fn to_json(&self) -> String;
}

impl Document for Profile {
    const NAME: &str = "profile";

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        Profile::parse(name, bytes)
    }

    fn to_json(&self) -> String {
        Profile::to_json(self)
    }
}

/// What the player must be told after opening a document. `kept` is the damaged file's new name.
#[derive(Debug, PartialEq)]
pub(crate) enum Trouble {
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
}

enum Found<T> {
    Nothing,
    Good(T),
    Damaged(Problem),
    Untouchable(Problem),
}

type Change<T> = Box<dyn Fn(&mut T) + Send>;

pub(crate) struct Store<T> {
    storage: Arc<dyn Storage>,
    /// What the game shows: `written` with `unwritten` applied.
    current: T,
    written: T,
    /// Kept as changes, not as their result, so that they can be laid over another window's.
    unwritten: Vec<Change<T>>,
}

impl<T: Document> Store<T> {
    pub fn file() -> String {
        format!("{}.json", T::NAME)
    }

    fn backup_file() -> String {
        format!("{}.backup.json", T::NAME)
    }

    fn find(storage: &dyn Storage, file: &str) -> Found<T> {
        match storage.read(file).map(|bytes| bytes.map(|bytes| T::parse(file, &bytes))) {
            Ok(None) => Found::Nothing,
            Ok(Some(Ok(document))) => Found::Good(document),
            Ok(Some(Err(Unreadable::Damaged(problem)))) => Found::Damaged(problem),
            Ok(Some(Err(Unreadable::Newer(problem)))) => Found::Untouchable(problem),
            Err(error) => Found::Untouchable(Problem::new(file, error)),
        }
    }

    /// The document or else its backup, without changing anything.
    pub fn peek(storage: &dyn Storage) -> T {
        let good = |file: String| match Self::find(storage, &file) {
            Found::Good(document) => Some(document),
            _ => None,
        };
        good(Self::file()).or_else(|| good(Self::backup_file())).unwrap_or_default()
    }

    pub fn open(storage: Arc<dyn Storage>) -> (Self, Option<Trouble>) {
        let written = Self::peek(&*storage);
        let mut store = Self { storage, current: written.clone(), written, unwritten: Vec::new() };
        let backup = || Self::find(&*store.storage, &Self::backup_file());
        let (problem, backup) = match Self::find(&*store.storage, &Self::file()) {
            Found::Good(_) => return (store, None),
            Found::Untouchable(problem) => return (store, Some(Trouble::Untouched(problem))),
            Found::Damaged(problem) => (problem, backup()),
            Found::Nothing => match backup() {
                Found::Nothing => return (store, None),
                backup => (Problem::new(Self::file(), "the file is missing"), backup),
            },
        };
        // If this fails, the damaged file stays in place and the next write tries again.
        let kept = store.write().unwrap_or_default();
        let trouble = match backup {
            Found::Good(_) => Trouble::Restored { problem, kept },
            Found::Untouchable(problem) => Trouble::Untouched(problem),
            _ => Trouble::Lost { problem, kept },
        };
        (store, Some(trouble))
    }

    pub fn get(&self) -> &T {
        &self.current
    }

    /// The change holds even if the write fails, and is written with the next one.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) -> Result<(), Problem> {
        change(&mut self.current);
        self.unwritten.push(Box::new(change));
        self.write().map(drop)
    }

    /// Swaps the whole document, but only once the old one is kept under a name of its own.
    pub fn replace(&mut self, document: T) -> Result<(), Problem> {
        self.write()?;
        let old = self.current.to_json();
        let keep =
            self.free_name("replaced").and_then(|name| self.storage.write(&name, old.as_bytes()));
        keep.map_err(|error| Problem::new(Self::file(), error))?;
        self.change(move |current| *current = document.clone())
    }

    /// Lays the unwritten changes over whatever is stored now. Returns where a damaged file went.
    fn write(&mut self) -> Result<Option<String>, Problem> {
        let failed = |error| Problem::new(Self::file(), error);
        let _lock = self.storage.lock().map_err(failed)?;
        let mut kept = None;
        // The backup first, so that the document itself has the last word.
        for (file, is_backup) in [(Self::backup_file(), true), (Self::file(), false)] {
            match Self::find(&*self.storage, &file) {
                Found::Untouchable(problem) => return Err(problem),
                Found::Good(stored) if !is_backup => self.written = stored,
                Found::Good(_) | Found::Nothing => {}
                Found::Damaged(_) => {
                    let name = self.free_name("damaged").map_err(failed)?;
                    self.storage.rename(&file, &name).map_err(failed)?;
                    kept = Some(name);
                }
            }
        }
        self.current = self.written.clone();
        self.unwritten.iter().for_each(|change| change(&mut self.current));

        let json = self.current.to_json();
        self.storage.write(&Self::file(), json.as_bytes()).map_err(failed)?;
        self.written = self.current.clone();
        self.unwritten.clear();
        let backup = self.storage.write(&Self::backup_file(), json.as_bytes());
        backup.map_err(|error| Problem::new(Self::backup_file(), error))?;
        Ok(kept)
    }

    fn free_name(&self, why: &str) -> io::Result<String> {
        let mut number = 1;
        loop {
            let name = format!("{}.{why}-{number}.json", T::NAME);
            if self.storage.read(&name)?.is_none() {
                return Ok(name);
            }
            number += 1;
        }
    }
}
