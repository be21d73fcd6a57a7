//! `monkey`: random input through the real plugin, headless.

use crate::{
    check::checked_project,
    output::{Output, progress_bar, refusal},
};
use anyhow::{Context, Error, Result, ensure};
use castle_game::{Launch, tooling::drive};
use castle_rules::{Difficulty, Profile, RoundId};
use fyrox::core::log::{Log, MessageKind};
use rayon::prelude::*;
use serde_json::json;
use std::{collections::BTreeMap, fs, path::Path};

/// After this many inputs the way back to the title is tried, and the next spree starts from there.
const SPREE: u32 = 250;
const SPREES_A_GAME: usize = 8;

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct MonkeyFlags {
    /// How many to send, rounded up to 250
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    inputs: u32,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(data: &Path, flags: &MonkeyFlags, output: Output) -> Result<()> {
    let content = checked_project(data)?.content().map_err(refusal)?;
    let rounds = Vec::from_iter(content.campaign().plans().map(|plan| plan.id));
    // A finished game, a new one, and two on the way.
    let careers = [rounds.len() - 1, 0, rounds.len() / 3, rounds.len() / 12].map(|it| rounds[it]);
    let (sender, log) = std::sync::mpsc::channel();
    Log::add_listener(sender);

    let sprees =
        Vec::from_iter((0..flags.inputs.div_ceil(SPREE)).map(|n| flags.seed << 32 | u64::from(n)));
    let bar = progress_bar(sprees.len());
    let play = |(game, seeds): (usize, &[u64])| -> Result<_> {
        let (saves, round): (_, RoundId) = (tempfile::tempdir()?, careers[game % careers.len()]);
        fs::write(
            saves.path().join("profile.json"),
            Profile::typical(&content, round, Difficulty::Normal).to_json(),
        )?;
        let launch = Launch {
            data_folder: Some(data.into()),
            save_folder: Some(saves.path().into()),
            seed: Some(flags.seed),
            ..Launch::default()
        };
        drive(None, launch, |game| {
            let spree = |&seed| {
                bar.inc(1);
                let sheets = game.run_monkey(seed, SPREE).map_err(Error::msg);
                sheets.with_context(|| format!("in spree {}, with a save at {round}", seed as u32))
            };
            seeds.iter().map(spree).collect::<Result<Vec<_>>>()
        })
    };
    let games =
        sprees.par_chunks(SPREES_A_GAME).enumerate().map(play).collect::<Result<Vec<_>>>()?;
    drop(bar);
    let errors = log.try_iter().filter(|it| it.kind == MessageKind::Error).map(|it| it.content);
    let errors = Vec::from_iter(errors);
    ensure!(errors.is_empty(), "the game logged errors:\n{}", errors.concat());

    let mut screens = BTreeMap::<String, u32>::new();
    for (sheet, inputs) in games.into_iter().flatten().flatten() {
        *screens.entry(sheet).or_default() += inputs;
    }
    let inputs: u32 = screens.values().sum();
    let rows: String = screens.iter().map(|(sheet, n)| format!("{n:>8}  {sheet}\n")).collect();
    output.print(
        &json!({"inputs": inputs, "screens": screens}),
        &format!("{rows}No fault in {inputs} inputs."),
    )
}
