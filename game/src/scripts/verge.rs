use super::{
    prelude::*,
    route::{TRAIL_EDGE, Trail},
};
use crate::render::{Quad, noise, quad_of};
use castle_rules::Vec2;

/// On a hidden Rectangle: strews its picture along both edges of every trail.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c90e5a37-18d4-4b62-9f75-e3b1a7d04c14")]
pub struct VergeScript {
    /// The usual distance between two copies, in field units (100 to a scene unit).
    #[reflect(min_value = 10.0, max_value = 1000.0)]
    pub spacing: InheritableVariable<f32>,
}

impl Default for VergeScript {
    fn default() -> Self {
        Self { spacing: 52.0.into() }
    }
}

impl VergeScript {
    pub fn paint_all(graph: &Graph, trails: &[Trail], quads: &mut Vec<Quad>) {
        for (node, seed) in graph.linear_iter().zip(0..) {
            if let (Some(verge), Some(tuft)) = (node.try_get_script::<Self>(), quad_of(node)) {
                verge.paint(trails, &tuft, seed, quads);
            }
        }
    }

    fn paint(&self, trails: &[Trail], tuft: &Quad, seed: u32, quads: &mut Vec<Quad>) {
        /// The share of places that stay bare, so that the rest don't stand like fence posts.
        const BARE: f32 = 0.45;
        let (spacing, mut planted) = (*self.spacing, Vec::<Vec2>::new());
        let places = trails
            .iter()
            .flat_map(|trail| trail.every(spacing))
            .flat_map(|dabs| [(dabs, -1.0), (dabs, 1.0)]);
        for ((dabs, side), seed) in places.zip((seed * 7919..).step_by(3)) {
            let ((at, radius), along) = (dabs[0], dabs[1].0 - dabs[0].0);
            let outwards = Vec2::new(-along.y, along.x) * (side / along.length());
            let centre = at + outwards * (radius + TRAIL_EDGE) + along * (2.0 * noise(seed) - 1.0);
            let covers = |&(at, radius): &(Vec2, f32)| at.distance(centre) < radius - TRAIL_EDGE;
            if noise(seed + 1) > BARE
                && planted.iter().all(|other| other.distance(centre) > spacing / 2.0)
                && !trails.iter().flat_map(|trail| &trail.dabs).any(covers)
            {
                let size = 0.7 + 0.4 * noise(seed + 2);
                planted.push(centre);
                quads.push(Quad { centre, ..tuft.clone() }.stretch(size * side, size));
            }
        }
    }
}

/// Like the trails, it is drawn once for each battle.
impl ScriptTrait for VergeScript {}
