//! `dist`: the desktop game for this system, as an archive.

use super::{archive, cargo, megabytes, notices, read, write};
use crate::output::Output;
use anyhow::{Context, Result};
use serde_json::json;
use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
    path::{Path, PathBuf},
};

const PROGRAM: &str = "castle-defense";

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct DistFlags {
    /// The folder for the archive [default: this checkout's dist/]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Cargo's profile. `dev` reuses the engine that is already built
    #[arg(long, value_name = "NAME", default_value = "release")]
    profile: String,
}

pub fn run(data: &Path, flags: &DistFlags, output: Output) -> Result<()> {
    crate::check::checked_project(data)?;
    let folder = flags.out.clone().unwrap_or_else(|| crate::checkout().join("dist"));
    fs::create_dir_all(&folder).with_context(|| format!("{} cannot be made", folder.display()))?;

    let mut cargo = cargo::host_cargo();
    if data != crate::checkout().join("data") {
        cargo.env("CASTLE_DEFENSE_DATA", std::path::absolute(data)?);
    }
    let wanted = ["--package=executor", "--bin", PROGRAM, "--profile", &flags.profile];
    let built = cargo::build(cargo, PROGRAM, &wanted)?;

    let name = format!("{PROGRAM}-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let program = format!("{name}/{PROGRAM}{EXE_SUFFIX}");
    let mut texts = notices::licences(data, "executor", "host-tuple")?;
    texts.insert("README.txt".into(), read(&crate::checkout().join("executor/README.txt"))?);
    let texts = texts.into_iter().map(|(file, bytes)| (format!("{name}/{file}"), bytes));
    let files = texts.chain([(program.clone(), read(&built)?)]).collect();

    let (kind, bytes) = match OS {
        "windows" => ("zip", archive::zip(&files)?),
        _ => ("tar.gz", archive::tar_gz(&files, &program)?),
    };
    let file = folder.join(format!("{name}.{kind}"));
    write(&file, &bytes)?;
    let text = format!("Wrote {} ({}).", file.display(), megabytes(bytes.len()));
    output.print(&json!({"archive": file, "program": program, "bytes": bytes.len()}), &text)
}
