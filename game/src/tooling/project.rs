use super::workshop::check_for_author;
use crate::{
    launch::Launch,
    level::{SceneFault, checked_pack_scene, ground_file, read_ground, read_stage, stage_file},
    navigation::ToTitle,
    plugin::{Game, load_scene, load_startup, manifest},
    services::{
        assets::{
            DataIo, DataSource, LateAssets, Loader, MOUNT, OpenPack, SHIPPED_PACK, load_rig,
            read_pack, read_shipped_pack, rigged_figures,
        },
        saves::write_atomically,
    },
};
use castle_rules::{Content, Layout, Problem, RoundId, pack::SceneKind};
use fyrox::{
    asset::{
        manager::ResourceManager,
        registry::{RegistryContainer, RegistryContainerExt},
    },
    core::{SafeLock, futures::executor::block_on},
    engine::executor::Executor,
};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

pub const REGISTRY_FILE: &str = "resources.registry";

/// A data folder, opened with an engine but no window. Reading writes nothing to it.
pub struct Project {
    pub folder: PathBuf,
    loader: Loader,
    /// Its stages stand in for the campaign.
    pub pack: Option<OpenPack>,
    _engine: Executor,
}

impl Project {
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        let launch = Launch { data_folder: Some(folder.to_owned()), ..Launch::default() };
        launch.check_data_folder()?;
        let mut engine = Executor::new(None);
        engine.add_plugin(Game::new(launch));
        engine.resource_manager.update_or_load_registry();
        Ok(Self {
            folder: folder.to_owned(),
            loader: Loader::of_engine(&engine),
            pack: None,
            _engine: engine,
        })
    }

    /// With the pack at this path, which is checked whole.
    pub fn with_pack(mut self, path: &Path) -> Result<Self, Vec<Problem>> {
        self.pack =
            Some(block_on(check_for_author(&self.loader, read_pack(path)?, &self.content()?))?);
        Ok(self)
    }

    /// Opens the folder only if `check` finds nothing wrong with it.
    pub fn open_checked(
        folder: &Path,
        progress: impl FnMut(usize, usize),
    ) -> Result<Self, Vec<Problem>> {
        let project = Self::open(folder).map_err(|problem| vec![problem])?;
        let problems = block_on(check(project.loader(), progress));
        if problems.is_empty() { Ok(project) } else { Err(problems) }
    }

    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    pub fn content(&self) -> Result<Content, Vec<Problem>> {
        match &self.pack {
            Some(open) => Ok((*open.content).clone()),
            None => block_on(self.loader.content()),
        }
    }

    /// Stores the id of each new file in a `.meta` beside it, and all ids in the registry that the
    /// web game reads. Returns the files that it wrote.
    pub fn register_files(&self) -> Result<Vec<String>, Problem> {
        let mut written = Vec::new();
        for (&id, path) in &self.ids() {
            let file = format!("{}.meta", path.strip_prefix(MOUNT).unwrap_or(path).display());
            if !self.folder.join(&file).exists() {
                self.write(&file, meta_text(id).as_bytes())?;
                written.push(file);
            }
        }
        let text = self.registry()?;
        if !fs::read_to_string(self.folder.join(REGISTRY_FILE)).is_ok_and(|old| old == text) {
            self.write(REGISTRY_FILE, text.as_bytes())?;
            written.push(REGISTRY_FILE.into());
        }
        Ok(written)
    }

    fn ids(&self) -> RegistryContainer {
        let registry = self.loader.resources().state().resource_registry.clone();
        registry.safe_lock().inner().clone()
    }

    /// What the registry file should hold for the folder as it is now.
    pub fn registry(&self) -> Result<String, Problem> {
        self.ids().serialize_to_string().map_err(|error| Problem::new(REGISTRY_FILE, error))
    }

    /// The files that the game asks for before it shows the title, found by loading them.
    pub fn files_before_title(folder: &Path) -> Result<BTreeSet<PathBuf>, Vec<Problem>> {
        let project = Self::open(folder)?;
        let files =
            DataIo::listen(DataSource::Folder(folder.to_owned()), project.loader.resources());
        let (assets, _) = block_on(load_startup(&project.loader))?;
        block_on(load_scene(&project.loader, &assets.content, &ToTitle))?;
        Ok(files.try_iter().chain([REGISTRY_FILE.into()]).collect())
    }

    pub(super) fn write(&self, file: &str, bytes: &[u8]) -> Result<(), Problem> {
        write_atomically(&self.folder.join(file), bytes)
            .map_err(|error| Problem::new(file, format!("it cannot be written: {error}")))
    }

    /// From the stage's real scene.
    pub fn layout(&self, content: &Content, stage: u32) -> Result<Layout, Vec<Problem>> {
        let campaign = content.campaign();
        let refuse = |cause| Problem::new(Content::CAMPAIGN_FILE, cause);
        let plan = campaign.require(RoundId::new(stage, 1)).map_err(refuse)?;
        let file = stage_file(&plan.stage.id);
        let graph = match &self.pack {
            Some(open) => {
                block_on(checked_pack_scene(
                    &self.loader,
                    open,
                    stage as usize - 1,
                    SceneKind::Stage,
                ))?
                .graph
            }
            None => block_on(self.loader.scene(&file))?.graph,
        };
        read_stage(&graph, graph.get_root(), Some((campaign, stage)))
            .map_err(|faults| SceneFault::problems(&faults, &file, &graph))
    }

    /// From the real scene of the ground of this number.
    pub fn hunt_layout(&self, content: &Content, ground: u32) -> Result<Layout, Vec<Problem>> {
        let refuse = |cause| Problem::new(Content::HUNT_FILE, cause);
        let file = ground_file(&content.hunt().require(ground).map_err(refuse)?.id);
        let graph = block_on(self.loader.scene(&file))?.graph;
        read_ground(&graph, graph.get_root())
            .map_err(|faults| SceneFault::problems(&faults, &file, &graph))
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        release_resources(self.loader.resources());
    }
}

/// The engine's loaders hold their own manager, so without this all that an engine has loaded
/// outlives it.
pub fn release_resources(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    *loaders.safe_lock() = Default::default();
}

pub fn meta_text(id: fyrox::core::Uuid) -> String {
    format!("(\n    resource_id: \"{id}\",\n)")
}

/// Loads everything just as the game would, and gathers what it would refuse. `progress` is told
/// how many scenes are done, out of how many.
pub async fn check(loader: &Loader, mut progress: impl FnMut(usize, usize)) -> Vec<Problem> {
    let content = match loader.content().await {
        Ok(content) => content,
        Err(problems) => return problems,
    };
    let mut problems = load_startup(loader).await.err().unwrap_or_default();
    let late = LateAssets::load(loader, &content).await.err();
    problems.extend(late.filter(|problem| !problems.contains(problem)));
    for name in rigged_figures(loader) {
        problems.extend(load_rig(loader, &name).await.err());
    }
    if let Ok(Some(pack)) = read_shipped_pack(loader).await
        && problems.is_empty()
    {
        let in_folder = |it: Problem| Problem {
            file: format!("{SHIPPED_PACK}/{}", it.file),
            round: None,
            ..it
        };
        problems.extend(
            check_for_author(loader, pack, &content)
                .await
                .err()
                .into_iter()
                .flatten()
                .map(in_folder),
        );
    }
    let places = manifest(&content).destinations;
    for (index, place) in places.iter().enumerate() {
        for problem in load_scene(loader, &content, &**place).await.err().unwrap_or_default() {
            // Music is shared, and one missing file is one problem.
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        progress(index + 1, places.len());
    }
    problems
}

/// Fills a folder with the game's pictures, sounds and screens and the tests' own rules and stages,
/// so that a designer's changes to `data/` break no test.
pub fn copy_test_data(to: &Path) -> std::io::Result<()> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    copy_folder(&checkout.join("data"), to)?;
    fs::remove_dir_all(to.join(SHIPPED_PACK)).ok();
    let own = |folder| copy_folder(&checkout.join("test-data").join(folder), &to.join(folder));
    ["maps", "rules", "stages", "story"].into_iter().try_for_each(own)
}
pub fn copy_folder(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let target = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &target)?;
        } else {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}
