//! Where each scene is, in the data folder.

use castle_rules::StageId;

pub const TITLE_FILE: &str = "scenes/title.rgs";
pub const HUB_FILE: &str = "scenes/hub.rgs";
pub const GROVE_FILE: &str = "scenes/grove.rgs";
pub const ENDING_FILE: &str = "scenes/ending.rgs";

pub fn stage_file(id: &StageId) -> String {
    format!("stages/{id}.rgs")
}

pub fn ground_file(id: &StageId) -> String {
    format!("grounds/{id}.rgs")
}

pub fn map_file(id: &StageId) -> String {
    format!("maps/{id}.rgs")
}
