//! Builds a package of this workspace, and finds a compiler for the web.

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Message, MetadataCommand};
use std::{
    env,
    io::{self, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

pub const WEB_TARGET: &str = "wasm32-unknown-unknown";
/// A version for which conda-forge has both the compiler and the web's standard library.
const CONDA_RUST: &str = "1.96.0";

pub fn host_cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Returns the program that was built under that name. Cargo's progress goes to standard error.
pub fn build(mut cargo: Command, name: &str, flags: &[&str]) -> Result<PathBuf> {
    cargo.current_dir(crate::checkout()).stdout(Stdio::piped());
    cargo.args(["build", "--locked", "--message-format=json-render-diagnostics"]).args(flags);
    let mut child = cargo.spawn().context("cargo cannot be started")?;
    let messages = BufReader::new(child.stdout.take().context("cargo has no output")?);
    let mut program = None;
    for message in Message::parse_stream(messages) {
        if let Message::CompilerArtifact(built) = message?
            && built.target.name == name
        {
            let wasm = built.filenames.into_iter().find(|file| file.extension() == Some("wasm"));
            program = wasm.or(built.executable);
        }
    }
    ensure!(child.wait()?.success(), "the build failed; cargo's reason is above");
    Ok(program.with_context(|| format!("cargo built no {name}"))?.into())
}

fn succeeds(command: &mut Command) -> bool {
    command.stdout(io::stderr()).status().is_ok_and(|status| status.success())
}

fn has_web_target(rustc: &Path) -> bool {
    let answer =
        Command::new(rustc).args(["--print=target-libdir", "--target", WEB_TARGET]).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

/// A cargo that can build for the web, set up with rustup or else with micromamba.
pub fn web_cargo() -> Result<Command> {
    let own = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let tools = MetadataCommand::new().current_dir(crate::checkout()).no_deps().exec()?;
    let tools = tools.target_directory.join("web-rust").into_std_path_buf();
    let borrowed = tools.join("bin/rustc");

    if !has_web_target(&own) && !has_web_target(&borrowed) {
        eprintln!("Adding Rust's {WEB_TARGET} target.");
        if !succeeds(Command::new("rustup").args(["target", "add", WEB_TARGET])) {
            let packages = ["rust", &format!("rust-std-{WEB_TARGET}")]
                .map(|name| format!("{name}={CONDA_RUST}"));
            let mut micromamba = Command::new("micromamba");
            succeeds(
                micromamba
                    .args(["create", "-qy", "-c", "conda-forge", "-p"])
                    .arg(&tools)
                    .args(packages),
            );
        }
    }
    if has_web_target(&own) {
        return Ok(host_cargo());
    }
    ensure!(
        has_web_target(&borrowed),
        "Rust's {WEB_TARGET} target is missing, and neither rustup nor micromamba could add it; \
         run `rustup target add {WEB_TARGET}`, or install that target the way you installed Rust"
    );
    let mut cargo = Command::new(tools.join("bin/cargo"));
    cargo.env("RUSTC", borrowed);
    Ok(cargo)
}
