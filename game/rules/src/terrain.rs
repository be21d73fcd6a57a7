//! A hunt's endless ground: a few square chunks, laid side by side as the seed decides.

use crate::{
    Point, Vec2,
    random::{Random, Stream},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    /// The hunt starts in the middle of the first.
    pub chunks: Vec<Chunk>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chunk {
    /// How often it is laid, against the others' weights.
    pub weight: u16,
    /// Measured from its middle.
    pub obstacles: Vec<Obstacle>,
}

/// A circle that the warden and ordinary monsters walk round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Obstacle {
    pub centre: Point,
    pub radius: u16,
}

/// A chunk as it lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    /// An index into the terrain's chunks.
    pub chunk: usize,
    pub middle: Vec2,
    /// Whether left and right are swapped.
    pub is_mirrored: bool,
}

/// What is wrong with a terrain. The numbers index its chunks, and then their obstacles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TerrainFault {
    #[error("a ground needs from 1 to {} chunks", Terrain::MAX_CHUNKS)]
    ChunkCount,
    #[error("a chunk holds up to {} obstacles", Terrain::MAX_OBSTACLES)]
    ObstacleCount(usize),
    #[error("the obstacle's middle is outside its chunk")]
    ObstacleOutside(usize, usize),
    #[error("an obstacle's radius must be from 1 to {} units", Terrain::MAX_RADIUS)]
    ObstacleSize(usize, usize),
}

impl Chunk {
    pub fn new(weight: u16, obstacles: Vec<Obstacle>) -> Self {
        Self { weight, obstacles }
    }
}

impl Obstacle {
    pub fn new(centre: Point, radius: u16) -> Self {
        Self { centre, radius }
    }
}

impl Plot {
    /// Where a spot that is measured from the chunk's middle lies.
    pub fn place(&self, offset: Vec2) -> Vec2 {
        self.middle + Vec2::new(if self.is_mirrored { -offset.x } else { offset.x }, offset.y)
    }
}

impl Terrain {
    pub const CHUNK_SIZE: f32 = 1000.0;
    pub(crate) const MAX_CHUNKS: usize = 64;
    pub(crate) const MAX_OBSTACLES: usize = 64;
    pub(crate) const MAX_RADIUS: u16 = 300;

    pub fn new(chunks: Vec<Chunk>) -> Self {
        Self { chunks }
    }

    pub fn faults(&self) -> Vec<TerrainFault> {
        if !(1..=Self::MAX_CHUNKS).contains(&self.chunks.len()) {
            return vec![TerrainFault::ChunkCount];
        }
        let mut faults = Vec::new();
        for (chunk, Chunk { obstacles, .. }) in self.chunks.iter().enumerate() {
            if obstacles.len() > Self::MAX_OBSTACLES {
                faults.push(TerrainFault::ObstacleCount(chunk));
            }
            for (index, obstacle) in obstacles.iter().enumerate() {
                let Vec2 { x, y } = obstacle.centre.into();
                if x.abs().max(y.abs()) > Self::CHUNK_SIZE / 2.0 {
                    faults.push(TerrainFault::ObstacleOutside(chunk, index));
                } else if !(1..=Self::MAX_RADIUS).contains(&obstacle.radius) {
                    faults.push(TerrainFault::ObstacleSize(chunk, index));
                }
            }
        }
        faults
    }

    /// The column and row of the plot under a spot.
    pub(crate) fn cell(at: Vec2) -> (i32, i32) {
        let axis = |value: f32| (value / Self::CHUNK_SIZE).round() as i32;
        (axis(at.x), axis(at.y))
    }

    /// It follows from the seed and the place alone, so nothing that is left behind is kept.
    pub(crate) fn plot(&self, seed: u64, (column, row): (i32, i32)) -> Plot {
        let place = u64::from(column as u32) << 32 | u64::from(row as u32);
        let mut random = Random::scattered(seed ^ place, Stream::Ground);
        let weights = self.chunks.iter().map(|chunk| f32::from(chunk.weight));
        Plot {
            chunk: random.weighted(weights).filter(|_| place != 0).unwrap_or(0),
            middle: Vec2::new(column as f32, row as f32) * Self::CHUNK_SIZE,
            is_mirrored: random.chance(0.5) && place != 0,
        }
    }
}
