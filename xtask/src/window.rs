//! For the commands that draw.

use anyhow::{Context, Error, Result};
use castle_game::{
    Launch,
    desktop::{WindowSize, windowed_executor},
    tooling::{self, Remote},
};
use std::{env, process};

/// On Linux without a display, runs this same command again on an Xvfb screen of this size, and
/// exits as it does.
pub fn ensure_display(screen: &str) -> Result<()> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") {
        return Ok(());
    }
    let status = process::Command::new("xvfb-run")
        .args(["--auto-servernum", &format!("--server-args=-screen 0 {screen}x24")])
        .arg(env::current_exe()?)
        .args(env::args_os().skip(1))
        .status()
        .context("there is no display, and xvfb-run (Debian's xvfb package) cannot be started")?;
    process::exit(status.code().unwrap_or(1))
}

/// Plays the real game in a window, without vsync, until `script` returns.
pub fn play<T: Send>(
    size: WindowSize,
    launch: Launch,
    script: impl FnOnce(&Remote) -> Result<T> + Send,
) -> Result<T> {
    let window = windowed_executor(Some(size), false).map_err(Error::msg)?;
    tooling::drive(Some(window), launch, script)
}
