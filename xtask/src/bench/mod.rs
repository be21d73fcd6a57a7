//! `bench`: the performance figures, all from one run so that they can be compared.

mod baseline;
mod frame;
pub mod hunt;
mod idle;
mod rules;

use crate::{
    output::{Output, progress_bar, refusal},
    window,
};
use anyhow::{Context, Result};
use castle_rules::{Content, Difficulty, RoundId, Setup, Whole};
use serde::Serialize;
use std::path::Path;

#[derive(Serialize)]
struct Figures {
    #[serde(flatten)]
    frame: frame::Figures,
    #[serde(flatten)]
    rules: rules::Figures,
}

pub fn run(data: &Path, output: Output) -> Result<()> {
    window::ensure_display("1920x1080")?;
    let bar = progress_bar(2);
    // The frame goes first, so that its memory figure holds nothing of the other workloads.
    let frame = frame::measure(data)?;
    bar.inc(1);
    let project = castle_game::tooling::Project::open(data)?;
    let rules = rules::measure(&project, &project.content().map_err(refusal)?)?;
    drop(bar);

    let memory = frame.resident_mb.map_or("unknown".into(), |mb| format!("{mb:.0} MB"));
    let hourly = frame.hunt.endless_resident_mb.iter().zip(hunt::MINUTES);
    let hourly: Vec<_> =
        hourly.map(|(mb, minutes)| format!("{mb:.0} MB at {minutes} min")).collect();
    let text = format!(
        "Frame      {:.1} ms: {} monsters, {} sparks and the HUD at 1280 x 720, in {} draw calls\n\
         Baseline   {:.1} ms: {} Rectangle nodes through the default pipeline\n\
         Ratio      {:.1} times faster\n\
         Memory     {memory} resident during the frame workload\n\
         Rules      {:.3} ms a tick with 10,000 monsters, {:.3} ms with 1,000\n\
         Simulator  {:.0} times real time: every round with the casual bot, on one core\n\
         Hunt       {:.1} ms a frame: {} monsters and {} shots in sight, in {} draw calls; {:.2} ms a tick\n\
         Endless    {}\n\
         Idle       {}",
        frame.frame_ms,
        frame::MONSTERS,
        frame::SPARKS,
        frame.draw_calls,
        frame.baseline_ms,
        baseline::SPRITES,
        frame.ratio,
        rules.tick_ms_10000,
        rules.tick_ms_1000,
        rules.times_real_time,
        frame.hunt.hunt_frame_ms,
        frame.hunt.hunt_monsters,
        frame.hunt.hunt_shots,
        frame.hunt.hunt_draw_calls,
        frame.hunt.hunt_tick_ms,
        if hourly.is_empty() { "unknown".into() } else { hourly.join(", ") },
        frame.idle.text(),
    );
    output.print(&Figures { frame, rules }, &text)
}

/// The first stage's last round, with `count` ordinary monsters that all appear within a walk's
/// time, and five minutes on the clock.
fn crowd(content: &Content, count: u32) -> Result<Setup> {
    let last = RoundId::new(1, content.campaign().rounds_per_stage());
    let mut setup = content.setup(last, Difficulty::Classic).context("there is no first stage")?;
    let ordinary = setup.spawns.len() - usize::from(setup.champion().is_some());
    let pattern = setup.spawns[..ordinary].to_vec();
    setup.spawns = pattern.into_iter().cycle().take(count as usize).collect();
    for (spawn, index) in setup.spawns.iter_mut().zip(0..) {
        spawn.tick = 1 + index * CROWD_TICKS / count;
    }
    setup.time_limit = Whole::clamped(300);
    Ok(setup)
}

/// By this tick, every monster of a [`crowd`] has appeared.
const CROWD_TICKS: u32 = 1000;

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
