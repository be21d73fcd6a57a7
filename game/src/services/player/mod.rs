//! The player's progress as the screens ask about it, on top of the saves.

mod gains;
mod gossip;
mod progress;
mod sandbox;

pub use progress::{Overrides, Player};
