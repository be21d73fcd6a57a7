//! `loadout`: what `simulate` takes to a round, as a file to edit and hand back to it.

use crate::output::{Output, refusal};
use anyhow::{Error, Result, ensure};
use castle_game::{desktop::one_of, tooling::Project};
use castle_rules::{Difficulty, RoundId};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct LoadoutFlags {
    /// The round, such as 6-6
    #[arg(long, value_name = "STAGE-ROUND")]
    round: RoundId,
    /// The rules to play by
    #[arg(long, value_name = "NAME", value_parser = one_of::<Difficulty>(), ignore_case = true, default_value_t)]
    difficulty: Difficulty,
}

pub fn run(project: &Project, flags: &LoadoutFlags, output: Output) -> Result<()> {
    let content = project.content().map_err(refusal)?;
    content.campaign().require(flags.round).map_err(Error::msg)?;
    content.require_difficulty(flags.difficulty).map_err(Error::msg)?;
    ensure!(flags.difficulty != Difficulty::Classic, "Classic takes no loadout");
    let loadout = content.usual_loadout(flags.round, flags.difficulty);
    output.print(&loadout, &serde_json::to_string_pretty(&loadout)?)
}
