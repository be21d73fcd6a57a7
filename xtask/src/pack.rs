//! `new-pack` and `pack`: a level pack's folder, and the file or the code that players get.

use crate::output::{Output, refusal, write};
use anyhow::{Context, Result, ensure};
use castle_game::tooling::{NewPack, Project};
use castle_rules::{Whole, pack::PACK_FILE};
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct NewPackFlags {
    /// The folder for its sources
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The number of the game's stage that it starts as a copy of
    #[arg(long, value_name = "STAGE", default_value_t = 1)]
    from: u32,
    /// Copy only so many of that stage's rounds [default: all]
    #[arg(long, value_name = "N")]
    rounds: Option<Whole<1, 99>>,
    /// Its name [default: the folder's]
    #[arg(long)]
    name: Option<String>,
    /// Who made it
    #[arg(long, value_name = "NAME", default_value = "Anonymous")]
    author: String,
}

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct PackFlags {
    /// The folder of its sources
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The file to write, such as snow.pack
    #[arg(long, value_name = "FILE", required_unless_present = "code")]
    out: Option<PathBuf>,
    /// Print its code, which a pack has unless it has pictures or music of its own
    #[arg(long)]
    code: bool,
}

pub fn create(project: &Project, flags: &NewPackFlags, output: Output) -> Result<()> {
    let NewPackFlags { folder, from, rounds, name, author } = flags;
    let request = NewPack {
        folder,
        name: name.as_deref(),
        author,
        from: *from,
        rounds: rounds.map(Whole::get),
    };
    let file =
        request.create(project.loader(), &project.content().map_err(refusal)?).map_err(refusal)?;
    let path = folder.join(PACK_FILE);
    let text = format!("Wrote {}, with {} rounds.", path.display(), file.rounds());
    output.print(&json!({"id": file.id, "rounds": file.rounds(), "files": [path]}), &text)
}

pub fn export(data: &Path, flags: &PackFlags, output: Output) -> Result<()> {
    let project = Project::open(data)?.with_pack(&flags.folder).map_err(refusal)?;
    let pack = &project.pack.as_ref().context("there is no pack")?.pack;
    let (zip, code) = (pack.to_zip()?, flags.code.then(|| pack.to_code()).transpose()?);
    let mut text = String::new();
    if let Some(file) = &flags.out {
        ensure!(
            castle_game::tooling::may_hold_pack(file),
            "{} is not a pack, so it is left as it is",
            file.display()
        );
        write(file, &zip)?;
        text = format!("Wrote {} ({} bytes).", file.display(), zip.len());
    }
    let answer = json!({"id": pack.file.id, "file": flags.out, "bytes": zip.len(), "code": code});
    output.print(&answer, code.as_ref().unwrap_or(&text))
}
