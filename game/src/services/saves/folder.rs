//! Storage on the desktop.

use super::{
    memory::Memory,
    storage::{ChosenFile, Storage},
    store::live_files,
};
use crate::services::{assets::read_capped, task::Task};
use atomic_write_file::AtomicWriteFile;
use fyrox::window::Window;
use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// The window that owns the save holds a lock on the first, and one that waits for it on the second.
/// A lock ends with its process, so a kill leaves nothing to clean up.
const OWNER_LOCK: &str = "lock";
const WAITER_LOCK: &str = "lock-wanted";

pub fn open_storage(folder: Option<&Path>) -> Box<dyn Storage> {
    match folder {
        Some(folder) => Box::new(Folder { path: folder.to_owned(), owning: None, waiting: None }),
        None => Box::new(Memory::default()),
    }
}

/// Leaves the old file or the new one, whenever it is interrupted. A symbolic link stays a link.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(link_target(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Unlike `fs::canonicalize`, it also follows a link to a file that does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS);
    chain
        .last()
        .filter(|it| !it.is_symlink())
        .ok_or_else(|| io::Error::other("its links run in a circle"))
}

pub struct FileDialogs(rfd::FileDialog);

impl FileDialogs {
    /// They stay in front of that window.
    pub fn over(window: &Window) -> Self {
        Self(rfd::FileDialog::new().set_parent(window))
    }

    pub fn choose_to_write(&self, suggestion: &str) -> Option<PathBuf> {
        self.0.clone().set_file_name(suggestion).save_file()
    }

    pub fn choose_to_read(&self, endings: &[&str]) -> Task<Option<ChosenFile>> {
        let path = self.0.clone().add_filter(endings.join(", "), endings).pick_file();
        Task::done(path.as_deref().map(ChosenFile::read))
    }
}

struct Folder {
    path: PathBuf,
    owning: Option<File>,
    waiting: Option<File>,
}

impl Folder {
    /// `None` while another window holds it.
    fn try_lock(&self, name: &str) -> io::Result<Option<File>> {
        fs::create_dir_all(&self.path)?;
        let file =
            File::options().create(true).truncate(false).write(true).open(self.path.join(name))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn path_to_write(&mut self, name: &str) -> io::Result<PathBuf> {
        // The folder may have been read-only or full when the game began.
        if !self.claim()? {
            return Err(io::Error::other("another window has the save"));
        }
        fs::create_dir_all(&self.path).map(|()| self.path.join(name))
    }

    /// Removes the temporary files of writes that a kill cut short. Only the owner may, as only
    /// it writes.
    fn sweep(&self) {
        let is_ours = |name: &str| {
            ["profile.", "settings.", "hunt.", "packs."].iter().any(|it| name.starts_with(it))
        };
        let is_pack = |name: &str| name.starts_with("pack-") && name.ends_with(".pack");
        remove_temporary_files(&self.path, |name| {
            is_ours(name) && name.ends_with(".json") || is_pack(name)
        });
        for link in live_files().map(|name| self.path.join(name)).filter(|it| it.is_symlink()) {
            let Ok(target) = link_target(&link) else { continue };
            if let (Some(folder), Some(file)) = (target.parent(), target.file_name()) {
                remove_temporary_files(folder, |name| file == name);
            }
        }
    }
}

fn remove_temporary_files(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().and_then(file_behind_temporary).is_some_and(&is_ours) {
            // It only takes room, so a failure is no news.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// `.NAME.XXXXXX` is a write of `NAME`. A word or a date in place of the random part is a person's file.
fn file_behind_temporary(name: &str) -> Option<&str> {
    let (file, random) = name.strip_prefix('.')?.rsplit_once('.')?;
    let all = |test: fn(&u8) -> bool| random.as_bytes().iter().all(test);
    let is_random =
        all(u8::is_ascii_alphanumeric) && !all(u8::is_ascii_lowercase) && !all(u8::is_ascii_digit);
    (random.len() == 6 && is_random).then_some(file)
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_capped(&self.path.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.path_to_write(name)?, bytes)
    }

    /// Whole, where a read stops at the size limit.
    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        let mut copy = AtomicWriteFile::open(self.path_to_write(to)?)?;
        io::copy(&mut File::open(self.path.join(from))?, &mut copy)?;
        copy.commit()
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path.join(name))
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(&self.path)?.flatten();
        Ok(entries.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn claim(&mut self) -> io::Result<bool> {
        if self.owning.is_none() {
            if self.waiting.is_none() {
                self.waiting = self.try_lock(WAITER_LOCK)?;
            }
            let owning = self.try_lock(OWNER_LOCK);
            self.owning = owning.inspect_err(|_| self.waiting = None)?;
            if self.owning.is_some() {
                self.waiting = None;
                self.sweep();
            }
        }
        Ok(self.owning.is_some())
    }

    fn is_wanted(&mut self) -> bool {
        self.owning.is_some() && matches!(self.try_lock(WAITER_LOCK), Ok(None))
    }

    fn release(&mut self) {
        self.owning = None;
    }
}
