//! Night Hunt in the real game: its thickest crowd, and its memory over an hour.

use super::{
    frame::{draw_calls, time},
    process::resident_mb,
};
use crate::output::refusal;
use anyhow::{Context, Error, Result, ensure};
use castle_game::tooling::{Project, Remote};
use castle_rules::{BotKind, Command, HuntFile, Pilot, Replay, Run, TICKS_PER_SECOND};
use serde::Serialize;
use serde_json::json;
use std::time::Instant;

/// The least that must be in the window while it is timed.
const MONSTERS: usize = 1000;
const SHOTS: usize = 300;
/// By this tick the throng has closed in.
const GATHERED: u32 = 35 * TICKS_PER_SECOND;
pub const MINUTES: [u32; 4] = [15, 30, 45, 60];

#[derive(Serialize)]
pub struct HuntFigures {
    pub hunt_frame_ms: f64,
    pub hunt_draw_calls: usize,
    pub hunt_monsters: usize,
    pub hunt_shots: usize,
    pub hunt_tick_ms: f64,
}

#[derive(Serialize)]
pub struct EndlessFigures {
    /// After each of [`MINUTES`] on the endless ground. Known on Linux only.
    pub endless_resident_mb: Vec<f64>,
    /// Of that hunt, suspended after its hour: its file, and from reading that to its next tick.
    pub endless_file_kb: f64,
    /// To write a late profile, and that hunt.
    pub save_ms: f64,
    pub endless_save_ms: f64,
    pub endless_resume_ms: f64,
}

pub struct Throng {
    pub replay: Replay,
    tick_ms: f64,
}

/// The first ground, with a ring of monsters that cannot die round a warden who cannot either, and
/// whose weapon sprays shots that pierce.
pub fn throng(project: &Project) -> Result<Throng> {
    const TIMED_TICKS: u32 = 600;
    let content = project.content().map_err(refusal)?;
    let mut setup = serde_json::to_value(content.usual_hunt_setup(1).map_err(Error::msg)?)?;
    let wave = json!({"kinds": [1, 2], "per_second": 100, "hp": 10_000, "attack": 0, "horde": {"ring": 300}});
    let night = &mut setup["hunt"]["night"];
    (night["waves"], night["wave_seconds"]) = (json!([wave]), json!(600));
    (night["overtime"]["waves"], night["monsters"]["most"]) = (json!(1), json!(1800));
    (night["opening"], night["levels"]["weapons"]) = (json!([]), json!({}));
    night["levels"]["weapon_levels"][0] =
        json!({"power": 0.01, "cooldown": 0.1, "reach": 1, "aims": 16});
    let pierce = json!({"modifiers": [{"stat": "pierce", "add": 1000}]});
    setup["kit"]["boons"].as_array_mut().context("a hunt has boons")?.push(pierce);
    let shot =
        json!({"look": "shot-talisman", "speed": 200, "distance": 450, "effects": [{"damage": 1}]});
    for weapon in setup["hunt"]["weapons"].as_array_mut().context("a hunt has weapons")? {
        let form = &mut weapon["base"];
        (form["cooldown"], form["effects"]) = (json!(1), json!([{"shoot": shot}]));
    }

    let layout = project.hunt_layout(&content, 1).map_err(refusal)?;
    let mut run =
        Run::new(serde_json::from_value(setup)?, layout, 1, Pilot::Player).map_err(Error::msg)?;
    run.command(Command::GodMode(true));
    let mut play = |ticks| {
        let start = Instant::now();
        (0..ticks).for_each(|_| _ = run.step());
        1000.0 * start.elapsed().as_secs_f64() / f64::from(ticks)
    };
    play(GATHERED);
    let tick_ms = play(TIMED_TICKS);
    Ok(Throng { replay: run.suspend(), tick_ms })
}

pub fn show_throng(game: &Remote, throng: &Throng) {
    game.watch(throng.replay.clone());
    game.skip_to(GATHERED, None);
}

pub fn measure(game: &Remote, throng: &Throng) -> Result<HuntFigures> {
    show_throng(game, throng);
    let hunt_frame_ms = time(game, 20);
    let (hunt_monsters, hunt_shots) = game.count_in_sight();
    ensure!(
        hunt_monsters >= MONSTERS && hunt_shots >= SHOTS,
        "the hunt's workload ended with {hunt_monsters} monsters and {hunt_shots} shots in sight"
    );
    let (hunt_draw_calls, hunt_tick_ms) = (draw_calls(game), throng.tick_ms);
    Ok(HuntFigures { hunt_frame_ms, hunt_draw_calls, hunt_monsters, hunt_shots, hunt_tick_ms })
}

pub fn measure_endless(game: &Remote) -> Result<EndlessFigures> {
    let endless = game.content().hunt().grounds.iter().position(|it| it.endless);
    let endless = endless.context("no ground is endless")? as u32 + 1;

    game.open_hunt(endless);
    game.command(Command::GodMode(true));
    let mut endless_resident_mb = Vec::new();
    for minute in 1..=MINUTES[MINUTES.len() - 1] {
        // A few frames of each minute are drawn, so that whatever the view keeps counts too.
        game.let_bot_play(BotKind::Casual, move |battle| {
            let is_choosing = battle.hunt().is_some_and(|hunt| !hunt.build.offer.is_empty());
            battle.tick() >= minute * 60 * TICKS_PER_SECOND && !is_choosing
        });
        game.time_frames(10);
        endless_resident_mb.extend(resident_mb().filter(|_| MINUTES.contains(&minute)));
    }
    ensure!(game.battle().outcome().is_none(), "the endless hunt ended within the hour");
    let file = game.hunt_file();
    let [save_ms, endless_save_ms] =
        game.time_saving(tempfile::tempdir()?.path()).map(|it| 1000.0 * it);
    Ok(EndlessFigures {
        endless_file_kb: file.len() as f64 / 1000.0,
        endless_resume_ms: time_resuming(&file)?,
        save_ms,
        endless_save_ms,
        endless_resident_mb,
    })
}

fn time_resuming(file: &str) -> Result<f64> {
    let start = Instant::now();
    let parsed = HuntFile::parse("hunt.json", file.as_bytes());
    let hunt = parsed.ok().and_then(|it| it.hunt).context("the suspended hunt cannot be read")?;
    let mut run = Run::resume(hunt.replay, hunt.snapshot.as_ref()).map_err(Error::msg)?;
    run.catch_up(u32::MAX);
    run.step();
    Ok(1000.0 * start.elapsed().as_secs_f64())
}
