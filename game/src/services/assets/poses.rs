//! The drawings that animate monsters.

use super::{
    art::Art,
    atlas::{Atlas, Sprite},
};
use castle_rules::SpeciesId;
use std::collections::BTreeMap;
use strum_macros::AsRefStr;

/// The end of a drawing's name, as in `imp-fall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Pose {
    Left,
    Right,
    Fall,
    Hurt,
}

/// A species needs only its portrait. Each pose that it has makes it livelier.
pub struct Poses(BTreeMap<SpeciesId, [Sprite; 4]>);

impl Poses {
    pub fn new(atlas: &Atlas, art: &Art, species: &[&SpeciesId]) -> Self {
        let of_species = |&id: &&SpeciesId| {
            let portrait = art.species(id);
            let drawn = |pose: Pose| atlas.sprite(&format!("{id}-{}", pose.as_ref())).ok();
            let or = |pose, other: &Sprite| drawn(pose).unwrap_or_else(|| other.clone());
            let left = or(Pose::Left, portrait);
            let poses = [
                left.clone(),
                or(Pose::Right, portrait),
                or(Pose::Fall, &left),
                or(Pose::Hurt, portrait),
            ];
            (id.clone(), poses)
        };
        Self(species.iter().map(of_species).collect())
    }

    pub fn sprite<'a>(&'a self, art: &'a Art, id: &SpeciesId, pose: Pose) -> &'a Sprite {
        self.0.get(id).map_or_else(|| art.species(id), |poses| &poses[pose as usize])
    }
}
