//! Scenes are the truth for everything spatial. These functions read, check and draw them, the same
//! for the game, the editor and the tools.

mod checks;
mod files;
mod ground;
mod grove;
mod hub;
mod landscape;
mod map;
mod marker_art;
mod scenery;
mod stage;
mod trails;

pub use checks::{SceneFault, check_scenery};
pub use files::{ENDING_FILE, GROVE_FILE, HUB_FILE, TITLE_FILE, ground_file, map_file, stage_file};
pub use ground::read_ground;
pub use grove::read_grove;
pub use hub::{ResidentSpot, read_hub};
pub use landscape::{Landscape, Prop};
pub use map::{MapMarker, map_markers, read_map};
pub use marker_art::{paint_marker_faces, paint_marker_trail};
pub use scenery::{TRAIL_DEPTH, paint_actors, paint_scenery};
pub use stage::{DropZone, drop_zones, read_stage, unknown_features};
pub use trails::paint_trails;
