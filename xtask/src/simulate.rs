//! `simulate` and `replay`: one battle without a window.

use crate::output::{Output, progress_bar, refusal};
use anyhow::{Context, Error, Result, ensure};
use castle_game::{
    desktop::one_of,
    tooling::{Project, read_file, write_atomically},
};
use castle_rules::{
    BotKind, Command, Content, Difficulty, Layout, Loadout, Outcome, Pilot, Problem, Real, Replay,
    RoundId, Run, Setup, TICKS_PER_SECOND, Whole, text_file::parse_json,
};
use rayon::prelude::*;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct SimulateFlags {
    /// The round to play, such as 3-5
    #[arg(long, value_name = "STAGE-ROUND", required_unless_present = "hunt")]
    round: Option<RoundId>,
    /// Play a Night Hunt instead, on the ground of this number or id
    #[arg(long, value_name = "GROUND", conflicts_with_all = ["round", "difficulty"])]
    hunt: Option<String>,
    /// The rules to play by
    #[arg(long, value_name = "NAME", value_parser = one_of::<Difficulty>(), ignore_case = true, default_value_t)]
    difficulty: Difficulty,
    /// A JSON file of what the warden brings [default: what is usual for the round or ground]
    #[arg(long, value_name = "FILE")]
    loadout: Option<PathBuf>,
    /// Who plays
    #[arg(long, value_name = "NAME", value_parser = one_of::<BotKind>(), ignore_case = true, default_value_t = BotKind::Casual)]
    bot: BotKind,
    /// Replaces the bot's own rate, from 0 to 1000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    taps_per_second: Option<Real<0, 1000>>,
    /// The same seed gives the same battle
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The castle, or a hunt's warden, loses no HP
    #[arg(long)]
    god: bool,
    /// Write the battle's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play this many seeds, from --seed on, and give the win rate; up to 1,000,000
    #[arg(long, value_name = "N", conflicts_with = "record", allow_negative_numbers = true)]
    runs: Option<Whole<1, 1_000_000>>,
}

pub fn run(project: &Project, flags: &SimulateFlags, output: Output) -> Result<()> {
    let content = project.content().map_err(refusal)?;
    let (setup, layout) = match flags.round {
        Some(round) => round_setup(project, &content, round, flags)?,
        None => hunt_setup(project, &content, flags)?,
    };
    let mut skill = content.bot_skill(flags.bot);
    skill.taps_per_second = flags.taps_per_second.unwrap_or(skill.taps_per_second);

    let play = |seed| {
        let mut run =
            Run::new(setup.clone(), layout.clone(), seed, Pilot::Bot(skill)).map_err(Error::msg)?;
        if flags.god {
            run.command(Command::GodMode(true));
        }
        run.finish();
        Ok(run)
    };
    if let Some(runs) = flags.runs {
        return win_rate(flags, &title(&setup), runs.get(), play, output);
    }
    let mut run = play(flags.seed)?;
    if let Some((file, replay)) = flags.record.as_ref().zip(run.replay()) {
        let written = write_atomically(file, replay.to_json().as_bytes());
        written.with_context(|| format!("{} cannot be written", file.display()))?;
    }
    report(&mut run, output)
}

fn round_setup(
    project: &Project,
    content: &Content,
    round: RoundId,
    flags: &SimulateFlags,
) -> Result<(Setup, Layout)> {
    content.campaign().require(round).map_err(Error::msg)?;
    content.require_difficulty(flags.difficulty).map_err(Error::msg)?;
    let layout = project.layout(content, round.stage).map_err(refusal)?;
    let setup = match &flags.loadout {
        Some(file) => {
            ensure!(flags.difficulty != Difficulty::Classic, "Classic takes no --loadout");
            with_loadout(file, |loadout| content.setup(round, flags.difficulty, loadout))?
        }
        None => {
            content.usual_setup(round, flags.difficulty).context("its usual loadout is refused")?
        }
    };
    Ok((setup, layout))
}

fn hunt_setup(
    project: &Project,
    content: &Content,
    flags: &SimulateFlags,
) -> Result<(Setup, Layout)> {
    ensure!(project.pack.is_none(), "a pack has no hunts; give --round");
    let (rules, name) = (content.hunt(), flags.hunt.as_deref().unwrap_or_default().trim());
    let ids: Vec<_> = rules.grounds.iter().map(|ground| ground.id.as_str()).collect();
    let by_id = ids.iter().position(|id| id.eq_ignore_ascii_case(name)).map(|it| it as u32 + 1);
    let number = by_id.or(name.parse().ok()).with_context(|| {
        format!("there is no ground `{name:.40}`: give its number, or one of {}", ids.join(", "))
    })?;
    rules.require(number).map_err(Error::msg)?;
    let setup = match &flags.loadout {
        Some(file) => with_loadout(file, |loadout| content.hunt_setup(number, loadout))?,
        None => content.usual_hunt_setup(number).map_err(Error::msg)?,
    };
    Ok((setup, project.hunt_layout(content, number).map_err(refusal)?))
}

fn with_loadout(file: &Path, set_up: impl Fn(&Loadout) -> Result<Setup, String>) -> Result<Setup> {
    let name = file.display().to_string();
    let loadout = parse_json(&name, &read_file(file)?)?;
    Ok(set_up(&loadout).map_err(|cause| Problem::new(name, cause))?)
}

fn title(setup: &Setup) -> String {
    match setup.hunt {
        Some(_) => format!("Hunt on {}", setup.stage),
        None => format!("Round {}", setup.round),
    }
}

fn win_rate(
    flags: &SimulateFlags,
    title: &str,
    runs: u32,
    play: impl Fn(u64) -> Result<Run> + Sync,
    output: Output,
) -> Result<()> {
    let bar = progress_bar(runs as usize);
    let wins = (0..runs).into_par_iter().map(|step| {
        let run = play(flags.seed.wrapping_add(step.into()))?;
        bar.inc(1);
        Ok(u32::from(run.battle().outcome() == Some(Outcome::Cleared)))
    });
    let wins = wins.sum::<Result<u32>>()?;
    drop(bar);
    let rate = f64::from(wins) / f64::from(runs);
    let text = format!("{title}: {} won {wins} of {runs} ({:.1}%).", flags.bot, rate * 100.0);
    output.print(&json!({"runs": runs, "wins": wins, "win_rate": rate}), &text)
}

pub fn replay(file: &Path, output: Output) -> Result<()> {
    let name = file.display().to_string();
    let mut run = Run::watch(Replay::parse(&name, &read_file(file)?)?).map_err(Error::msg)?;
    report(&mut run, output)?;
    ensure!(!run.has_diverged(), "{name}: the replay diverged: it did not end as it was recorded");
    Ok(())
}

fn report(run: &mut Run, output: Output) -> Result<()> {
    let summary = run.finish();
    let setup = run.battle().setup();
    let verdict = match summary.outcome {
        Outcome::Cleared => "cleared",
        Outcome::CastleFell => "the castle fell",
        Outcome::WardenFell => "the warden fell",
        _ => "time ran out",
    };
    let tally = match run.battle().hunt() {
        Some(hunt) => {
            let evolved = hunt.build.weapons.iter().filter(|it| it.evolved).count();
            format!("{}, level {}, evolved weapons {evolved}", summary.kills, hunt.build.level)
        }
        None => format!(
            "{} of {}, castle HP {} of {}",
            summary.kills,
            setup.spawns.len(),
            summary.castle_hp,
            setup.tuning.castle_hp()
        ),
    };
    let text = format!(
        "{}: {verdict} after {:.1} s (tick {}).\nKills {tally}, state hash {}.",
        title(setup),
        f64::from(summary.ticks) / f64::from(TICKS_PER_SECOND),
        summary.ticks,
        summary.state_hash
    );
    output.print(&summary, &text)
}
