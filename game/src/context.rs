//! The services, as screens, dialogs and scripts are handed them.

use crate::{
    render::Viewport,
    services::{
        assets::{Assets, MessageKey, OpenPack, Sound, Strings, shared_text},
        audio::Audio,
        clipboard::Clipboard,
        file_picker::FilePicker,
        input::{Controls, Device, InputAction},
        player::Player,
        saves::{Settings, write_atomically},
        toasts::Toasts,
    },
    ui::{UiLayouts, button_name},
};
use castle_rules::{BotKind, Problem, content::Campaign};
use fyrox::core::log::Log;

/// It holds no screen, dialog or scene, so none of them can reach another through it.
pub struct Context {
    pub assets: Assets,
    pub layouts: UiLayouts,
    pub player: Player,
    pub audio: Audio,
    pub toasts: Toasts,
    pub controls: Controls,
    pub file_picker: FilePicker,
    pub clipboard: Clipboard,
    pub viewport: Viewport,
    /// Whether the window has no room for the interface's size, so that only running text follows it.
    pub is_text_grown: bool,
    /// While the window is a strip: another monitor that it could take.
    pub next_monitor: Option<u8>,
    /// Seconds since the start, for idle animation.
    pub clock: f32,
    /// Seconds since 1970. Without a window, as in tests, it counts the updates from 0.
    pub date: f64,
    /// `None` gives each battle a new one.
    pub seed: Option<u64>,
    /// Plays every battle in the player's place, for no reward.
    pub bot: Option<BotKind>,
}

impl Context {
    pub fn strings(&self) -> &Strings {
        &self.assets.locale().strings
    }

    pub fn settings(&self) -> &Settings {
        self.player.settings()
    }

    pub fn campaign(&self) -> &Campaign {
        self.assets.content.campaign()
    }

    pub fn next_seed(&self) -> u64 {
        self.seed.unwrap_or_else(fyrox::rand::random)
    }

    /// Until it is set to `None`, the pack's stages are the campaign, and nothing reaches the profile.
    pub fn set_pack(&mut self, pack: Option<OpenPack>) {
        self.player.visit(pack.as_ref().map(|it| it.content.clone()));
        self.assets.set_pack(pack);
    }

    /// Answers a press that cannot be followed.
    pub fn deny(&mut self, reason: String) {
        self.audio.play(Sound::Denied);
        self.toasts.show_now(reason);
    }

    pub fn toast(&mut self, key: MessageKey) {
        self.toasts.show(self.strings().get(key));
    }

    pub fn report_write_failure(&mut self, problem: &Problem) {
        Log::err(problem.to_string());
        self.toasts.show_error(
            self.strings().fill(shared_text::WRITE_FAILED, [problem.to_string().into()]),
        );
    }

    /// Asks where to. A system without a file dialog looks the same as a cancelled one, so one
    /// message fits both.
    pub fn export(&mut self, suggested_name: &str, bytes: &[u8]) {
        let Some(path) = self.file_picker.ask_to_save(suggested_name) else {
            return self.toast(shared_text::NO_FILE_CHOSEN);
        };
        match write_atomically(&path, bytes) {
            Ok(()) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                self.toasts.show(self.strings().fill(shared_text::EXPORTED, [name.into()]));
            }
            Err(error) => self.report_write_failure(&Problem::new(path.display(), error)),
        }
    }

    /// What is printed on the key or the gamepad's button that does this.
    pub fn binding_name(&self, action: InputAction, device: Device) -> String {
        let Settings { bindings, key_names, .. } = self.settings();
        button_name(bindings.button(action, device), key_names, self.strings())
    }
}
