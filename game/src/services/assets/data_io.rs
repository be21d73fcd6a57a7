//! Lets any source stand in as `data/`, without changing the working directory or writing to it.

use super::source::{DataSource, MOUNT};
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
    future::ready,
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
};

/// A [`DataSource`] as the engine's storage.
pub struct DataIo {
    source: DataSource,
    /// Hears of each file that is read.
    listener: Option<Sender<PathBuf>>,
}

impl DataIo {
    pub fn install(source: DataSource, resources: &ResourceManager) {
        let io = Arc::new(Self { source, listener: None });
        let mut state = resources.state();
        *state.resource_registry.safe_lock() = ResourceRegistry::new(io.clone());
        state.set_resource_io(io);
    }

    /// Replaces the installed mount with one that reports what is read from now on.
    pub fn listen(source: DataSource, resources: &ResourceManager) -> Receiver<PathBuf> {
        let (listener, files) = channel();
        resources.state().set_resource_io(Arc::new(Self { source, listener: Some(listener) }));
        files
    }
}

fn unmounted(path: &Path) -> &Path {
    path.strip_prefix(MOUNT).unwrap_or(path)
}

/// The engine's own name for this type drops `Send` on the web, where its trait still asks for it.
type PathIter = Box<dyn Iterator<Item = PathBuf> + Send>;
type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

fn ignored<'a>() -> Done<'a> {
    Box::pin(ready(Ok(())))
}

/// The desktop engine only builds its registry on storage that claims to be writable, and then
/// wants to save it. So writes are accepted, and dropped.
impl ResourceIo for DataIo {
    fn can_write(&self) -> bool {
        self.source.is_listable()
    }

    fn can_read_directories(&self) -> bool {
        self.source.is_listable()
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        if let Some(listener) = &self.listener {
            // Whoever listened may have heard enough.
            let _ = listener.send(unmounted(path).to_owned());
        }
        Box::pin(async move {
            self.source.read(unmounted(path)).await.map_err(|p| FileError::Custom(p.cause))
        })
    }

    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<PathIter, FileError>> {
        Box::pin(async move {
            let (names, path) = (self.source.list(unmounted(path))?, path.to_owned());
            Ok(Box::new(names.into_iter().map(move |name| path.join(name))) as PathIter)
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
        self.source.is_file(unmounted(path)) || self.source.is_folder(unmounted(path))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.source.is_file(unmounted(path))))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.source.is_folder(unmounted(path))))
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
