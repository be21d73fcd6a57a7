//! The Grove's strip, under a real window manager.

use crate::{
    screen::{Screen, wait_until},
    window::start,
};
use std::fs;

fn wait_for_shape(screen: &Screen, shape: &[&str]) {
    wait_until(&shape.join(" "), || {
        let geometry = screen.try_xdotool("search --name Castle.Defense getwindowgeometry --shell");
        geometry.is_some_and(|it| shape.iter().all(|field| it.lines().any(|line| line == *field)))
    });
}

#[test]
fn the_strip_lies_along_the_bottom_runs_without_focus_and_becomes_a_window_again() {
    let (screen, saves) = (Screen::new("1600x900"), tempfile::tempdir().unwrap());
    let profile = saves.path().join("profile.json");
    fs::write(&profile, r#"{"version": 5, "gold": 0, "xp": 0, "cleared": {"desert": {"3": {}}}}"#)
        .unwrap();
    let _manager = screen.start_window_manager();
    let _game = start(&screen, saves.path(), &["--strip"]);
    wait_for_shape(&screen, &["X=0", "Y=600", "WIDTH=1600", "HEIGHT=300"]);

    let other_saves = tempfile::tempdir().unwrap();
    let other = start(&screen, other_saves.path(), &["--lang", "ko", "--window", "400x300"]);
    wait_until("another window to take the focus", || {
        let owner = screen.try_xdotool("getactivewindow getwindowpid");
        owner.is_some_and(|it| it.trim() == other.0.id().to_string())
    });
    wait_until("half a minute of the Grove", || {
        let saved: serde_json::Value =
            serde_json::from_slice(&fs::read(&profile).unwrap()).unwrap();
        saved["grove"]["age"].as_u64() >= Some(290)
    });
    drop(other);

    screen.click((1524, 628));
    wait_for_shape(&screen, &["WIDTH=1280", "HEIGHT=720"]);
}
