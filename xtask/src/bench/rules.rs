//! The rules alone, without an engine.

use super::{CROWD_TICKS, crowd, median};
use crate::output::refusal;
use anyhow::{Context, Error, Result};
use castle_game::tooling::Project;
use castle_rules::{
    Battle, BotKind, Command, Content, Difficulty, Layout, Pilot, Run, TICKS_PER_SECOND,
};
use serde::Serialize;
use std::{hint::black_box, time::Instant};

#[derive(Serialize)]
pub struct Figures {
    pub tick_ms_10000: f64,
    pub tick_ms_1000: f64,
    pub times_real_time: f64,
}

pub fn measure(project: &Project, content: &Content) -> Result<Figures> {
    let stages = 1..=content.campaign().stages.len() as u32;
    let layouts = stages.map(|stage| project.layout(content, stage).map_err(refusal));
    let layouts = layouts.collect::<Result<Vec<_>>>()?;
    Ok(Figures {
        tick_ms_10000: tick_ms(content, &layouts[0], 10_000)?,
        tick_ms_1000: tick_ms(content, &layouts[0], 1_000)?,
        times_real_time: times_real_time(content, &layouts)?,
    })
}

fn tick_ms(content: &Content, layout: &Layout, monsters: u32) -> Result<f64> {
    const TICKS: u32 = 200;
    let mut battle =
        Battle::new(crowd(content, monsters)?, layout.clone(), 1).map_err(Error::msg)?;
    battle.step(&[Command::GodMode(true)]);
    let mut play = |ticks| {
        let start = Instant::now();
        for _ in 0..ticks {
            black_box(battle.step(&[]));
        }
        1000.0 * start.elapsed().as_secs_f64() / f64::from(ticks)
    };
    play(CROWD_TICKS);
    Ok(median((0..7).map(|_| play(TICKS)).collect()))
}

fn times_real_time(content: &Content, layouts: &[Layout]) -> Result<f64> {
    let pilot = Pilot::Bot(content.bot_skill(BotKind::Casual));
    let (start, mut ticks) = (Instant::now(), 0);
    for plan in content.campaign().plans() {
        let setup = content.setup(plan.id, Difficulty::Normal).context("a round is missing")?;
        let layout = layouts[plan.id.stage as usize - 1].clone();
        ticks += Run::new(setup, layout, 1, pilot).map_err(Error::msg)?.finish().ticks;
    }
    Ok(f64::from(ticks) / f64::from(TICKS_PER_SECOND) / start.elapsed().as_secs_f64())
}
