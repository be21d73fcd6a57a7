//! What this workspace's `xtask`, editor and tests need from inside the game. It is not an API for
//! other programs, and changes with them. The shipped game uses none of it.

mod driver;
mod film;
mod monkey;
mod new_stage;
mod nodes;
mod project;
mod remote;
mod screenshot;
mod shortcuts;

pub use crate::{
    level::{
        DropZone, MapMarker, SceneFault, TRAIL_DEPTH, drop_zones, ground_file, map_file,
        map_markers, paint_marker_faces, paint_marker_trail, paint_trails, read_ground, read_map,
        read_stage, stage_file, unknown_features,
    },
    render::{Quad, SCENE_UNIT, Spread, quad_of, to_field, to_scene},
    scripts::scripted,
    services::{
        assets::{
            Art, Atlas, FONT_FILE, ICON_FILE, Loader, Picture, Sprite, mounted, read_file,
            rig_files, stage_key,
        },
        saves::write_atomically,
    },
    ui::{Frame, FrameButton},
};
pub use driver::drive;
pub use new_stage::{AddedStage, NewStage};
pub use nodes::{marker_node, scenery_node};
pub use project::{Project, REGISTRY_FILE, check, copy_folder, copy_test_data};
pub use remote::{Remote, Showing};
