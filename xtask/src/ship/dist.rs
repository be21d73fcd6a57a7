//! `dist`: the desktop game, as an archive.

use super::{Files, archive, cargo, mac_app, megabytes, notices, read, write};
use crate::output::Output;
use anyhow::{Context, Result};
use castle_game::tooling::ICON_FILE;
use serde_json::json;
use std::{
    env::consts::{ARCH, OS},
    fs,
    path::{Path, PathBuf},
};

const PROGRAM: &str = "castle-defense";
const UNIVERSAL: &str = "universal-apple-darwin";
const MAC_TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct DistFlags {
    /// The folder for the archive [default: this checkout's dist/]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Cargo's profile. `dev` reuses the engine that is already built
    #[arg(long, value_name = "NAME", default_value = "release")]
    profile: String,
    /// Rust's name for another system, such as x86_64-pc-windows-gnu. On a Mac,
    /// universal-apple-darwin makes an application for both kinds of processor [default: this system]
    #[arg(long, value_name = "NAME")]
    target: Option<String>,
}

/// The system and the processor, as they stand in the archive's name.
fn platform(target: Option<&str>) -> (&str, &str) {
    let Some(target) = target else { return (OS, ARCH) };
    let system = [("windows", "windows"), ("darwin", "macos"), ("linux", "linux")];
    let system = system.into_iter().find(|(word, _)| target.contains(word));
    (system.map_or("other", |it| it.1), target.split('-').next().unwrap_or(target))
}

fn build(data: &Path, profile: &str, target: Option<&str>) -> Result<PathBuf> {
    let mut cargo = cargo::host_cargo();
    if data != crate::checkout().join("data") {
        cargo.env("CASTLE_DEFENSE_DATA", std::path::absolute(data)?);
    }
    let mut flags = vec!["--package=executor", "--bin", PROGRAM, "--profile", profile];
    flags.extend(target.into_iter().flat_map(|it| ["--target", it]));
    cargo::build(cargo, PROGRAM, &flags)
}

pub fn run(data: &Path, flags: &DistFlags, output: Output) -> Result<()> {
    crate::check::checked_project(data)?;
    let folder = flags.out.clone().unwrap_or_else(|| crate::checkout().join("dist"));
    fs::create_dir_all(&folder).with_context(|| format!("{} cannot be made", folder.display()))?;

    let (target, (system, processor)) =
        (flags.target.as_deref(), platform(flags.target.as_deref()));
    let (program, mut files, libraries_of) = if target == Some(UNIVERSAL) {
        let builds = MAC_TARGETS.iter().map(|it| build(data, &flags.profile, Some(it)));
        let app =
            mac_app::bundle(PROGRAM, &builds.collect::<Result<Vec<_>>>()?, &data.join(ICON_FILE))?;
        (mac_app::program_path(PROGRAM), app, MAC_TARGETS[0])
    } else {
        let program = format!("{PROGRAM}{}", if system == "windows" { ".exe" } else { "" });
        let built = read(&build(data, &flags.profile, target)?)?;
        (program.clone(), Files::from([(program, built)]), target.unwrap_or("host-tuple"))
    };
    files.extend(notices::licences(data, "executor", libraries_of)?);
    files.insert("README.txt".into(), read(&crate::checkout().join("executor/README.txt"))?);
    let name = format!("{PROGRAM}-{}-{system}-{processor}", env!("CARGO_PKG_VERSION"));
    let program = format!("{name}/{program}");
    let files = files.into_iter().map(|(file, bytes)| (format!("{name}/{file}"), bytes)).collect();

    let (kind, bytes) = match system {
        "windows" => ("zip", archive::zip(&files)?),
        _ => ("tar.gz", archive::tar_gz(&files, &program)?),
    };
    let file = folder.join(format!("{name}.{kind}"));
    write(&file, &bytes)?;
    let text = format!("Wrote {} ({}).", file.display(), megabytes(bytes.len()));
    output.print(&json!({"archive": file, "program": program, "bytes": bytes.len()}), &text)
}
