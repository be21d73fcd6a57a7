//! The Fyrox plugin. It holds the services, the screen and the dialogs, hands them input and time, and
//! carries out the transitions that they return.

mod arrival;
#[cfg_attr(target_arch = "wasm32", path = "broken_web.rs")]
mod broken;
#[cfg(target_arch = "wasm32")]
mod description;
mod director;
mod focus;
mod game;
mod input;
mod introductions;
mod keys;
mod notices;
mod offers;
mod ownership;
mod pointers;
mod presenter;
mod router;
mod scene_change;
mod stack;
mod startup;
mod text;

#[cfg(not(target_arch = "wasm32"))]
pub use broken::failure_words;
pub use director::Director;
pub use focus::{focus_targets, target_name};
pub use game::{Driver, Game, GameState};
pub use presenter::PaintFor;
pub use scene_change::load_scene;
pub use startup::{load_startup, manifest};
