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
mod pack_levels;
mod scene_builder;
mod scenery;
mod script_fields;
mod stage;
mod trails;

pub use checks::{SceneFault, check_scenery};
pub use files::{ENDING_FILE, GROVE_FILE, HUB_FILE, TITLE_FILE, ground_file, map_file, stage_file};
pub use ground::read_ground;
pub use grove::read_grove;
pub use hub::{ResidentSpot, read_hub};
pub use landscape::{Landscape, Prop};
pub use map::{MapMarker, map_markers, read_map};
pub use marker_art::{paint_clearings, paint_marker_faces, paint_marker_trail};
pub use pack_levels::{
    backdrop_of, backdrop_scale, check_pack, checked_pack_scene, game_file, pack_scene, pack_tune,
    read_pack_stage,
};
pub use scene_builder::{PACK_SCRIPTS, WHOLE_PICTURE, WHOLE_TAG, own_material};
pub use scenery::{TRAIL_DEPTH, paint_actors, paint_scenery};
pub use script_fields::fields_of;
pub use stage::{DropZone, drop_zones, read_stage, unknown_features};
pub use trails::paint_trails;
