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
mod interrupted;
mod languages;
mod layout;
mod motion;
mod normal;
mod packs;
mod presses;
mod resaved;
mod saves;
mod shipped;
mod shop;
mod sound;
mod story;
mod waves;
mod wording;

use crate::{
    Language, Launch,
    plugin::{focus_targets, target_name},
    services::{
        assets::{ContentKey, Guide},
        input::{Input, InputButton},
    },
    sessions::BattleSession,
    tooling::{Project, Remote, Showing, drive},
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

/// With the tests' second set of rules and its meadow, which have waves, traits and features.
fn wave_data() -> TempDir {
    let (copy, checkout) = (copy_of_data(), Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    crate::tooling::copy_folder(&checkout.join("test-data/waves"), copy.path()).unwrap();
    copy
}

/// And over those the third set, which has roles, gifts, landmarks and events.
fn growth_data() -> TempDir {
    let (copy, checkout) = (wave_data(), Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    crate::tooling::copy_folder(&checkout.join("test-data/growth"), copy.path()).unwrap();
    copy
}

fn with_data(data: &TempDir, saves: &TempDir) -> Launch {
    Launch { data_folder: Some(data.path().to_owned()), ..saving_in(saves) }
}

fn test_content() -> castle_rules::Content {
    Project::open(&test_data()).unwrap().content().unwrap()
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
    let language = "en".parse().ok();
    Launch { data_folder: Some(test_data()), language, seed: Some(1), ..Launch::default() }
}

fn shipped_languages() -> Vec<Language> {
    let files =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../data/locales")).unwrap();
    let names = files.map(|it| it.unwrap().file_name().into_string().unwrap());
    names.filter_map(|name| Some(name.strip_suffix(".ftl")?.parse().unwrap())).collect()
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
    let content = test_content();
    let usual: Value =
        serde_json::from_str(&Profile::typical(&content, round(id), Difficulty::Normal).to_json())
            .unwrap();
    let seen: Vec<_> = Guide::iter().map(|guide| ContentKey::Guide(guide).key()).collect();
    let mut file = json!({"gold": 0, "seen": seen});
    for key in ["version", "xp", "cleared", "honours"].iter().chain(kept) {
        file[key] = usual[key].clone();
    }
    for (key, value) in fields.as_object().unwrap() {
        file[key] = value.clone();
    }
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
        game.wait_for(Showing::Playing);
        script(game)
    })
}

impl Remote {
    fn screen(&self) -> Showing {
        self.with_director(|director, _| director.name_of(director.stack.base())).parse().unwrap()
    }

    /// The name of the `.ui` file that is in front.
    fn front(&self) -> &'static str {
        self.with_director(|director, _| director.name_of(director.stack.front()))
    }

    /// All that can be chosen now, by name.
    fn targets(&self) -> Vec<(String, fyrox::core::math::Rect<f32>)> {
        self.with_director(|director, ui| {
            let targets = focus_targets(director.stack.front(), ui, &director.ctx).into_iter();
            targets.map(|(it, bounds)| (target_name(it, ui), bounds)).collect()
        })
    }

    /// Asks on each update until there is a battle and an answer.
    fn of_battle<T: Send + 'static>(
        &self,
        mut ask: impl FnMut(&mut BattleSession) -> Option<T> + Send + 'static,
    ) -> T {
        self.until_director(move |director, _| ask(director.battle()?))
    }

    /// When the screen or its overlay came up.
    fn shown_since(&self) -> f32 {
        self.with_director(|director, _| director.ctx.clock - director.stack.base_age())
    }

    fn input(&self, input: Input) {
        self.with_director(move |director, ui| director.take_input(input, ui));
        self.wait_updates(3);
    }

    /// The middle of each monster, as it is drawn.
    fn drawn(&self) -> Vec<(MonsterId, Vec2)> {
        self.of_battle(|it| {
            Some(it.battle().monsters().iter().map(|m| (m.id, it.crowd.centre(m))).collect())
        })
    }

    /// From the title to just before this round of the furthest stage.
    fn prepare(&self, marker: u32) {
        self.wait_for(Showing::Title);
        self.click("start");
        self.wait_for(Showing::RoundSelect);
        self.click_marker(marker);
        self.click("fight");
        self.wait_for(Showing::Preparing);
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
        self.with_director(move |_, ui| {
            ui.set_screen_size(fyrox::core::algebra::Vector2::new(width, height))
        });
        self.wait_updates(4);
    }

    /// Answers the next dialog for saving or opening a file.
    fn will_choose(&self, file: &Path) {
        let file = file.to_owned();
        self.with_director(move |director, _| {
            director.ctx.file_picker.scripted = Some(file.clone())
        });
    }

    fn open_file(&self, button: &str, file: &Path) {
        self.will_choose(file);
        self.click(button);
    }

    fn profile(&self) -> Profile {
        self.with_director(|director, _| director.ctx.player.saves.profile().clone())
    }

    fn click_all(&self, widgets: &[&str]) {
        for widget in widgets {
            self.click(widget);
        }
    }

    /// From the title.
    fn enter_hub(&self) {
        self.wait_for(Showing::Title);
        self.click("start");
        self.wait_for(Showing::RoundSelect);
        self.click("map-hub");
        self.wait_for(Showing::Hub);
    }

    /// Until the result's buttons take clicks.
    fn wait_for_result(&self) {
        self.wait_for(Showing::Result);
        self.wait_seconds(1.0);
    }

    #[track_caller]
    fn expect_text(&self, expected: &str) {
        self.wait_updates(2);
        let text = self.visible_text();
        assert!(text.contains(expected), "no {expected:?} in:\n{text}");
    }
}
