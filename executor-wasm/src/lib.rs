//! The web game's entry point. `main.js` calls it.
#![cfg(target_arch = "wasm32")]

use castle_game::{Game, Launch};
use fyrox::{
    core::{
        log::Log,
        wasm_bindgen::{self, prelude::*},
    },
    engine::executor::Executor,
    event_loop::EventLoop,
};
use std::{fmt::Display, str::FromStr};

#[wasm_bindgen(js_namespace = castlePage)]
extern "C" {
    /// From the page's address, as in `?lang=ko`.
    fn option(name: &str) -> Option<String>;

    fn fail(heading: &str, lines: Vec<String>);
}

fn parsed<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>, JsError> {
    let parse = |text: String| {
        text.parse().map_err(|error| JsError::new(&format!("?{name}={text:.40}: {error}")))
    };
    option(name).map(parse).transpose()
}

#[wasm_bindgen]
pub fn main() -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string(), Vec::new())));
    Log::set_log_info(false);

    let mut launch = Launch::default();
    launch.language = parsed("lang")?;
    launch.round = parsed("round")?;
    launch.hunt = parsed("hunt")?;
    launch.seed = parsed("seed")?;
    launch.bot = parsed("bot")?;
    // A link must not be a way round the campaign's locks.
    launch.grove = option("grove").is_some();
    launch.sandbox = launch.round.is_some()
        || launch.hunt.is_some()
        || launch.grove
        || option("sandbox").is_some();

    let mut executor = Executor::new(Some(EventLoop::new()?));
    // A slow frame is then always followed by one long update, never by a burst of short ones.
    executor.set_throttle_frame_interval(0);
    executor.add_plugin(Game::new(launch));
    executor.run();
    Ok(())
}
