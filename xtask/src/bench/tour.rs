//! A hundred rounds, over every stage: how long each stage takes to open, and what is left behind.

use super::{median, process::resident_mb};
use castle_game::tooling::Remote;
use castle_rules::{BotKind, Command};
use fyrox::keyboard::KeyCode;
use serde::Serialize;
use std::time::Instant;

pub const ROUNDS: usize = 100;
pub const ROUNDS_BETWEEN_READINGS: usize = 20;

#[derive(Serialize)]
pub struct TourFigures {
    pub map_to_battle_seconds: f64,
    /// Known on Linux only.
    pub tour_resident_mb: Vec<f64>,
}

/// In a sandbox, from a pause to a pause. A bot plays each round until half its monsters have come.
pub fn measure(game: &Remote) -> TourFigures {
    let rounds = Vec::from_iter(game.content().campaign().plans().map(|plan| plan.id));
    let (mut waits, mut tour_resident_mb) = (Vec::new(), Vec::new());
    for (&id, number) in rounds.iter().cycle().zip(1..=ROUNDS) {
        if id.round == 1 {
            game.open_map(id.stage);
            let start = Instant::now();
            game.approach(id);
            waits.push(start.elapsed().as_secs_f64());
            game.begin_round();
        } else {
            game.open_round(id);
        }
        game.command(Command::GodMode(true));
        let half = game.battle().setup().spawns.last().map_or(0, |spawn| spawn.tick / 2);
        game.let_bot_play(BotKind::Casual, move |battle| battle.tick() >= half);
        game.time_frames(4);
        tour_resident_mb.extend(resident_mb().filter(|_| number % ROUNDS_BETWEEN_READINGS == 0));
        game.press(KeyCode::Escape);
    }
    TourFigures { map_to_battle_seconds: median(waits), tour_resident_mb }
}
