//! The real `castle-defense` binary.

#[cfg(target_os = "linux")]
mod crashes;
mod flags;
#[cfg(target_os = "linux")]
mod platforms;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod shipped;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod strip;
#[cfg(target_os = "linux")]
mod window;

use std::{path::Path, process::Command};

fn game(saves: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_castle-defense"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.arg("--save-dir").arg(saves);
    command
}
