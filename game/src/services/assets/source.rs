//! Where the data folder really is.

use castle_rules::{
    Problem,
    pack::{PACK_FILE, Pack},
    text_file,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    fmt,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

/// What the engine calls the data folder, wherever it really is.
pub const MOUNT: &str = "data";

/// Reads at most one byte past the size limit, so that a huge file is refused quickly.
pub fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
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

/// A pack's file, a file with its code, its folder, or the `pack.json` in that.
pub fn read_pack(path: &Path) -> Result<Pack, Problem> {
    match path.parent().filter(|_| path.ends_with(PACK_FILE)) {
        Some(folder) => read_pack_folder(folder, None),
        None if path.is_dir() => read_pack_folder(path, None),
        None => Pack::from_file(&path.display().to_string(), &read_file(path)?),
    }
}

/// A `draft` takes the place of its `pack.json`.
pub fn read_pack_folder(folder: &Path, draft: Option<&[u8]>) -> Result<Pack, Problem> {
    Pack::read(|file| match (draft.filter(|_| file == PACK_FILE), folder.join(file)) {
        (Some(draft), _) => Ok(Some(draft.to_vec())),
        (None, path) => path.exists().then(|| read_file(&path)).transpose(),
    })
}

/// The files inside the program, by their paths in the data folder.
#[derive(Clone)]
pub struct EmbeddedData(pub Arc<BTreeMap<&'static Path, &'static [u8]>>);

impl fmt::Debug for EmbeddedData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} files", self.0.len())
    }
}

/// All paths are relative to the data folder.
pub enum DataSource {
    Folder(PathBuf),
    EmbeddedData(EmbeddedData),
    /// Beside the web page.
    #[cfg(target_arch = "wasm32")]
    Site,
}

impl DataSource {
    pub fn require(&self) -> Result<(), Problem> {
        match self {
            Self::Folder(root) if !root.is_dir() => {
                let shown = std::path::absolute(root).unwrap_or_else(|_| root.to_owned());
                let cause = "the data folder is missing; put it back, or name it with --data";
                Err(Problem::new(shown.display(), cause))
            }
            _ => Ok(()),
        }
    }

    pub async fn read(&self, file: &Path) -> Result<Vec<u8>, Problem> {
        let missing = || Problem::new(file.display(), "there is no such file");
        match self {
            Self::Folder(root) => read_file(&root.join(file)),
            Self::EmbeddedData(files) => {
                files.0.get(file).map(|bytes| bytes.to_vec()).ok_or_else(missing)
            }
            #[cfg(target_arch = "wasm32")]
            Self::Site => {
                let bytes =
                    crate::services::page::download(&format!("{MOUNT}/{}", file.display())).await;
                let bytes = wasm_bindgen::JsCast::dyn_into::<js_sys::Uint8Array>(bytes);
                bytes.map(|bytes| bytes.to_vec()).map_err(|_| missing())
            }
        }
    }

    /// A site cannot be listed; there the engine reads the registry instead.
    pub fn is_listable(&self) -> bool {
        matches!(self, Self::Folder(_) | Self::EmbeddedData(_))
    }

    pub fn list(&self, folder: &Path) -> io::Result<BTreeSet<OsString>> {
        match self {
            Self::Folder(root) => {
                Ok(root.join(folder).read_dir()?.flatten().map(|entry| entry.file_name()).collect())
            }
            Self::EmbeddedData(files) => {
                let inside = files.0.keys().filter_map(|file| file.strip_prefix(folder).ok());
                Ok(inside.filter_map(|rest| Some(rest.iter().next()?.to_owned())).collect())
            }
            #[cfg(target_arch = "wasm32")]
            Self::Site => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    pub fn is_file(&self, path: &Path) -> bool {
        match self {
            Self::Folder(root) => root.join(path).is_file(),
            Self::EmbeddedData(files) => files.0.contains_key(path),
            // Only a download can tell.
            #[cfg(target_arch = "wasm32")]
            Self::Site => true,
        }
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        match self {
            Self::Folder(root) => root.join(path).is_dir(),
            _ => self.list(path).is_ok_and(|names| !names.is_empty()),
        }
    }
}
