//! Storage on the desktop.

use super::{ChosenFile, Storage, memory::Memory};
use crate::assets::{read_capped, read_file};
use atomic_write_file::AtomicWriteFile;
use std::{
    any::Any,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

pub(crate) fn open(folder: Option<&Path>) -> Arc<dyn Storage> {
    match folder {
        Some(folder) => Arc::new(Folder(folder.to_owned())),
        None => Arc::new(Memory::default()),
    }
}

/// Leaves the old file or the new one, whenever it is interrupted.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub(crate) fn choose_file_to_write(suggestion: &str) -> Option<PathBuf> {
    rfd::FileDialog::new().set_file_name(suggestion).save_file()
}

pub(crate) fn choose_file_to_read(chosen: impl FnOnce(Option<ChosenFile>)) {
    let path = rfd::FileDialog::new().add_filter("JSON", &["json"]).pick_file();
    chosen(path.as_deref().map(ChosenFile::read));
}

impl ChosenFile {
    pub fn read(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, bytes: read_file(path) }
    }
}

struct Folder(PathBuf);

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_capped(&self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.0.join(name), bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        /// A write takes milliseconds; a window that holds on for a second must not freeze this one.
        const TRIES: u32 = 100;
        fs::create_dir_all(&self.0)?;
        let file = File::create(self.0.join("lock"))?;
        for _ in 0..TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::Error::other("another window is holding the save folder"))
    }
}
