use super::import::own_files;
use crate::{
    document::TABS_FOLDER, draft::Draft, problems::Problems, rules::Rules, watcher::Watcher,
};
use castle_game::tooling::{
    Loader, Sprite, export_scene, game_file, pack_scene, portrait, read_file, read_pack_folder,
    write_into,
};
use castle_rules::{
    Content, Problem, StageId,
    pack::{OwnFile, PACK_FILE, PackFile, SceneFile, SceneKind},
};
use fyrox::core::{Uuid, futures::executor::block_on, log::Log};
use fyroxed_base::{
    Editor,
    message::Message,
    scene::{GameScene, container::EditorSceneEntry},
};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// Beside the tabs' scenes: where the pack is, so that its draft there can be recovered after a crash.
const WHERE_FILE: &str = "folder.txt";
const REPLACED_FILE: &str = "pack.replaced.json";

pub struct Workshop {
    pub folder: PathBuf,
    pub draft: Draft<PackFile>,
    /// `pack.json` as it was last read, even if it could not be parsed.
    seen: Vec<u8>,
    watcher: Watcher,
    /// The draft as `rules` has it.
    pub file: PackFile,
    pub rules: Rules,
    pub problems: Problems,
    /// Its pictures, each with a small copy unless it cannot be read, and its tunes.
    pub own_files: BTreeMap<OwnFile, Option<Sprite>>,
    /// Each tab's scene as it was opened or saved. One that is unchanged stays the game's.
    baselines: BTreeMap<PathBuf, SceneFile>,
}

fn tab_path(kind: SceneKind, stage: &StageId) -> PathBuf {
    Path::new(TABS_FOLDER).join(game_file(kind, stage))
}

impl Workshop {
    pub fn open(folder: &Path, game: &Content) -> Result<Self, Problem> {
        let folder = folder.parent().filter(|_| folder.ends_with(PACK_FILE)).unwrap_or(folder);
        let folder =
            std::path::absolute(folder).map_err(|it| Problem::new(folder.display(), it))?;
        let seen = read_file(&folder.join(PACK_FILE))?;
        let file = PackFile::parse(&seen)?;
        let mut workshop = Self {
            rules: Rules::of_pack(game, &file),
            problems: Problems::of_pack(&folder),
            draft: Draft::new(file.clone()),
            watcher: Watcher::new(&folder),
            own_files: BTreeMap::new(),
            baselines: BTreeMap::new(),
            folder,
            seen,
            file,
        };
        workshop.read_folder();
        Ok(workshop)
    }

    /// The one whose tabs a crash has left unsaved, with its draft.
    pub fn recover(game: &Content) -> Option<Self> {
        let read = |file| fs::read(Path::new(TABS_FOLDER).join(file)).ok();
        let workshop =
            Self::open(String::from_utf8(read(WHERE_FILE)?).ok()?.as_ref(), game).ok()?;
        workshop.draft.set(PackFile::parse(&read(PACK_FILE)?).ok()?);
        Some(workshop)
    }

    pub fn keep_for_recovery(&self) {
        let keep = |file: &str, bytes| Log::verify(write_into(TABS_FOLDER.as_ref(), file, bytes));
        let (folder, draft) = (self.folder.to_string_lossy(), self.file.to_json());
        keep(WHERE_FILE, folder.as_bytes());
        keep(PACK_FILE, draft.as_bytes());
    }

    pub fn tabs(editor: &Editor) -> impl Iterator<Item = &EditorSceneEntry> {
        editor
            .scenes
            .iter()
            .filter(|tab| tab.path.as_ref().is_some_and(|it| it.starts_with(TABS_FOLDER)))
    }

    /// FyroxEd's own copies of saved tabs would stay in its Recent Files, and open in whichever pack
    /// came next.
    pub fn delete_tabs_files() {
        for folder in ["stages", "maps"].map(|it| Path::new(TABS_FOLDER).join(it)) {
            let files = fs::read_dir(folder).into_iter().flatten().flatten();
            files.for_each(|it| Log::verify(fs::remove_file(it.path())));
        }
    }

    fn keep_replaced(&self) -> Result<(), Problem> {
        Log::warn(format!(
            "{PACK_FILE} has been changed elsewhere. That version is kept as {REPLACED_FILE}."
        ));
        write_into(&self.folder, REPLACED_FILE, &self.seen)
    }

    /// Takes in what has been written there from elsewhere.
    pub fn read_folder(&mut self) {
        let bytes = read_file(&self.folder.join(PACK_FILE)).ok();
        if let Some(bytes) = bytes.filter(|it| *it != self.seen) {
            self.seen = bytes;
            self.problems.check_again();
            if PackFile::parse(&self.seen).is_ok_and(|theirs| !self.draft.follow(theirs)) {
                Log::verify(self.keep_replaced());
            }
        }
        let thumbnail = |file: &OwnFile| {
            portrait(file, &read_file(&self.folder.join(file.as_str())).ok()?).ok()
        };
        let mut known = std::mem::take(&mut self.own_files);
        let listed = own_files(&self.folder);
        if !known.keys().eq(&listed) {
            self.problems.check_again();
        }
        self.own_files = listed
            .into_iter()
            .map(|it| (it.clone(), known.remove(&it).flatten().or_else(|| thumbnail(&it))))
            .collect();
    }

    /// While nothing is unsaved, the file is the truth: so closing a tab drops its edits. Returns
    /// whether the rules have changed.
    pub fn update(&mut self, editor: &Editor, game: &Content) -> bool {
        if self.watcher.change().is_some() {
            self.read_folder();
        }
        if !Self::tabs(editor).any(|tab| tab.has_unsaved_changes) {
            self.draft.drop_edits();
        }
        let has_changed = *self.draft.edited() != self.file;
        if has_changed {
            self.file = self.draft.edited().clone();
            self.rules = Rules::of_pack(game, &self.file);
            self.keep_for_recovery();
        }
        has_changed
    }

    pub fn open_tab(
        &mut self,
        editor: &Editor,
        kind: SceneKind,
        stage: u32,
    ) -> Result<(), Problem> {
        let stage = self.file.stages.get(stage as usize - 1);
        let stage = stage.ok_or_else(|| Problem::new(PACK_FILE, "it has no such stage"))?;
        let path = tab_path(kind, &stage.id);
        if let Some(tab) = Self::tabs(editor).find(|tab| tab.path.as_ref() == Some(&path)) {
            editor.message_sender.send(Message::SetCurrentScene(tab.id));
            return Ok(());
        }
        let (loader, pack) = (
            Loader::of_engine(&editor.engine),
            read_pack_folder(&self.folder, Some(self.file.to_json().as_bytes()))?,
        );
        let scene = block_on(pack_scene(&loader, &pack, stage, kind))?;
        if let Ok(baseline) = export_scene(&loader, &scene.graph, scene.graph.get_root()) {
            self.baselines.insert(path.clone(), baseline);
        }
        fs::create_dir_all(path.with_file_name("")).map_err(|it| Problem::new(TABS_FOLDER, it))?;
        editor.message_sender.send(Message::AddScene { scene, path });
        Ok(())
    }

    /// Writes the draft, and this tab's scene if that is one of the pack's.
    pub fn save(&mut self, editor: &Editor, tab: Uuid) -> Result<(), Problem> {
        let Some(tab) = Self::tabs(editor).find(|it| it.id == tab) else { return Ok(()) };
        self.problems.check_again();
        self.read_folder();
        let file = self.draft.edited().clone();
        if self.draft.has_edits() {
            if PackFile::parse(&self.seen).is_err() {
                self.keep_replaced()?;
            }
            let json = file.to_json().into_bytes();
            write_into(&self.folder, PACK_FILE, &json)?;
            (self.seen, self.draft.stored) = (json, file.clone());
        }

        let mut scenes =
            file.stages.iter().flat_map(|stage| SceneKind::ALL.map(|kind| (kind, &stage.id)));
        let found = scenes.find(|&(kind, id)| tab.path == Some(tab_path(kind, id)));
        let Some(((kind, id), scene)) = found.zip(tab.controller.downcast_ref::<GameScene>())
        else {
            return Ok(());
        };
        let (graph, name) = (&editor.engine.scenes[scene.scene].graph, kind.file(id));
        let exported =
            export_scene(&Loader::of_engine(&editor.engine), graph, scene.scene_content_root);
        let exported = exported.map_err(|fault| fault.problem(&name, graph))?;
        exported.check(&name)?;
        if self.baselines.get(&tab_path(kind, id)) != Some(&exported) {
            write_into(&self.folder, &name, exported.to_json().as_bytes())?;
            self.baselines.insert(tab_path(kind, id), exported);
        }
        Ok(())
    }
}
