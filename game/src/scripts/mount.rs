use super::prelude::*;
use crate::{
    render::{Quad, to_field},
    services::assets::{Art, Picture},
};
use castle_rules::{Point, Turret, Vec2};

/// A place where a weapon can stand. It shows before a round on Normal, and in battle if it holds one.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b3d76f28-40ca-4e91-a5f2-8c9e2d1b5707")]
pub struct MountScript {
    /// Weapons take the mounts in the order of these numbers, until the player moves them.
    #[reflect(min_value = 1.0, max_value = 64.0)]
    pub number: InheritableVariable<u32>,
}

impl Default for MountScript {
    fn default() -> Self {
        Self { number: 1.into() }
    }
}

impl MountScript {
    /// How near a mount's weapon a finger must come, in field units.
    pub const REACH: f32 = 62.0;

    /// In the order of their numbers.
    pub fn all(graph: &Graph) -> Vec<(Handle<Node>, Point)> {
        let mut mounts = Vec::from_iter(scripted::<Self>(graph));
        mounts.sort_by_key(|(.., mount)| *mount.number);
        mounts
            .into_iter()
            .map(|(it, node, _)| (it, to_field(node.global_position()).rounded()))
            .collect()
    }

    /// The one of these places for weapons that a finger at `at` means.
    pub fn nearest(places: &[Vec2], at: Vec2) -> Option<usize> {
        let distances = places.iter().map(|it| it.distance(at)).enumerate();
        distances.filter(|it| it.1 <= Self::REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// What a weapon at this place stands on.
    pub fn base(art: &Art, place: Vec2, is_evolved: bool) -> Quad {
        let picture = if is_evolved { Picture::MountGold } else { Picture::Mount };
        Quad::new(&art[picture], place + Vec2::new(0.0, Turret::HEIGHT))
    }
}

/// A replay brings its own mounts, so they are drawn from the battle and not by their nodes.
impl ScriptTrait for MountScript {}
