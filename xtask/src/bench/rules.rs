//! The rules alone, without an engine.

use super::{crowd, median};
use crate::output::refusal;
use anyhow::{Context, Error, Result, ensure};
use castle_game::tooling::Project;
use castle_rules::{
    Battle, BotKind, Command, Content, Difficulty, Layout, Pilot, RoundId, Run, TICKS_PER_SECOND,
};
use rayon::prelude::*;
use serde::Serialize;
use std::{hint::black_box, time::Instant};

#[derive(Serialize)]
pub struct RulesFigures {
    pub tick_ms_10000: f64,
    pub tick_ms_1000: f64,
    /// On Normal, with a shot for each five monsters.
    pub combat_tick_ms_10000: f64,
    pub combat_tick_ms_1000: f64,
    pub times_real_time: f64,
    pub times_real_time_on_all_cores: f64,
}

pub fn measure(project: &Project, content: &Content) -> Result<RulesFigures> {
    let stages = 1..=content.campaign().stages.len() as u32;
    let layouts = stages.map(|stage| project.layout(content, stage).map_err(refusal));
    let layouts = layouts.collect::<Result<Vec<_>>>()?;
    Ok(RulesFigures {
        tick_ms_10000: tick_ms(content, &layouts[0], 10_000, None)?,
        tick_ms_1000: tick_ms(content, &layouts[0], 1_000, None)?,
        combat_tick_ms_10000: tick_ms(content, &layouts[0], 10_000, Some(2000))?,
        combat_tick_ms_1000: tick_ms(content, &layouts[0], 1_000, Some(200))?,
        times_real_time: times_real_time(content, &layouts, 1)?,
        times_real_time_on_all_cores: times_real_time(
            content,
            &layouts,
            rayon::current_num_threads(),
        )?,
    })
}

fn tick_ms(content: &Content, layout: &Layout, monsters: u32, shots: Option<u32>) -> Result<f64> {
    const TICKS: u32 = 200;
    let layout = crowd::with_mount_aside(layout);
    let mut battle =
        Battle::new(crowd::setup(content, monsters, shots)?, layout, 1).map_err(Error::msg)?;
    battle.step(&[Command::GodMode(true)]);
    let mut play = |ticks| {
        let start = Instant::now();
        for _ in 0..ticks {
            black_box(battle.step(&[]));
        }
        1000.0 * start.elapsed().as_secs_f64() / f64::from(ticks)
    };
    play(crowd::GATHERED);
    let ms = median((0..7).map(|_| play(TICKS)).collect());
    let flying = battle.combat().map(|it| it.missiles.len() as u32);
    ensure!(flying >= shots.map(|it| it * 8 / 10), "the workload ended with {flying:?} shots");
    Ok(ms)
}

fn times_real_time(content: &Content, layouts: &[Layout], cores: usize) -> Result<f64> {
    let pilot = Pilot::Bot(content.bot_skill(BotKind::Casual));
    let play = |id: RoundId| {
        let setup = content.usual_setup(id, Difficulty::Normal).context("a round is missing")?;
        let layout = layouts[id.stage as usize - 1].clone();
        Ok(Run::new(setup, layout, 1, pilot).map_err(Error::msg)?.finish().ticks)
    };
    let rounds = Vec::from_iter(content.campaign().plans().map(|plan| plan.id));
    let (pool, start) =
        (rayon::ThreadPoolBuilder::new().num_threads(cores).build()?, Instant::now());
    let ticks = pool.install(|| rounds.into_par_iter().map(play).sum::<Result<u32>>())?;
    Ok(f64::from(ticks) / f64::from(TICKS_PER_SECOND) / start.elapsed().as_secs_f64())
}
