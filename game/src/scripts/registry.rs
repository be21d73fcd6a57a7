use super::{
    battlefield::BattlefieldScript,
    boundary::BoundaryScript,
    castle::{CastleLook, CastleScript},
    chunk::ChunkScript,
    combat::CombatScript,
    feature::FeatureScript,
    great_tree::GreatTreeScript,
    hud::HudScript,
    mount::MountScript,
    night_hunt::NightHuntScript,
    obstacle::ObstacleScript,
    plot::PlotScript,
    resident::ResidentScript,
    round_marker::RoundMarkerScript,
    route::RouteScript,
    spawner::SpawnerScript,
    verge::VergeScript,
    warden::WardenScript,
    weather::WeatherScript,
    wide_field::WideFieldScript,
};
use crate::services::assets::Trade;
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<BattlefieldScript>("Battlefield")
        .add::<BoundaryScript>("Boundary")
        .add::<CastleScript>("Castle")
        .add::<ChunkScript>("Chunk")
        .add::<CombatScript>("Combat")
        .add::<FeatureScript>("Feature")
        .add::<GreatTreeScript>("Great Tree")
        .add::<HudScript>("Hud")
        .add::<MountScript>("Mount")
        .add::<NightHuntScript>("Night Hunt")
        .add::<ObstacleScript>("Obstacle")
        .add::<PlotScript>("Plot")
        .add::<ResidentScript>("Resident")
        .add::<RoundMarkerScript>("Round Marker")
        .add::<RouteScript>("Route")
        .add::<SpawnerScript>("Spawner")
        .add::<VergeScript>("Verge")
        .add::<WardenScript>("Warden")
        .add::<WeatherScript>("Weather")
        .add::<WideFieldScript>("Wide Field");
}

/// For the fields of scripts that are of the game's own types.
pub fn register_script_fields(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_inspectable::<CastleLook>();
    editors.register_inheritable_vec_collection::<CastleLook>();
    editors.register_inheritable_enum::<Trade, _>();
}
