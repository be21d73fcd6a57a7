//! Level packs: stages that people make and pass on. A pack comes from a stranger, so it is plain
//! data, read in memory and within limits. `docs/designer/pack-format.md` is its specification.

mod archive;
mod file;
mod media;
mod scene;
mod text;

pub use file::{PackFile, PackMonster, PackStage};
pub use media::{Media, OwnFile};
pub use scene::{SceneFile, SceneNode, ScenePicture};
pub use text::Text;

use crate::{Problem, StageId, text_file::parse_json};
use std::collections::BTreeMap;

pub const PACK_FILE: &str = "pack.json";
const MAX_JSON_BYTES: usize = 1 << 20;
const MAX_UNPACKED_BYTES: usize = 32 << 20;
const MAX_ENTRIES: usize = 256;

/// Which of a stage's two scenes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneKind {
    Stage,
    Map,
}

impl SceneKind {
    pub const ALL: [Self; 2] = [Self::Stage, Self::Map];

    /// Where a pack has it, if it has one of its own.
    pub fn file(self, stage: &StageId) -> String {
        match self {
            Self::Stage => format!("stages/{stage}.json"),
            Self::Map => format!("maps/{stage}.json"),
        }
    }
}

/// A pack, read. [`Content::with_pack`](crate::Content::with_pack) checks its rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub file: PackFile,
    /// By [`SceneKind::file`].
    scenes: BTreeMap<String, SceneFile>,
    /// `pack.json`, and all that it leads to.
    files: BTreeMap<String, Vec<u8>>,
}

impl Pack {
    /// `read` gives the file at a path in the pack, if there is one. It is asked only for those that
    /// the pack names, and never for a path that leads out.
    pub fn read(
        mut read: impl FnMut(&str) -> Result<Option<Vec<u8>>, Problem>,
    ) -> Result<Self, Problem> {
        let (mut files, mut total) = (BTreeMap::<String, Vec<u8>>::new(), 0);
        let mut take = |path: &str| {
            if !files.contains_key(path) {
                let Some(bytes) = read(path)? else { return Ok(None) };
                total += bytes.len();
                check_limits(path, bytes.len(), files.len() + 1, total)?;
                files.insert(path.into(), bytes);
            }
            Ok::<_, Problem>(files.get(path).cloned())
        };
        let missing = |path: &str| Problem::new(path, "the pack has no such file");
        let file = PackFile::parse(&take(PACK_FILE)?.ok_or_else(|| missing(PACK_FILE))?)?;
        file.check_sizes()?;
        let mut scenes = BTreeMap::new();
        for path in file.stages.iter().flat_map(|it| SceneKind::ALL.map(|kind| kind.file(&it.id))) {
            if let Some(bytes) = take(&path)? {
                let scene: SceneFile = parse_json(&path, &bytes)?;
                scene.check(&path)?;
                scenes.insert(path, scene);
            }
        }
        let mut pack = Self { file, scenes, files: BTreeMap::new() };
        for own in pack.pictures().into_iter().chain(pack.tunes()) {
            take(own.as_str())?.ok_or_else(|| missing(own.as_str()))?;
        }
        pack.files = files;
        Ok(pack)
    }

    pub fn scene(&self, kind: SceneKind, stage: &StageId) -> Option<&SceneFile> {
        self.scenes.get(&kind.file(stage))
    }

    /// Its own, each once.
    pub fn pictures(&self) -> std::collections::BTreeSet<&OwnFile> {
        let nodes = self.scenes.values().flat_map(|scene| &scene.nodes);
        let placed = nodes.filter_map(|node| node.picture.as_ref()?.own());
        let looks = self.file.monsters.iter().filter_map(|it| it.look.own());
        let backdrops = self.file.stages.iter().filter_map(|it| it.backdrop.as_ref());
        placed.chain(looks).chain(backdrops).collect()
    }

    /// Likewise.
    pub fn tunes(&self) -> std::collections::BTreeSet<&OwnFile> {
        self.file.stages.iter().filter_map(|it| it.music.as_ref()?.own()).collect()
    }

    /// Of one of its pictures or tunes.
    pub fn bytes(&self, file: &OwnFile) -> &[u8] {
        self.files.get(file.as_str()).map_or(&[], Vec::as_slice)
    }

    /// The same for two packs with the same files, however each was zipped.
    pub fn fingerprint(&self) -> String {
        use std::hash::Hasher;
        let mut hasher = fnv::FnvHasher::default();
        for (path, bytes) in &self.files {
            hasher.write(path.as_bytes());
            hasher.write(bytes);
        }
        format!("{:016x}", hasher.finish())
    }
}

/// For the file at `path`, with which the pack has so many `entries` and so many bytes in `total`.
fn check_limits(path: &str, bytes: usize, entries: usize, total: usize) -> Result<(), Problem> {
    let cause = match () {
        _ if entries > MAX_ENTRIES => format!("a pack may have {MAX_ENTRIES} files at most"),
        _ if total > MAX_UNPACKED_BYTES => {
            format!("unpacked, a pack may take {} MiB at most", MAX_UNPACKED_BYTES >> 20)
        }
        _ if path.ends_with(".json") && bytes > MAX_JSON_BYTES => {
            format!("a pack's JSON file may take {} MiB at most", MAX_JSON_BYTES >> 20)
        }
        _ => return Ok(()),
    };
    Err(Problem::new(path, cause))
}
