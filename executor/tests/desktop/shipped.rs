//! The builds that players get. `scripts/test-builds` makes them, and names them in variables.

use crate::{
    screen::{Running, Screen},
    window::win_first_round,
};
use std::{
    path::Path,
    process::{Command, Stdio},
};

/// With the checkout gone, and everything read-only but the folder for saves.
fn plays_on_its_own(variable: &str) {
    let program = std::env::var_os(variable).expect("run this through scripts/test-builds");
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let (screen, home) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    // Some other program's folder of that name must not be taken for the game's.
    std::fs::create_dir(home.path().join("data")).unwrap();

    let mut jail = Command::new("bwrap");
    jail.args(["--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev", "--tmpfs"])
        .arg(checkout);
    jail.arg("--bind").args([home.path(); 2]).arg("--chdir").arg(home.path());
    jail.env("HOME", home.path()).env_remove("XDG_DATA_HOME").env_remove("WAYLAND_DISPLAY");
    jail.env("DISPLAY", &screen.display).env("WINIT_X11_SCALE_FACTOR", "1");
    jail.arg(program).args(["--window", "1280x720", "--lang", "en"]).stdout(Stdio::null());
    let _game = Running(jail.spawn().expect("bwrap, which scripts/test-builds installs"));
    win_first_round(&screen, &home.path().join(".local/share/castle-defense"));
}

#[test]
#[ignore = "needs the builds of scripts/test-builds"]
fn the_installed_program_plays_a_round_without_the_checkout() {
    plays_on_its_own("INSTALLED_GAME");
}

#[test]
#[ignore = "needs the builds of scripts/test-builds"]
fn the_unpacked_archive_plays_a_round_without_the_checkout() {
    plays_on_its_own("UNPACKED_GAME");
}
