//! What a screen and a dialog are, and how one leads to another. It knows none of them.

mod destinations;
mod frame;
mod manifest;
mod options;
mod panel;
mod ways;

pub use destinations::{
    OpenError, SceneFiles, ToEnding, ToGrove, ToHub, ToHunt, ToMap, ToRound, ToTitle,
};
pub use frame::{Cover, Painting, PointerEvent, Update, viewport_clear_of};
pub use manifest::Manifest;
pub use options::{ButtonRole, FocusTarget, Hotspot, InputMode, Music, PanelMotion, PanelOptions};
pub use panel::{Destination, Panel, Screen, Transition};
pub use ways::{
    back_to_map, leads_to_hub, present_hub_button, to_replay, why_locked, why_unplayable,
};
