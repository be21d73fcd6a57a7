//! The player's progress as the screens ask about it, on top of the saves.

mod gains;
mod gossip;
mod progress;
mod sandbox;
mod visit;

pub use progress::{Overrides, Player};
