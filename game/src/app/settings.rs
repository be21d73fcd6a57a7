//! The buttons that change the settings.

use super::{App, Dialog, Tab};
use crate::{
    Language,
    screens::Part,
    storage::{Settings, Stepped},
};
use castle_rules::Difficulty;

impl App {
    pub(super) fn choose_difficulty(&mut self, difficulty: Difficulty) {
        (self.difficulty, self.launch.difficulty) = (difficulty, None);
        self.change_settings(move |settings| settings.difficulty = difficulty);
    }

    pub(super) fn switch_language(&mut self) {
        let other = match self.language {
            Language::English => Language::Korean,
            Language::Korean => Language::English,
        };
        (self.language, self.launch.language) = (other, None);
        self.change_settings(move |settings| settings.language = Some(other));
    }

    pub(super) fn press_setting(&mut self, button: Part) {
        let mut changed = self.settings().clone();
        step(button, &mut changed);
        toggle(button, &mut changed);
        if changed != *self.settings() {
            self.change_settings(|settings| *settings = changed);
        }
    }

    pub(super) fn open_tab(&mut self, tab: Tab) {
        self.notices.dialogs.pop();
        self.notices.dialogs.push(Dialog::Settings(tab));
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.saves.change_settings(change);
    }
}

/// Applies a minus or plus button. Returns whether it was one.
pub(super) fn step(button: Part, settings: &mut Settings) -> bool {
    match button {
        Part::MusicDown => settings.music_volume.step(-1),
        Part::MusicUp => settings.music_volume.step(1),
        Part::EffectsDown => settings.effects_volume.step(-1),
        Part::EffectsUp => settings.effects_volume.step(1),
        Part::ScaleDown => settings.interface_scale.step(-1),
        Part::ScaleUp => settings.interface_scale.step(1),
        _ => return false,
    }
    true
}

fn toggle(button: Part, settings: &mut Settings) {
    match button {
        Part::Speed => settings.speed = settings.speed.next(),
        Part::FullScreen => settings.full_screen ^= true,
        Part::Shake => settings.screen_shake ^= true,
        Part::Flashes => settings.flashes ^= true,
        Part::Numbers => settings.damage_numbers ^= true,
        Part::Hold => settings.hold_to_tap ^= true,
        _ => {}
    }
}
