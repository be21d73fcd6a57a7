//! One small script for each thing in a scene. The inspector shows a field's comment as its help.
//!
//! Scenes store these types by UUID and their fields by name, so neither may change, and a field
//! added later needs `#[visit(optional)]`.

mod battlefield;
mod boundary;
mod castle;
mod chunk;
mod combat;
mod feedback;
mod great_tree;
mod hud;
mod mount;
mod night_hunt;
mod obstacle;
mod plot;
mod resident;
mod round_marker;
mod route;
mod spawner;
mod verge;
mod warden;
mod weather;

pub use battlefield::Battlefield;
pub use boundary::Boundary;
pub use castle::{Castle, CastleLook};
pub use chunk::Chunk;
pub use combat::Combat;
pub use great_tree::GreatTree;
pub use hud::Hud;
pub use mount::Mount;
pub use night_hunt::NightHunt;
pub use obstacle::Obstacle;
pub use plot::Plot;
pub use resident::{Resident, Trade};
pub use round_marker::RoundMarker;
pub use route::Route;
pub use spawner::Spawner;
pub use verge::Verge;
pub use warden::Warden;
pub use weather::Weather;

use fyrox::script::constructor::ScriptConstructorContainer;

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Battlefield>("Battlefield")
        .add::<Boundary>("Boundary")
        .add::<Castle>("Castle")
        .add::<Chunk>("Chunk")
        .add::<Combat>("Combat")
        .add::<GreatTree>("Great Tree")
        .add::<Hud>("Hud")
        .add::<Mount>("Mount")
        .add::<NightHunt>("Night Hunt")
        .add::<Obstacle>("Obstacle")
        .add::<Plot>("Plot")
        .add::<Resident>("Resident")
        .add::<RoundMarker>("Round Marker")
        .add::<Route>("Route")
        .add::<Spawner>("Spawner")
        .add::<Verge>("Verge")
        .add::<Warden>("Warden")
        .add::<Weather>("Weather");
}

/// What every script file needs.
mod prelude {
    pub(super) use super::battlefield::BattleEvent;
    pub(super) use crate::{Game, assets::Picture, audio::Sound, view::Particle};
    pub use castle_rules::{Event, Rank, Vec2};
    pub use fyrox::{
        core::{
            color::Color, pool::Handle, reflect::prelude::*, some_or_return,
            type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
        },
        graph::SceneGraph,
        plugin::error::GameResult,
        scene::node::Node,
        script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
    };
}
