//! The Grove's strip, under a real window manager.

use crate::{
    screen::{Screen, wait_until},
    window::{read_json, start, write_settings},
};
use serde_json::json;
use std::fs;

const WITH_GROVE: &str = r#"{"version": 5, "gold": 0, "xp": 0, "cleared": {"desert": {"3": {}}}}"#;

fn wait_for_shape(screen: &Screen, shape: &[&str]) {
    wait_until(&shape.join(" "), || {
        let geometry = screen.try_xdotool("search --name Castle.Defense getwindowgeometry --shell");
        geometry.is_some_and(|it| shape.iter().all(|field| it.lines().any(|line| line == *field)))
    });
}

fn wait_for_half_a_minute(profile: &std::path::Path) {
    wait_until("half a minute of the Grove", || {
        read_json(profile)["grove"]["age"].as_u64() >= Some(290)
    });
}

#[test]
fn the_grove_goes_on_while_it_is_minimised_and_is_drawn_again_after() {
    const GROUND: (u32, u32) = (800, 890);
    let (screen, saves) = (Screen::new("1600x900"), tempfile::tempdir().unwrap());
    let profile = saves.path().join("profile.json");
    fs::write(&profile, WITH_GROVE).unwrap();
    let _manager = screen.start_window_manager();
    let _game = start(&screen, saves.path(), &["--strip"]);
    wait_for_shape(&screen, &["Y=600", "HEIGHT=300"]);
    let is_drawn = || screen.color_at(GROUND) != screen.color_at((800, 10));
    wait_until("the strip", is_drawn);
    screen.xdotool("search --name Castle.Defense windowminimize");
    wait_until("the strip to go", || !is_drawn());
    wait_for_half_a_minute(&profile);
    screen.xdotool("search --name Castle.Defense windowactivate");
    wait_until("the strip to come back", is_drawn);
}

#[test]
fn the_strip_lies_along_the_bottom_runs_without_focus_and_becomes_a_window_again() {
    let (screen, saves) = (Screen::new("1600x900"), tempfile::tempdir().unwrap());
    let profile = saves.path().join("profile.json");
    fs::write(&profile, WITH_GROVE).unwrap();
    let _manager = screen.start_window_manager();
    let _game = start(&screen, saves.path(), &["--strip"]);
    wait_for_shape(&screen, &["X=0", "Y=600", "WIDTH=1600", "HEIGHT=300"]);

    let other_saves = tempfile::tempdir().unwrap();
    let other = start(&screen, other_saves.path(), &["--lang", "ko", "--window", "400x300"]);
    wait_until("another window to take the focus", || {
        let owner = screen.try_xdotool("getactivewindow getwindowpid");
        owner.is_some_and(|it| it.trim() == other.0.id().to_string())
    });
    wait_for_half_a_minute(&profile);
    drop(other);

    screen.click((1524, 628));
    wait_for_shape(&screen, &["WIDTH=1280", "HEIGHT=720"]);
}

#[test]
fn the_strip_stays_clear_of_docked_panels_at_either_edge_and_either_height() {
    let screen = Screen::new("1600x900");
    let _manager = screen.start_docked_window_manager(30, 48);
    for (strip, shape) in [
        (json!({}), ["Y=552", "HEIGHT=300"]),
        (json!({"is_at_top": true, "is_low": true}), ["Y=30", "HEIGHT=240"]),
    ] {
        let saves = tempfile::tempdir().unwrap();
        write_settings(saves.path(), json!({"strip": strip}));
        fs::write(saves.path().join("profile.json"), WITH_GROVE).unwrap();
        let _game = start(&screen, saves.path(), &["--strip"]);
        wait_for_shape(&screen, &shape);
    }
}
