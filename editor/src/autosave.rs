//! Keeps a copy of each scene that has unsaved changes, and opens those copies after a crash.

use fyrox::core::{Uuid, log::Log};
use fyroxed_base::Editor;
use std::{
    collections::BTreeMap,
    fs,
    path::{Component, Path, PathBuf},
    time::{Duration, Instant},
};

/// A copy lies here under its scene's own path. It is outside `data/`, so the game never sees it.
pub const FOLDER: &str = "autosave";
/// For scenes that have no path yet, or one outside the project.
const UNTITLED: &str = "untitled";
const INTERVAL: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Autosave {
    /// By tab.
    copies: BTreeMap<Uuid, PathBuf>,
    has_changes: bool,
    last_write: Option<Instant>,
}

/// These files, and those that a crash left unsaved. A copy takes the place of its scene.
pub fn with_recovered(files: Vec<PathBuf>) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(FOLDER).sort_by_file_name().into_iter().flatten();
    let is_scene = |path: &PathBuf| path.extension().is_some_and(|it| it == "rgs" || it == "ui");
    let copies = Vec::from_iter(entries.map(walkdir::DirEntry::into_path).filter(is_scene));
    let has_copy = |file: &PathBuf| {
        let file = fs::canonicalize(file).ok();
        copies
            .iter()
            .filter_map(|copy| scene_of(copy))
            .any(|scene| fs::canonicalize(scene).ok() == file)
    };
    files.into_iter().filter(|file| !has_copy(file)).chain(copies.clone()).collect()
}

fn scene_of(copy: &Path) -> Option<&Path> {
    copy.strip_prefix(FOLDER).ok().filter(|scene| !scene.starts_with(UNTITLED))
}

impl Autosave {
    /// Of scenes in this folder of the project.
    pub fn has_copies_of(folder: &str) -> bool {
        walkdir::WalkDir::new(Path::new(FOLDER).join(folder))
            .into_iter()
            .flatten()
            .any(|it| it.file_type().is_file())
    }

    pub fn note_change(&mut self) {
        self.has_changes = true;
    }

    /// Whether the editor must keep updating for a change to be written.
    pub fn is_pending(&self) -> bool {
        self.has_changes
    }

    /// Gives each copy that has just opened its scene's path back. Returns whether there was one.
    pub fn adopt_recovered(&mut self, editor: &mut Editor) -> bool {
        let mut has_recovered = false;
        for tab in editor.scenes.iter_mut() {
            if let Some(copy) = tab.path.take_if(|path| path.starts_with(FOLDER)) {
                (tab.path, tab.has_unsaved_changes) = (scene_of(&copy).map(Path::to_owned), true);
                self.copies.insert(tab.id, copy);
                has_recovered = true;
            }
        }
        has_recovered
    }

    pub fn update(&mut self, editor: &mut Editor) {
        let is_unsaved = |id: &Uuid| {
            editor.scenes.entry_by_scene_id(*id).is_some_and(|it| it.has_unsaved_changes)
        };
        for (_, copy) in self.copies.extract_if(.., |id, _| !is_unsaved(id)) {
            Log::verify(fs::remove_file(copy));
        }
        self.has_changes &= editor.scenes.iter().any(|tab| tab.has_unsaved_changes);
        if !self.has_changes || self.last_write.is_some_and(|then| then.elapsed() < INTERVAL) {
            return;
        }
        (self.has_changes, self.last_write) = (false, Some(Instant::now()));

        self.write_copies(editor);
    }

    /// For a tab whose save has failed, though FyroxEd takes it for done and may close it at once.
    /// Its copy stays, and opens at the next start.
    pub fn rescue(&mut self, editor: &mut Editor, tab: Uuid) {
        self.write_copies(editor);
        self.copies.remove(&tab);
    }

    fn write_copies(&mut self, editor: &mut Editor) {
        for tab in editor.scenes.iter_mut().filter(|tab| tab.has_unsaved_changes) {
            let is_inside =
                |path: &&PathBuf| path.components().all(|it| matches!(it, Component::Normal(_)));
            let untitled = || {
                Path::new(UNTITLED)
                    .join(tab.id.to_string())
                    .with_extension(&tab.default_file_info().1.extension)
            };
            let copy = Path::new(FOLDER)
                .join(tab.path.as_ref().filter(is_inside).cloned().unwrap_or_else(untitled));
            let copy = self.copies.entry(tab.id).or_insert(copy);
            // A crash in the middle of this write must leave the last copy whole.
            let partial = copy.with_extension("partial");
            Log::verify(fs::create_dir_all(copy.parent().unwrap_or(Path::new(FOLDER))));
            match tab.controller.save(&partial, &editor.settings, &mut editor.engine) {
                Ok(_) => Log::verify(fs::rename(partial, copy)),
                Err(cause) => Log::err(cause),
            }
        }
    }

    /// The designer is leaving, and has chosen not to save.
    pub fn discard(&mut self) {
        self.has_changes = false;
        for copy in std::mem::take(&mut self.copies).into_values() {
            Log::verify(fs::remove_file(copy));
        }
    }
}
