//! Lets any folder stand in as `data/`, without changing the working directory or writing to it.

use castle_rules::{Problem, text_file};
use fyrox::{
    asset::{
        io::{FsResourceIo, ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::ResourceRegistry,
    },
    core::{SafeLock, io::FileError},
};
use std::{
    ffi::OsStr,
    fs::File,
    future::ready,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

/// What the engine calls the data folder, wherever it really is.
pub const MOUNT: &str = "data";

/// Reads at most one byte past the size limit, so that a huge file is refused quickly.
pub(crate) fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(text_file::MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file that the user named.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let name = path.display().to_string();
    let bytes = read_capped(path).map_err(|error| Problem::new(&name, error))?;
    text_file::check_size(&name, bytes.len() as u64)?;
    Ok(bytes)
}

pub(crate) struct DataFolder(PathBuf);

impl DataFolder {
    pub fn mount(root: &Path, resources: &ResourceManager) {
        let io = Arc::new(Self(root.to_owned()));
        let mut state = resources.state();
        *state.resource_registry.safe_lock() = ResourceRegistry::new(io.clone());
        state.set_resource_io(io);
    }

    pub fn require(root: &Path) -> Result<(), Problem> {
        if root.is_dir() {
            return Ok(());
        }
        let shown = std::path::absolute(root).unwrap_or_else(|_| root.to_owned());
        let cause = "the data folder is missing; put it back, or name it with --data";
        Err(Problem::new(shown.display(), cause))
    }

    fn real(&self, path: &Path) -> PathBuf {
        self.0.join(path.strip_prefix(MOUNT).unwrap_or(path))
    }
}

/// The engine's own name for this type drops `Send` on the web, where its trait still asks for it.
type PathIter = Box<dyn Iterator<Item = PathBuf> + Send>;
type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

fn ignored<'a>() -> Done<'a> {
    Box::pin(ready(Ok(())))
}

/// The desktop engine only builds its registry on storage that claims to be writable, and then
/// wants to save it. So writes are accepted, and dropped.
impl ResourceIo for DataFolder {
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        Box::pin(async move { read_file(&self.real(path)).map_err(|p| FileError::Custom(p.cause)) })
    }

    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<PathIter, FileError>> {
        Box::pin(async move {
            let (entries, path) = (self.real(path).read_dir()?.flatten(), path.to_owned());
            Ok(Box::new(entries.map(move |entry| path.join(entry.file_name()))) as PathIter)
        })
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        FsResourceIo.canonicalize_path(path)
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.real(path).exists()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.real(path).is_file()))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.real(path).is_dir()))
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Done<'a> {
        ignored()
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        ignored()
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        ignored()
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Done<'a> {
        ignored()
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }
}
