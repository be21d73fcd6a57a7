//! Whole flows, played headless through the real plugin, scenes and screens.

mod bad_files;
mod battles;
mod devices;
mod faults;
mod flow;
mod grove;
mod growth;
mod hunt;
mod layout;
mod levels;
mod normal;
mod resaved;
mod sound;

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

fn shipped_data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../data")
}

fn copy_of_data() -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    crate::tooling::copy_folder(&shipped_data(), copy.path()).unwrap();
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
    Launch { data_folder: Some(shipped_data()), language, seed: Some(1), ..Launch::default() }
}

fn classic() -> Launch {
    Launch { difficulty: Difficulty::Classic, ..launch() }
}

fn saving_in(folder: &TempDir) -> Launch {
    Launch { save_folder: Some(folder.path().to_owned()), ..launch() }
}

/// A save of someone who has got to this round and seen every guide. Of the usual things for the
/// round it has those in `kept`, and then whatever `fields` give it.
fn save_at(id: &str, kept: &[&str], fields: Value) -> TempDir {
    let content = Project::open(&shipped_data()).unwrap().content().unwrap();
    let usual: Value =
        serde_json::from_str(&Profile::typical(&content, round(id)).to_json()).unwrap();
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
