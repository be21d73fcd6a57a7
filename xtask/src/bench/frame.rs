//! A crowded battle in the real game.

use super::{crowd, median, process};
use anyhow::{Result, ensure};
use castle_game::tooling::Remote;
use castle_rules::Layout;
use fyrox::{engine::GraphicsContext, keyboard::KeyCode};
use serde::Serialize;

pub const MONSTERS: u32 = 200;
pub const SHOTS: u32 = 100;
/// One for each monster: so thick a crowd casts no shadows.
const SPRITES: u32 = 10_000;
const BATCHES: usize = 7;

#[derive(Serialize)]
pub struct FrameFigures {
    pub frame_ms: f64,
    pub draw_calls: usize,
    /// Known on Linux only, as is the next.
    pub resident_mb: Option<f64>,
    pub battle_cpu: Option<f64>,
}

#[derive(Serialize)]
pub struct CanvasFigures {
    pub canvas_sprites: usize,
    pub canvas_draw_calls: usize,
    pub canvas_own_share: f64,
}

/// Ends in a pause.
pub fn measure(game: &Remote, layout: &Layout) -> Result<FrameFigures> {
    game.watch(crowd::siege(crowd::setup(&game.content(), MONSTERS, Some(SHOTS))?, layout)?);
    game.skip_to(crowd::GATHERED, None);
    let frame_ms = time(game, 60);
    let (monsters, shots) = game.count_in_sight();
    ensure!(
        10 * monsters >= 9 * MONSTERS as usize && 10 * shots >= 8 * SHOTS as usize,
        "the workload ended with {monsters} monsters and {shots} shots in sight"
    );
    let (draw_calls, resident_mb) = (draw_calls(game), process::resident_mb());

    let battle_cpu = process::cores_busy(game);
    game.press(KeyCode::Escape);
    Ok(FrameFigures { frame_ms, draw_calls, resident_mb, battle_cpu })
}

/// Ends in a pause.
pub fn measure_canvas(game: &Remote, layout: &Layout) -> Result<CanvasFigures> {
    game.watch(crowd::siege(crowd::setup(&game.content(), SPRITES, None)?, layout)?);
    game.skip_to(crowd::GATHERED, None);
    game.time_frames(4);
    let canvas_own_share = game.share_before_rendering(20);
    let (canvas_sprites, canvas_draw_calls) = game.count_canvas();
    ensure!(
        canvas_sprites >= SPRITES as usize,
        "the canvas's workload has {canvas_sprites} sprites"
    );
    game.press(KeyCode::Escape);
    Ok(CanvasFigures { canvas_sprites, canvas_draw_calls, canvas_own_share })
}

/// Milliseconds a frame: the median of several batches, after one to warm up.
pub fn time(game: &Remote, frames: u32) -> f64 {
    game.time_frames(frames);
    1000.0 * median((0..BATCHES).map(|_| game.time_frames(frames)).collect())
}

pub fn draw_calls(game: &Remote) -> usize {
    game.until(|_, ctx| match ctx.graphics_context {
        GraphicsContext::Initialized(graphics) => {
            Some(graphics.renderer.get_statistics().geometry.draw_calls)
        }
        GraphicsContext::Uninitialized(_) => None,
    })
}
