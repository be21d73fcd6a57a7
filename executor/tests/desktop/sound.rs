//! What comes out of the loudspeaker. `scripts/test-platforms sound` provides one, and shows the figures.

use crate::{
    screen::{Running, Screen, wait_until},
    window::{start, win_first_round, write_settings},
};
use serde_json::{Value, json};
use std::{
    io::Read,
    process::{Command, Stdio},
};

const RATE: usize = 44_100;

pub struct Recorder(Running);

impl Recorder {
    pub fn start() -> Self {
        let mut parec = Command::new("parec");
        parec.args(["--device=@DEFAULT_MONITOR@", "--format=s16le", "--channels=1"]);
        parec.args([&format!("--rate={RATE}"), "--latency-msec=100"]).stdout(Stdio::piped());
        Self(Running(parec.spawn().expect("parec, which scripts/test-platforms installs")))
    }

    fn take(&mut self, seconds: f32) -> Vec<f32> {
        let mut bytes = vec![0; 2 * (seconds * RATE as f32) as usize];
        self.0.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
        let samples = bytes.as_chunks().0.iter();
        samples.map(|&it| f32::from(i16::from_le_bytes(it)) / f32::from(i16::MAX)).collect()
    }

    pub fn wait_for_sound(&mut self) {
        wait_until("sound", || peak(&self.take(0.1)) > -40.0);
    }
}

/// These are in decibels below full scale.
fn peak(samples: &[f32]) -> f32 {
    20.0 * samples.iter().fold(0.0, |most, it| it.abs().max(most)).log10()
}

fn loudness(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).log10()
}

/// The seconds of each silence of over 3 ms that has sound before and after it.
fn gaps(samples: &[f32]) -> Vec<f32> {
    let runs = Vec::from_iter(samples.chunk_by(|a, b| (*a == 0.0) == (*b == 0.0)));
    let silences = runs.iter().skip(1).rev().skip(1).rev().filter(|it| it[0] == 0.0);
    silences.map(|it| it.len() as f32 / RATE as f32).filter(|&it| it > 0.003).collect()
}

/// From the game's first sound.
fn record(settings: Value, flags: &[&str], seconds: f32) -> Vec<f32> {
    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    write_settings(saves.path(), settings);
    let mut recorder = Recorder::start();
    // What the last game left in the server's buffers.
    wait_until("silence", || peak(&recorder.take(0.5)) < -80.0);
    let _game = start(&screen, saves.path(), flags);
    recorder.wait_for_sound();
    recorder.take(seconds)
}

fn volumes(music: u32, effects: u32) -> Value {
    json!({"music_volume": music, "effects_volume": effects, "speed": "triple"})
}

const BUSY: [&str; 7] = ["--sandbox", "--round", "8-10", "--bot", "expert", "--seed", "1"];

#[test]
#[ignore = "needs scripts/test-platforms"]
fn a_busy_battle_at_full_volume_neither_clips_nor_breaks_off() {
    let sound = record(volumes(100, 100), &BUSY, 40.0);
    println!("Busy battle: peak {:.1} dB, loudness {:.1} dB", peak(&sound), loudness(&sound));
    assert!(peak(&sound) < -0.01 && loudness(&sound) > -22.0);
    assert_eq!(gaps(&sound), [0.0; 0]);
}

#[test]
#[ignore = "needs scripts/test-platforms"]
fn half_a_volume_is_twelve_decibels_less_and_none_is_silence() {
    let music = [80, 40].map(|it| loudness(&record(volumes(it, 0), &[], 5.0)));
    let effects = [100, 40].map(|it| loudness(&record(volumes(0, it), &BUSY[..3], 0.5)));
    println!("Music at 80 and 40%: {music:.1?} dB. Effects at 100 and 40%: {effects:.1?} dB");
    assert!((music[0] - music[1] - 12.0).abs() < 1.0);
    assert!((effects[0] - effects[1] - 16.0).abs() < 3.0);

    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    write_settings(saves.path(), volumes(0, 0));
    let _game = start(&screen, saves.path(), &BUSY);
    assert_eq!(peak(&Recorder::start().take(12.0)[2 * RATE..]), f32::NEG_INFINITY);
}

#[test]
#[ignore = "needs scripts/test-platforms"]
fn every_stages_tune_is_about_as_loud_as_the_menus() {
    let menu = loudness(&record(volumes(100, 0), &[], 8.0));
    let stages = Vec::from_iter((1..=8).map(|stage| {
        let settings = json!({"music_volume": 100, "effects_volume": 0});
        loudness(&record(settings, &["--sandbox", "--round", &format!("{stage}-1")], 8.0))
    }));
    println!("Menu: {menu:.1} dB. Stages: {stages:.1?} dB");
    assert!(stages.iter().all(|it| (it - menu).abs() < 4.0));
}

#[test]
#[ignore = "needs scripts/test-platforms"]
fn from_the_title_to_a_victory_nothing_clips_and_the_music_never_stays_away() {
    let (screen, saves) = (Screen::new("1280x720"), tempfile::tempdir().unwrap());
    write_settings(saves.path(), json!({"music_volume": 100, "effects_volume": 100}));
    let _game = start(&screen, saves.path(), &[]);
    let mut recorder = Recorder::start();
    recorder.wait_for_sound();
    let mut sound = Vec::new();
    std::thread::scope(|scope| {
        let player = scope.spawn(|| win_first_round(&screen, saves.path()));
        while !player.is_finished() {
            sound.extend(recorder.take(0.5));
        }
    });
    sound.extend(recorder.take(5.0));
    println!("Changes of screen: peak {:.1} dB, silences {:.2?} s", peak(&sound), gaps(&sound));
    // The result leaves three seconds to its jingle.
    assert!(peak(&sound) < -0.01 && gaps(&sound).iter().all(|&it| it < 3.0));
}
