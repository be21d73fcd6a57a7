//! Each edit of a map or a stage, as one step of undo.

mod map;
mod pictures;
mod presets;
mod stage;
mod steps;

pub use map::{arrange, place_marker, set_round};
pub use pictures::{place_prop, set_backdrop};
pub use presets::MarkerPreset;
pub use stage::{add_mount, add_zone, delete, insert_waypoint};
pub use steps::{Edit, is_within, local_position, select, step};
