//! What every kind of battle draws.

mod arsenal;
mod marks;
mod monsters;

pub use arsenal::{ArsenalPainter, range_ring};
pub use marks::paint_marks;
pub use monsters::{PointerArt, paint_bodies, paint_health, paint_pointer, place_monsters};
