//! A Night Hunt: the warden walks an endless ground until dawn.

mod level_up;
mod minimap;
mod mode;
mod open;
mod paint;
mod resume;
mod thumb;
mod verdict;

use crate::navigation::{Manifest, ToHunt};

pub fn declare(manifest: &mut Manifest) {
    manifest.scenes((1..=manifest.content.hunt().grounds.len() as u32).map(ToHunt::Begin));
}
