//! One script for each thing in a scene, which does that thing's work. The inspector shows a field's
//! comment as its help.
//!
//! Scenes store these types by UUID and their fields by name, so neither may change, and a field
//! added later needs `#[visit(optional)]`.

mod access;
mod battlefield;
mod boundary;
mod castle;
mod chunk;
mod combat;
mod combat_feedback;
mod feature;
mod great_tree;
mod hud;
mod mount;
mod night_hunt;
mod obstacle;
mod plot;
mod prelude;
mod registry;
mod resident;
mod round_marker;
mod route;
mod spawner;
pub(crate) mod text;
mod trait_feedback;
mod verge;
mod warden;
mod weather;
mod wide_field;

pub(crate) use access::GameAccess;
pub use access::scripted;
pub use battlefield::BattlefieldScript;
pub use boundary::BoundaryScript;
pub use castle::{CastleLook, CastleScript};
pub use chunk::{ChunkScript, ChunkSquare};
pub use combat::CombatScript;
pub use feature::FeatureScript;
pub use great_tree::GreatTreeScript;
pub use hud::HudScript;
pub use mount::MountScript;
pub use night_hunt::NightHuntScript;
pub use obstacle::ObstacleScript;
pub use plot::PlotScript;
pub(crate) use registry::{register_script_fields, register_scripts};
pub use resident::ResidentScript;
pub use round_marker::{RoundMarkerScript, RoundStatus};
pub use route::RouteScript;
pub(crate) use route::Trail;
pub use spawner::SpawnerScript;
pub use verge::VergeScript;
pub use warden::WardenScript;
pub use weather::WeatherScript;
pub use wide_field::WideFieldScript;
