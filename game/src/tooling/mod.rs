//! What this workspace's `xtask`, editor and tests need from inside the game. It is not an API for
//! other programs, and changes with them. The shipped game uses none of it.

mod driver;
mod film;
mod monkey;
mod new_stage;
mod nodes;
mod project;
mod remote;
mod scene_export;
mod screenshot;
mod shortcuts;
mod stage_names;
mod workshop;

pub use crate::{
    level::{
        DropZone, MapMarker, SceneFault, TRAIL_DEPTH, WHOLE_PICTURE, backdrop_of, backdrop_scale,
        drop_zones, game_file, ground_file, map_file, map_markers, own_material, pack_scene,
        paint_clearings, paint_marker_faces, paint_marker_trail, paint_trails, read_ground,
        read_map, read_pack_stage, read_stage, stage_file, unknown_features,
    },
    render::{Quad, SCENE_UNIT, Spread, make_stock, quad_of, to_field, to_scene},
    scripts::scripted,
    services::{
        assets::{
            Art, Atlas, ContentKey, FONT_FILE, ICON_FILE, LONGEST_SIDE, Loader, OpenPack, Picture,
            Sprite, WHOLE_FONT_FILE, decode_tune, mounted, portrait, read_file, read_pack,
            read_pack_folder, rig_files, stage_key, upright,
        },
        saves::write_atomically,
    },
    ui::{Frame, FrameButton, font_with_only},
};
pub use driver::drive;
pub use new_stage::{AddedStage, NewStage};
pub use nodes::{marker_node, scenery_node};
pub use project::{Project, REGISTRY_FILE, check, copy_folder, copy_test_data};
pub use remote::{Remote, Showing};
pub use scene_export::export_scene;
pub use stage_names::{StageNames, renamed_strings, stage_names};
pub use workshop::{NewPack, check_for_author, id_from, may_hold_pack, write_into};
