//! `bench`: the performance figures, all from one run so that they can be compared.

mod baseline;
mod boss;
mod crowd;
mod frame;
pub mod hunt;
mod idle;
mod process;
mod report;
mod rules;
mod tour;
mod web;

use crate::{
    output::{Output, progress_bar, refusal},
    window,
};
use anyhow::{Result, ensure};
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
    /// Also build the web site, weigh it and time it in Chromium. The first such build takes about ten minutes
    #[arg(long)]
    web: bool,
    /// Only these workloads, with commas between them [default: all]
    #[arg(long, value_name = "SETS", value_delimiter = ',')]
    only: Vec<Workload>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Workload {
    Boss,
    Frame,
    Tour,
    Canvas,
    Rules,
    Hunt,
    Endless,
    Idle,
    Baseline,
}

/// A workload that was left out has no keys.
#[derive(Serialize)]
struct BenchFigures {
    title_seconds: f64,
    #[serde(flatten)]
    boss: Option<boss::BossFigures>,
    #[serde(flatten)]
    frame: Option<frame::FrameFigures>,
    #[serde(flatten)]
    tour: Option<tour::TourFigures>,
    #[serde(flatten)]
    canvas: Option<frame::CanvasFigures>,
    #[serde(flatten)]
    rules: Option<rules::RulesFigures>,
    #[serde(flatten)]
    hunt: Option<hunt::HuntFigures>,
    #[serde(flatten)]
    endless: Option<hunt::EndlessFigures>,
    #[serde(flatten)]
    idle: Option<idle::IdleFigures>,
    baseline_ms: Option<f64>,
    ratio: Option<f64>,
    hunt_ratio: Option<f64>,
    gzipped_before_title: Option<usize>,
    gzipped_total: Option<usize>,
    #[serde(flatten)]
    browser: Option<web::BrowserFigures>,
}

pub fn run(data: &Path, flags: &BenchFlags, output: Output) -> Result<()> {
    window::ensure_display("1920x1080")?;
    let mut figures = measure_in_window(data, &flags.only)?;
    if flags.web {
        let ((first, total), browser) = web::measure(data)?;
        figures.browser = Some(browser);
        (figures.gzipped_before_title, figures.gzipped_total) = (Some(first), Some(total));
    }
    output.print(&figures, &report::text(&figures))
}

/// The start and the frame go first, so that their figures hold nothing of the other workloads.
fn measure_in_window(data: &Path, only: &[Workload]) -> Result<BenchFigures> {
    let (data_folder, seed) = (Some(data.to_owned()), Some(1));
    let launch = Launch { data_folder, sandbox: true, seed, ..Launch::default() };
    let (bar, launched) = (progress_bar(9), Instant::now());
    let wants = |workload| {
        bar.inc(1);
        only.is_empty() || only.contains(&workload)
    };
    window::play(SIZE, launch, |game| {
        ensure!(game.reaches(Showing::Title), "the game did not start: {}", game.visible_text());
        let title_seconds = launched.elapsed().as_secs_f64();
        game.click("start");
        ensure!(game.reaches(Showing::RoundSelect), "no map opened: {}", game.visible_text());
        game.open_round(RoundId::FIRST);
        let layout = game.battle().layout().clone();
        game.press(KeyCode::Escape);
        let frame = wants(Workload::Frame).then(|| frame::measure(game, &layout)).transpose()?;
        let boss = wants(Workload::Boss).then(|| boss::measure(game)).transpose()?;
        let tour = wants(Workload::Tour).then(|| tour::measure(game));
        let canvas = wants(Workload::Canvas).then(|| frame::measure_canvas(game, &layout));

        // The game stands still between two steps of its script, which leaves the rules the machine.
        let rules = wants(Workload::Rules).then(|| {
            let project = Project::open(data)?;
            rules::measure(&project, &project.content().map_err(refusal)?)
        });
        let hunt = wants(Workload::Hunt).then(|| {
            let throng = hunt::throng(&Project::open(data)?)?;
            hunt::measure(game, &throng)
        });
        let endless = wants(Workload::Endless).then(|| hunt::measure_endless(game));
        let idle = wants(Workload::Idle).then(|| idle::measure(game));
        let baseline = wants(Workload::Baseline).then(|| {
            game.unload_game();
            baseline::start(game).map(|()| frame::time(game, 4))
        });
        let (baseline_ms, hunt) = (baseline.transpose()?, hunt.transpose()?);
        let ratio_to = |ms: Option<f64>| Some(baseline_ms? / ms?);
        Ok(BenchFigures {
            ratio: ratio_to(frame.as_ref().map(|it| it.frame_ms)),
            hunt_ratio: ratio_to(hunt.as_ref().map(|it| it.hunt_frame_ms)),
            canvas: canvas.transpose()?,
            rules: rules.transpose()?,
            endless: endless.transpose()?,
            gzipped_before_title: None,
            gzipped_total: None,
            browser: None,
            title_seconds,
            boss,
            frame,
            tour,
            hunt,
            idle,
            baseline_ms,
        })
    })
}
fn median(samples: Vec<f64>) -> f64 {
    crate::balance::median(samples).unwrap_or(f64::NAN)
}
