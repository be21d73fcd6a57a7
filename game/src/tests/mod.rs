//! Whole flows, played headless through the real plugin, scenes and screens.

mod bad_files;
mod battles;
mod buttons;
mod devices;
mod faults;
mod flow;
mod grove;
mod growth;
mod hunt;
mod layout;
mod normal;
mod presses;
mod resaved;
mod saves;
mod shipped;
mod sound;
mod wording;

use crate::{
    Language, Launch,
    app::Screen,
    assets::{Guide, Topic},
    input::{Input, Switch},
    tooling::{Project, Remote, drive},
};
use castle_rules::{Difficulty, MonsterId, Profile, RoundId, Vec2};
use serde_json::{Value, json};
use std::{
    fs,
    path::{Path, PathBuf},
};
use strum::IntoEnumIterator;
use tempfile::TempDir;

fn test_data() -> PathBuf {
    thread_local!(static DATA: TempDir = copy_of_data());
    DATA.with(|folder| folder.path().to_owned())
}

fn copy_of_data() -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    crate::tooling::copy_test_data(copy.path()).unwrap();
    copy
}

fn edit(file: PathBuf, old: &str, new: &str) {
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains(old), "{old}");
    fs::write(file, text.replacen(old, new, 1)).unwrap();
}

fn round(id: &str) -> RoundId {
    id.parse().unwrap()
}

fn launch() -> Launch {
    let language = Some(Language::English);
    Launch { data_folder: Some(test_data()), language, seed: Some(1), ..Launch::default() }
}

fn classic() -> Launch {
    Launch { difficulty: Some(Difficulty::Classic), ..launch() }
}

fn saving_in(folder: &TempDir) -> Launch {
    Launch { save_folder: Some(folder.path().to_owned()), ..launch() }
}

/// A save of someone who has got to this round and seen every guide. Of the usual things for the
/// round it has those in `kept`, and then whatever `fields` give it.
fn save_at(id: &str, kept: &[&str], fields: Value) -> TempDir {
    let content = Project::open(&test_data()).unwrap().content().unwrap();
    let usual: Value =
        serde_json::from_str(&Profile::typical(&content, round(id), Difficulty::Normal).to_json())
            .unwrap();
    let seen: Vec<_> = Guide::iter().map(|guide| Topic::Guide(guide).key()).collect();
    let mut file = json!({"gold": 0, "seen": seen});
    for key in ["version", "xp", "cleared", "honours"].iter().chain(kept) {
        file[key] = usual[key].clone();
    }
    fields.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
    let saves = tempfile::tempdir().unwrap();
    fs::write(saves.path().join("profile.json"), file.to_string()).unwrap();
    saves
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("rules/tests/fixtures").join(name)
}

fn stored_profile(folder: &TempDir) -> Profile {
    Profile::parse("profile.json", &fs::read(folder.path().join("profile.json")).unwrap()).unwrap()
}

fn play<T: Send>(launch: Launch, script: impl FnOnce(&Remote) -> T + Send) -> T {
    drive(None, launch, script)
}

/// Starts the script once 1-1 is under way.
fn play_first_round<T: Send>(launch: Launch, script: impl FnOnce(&Remote) -> T + Send) -> T {
    play(Launch { round: Some(RoundId::FIRST), ..launch }, |game| {
        game.wait_for(Screen::Playing);
        script(game)
    })
}

impl Remote {
    fn screen(&self) -> Screen {
        self.with_app(|app, _| app.screen)
    }

    fn input(&self, input: Input) {
        self.with_app(move |app, ui| app.take_input(input, ui));
        self.wait_updates(3);
    }

    /// The middle of each monster, as it is drawn.
    fn drawn(&self) -> Vec<(MonsterId, Vec2)> {
        self.with_app(|app, _| {
            let fight = app.fight.as_ref().unwrap();
            fight.run.battle().monsters().iter().map(|m| (m.id, fight.crowd.centre(m))).collect()
        })
    }

    /// From the title to just before this round of the furthest stage.
    fn prepare(&self, marker: u32) {
        self.wait_for(Screen::Title);
        self.click("start");
        self.wait_for(Screen::RoundSelect);
        self.click_marker(marker);
        self.click("fight");
        self.wait_for(Screen::Preparing);
    }

    /// Presses and releases a finger.
    fn touch_at(&self, at: fyrox::core::algebra::Vector2<f32>) {
        use fyrox::event::TouchPhase::*;
        self.pause_hand();
        for phase in [Started, Ended] {
            self.input(Input::Finger { id: 1, phase, at });
        }
    }

    fn resize(&self, width: f32, height: f32) {
        self.with_app(move |_, ui| {
            ui.set_screen_size(fyrox::core::algebra::Vector2::new(width, height))
        });
        self.wait_updates(4);
    }

    /// Answers the next dialog for saving a file.
    fn will_save_to(&self, file: &Path) {
        let file = file.to_owned();
        self.with_app(move |app, _| app.scripted_file = Some(file.clone()));
    }

    fn open_file(&self, purpose: crate::app::Purpose, file: &Path) {
        let file = file.to_owned();
        self.with_app(move |app, _| {
            app.open_file(purpose, crate::storage::ChosenFile::read(&file))
        });
        self.wait_updates(3);
    }

    fn profile(&self) -> Profile {
        self.with_app(|app, _| app.saves.profile().clone())
    }

    fn click_all(&self, widgets: &[&str]) {
        widgets.iter().for_each(|widget| self.click(widget));
    }

    /// From the title.
    fn enter_hub(&self) {
        self.wait_for(Screen::Title);
        self.click("start");
        self.wait_for(Screen::RoundSelect);
        self.click("map-hub");
        self.wait_for(Screen::Hub);
    }

    /// Until the result's buttons take clicks.
    fn wait_for_result(&self) {
        self.wait_for(Screen::Result);
        self.wait_seconds(1.0);
    }

    #[track_caller]
    fn expect_text(&self, expected: &str) {
        self.wait_updates(2);
        let text = self.visible_text();
        assert!(text.contains(expected), "no {expected:?} in:\n{text}");
    }
}
