//! What every kind of battle draws.

mod arsenal;
mod marks;
mod monsters;
mod pointer;
mod tokens;
mod traits;
mod warden;

pub use arsenal::{ArsenalPainter, range_ring};
pub use marks::paint_marks;
pub use monsters::{paint_bodies, paint_health, place_monsters};
pub use pointer::{PointerArt, paint_pointer};
pub use traits::{paint_auras, paint_trait_marks};
pub use warden::paint_warden;
