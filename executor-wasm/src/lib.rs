//! The web game's entry point. `main.js` calls it.
#![cfg(target_arch = "wasm32")]

use castle_game::{Game, Launch};
use fyrox::{
    core::{
        log::Log,
        wasm_bindgen::{self, prelude::*},
    },
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use std::{fmt::Display, str::FromStr};

#[wasm_bindgen(js_namespace = castlePage)]
extern "C" {
    /// From the page's address, as in `?lang=ko`.
    fn option(name: &str) -> Option<String>;

    fn fail(cause: &str);
    /// Takes the function that makes the game update once, as a hidden tab gets no frames.
    #[wasm_bindgen(js_name = wakeWith)]
    fn wake_with(wake: JsValue);
}

fn parsed<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>, JsError> {
    let parse = |text: String| {
        text.parse().map_err(|error| JsError::new(&format!("?{name}={text:.40}: {error}")))
    };
    option(name).map(parse).transpose()
}

#[wasm_bindgen]
pub fn main() -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
    Log::set_log_info(false);

    let (round, hunt, grove) = (parsed("round")?, parsed("hunt")?, option("grove").is_some());
    let launch = Launch {
        language: option("lang").and_then(|tag| tag.parse().ok()),
        // A link must not be a way round the campaign's locks.
        sandbox: round.is_some() || hunt.is_some() || grove || option("sandbox").is_some(),
        round,
        hunt,
        grove,
        seed: parsed("seed")?,
        bot: parsed("bot")?,
        ..Launch::default()
    };

    let event_loop = EventLoop::new()?;
    let proxy = event_loop.create_proxy();
    wake_with(Closure::<dyn Fn()>::new(move || _ = proxy.send_event(())).into_js_value());
    // The page decides when the canvas may take the focus.
    let window_attributes = WindowAttributes::default().with_active(false);
    let params = GraphicsContextParams { window_attributes, vsync: true, ..Default::default() };
    let mut executor = Executor::from_params(Some(event_loop), params);
    // A slow frame is then always followed by one long update, never by a burst of short ones.
    executor.set_throttle_frame_interval(0);
    executor.add_plugin(Game::new(launch));
    executor.run();
    Ok(())
}
