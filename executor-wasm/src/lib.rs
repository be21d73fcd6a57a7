//! The web game's entry point.
#![cfg(target_arch = "wasm32")]

use castle_game::{Game, Launch};
use fyrox::{
    core::wasm_bindgen::{self, prelude::*},
    engine::executor::Executor,
    event_loop::EventLoop,
};

#[wasm_bindgen]
pub fn main() -> Result<(), JsError> {
    let mut executor = Executor::new(Some(EventLoop::new()?));
    executor.add_plugin(Game::new(Launch::default()));
    executor.run();
    Ok(())
}
