//! `bench`: the performance figures, all from one run so that they can be compared.

mod baseline;
mod crowd;
mod frame;
pub mod hunt;
mod idle;
mod process;
mod report;
mod rules;
mod tour;

use crate::{
    output::{Output, progress_bar, refusal},
    ship::Site,
    window,
};
use anyhow::{Context, Result, ensure};
use castle_game::{
    Launch,
    desktop::WindowSize,
    tooling::{Project, Showing},
};
use castle_rules::RoundId;
use fyrox::keyboard::KeyCode;
use serde::Serialize;
use std::{path::Path, time::Instant};

const SIZE: WindowSize = WindowSize { width: 1280, height: 720 };

#[derive(clap::Args)]
pub struct BenchFlags {
    /// Also build the web site and weigh it. The first such build takes about ten minutes
    #[arg(long)]
    web: bool,
}

#[derive(Serialize)]
struct BenchFigures {
    title_seconds: f64,
    #[serde(flatten)]
    frame: frame::FrameFigures,
    #[serde(flatten)]
    tour: tour::TourFigures,
    #[serde(flatten)]
    canvas: frame::CanvasFigures,
    #[serde(flatten)]
    rules: rules::RulesFigures,
    #[serde(flatten)]
    hunt: hunt::HuntFigures,
    #[serde(flatten)]
    idle: idle::IdleFigures,
    baseline_ms: f64,
    ratio: f64,
    gzipped_before_title: Option<usize>,
    gzipped_total: Option<usize>,
}

pub fn run(data: &Path, flags: &BenchFlags, output: Output) -> Result<()> {
    window::ensure_display("1920x1080")?;
    let mut figures = measure_in_window(data)?;
    if flags.web {
        let (first, total) = Site::build(data, &Project::open(data)?)?.sizes();
        (figures.gzipped_before_title, figures.gzipped_total) = (Some(first), Some(total));
    }
    output.print(&figures, &report::text(&figures))
}

/// The start and the frame go first, so that their figures hold nothing of the other workloads.
fn measure_in_window(data: &Path) -> Result<BenchFigures> {
    let launch = Launch { data_folder: Some(data.to_owned()), sandbox: true, ..Launch::default() };
    let (bar, launched) = (progress_bar(6), Instant::now());
    window::play(SIZE, launch, |game| {
        ensure!(game.reaches(Showing::Title), "the game did not start: {}", game.visible_text());
        let title_seconds = launched.elapsed().as_secs_f64();
        game.click("start");
        ensure!(game.reaches(Showing::RoundSelect), "no map opened: {}", game.visible_text());
        game.open_round(RoundId::FIRST);
        let layout = game.battle().layout().clone();
        game.press(KeyCode::Escape);
        let frame = frame::measure(game, &layout)?;
        bar.inc(1);
        let tour = tour::measure(game);
        bar.inc(1);
        let canvas = frame::measure_canvas(game, &layout)?;
        bar.inc(1);

        // The game stands still between two steps of its script, which leaves the rules the machine.
        let project = Project::open(data)?;
        let content = project.content().map_err(refusal)?;
        let (rules, throng) = (rules::measure(&project, &content)?, hunt::throng(&project)?);
        bar.inc(1);
        let endless = content.hunt().grounds.iter().position(|it| it.endless);
        let hunt =
            hunt::measure(game, &throng, endless.context("no ground is endless")? as u32 + 1)?;
        bar.inc(1);
        let idle = idle::measure(game);
        bar.inc(1);

        game.unload_game();
        baseline::start(game)?;
        let baseline_ms = frame::time(game, 4);
        let ratio = baseline_ms / frame.frame_ms;
        let (gzipped_before_title, gzipped_total) = (None, None);
        Ok(BenchFigures {
            title_seconds,
            frame,
            tour,
            canvas,
            rules,
            hunt,
            idle,
            baseline_ms,
            ratio,
            gzipped_before_title,
            gzipped_total,
        })
    })
}
fn median(samples: Vec<f64>) -> f64 {
    crate::balance::median(samples).unwrap_or(f64::NAN)
}
