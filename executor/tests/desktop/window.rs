//! Real clicks in a real window. The test knows only what a player does: what the screen shows.

use crate::{
    game,
    screen::{Pixel, Running, Screen, wait_until},
};
use serde_json::{Value, json};
use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

// Spots on the face of each thing, beside its label, at 1280 × 720.
const START: Pixel = (545, 522);
const STORY_NEXT: Pixel = (650, 680);
const STORY_SKIP: Pixel = (560, 680);
const FIRST_MARKER: Pixel = (448, 158);
const SECOND_MARKER: Pixel = (624, 158);
const FIGHT: Pixel = (605, 556);
const CASTLE_GAUGE: Pixel = (604, 650);
const PAUSE: Pixel = (1250, 30);
const RESUME: Pixel = (525, 262);
const NEXT_ROUND: Pixel = (490, 480);
const HOUSE: Pixel = (1165, 625);
const NIGHT_HUNT: Pixel = (1260, 38);
const RESUME_HUNT: Pixel = (1095, 668);
const LEVEL_RIBBON: Pixel = (550, 125);
/// Round the drop zone of 1-1, and before the gate.
const TAPS: [Pixel; 5] = [(600, 240), (635, 240), (670, 240), (620, 520), (660, 520)];

fn is_gold([red, green, blue]: [u8; 3]) -> bool {
    red > 215 && (150..215).contains(&green) && blue < 90
}

fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red > 190 && green < 100 && blue < 110
}

fn is_paper([red, green, blue]: [u8; 3]) -> bool {
    red > 220 && green > 215 && (195..225).contains(&blue)
}

pub fn start(screen: &Screen, saves: &Path, flags: &[&str]) -> Running {
    launch(game(saves), screen, flags)
}

fn launch(mut command: Command, screen: &Screen, flags: &[&str]) -> Running {
    command.env("DISPLAY", &screen.display).env("WINIT_X11_SCALE_FACTOR", "1");
    command.args(["--window", "1280x720", "--lang", "en"]).args(flags);
    Running(command.stderr(Stdio::null()).spawn().unwrap())
}

/// The usual ones, but for these.
pub fn write_settings(saves: &Path, changes: Value) {
    let mut settings = json!({
        "version": 7, "language": null, "music_volume": 60, "effects_volume": 80, "full_screen": false,
        "interface_scale": 100, "screen_shake": true, "flashes": true, "damage_numbers": true,
        "hold_to_tap": false, "speed": "normal",
    });
    settings.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    fs::write(saves.join("settings.json"), settings.to_string()).unwrap();
}

/// Null while it is missing.
pub fn read_json(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap_or_default()).unwrap_or_default()
}

#[track_caller]
fn see(screen: &Screen, what: &str, at: Pixel, is_there: fn([u8; 3]) -> bool) {
    wait_until(what, || is_there(screen.color_at(at)));
}

#[track_caller]
fn click_on(screen: &Screen, what: &str, at: Pixel, is_there: fn([u8; 3]) -> bool) {
    see(screen, what, at, is_there);
    screen.pause_hand();
    screen.click(at);
}

#[track_caller]
fn expect_victory(screen: &Screen, saves: &Path, mut attack: impl FnMut()) {
    let saved = || read_json(&saves.join("profile.json"));
    wait_until("the verdict", || {
        attack();
        saved()["gold"].as_u64() > Some(0)
    });
    assert_eq!(saved()["gold"], 31);
    see(screen, "Next round", NEXT_ROUND, is_gold);
}

fn start_and_skip_the_story(screen: &Screen) {
    click_on(screen, "Start", START, is_gold);
    see(screen, "the story", STORY_NEXT, is_gold);
    screen.pause_hand();
    screen.click(STORY_SKIP);
}

/// After a restart from a result, with a page of the story due.
pub fn resume_hunt(screen: &Screen) {
    wait_until("the old window to go", || !is_gold(screen.color_at(NEXT_ROUND)));
    start_and_skip_the_story(screen);
    click_on(screen, "House", HOUSE, is_paper);
    click_on(screen, "Night Hunt", NIGHT_HUNT, is_paper);
    click_on(screen, "Resume", RESUME_HUNT, is_gold);
}

/// With the mouse, from the title of a new profile.
pub fn win_first_round(screen: &Screen, saves: &Path) {
    start_and_skip_the_story(screen);
    see(screen, "the marker of 1-1", FIRST_MARKER, is_red);
    see(screen, "the locked marker of 1-2", SECOND_MARKER, |color| !is_red(color));
    screen.pause_hand();
    screen.click(FIRST_MARKER);
    click_on(screen, "Fight", FIGHT, is_gold);
    see(screen, "the castle's HP", CASTLE_GAUGE, is_red);
    screen.pause_hand();
    screen.click(PAUSE);
    click_on(screen, "Resume", RESUME, is_gold);
    expect_victory(screen, saves, || TAPS.into_iter().for_each(|at| screen.click(at)));
}

#[test]
fn clicks_alone_clear_the_first_round_and_after_a_restart_the_second_is_open() {
    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    let first_run = start(&screen, saves.path(), &[]);
    win_first_round(&screen, saves.path());
    drop(first_run);

    let _second_run = start(&screen, saves.path(), &[]);
    wait_until("the old window to go", || !is_gold(screen.color_at(NEXT_ROUND)));
    click_on(&screen, "Start", START, is_gold);
    click_on(&screen, "the marker of 1-2", SECOND_MARKER, is_red);
    see(&screen, "Fight", FIGHT, is_gold);
}

#[test]
fn pictures_that_were_let_go_come_back_as_they_were() {
    /// On the logo, which only the title draws, and on the backdrop beside it.
    const SPOTS: [Pixel; 3] = [(640, 150), (560, 260), (60, 660)];
    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    let _game = start(&screen, saves.path(), &[]);
    see(&screen, "Start", START, is_gold);
    screen.pause_hand();
    let before = SPOTS.map(|it| screen.color_at(it));
    screen.click(START);
    see(&screen, "the opening", STORY_NEXT, is_gold);
    screen.pause_hand();
    screen.click(STORY_SKIP);
    see(&screen, "the marker of 1-1", FIRST_MARKER, is_red);
    // Longer than an unused picture is kept.
    std::thread::sleep(std::time::Duration::from_secs(5));
    screen.focus_game();
    screen.press("Escape");
    wait_until("the title as it was", || SPOTS.map(|it| screen.color_at(it)) == before);
}

#[test]
fn a_hunt_looks_the_same_whether_the_compositor_or_opengl_draws_it() {
    // Left alone, a hunt stops on the same tick for its first choice.
    let first_choice = |driver: &str| {
        let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
        let mut command = game(saves.path());
        // Mesa then gives this as its name.
        command.env("force_gl_renderer", driver);
        let running = launch(command, &screen, &["--sandbox", "--hunt", "1", "--seed", "1"]);
        see(&screen, "the first choice", LEVEL_RIBBON, is_red);
        (screen, running, saves)
    };
    let (composited, plain) = (first_choice("llvmpipe"), first_choice("Other"));
    // Beside the dialog.
    let xs = (0..380).chain(900..1280).step_by(7);
    let spots = Vec::from_iter(xs.flat_map(|x| (0..720).step_by(7).map(move |y| (x, y))));
    let differs = |spot: &&Pixel| {
        let [own, other] = [&composited.0, &plain.0].map(|it| it.color_at(**spot));
        own.into_iter().zip(other).any(|(a, b)| a.abs_diff(b) > 4)
    };
    // The monsters have about 6% of those spots, and each run stops them at another point of their stride.
    wait_until("the same picture", || spots.iter().filter(differs).count() < spots.len() / 10);
}

#[test]
fn real_keys_alone_clear_the_first_round() {
    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    let _game = start(&screen, saves.path(), &[]);
    see(&screen, "Start", START, is_gold);
    screen.focus_game();
    for (what, at, is_there, key) in [
        ("Start", START, is_gold as fn(_) -> _, "space"),
        ("the opening", STORY_NEXT, is_gold, "Escape"),
        ("the marker", FIRST_MARKER, is_red, "space"),
        ("Fight", FIGHT, is_gold, "space"),
    ] {
        see(&screen, what, at, is_there);
        screen.pause_hand();
        screen.press(key);
    }
    expect_victory(&screen, saves.path(), || screen.press("space"));
}

#[test]
fn with_caps_lock_and_escape_swapped_the_key_that_sends_escape_pauses() {
    const CAPS_LOCKS_PLACE: &str = "66";
    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    // Each xdotool run would otherwise give the keyboard a fresh layout.
    screen.press("shift");
    let mut swap = Command::new("setxkbmap");
    assert!(
        swap.args(["-display", &screen.display, "-option", "caps:swapescape"])
            .status()
            .unwrap()
            .success()
    );
    let _game = start(&screen, saves.path(), &["--round", "1-1"]);
    see(&screen, "the castle's HP", CASTLE_GAUGE, is_red);
    screen.focus_game();
    assert!(!is_gold(screen.color_at(RESUME)));
    screen.press(CAPS_LOCKS_PLACE);
    see(&screen, "Resume", RESUME, is_gold);
}

#[test]
fn a_french_keyboards_names_are_known_before_any_key_is_pressed() {
    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    let mut french = Command::new("setxkbmap");
    assert!(french.args(["-display", &screen.display, "fr"]).status().unwrap().success());
    let _game = start(&screen, saves.path(), &[]);
    let names = || read_json(&saves.path().join("settings.json"))["key_names"].take();
    wait_until("the keys' names", || names().is_object());
    assert_eq!(
        ["KeyQ", "KeyA", "KeyW", "Semicolon"].map(|it| names()[it].take()),
        ["A", "Q", "Z", "M"]
    );
}

#[test]
fn a_missing_data_folder_shows_a_page_and_not_a_blank_window() {
    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    let _game = start(&screen, saves.path(), &["--data", "no-such-folder"]);
    wait_until("the red heading", || (32..300).any(|x| is_red(screen.color_at((x, 48)))));
    see(&screen, "paper to the far corner", (1200, 700), |color| color == [0xF0, 0xE6, 0xD3]);
}
