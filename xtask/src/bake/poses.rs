//! Each monster's poses go into a file of their own, so that a battle loads only those of its monsters.

use super::{Baked, files, stem};
use anyhow::{Result, bail};
use bakery::art::{PoseSource, Recipe, bake_poses};
use castle_game::tooling::{Pose, poses_files};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use strum::IntoEnumIterator;

pub struct MonsterDrawings {
    species: String,
    /// The portrait, which may be drawn in parts.
    rig: Option<PathBuf>,
    /// These win over the rig's.
    drawn: Vec<(Pose, PathBuf)>,
}

pub fn find_monsters(art: &Path, recipe: &Recipe) -> Result<Vec<MonsterDrawings>> {
    if let Some(name) =
        recipe.rig_poses.keys().find(|name| Pose::iter().all(|it| it.as_ref() != *name))
    {
        let known = Vec::from_iter(Pose::iter().map(|it| it.as_ref().to_owned())).join(", ");
        bail!("bake.json: there is no pose `{name}`, only {known}");
    }
    let drawings = |folder: &str| {
        let folder = art.join("sprites").join(folder);
        if folder.is_dir() { files(&folder, "svg") } else { Ok(Vec::new()) }
    };
    let mut found = BTreeMap::<String, (Option<PathBuf>, Vec<_>)>::new();
    for file in drawings("monsters")? {
        found.insert(stem(&file), (Some(file), Vec::new()));
    }
    for file in drawings("poses")? {
        let name = stem(&file);
        let split = |pose: Pose| Some((name.strip_suffix(pose.as_ref())?.strip_suffix('-')?, pose));
        // `bare-left` also ends in `left`.
        if let Some((species, pose)) = Pose::iter().filter_map(split).min_by_key(|it| it.0.len()) {
            found.entry(species.into()).or_default().1.push((pose, file.clone()));
        }
    }
    Ok(found
        .into_iter()
        .map(|(species, (rig, drawn))| MonsterDrawings { species, rig, drawn })
        .collect())
}

impl MonsterDrawings {
    pub fn bake(&self, recipe: &Recipe) -> Result<Baked> {
        let source = |pose: Pose| match self.drawn.iter().find(|(own, _)| *own == pose) {
            Some((_, file)) => Some(PoseSource::Drawn(file)),
            None => {
                Some(PoseSource::Rigged(self.rig.as_ref()?, recipe.rig_poses.get(pose.as_ref())?))
            }
        };
        let sources = Vec::from_iter(Pose::iter().filter_map(|pose| Some((pose, source(pose)?))));
        let Some((png, poses)) = bake_poses(&sources)? else { return Ok(Vec::new()) };
        let [picture, list] = poses_files(&self.species);
        Ok(vec![(picture, png), (list, (serde_json::to_string(&poses)? + "\n").into())])
    }
}
