//! Tools for designers and builds: `cargo xtask --help`.

mod bake;
mod balance;
mod bench;
mod check;
mod clip;
mod loadout;
mod monkey;
mod new_stage;
mod output;
mod pack;
mod rounds;
mod schemas;
mod ship;
mod shots;
mod simulate;
mod window;

use anyhow::{Result, ensure};
use castle_game::tooling::Project;
use clap::{Parser, Subcommand};
use output::Output;
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Tools for the designers and builds of Castle Defense.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask", args_override_self = true)]
struct XtaskFlags {
    /// The data folder [default: this checkout's]
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Use this level pack's stages, from its file or its folder: for check, rounds, simulate and loadout
    #[arg(long, global = true, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// Print JSON instead of text
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Tool,
}

#[derive(Subcommand)]
enum Tool {
    /// Validate the rules, scenes, maps, strings and assets
    Check,
    /// Print the table of rounds
    Rounds,
    /// Have a bot play one round or hunt on its real scene
    Simulate(simulate::SimulateFlags),
    /// Print the usual loadout for a round, as a file for `simulate --loadout`
    Loadout(loadout::LoadoutFlags),
    /// Have bots play whole campaigns and hunts, and hold the results against the targets
    Balance(balance::BalanceFlags),
    /// Play a recording
    Replay {
        /// A file from `simulate --record` or from the game's Save replay button
        file: PathBuf,
    },
    /// Copy a stage's scene, map, rules and strings, and add the copy to the campaign
    NewStage(new_stage::NewStageFlags),
    /// Start a level pack in a folder of your own, as a copy of one of the game's stages
    NewPack(pack::NewPackFlags),
    /// Check a level pack's folder, and make the file or the code that players add
    Pack(pack::PackFlags),
    /// Turn the drawings and scores in art/ into the pictures and sounds in data/
    Bake(bake::BakeFlags),
    /// Write the JSON Schemas of the rules files into schemas/, beside the data folder
    Schemas,
    /// Save a picture of every screen and stage (opens a window)
    Shots(shots::ShotsFlags),
    /// Measure speed, memory and idle cost (opens a window, or uses Xvfb)
    Bench(bench::BenchFlags),
    /// Send random clicks, keys and touches through every screen, and report the first fault
    Monkey(monkey::MonkeyFlags),
    /// Build the web game: a static site, and a zip of it for itch.io
    Web(ship::web::WebFlags),
    /// Build the desktop game for this system, as an archive
    Dist(ship::dist::DistFlags),
}

fn checkout() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

fn run(flags: XtaskFlags) -> Result<()> {
    let data = flags.data.unwrap_or_else(|| checkout().join("data"));
    let output = Output { json: flags.json };
    let takes_pack =
        matches!(flags.command, Tool::Check | Tool::Rounds | Tool::Simulate(_) | Tool::Loadout(_));
    ensure!(
        takes_pack || flags.pack.is_none(),
        "only check, rounds, simulate and loadout take --pack"
    );
    let project = || match &flags.pack {
        Some(pack) => Project::open(&data)?.with_pack(pack).map_err(output::refusal),
        None => Ok(Project::open(&data)?),
    };
    match flags.command {
        Tool::Check => check::run(&data, flags.pack.as_deref(), output),
        Tool::Rounds => rounds::run(&project()?, output),
        Tool::Simulate(flags) => simulate::run(&project()?, &flags, output),
        Tool::Loadout(flags) => loadout::run(&project()?, &flags, output),
        Tool::NewPack(flags) => pack::create(&Project::open(&data)?, &flags, output),
        Tool::Pack(flags) => pack::export(&data, &flags, output),
        Tool::Balance(flags) => balance::run(&Project::open(&data)?, &flags, output),
        Tool::Replay { file } => simulate::replay(&file, output),
        Tool::NewStage(flags) => new_stage::run(&data, &flags, output),
        Tool::Bake(flags) => bake::run(&data, &flags, output),
        Tool::Schemas => schemas::run(&data, output),
        Tool::Shots(flags) => shots::run(&data, &flags, output),
        Tool::Bench(flags) => bench::run(&data, &flags, output),
        Tool::Monkey(flags) => monkey::run(&data, &flags, output),
        Tool::Web(flags) => ship::web::run(&data, &flags, output),
        Tool::Dist(flags) => ship::dist::run(&data, &flags, output),
    }
}

fn main() -> ExitCode {
    // Each failure is returned and printed once; the engine's log would only repeat it.
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    match run(XtaskFlags::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
