//! What the game costs while nobody plays it: on a menu, and as the Grove's strip.

use super::process::cores_busy;
use castle_game::tooling::{Remote, Showing};
use serde::Serialize;

/// Long enough for the game to drop its frame rate, and for a window to take its shape.
const SETTLE_SECONDS: f32 = 4.0;
/// Long enough for a menu to drop it again.
const DOZE_SECONDS: f32 = 30.0;
const GROVE_MINUTES: u32 = 60;

/// In cores, and known on Linux only.
#[derive(Serialize)]
pub struct IdleFigures {
    pub menu_cpu: Option<f64>,
    pub still_menu_cpu: Option<f64>,
    pub strip_cpu: Option<f64>,
    pub strip_width: u32,
}

/// From anywhere in a sandbox.
pub fn measure(game: &Remote) -> IdleFigures {
    game.open_hub();
    game.wait_seconds(SETTLE_SECONDS);
    let menu_cpu = cores_busy(game);
    game.wait_seconds(DOZE_SECONDS);
    let still_menu_cpu = cores_busy(game);

    game.click("hub-grove");
    game.wait_for(Showing::Grove);
    game.keep_grove(GROVE_MINUTES);
    game.click("grove-close");
    game.click("grove-strip");
    game.wait_seconds(SETTLE_SECONDS);
    let strip_cpu = cores_busy(game);
    let strip_width = game.until(|_, ctx| Some(ctx.user_interfaces.first().screen_size().x as u32));
    game.click("grove-strip");
    game.wait_seconds(SETTLE_SECONDS);
    IdleFigures { menu_cpu, still_menu_cpu, strip_cpu, strip_width }
}
