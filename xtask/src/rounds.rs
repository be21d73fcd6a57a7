use crate::output::{Output, refusal};
use anyhow::Result;
use castle_game::tooling::Project;
use serde::Serialize;
use std::fmt::Write;

#[derive(Serialize)]
struct Row {
    stage: u32,
    round: u32,
    monsters: u32,
    monster_hp: u32,
    spawn_interval: f64,
    time_limit: u32,
    boss_hp: Option<u32>,
}

pub fn run(project: &Project, output: Output) -> Result<()> {
    let content = project.content().map_err(refusal)?;
    let mut rows = Vec::new();
    let mut table = "Round  Monsters    HP  Interval    Limit  Boss\n".to_owned();
    for plan in content.campaign().plans() {
        let boss = plan.champion.map(|(species, _, hp)| format!("  {species}, {hp} HP"));
        writeln!(
            table,
            "{:<5}  {:>8}  {:>4}  {:>6} s  {:>5} s{}",
            plan.id.to_string(),
            plan.monsters,
            plan.monster_hp,
            plan.spawn_interval,
            plan.time_limit,
            boss.unwrap_or_default()
        )?;
        rows.push(Row {
            stage: plan.id.stage,
            round: plan.id.round,
            monsters: plan.monsters,
            monster_hp: plan.monster_hp,
            spawn_interval: plan.spawn_interval,
            time_limit: plan.time_limit,
            boss_hp: plan.champion.map(|(.., hp)| hp),
        });
    }
    output.print(&rows, &table)
}
