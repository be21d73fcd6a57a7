//! Beginning once this window has the save, and stopping when another takes it over.

use super::{director::Director, text};
use crate::{
    dialogs::prompt::ElsewhereDialog,
    navigation::{ToTitle, Transition},
    services::{
        assets::{MessageKey, Strings, shared_text},
        saves::{LoadWarning, SaveEvent, SaveStatus},
    },
};
use fyrox::{core::log::Log, gui::UserInterface};
use std::sync::Arc;

/// A save that is free arrives sooner than this, in a browser too.
const QUIET_WAIT_SECONDS: f32 = 1.0;

impl Director {
    pub fn advance_saves(&mut self, dt: f32, ui: &UserInterface) {
        match self.ctx.player.saves.poll(dt) {
            Some(SaveEvent::Opened(warnings)) => self.begin(&warnings, ui),
            Some(SaveEvent::Wanted) => self.hand_over(ui),
            Some(SaveEvent::Failed(problem)) => self.ctx.report_write_failure(&problem),
            None => {}
        }
        let has_waited = self.ctx.player.saves.status() == SaveStatus::Waiting
            && self.ctx.clock > QUIET_WAIT_SECONDS;
        if has_waited && self.stack.dialogs.is_empty() {
            self.apply(ElsewhereDialog::open(&self.ctx), ui);
            self.go(Arc::new(ToTitle));
        }
    }

    /// This window has the save now.
    fn begin(&mut self, warnings: &[LoadWarning], ui: &UserInterface) {
        self.ctx.player.reload();
        self.ctx.assets.speak(self.ctx.player.language());
        self.apply(Transition::CloseAll, ui);
        if let Some(launch) = self.launch.take() {
            let start = launch.start(&mut self.ctx);
            self.apply(start, ui);
        }
        for warning in warnings {
            let (key, cause) = warning_text(warning, self.ctx.strings());
            self.tell(key, cause, ui);
        }
    }

    /// As closing the window would, but for the title that stays.
    fn hand_over(&mut self, ui: &UserInterface) {
        self.interrupt(ui);
        self.stack.screen.panel.close(&mut self.ctx);
        (self.ctx.toasts, self.ctx.player.gains) = Default::default();
        self.apply(Transition::CloseAll, ui);
        self.apply(Transition::Abandon, ui);
        if self.ctx.player.saves.hand_over() {
            self.apply(ElsewhereDialog::open(&self.ctx), ui);
        }
    }
}

/// The message, and the cause to put in it.
fn warning_text(warning: &LoadWarning, strings: &Strings) -> (MessageKey, String) {
    let (key, problem, kept) = match warning {
        LoadWarning::Blocked(cause) => return (text::NO_STORAGE, cause.clone()),
        LoadWarning::Restored { problem, kept } => (text::SAVE_RESTORED, problem, kept),
        LoadWarning::Lost { problem, kept } => (text::SAVE_LOST, problem, kept),
        LoadWarning::Untouched(problem) => (text::SAVE_UNTOUCHED, problem, &None),
    };
    Log::err(problem.to_string());
    let kept = kept.iter().map(|file| strings.fill(shared_text::SAVE_KEPT, [file.into()]));
    (key, Vec::from_iter([problem.to_string()].into_iter().chain(kept)).join("\n\n"))
}
