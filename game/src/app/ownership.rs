//! Beginning once this window has the save, and stopping when another takes it over.

use super::{App, Bout, Destination, Dialog, flow::Trigger};
use crate::{
    Language,
    assets::Phrase,
    storage::{LoadWarning, SaveEvent, SaveStatus},
};

/// A save that is free arrives sooner than this, in a browser too.
const QUIET_WAIT_SECONDS: f32 = 1.0;

impl App {
    pub(super) fn advance_saves(&mut self, dt: f32) {
        match self.saves.poll(dt) {
            Some(SaveEvent::Opened(warnings)) => self.begin(&warnings),
            Some(SaveEvent::Wanted) => self.hand_over(),
            Some(SaveEvent::Failed(problem)) => self.show_write_failure(&problem),
            None => {}
        }
        let has_waited =
            self.saves.status() == SaveStatus::Waiting && self.clock > QUIET_WAIT_SECONDS;
        if has_waited && self.notices.dialogs.is_empty() {
            self.notices.dialogs.push(Dialog::Elsewhere);
            self.go(Destination::Title);
        }
    }

    fn begin(&mut self, warnings: &[LoadWarning]) {
        let settings = self.saves.settings();
        let language = self.launch.language.or(settings.language);
        self.language = language.unwrap_or_else(Language::of_system);
        self.difficulty = self.launch.difficulty.unwrap_or(settings.difficulty);
        self.drop_locked_difficulty();
        self.hub = Default::default();
        self.notices.dialogs.clear();
        for warning in warnings {
            self.tell_of(warning);
        }
        if std::mem::replace(&mut self.has_begun, true) {
            return;
        }
        match self.launch.destination(&self.assets.content) {
            Ok(Some(Destination::Battle(Bout::Hunt(ground)))) => self.start(self.hunt_on(ground)),
            Ok(Some(destination)) => self.start(destination),
            Ok(None) => self.go(Destination::Title),
            Err(cause) => {
                self.tell(Phrase::CannotOpen, cause);
                self.go(Destination::Title);
            }
        }
    }

    /// As closing the window would, but for the title that stays.
    fn hand_over(&mut self) {
        self.let_go();
        self.leave_fight();
        self.save_grove();
        (self.fight, self.stay, self.awaited_file) = (None, None, None);
        self.notices = Default::default();
        self.fire(Trigger::Stopped);
        self.go(Destination::Title);
        if self.saves.hand_over() {
            self.notices.dialogs.push(Dialog::Elsewhere);
        }
    }
}
