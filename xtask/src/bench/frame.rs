//! A crowded battle in the real game, then a hunt, the Grove and the baseline in the same window.

use super::{CROWD_TICKS, baseline, crowd, hunt, idle, median};
use crate::{output::refusal, window};
use anyhow::{Context, Error, Result, ensure};
use castle_game::{
    Launch,
    tooling::{Project, Remote, Screen, WindowSize},
};
use castle_rules::{Command, Pilot, Replay, Run};
use fyrox::engine::GraphicsContext;
use serde::Serialize;
use std::path::Path;

pub const MONSTERS: u32 = 200;
pub const SPARKS: u32 = 100;
const SIZE: WindowSize = WindowSize { width: 1280, height: 720 };
const BATCHES: usize = 7;

#[derive(Serialize)]
pub struct Figures {
    pub frame_ms: f64,
    pub baseline_ms: f64,
    pub ratio: f64,
    pub draw_calls: usize,
    /// Known on Linux only.
    pub resident_mb: Option<f64>,
    #[serde(flatten)]
    pub hunt: hunt::Figures,
    #[serde(flatten)]
    pub idle: idle::Figures,
}

pub fn measure(data: &Path) -> Result<Figures> {
    let project = Project::open(data)?;
    let (replay, throng) = (siege(&project)?, hunt::throng(&project)?);
    let grounds = project.content().map_err(refusal)?.hunt().grounds.clone();
    let endless = grounds.iter().position(|it| it.endless).context("no ground is endless")?;
    drop(project);
    let mut launch = Launch::default();
    launch.data_folder = Some(data.to_owned());
    launch.replay = Some(replay);
    window::play(SIZE, launch, |game| {
        ensure!(game.reaches(Screen::Playing), "the battle did not start: {}", game.visible_text());
        game.skip_to(CROWD_TICKS, None);
        game.launch_sparks(SPARKS);
        let frame_ms = time(game, 60);
        let on_field = game.battle().monsters().len();
        ensure!(on_field == MONSTERS as usize, "the workload ended with {on_field} monsters");
        let draw_calls = draw_calls(game);
        let resident_mb = resident_mb();
        let battle_cpu = idle::cpu(game);
        let hunt = hunt::measure(game, &throng, endless as u32 + 1)?;
        let idle = idle::measure(game, battle_cpu);

        game.unload_game();
        baseline::start(game)?;
        let baseline_ms = time(game, 4);
        Ok(Figures {
            frame_ms,
            baseline_ms,
            ratio: baseline_ms / frame_ms,
            draw_calls,
            resident_mb,
            hunt,
            idle,
        })
    })
}

/// Nobody taps and the castle can't fall, so the whole crowd stays on the field.
fn siege(project: &Project) -> Result<Replay> {
    let content = project.content().map_err(refusal)?;
    let setup = crowd(&content, MONSTERS)?;
    let layout = project.layout(&content, 1).map_err(refusal)?;
    let mut run = Run::new(setup, layout, 1, Pilot::Player).map_err(Error::msg)?;
    run.command(Command::GodMode(true));
    run.finish();
    run.replay().context("the battle did not end")
}

/// Milliseconds a frame: the median of several batches, after one to warm up.
pub fn time(game: &Remote, frames: u32) -> f64 {
    game.time_frames(frames);
    1000.0 * median((0..BATCHES).map(|_| game.time_frames(frames)).collect())
}

pub fn resident_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

pub fn draw_calls(game: &Remote) -> usize {
    game.until(|_, ctx| match ctx.graphics_context {
        GraphicsContext::Initialized(graphics) => {
            Some(graphics.renderer.get_statistics().geometry.draw_calls)
        }
        GraphicsContext::Uninitialized(_) => None,
    })
}
