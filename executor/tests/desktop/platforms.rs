//! The game on Wayland and on Windows. `scripts/test-platforms` installs those, and a loudspeaker.

use crate::{
    screen::{Running, Screen, wait_until},
    sound::Recorder,
    window::{read_json, resume_hunt, win_first_round, write_settings},
};
use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};
use tempfile::TempDir;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../game/rules/tests/fixtures");

/// In full screen, so that no window's frame moves what is clicked.
fn plays_saves_and_repeats_a_hunt(screen: &Screen, game: impl Fn(&Path) -> Command) {
    let saves = tempfile::tempdir().unwrap();
    write_settings(saves.path(), serde_json::json!({"full_screen": true}));
    let start = || {
        let mut command = game(saves.path());
        Running(command.args(["--window", "1280x720", "--lang", "en"]).spawn().unwrap())
    };
    let first = start();
    win_first_round(screen, saves.path());
    Recorder::start().wait_for_sound();
    drop(first);

    // Without its snapshot the hunt is played again, and is set aside unless it ends with the same hash.
    let (profile, hunt) = (saves.path().join("profile.json"), saves.path().join("hunt.json"));
    fs::copy(format!("{FIXTURES}/profile-v5.json"), &profile).unwrap();
    let replay = std::env::var_os("HUNT_REPLAY").expect("run this through scripts/test-platforms");
    let replay = fs::read_to_string(replay).unwrap();
    fs::write(&hunt, format!(r#"{{"version": 1, "hunt": {{"ticket": 1, "replay": {replay}}}}}"#))
        .unwrap();
    let _second = start();
    resume_hunt(screen);
    wait_until("the hunt to be over", || {
        read_json(&hunt).get("hunt").is_some_and(|it| it.is_null())
    });
    let names = fs::read_dir(saves.path()).unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(
        Vec::from_iter(names.filter(|it| it.to_string_lossy().contains("damaged"))),
        [""; 0]
    );
}

/// It runs in a window of the X screen, through which the test clicks and looks.
struct Weston {
    _server: Running,
    folder: TempDir,
}

impl Weston {
    fn start(screen: &Screen, shell: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut weston = Command::new("weston");
        weston.args(["--no-config", "--socket=game", "--backend=x11-backend.so", "--use-pixman"]);
        weston.args(["--width=1280", "--height=720", &format!("--shell={shell}-shell.so")]);
        weston.env("DISPLAY", &screen.display).env("XDG_RUNTIME_DIR", folder.path());
        let server = weston.stderr(Stdio::null()).spawn().map(Running);
        let _server = server.expect("Weston, which scripts/test-platforms installs");
        wait_until("Weston", || folder.path().join("game").exists());
        Self { _server, folder }
    }

    fn game(&self, saves: &Path) -> Command {
        let mut command = crate::game(saves);
        command.env("WAYLAND_DISPLAY", self.folder.path().join("game"));
        command
    }
}

#[test]
#[ignore = "needs scripts/test-platforms"]
fn wayland_plays() {
    let screen = Screen::new("1280x720");
    let weston = Weston::start(&screen, "kiosk");
    plays_saves_and_repeats_a_hunt(&screen, |saves| weston.game(saves));
}

#[test]
#[ignore = "needs scripts/test-platforms"]
fn wayland_draws_the_strip_at_the_size_that_it_asks_for() {
    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    let weston = Weston::start(&screen, "desktop");
    fs::copy(format!("{FIXTURES}/profile-v5.json"), saves.path().join("profile.json")).unwrap();
    let _game = Running(weston.game(saves.path()).arg("--strip").spawn().unwrap());
    // The desktop is grey, and the Grove is not.
    let is_grove = |y: &u32| {
        let [red, green, blue] = screen.color_at((640, *y));
        red.abs_diff(green).max(green.abs_diff(blue)) > 15
    };
    wait_until("a strip of 300 rows", || {
        let rows = Vec::from_iter((0..720).filter(is_grove));
        rows.first()
            .zip(rows.last())
            .is_some_and(|(top, bottom)| (280..=300).contains(&(bottom - top)))
    });
}

#[test]
#[ignore = "needs scripts/test-platforms"]
fn windows_plays() {
    let program =
        std::env::var_os("WINDOWS_GAME").expect("run this through scripts/test-platforms");
    let screen = Screen::new("1280x720");
    let _manager = screen.start_window_manager();
    plays_saves_and_repeats_a_hunt(&screen, |saves| {
        // The game is a child of Wine's server, and outlives the command that started it.
        for step in ["--kill", "--wait"] {
            Command::new("wineserver").arg(step).status().unwrap();
        }
        let mut wine = Command::new("wine");
        wine.env("DISPLAY", &screen.display).arg(&program).arg("--save-dir").arg(saves);
        wine
    });
}
