//! The campaign's last round, played whole by a bot: its slow frames, and its memory.

use super::{SIZE, median, process};
use anyhow::{Context, Result};
use castle_game::{desktop::WindowSize, tooling::Remote};
use castle_rules::{BotKind, Command};
use serde::Serialize;

pub const RESIZES: u32 = 150;

#[derive(Serialize)]
pub struct BossFigures {
    pub boss_frame_ms: f64,
    /// The slowest frame in a hundred.
    pub boss_slow_frame_ms: f64,
    pub boss_worst_frame_ms: f64,
    /// From its map until it has begun.
    pub loading_worst_frame_ms: f64,
    /// The most of any second, and that without mapped files. Known on Linux only, as is the next.
    pub boss_resident_mb: Option<f64>,
    pub boss_unmapped_mb: Option<f64>,
    pub resize_growth_mb: Option<f64>,
}

fn greatest(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    values.into_iter().reduce(f64::max)
}

pub fn measure(game: &Remote) -> Result<BossFigures> {
    let last = game.content().campaign().plans().last().context("there are no rounds")?.id;
    game.open_map(last.stage);
    game.dress_for(last);
    // As a player comes to it. Setting up a bot's round takes longer, as its outfit is worked out.
    let loading = game.frame_times(|| {
        game.open_round(last);
        game.wait_seconds(0.5);
    });
    game.watch_bot(BotKind::Expert, last);
    game.wait_seconds(4.0);
    let mut memory = Vec::new();
    let mut frames = game.frame_times(|| {
        while !game.has_verdict() {
            game.wait_seconds(1.0);
            memory.extend(process::resident_mb().zip(process::unmapped_mb()));
        }
    });

    frames.sort_by(f64::total_cmp);
    game.dismiss_bot();

    game.open_round(last);
    game.command(Command::GodMode(true));
    game.wait_seconds(4.0);
    let before = process::resident_mb();
    for step in (0..RESIZES).rev() {
        game.resize_window(WindowSize {
            width: SIZE.width + 4 * step,
            height: SIZE.height + 2 * step,
        });
    }
    game.wait_seconds(4.0);
    Ok(BossFigures {
        boss_slow_frame_ms: *frames.get(frames.len() * 99 / 100).context("no frame was drawn")?,
        boss_worst_frame_ms: greatest(frames.clone()).unwrap_or(f64::NAN),
        boss_frame_ms: median(frames),
        loading_worst_frame_ms: greatest(loading).unwrap_or(f64::NAN),
        boss_resident_mb: greatest(memory.iter().map(|it| it.0)),
        boss_unmapped_mb: greatest(memory.iter().map(|it| it.1)),
        resize_growth_mb: process::resident_mb().zip(before).map(|(after, before)| after - before),
    })
}
