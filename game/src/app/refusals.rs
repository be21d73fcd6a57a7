//! Why a button can't be used now.

use super::{App, Dialog, Screen, settings::step, window};
use crate::{
    assets::{Phrase, Topic},
    audio::Sound,
    screens::{self, Part},
    storage::SaveStatus,
};
use castle_rules::RoundId;

impl App {
    /// `Some` greys the button, and is what it says when clicked.
    pub fn why_not(&self, button: Part) -> Option<String> {
        let settings = self.settings();
        let unless = |possible: bool, why| (!possible).then(|| self.strings().get(why));
        let playable = |round: Option<RoundId>| match round {
            Some(id) => self.why_locked(id).or_else(|| self.why_too_hard(id)),
            None => unless(false, Phrase::WhyNoRound),
        };
        if let Some(offer) = self.offer_of(button) {
            return self.why_refused(&offer);
        }
        if let Some(wish) = screens::wish_of(self, button) {
            return self.why_not_granted(&wish);
        }
        match button {
            Part::PreviousStage => unless(self.map_stage > 1, Phrase::WhyFirstStage),
            Part::NextStage => {
                unless(self.campaign().stage(self.map_stage + 1).is_some(), Phrase::WhyLastStage)
            }
            Part::Next if self.hunt().is_some() => unless(self.unlocks().hub, Phrase::WhyNoHunt),
            Part::Retry if self.hunt().is_some() => {
                let is_open = self.fight_ground().is_some_and(|it| self.is_ground_open(it));
                unless(is_open, Phrase::WhyNoHunt)
            }
            Part::Next if !self.has_finished_campaign() => playable(self.next_round()),
            Part::HubFight => playable(Some(self.next_fight())),
            Part::Fight => match self.notices.dialogs.last()? {
                &Dialog::RoundCard(id) => self.why_too_hard(id),
                _ => None,
            },
            Part::Retry => playable(self.fight_round()),
            Part::ExportSave
            | Part::ImportSave
            | Part::ResetSave
            | Part::OpenCopies
            | Part::ShowGuides => {
                unless(self.saves.status() != SaveStatus::Sandbox, Phrase::WhySandbox)
            }
            Part::RestoreCopy => unless(self.chosen_copy()?.save.is_some(), Phrase::WhyNotASave),
            Part::OpenReplay => unless(self.screen != Screen::Paused, Phrase::WhyInBattle),
            Part::FullScreen => unless(window::allows_full_screen(), Phrase::WhyNoFullScreen),
            _ => {
                let mut changed = settings.clone();
                unless(!step(button, &mut changed) || changed != *settings, Phrase::WhyAtLimit)
            }
        }
    }

    pub(super) fn why_locked(&self, id: RoundId) -> Option<String> {
        let mut earlier = std::iter::successors(Some(id), |&id| self.campaign().previous(id));
        let key = earlier.find(|&id| self.is_unlocked(id)).filter(|&open| open != id)?;
        Some(self.strings().fill(Phrase::WhyLocked, [key.to_string().into()]))
    }

    fn why_too_hard(&self, id: RoundId) -> Option<String> {
        let easier = self.difficulty.follows().filter(|_| !self.is_open(id))?;
        let name = self.strings().name(Topic::Difficulty(easier));
        Some(self.strings().fill(Phrase::WhyNotCleared, [name.into()]))
    }

    pub(super) fn deny(&mut self, reason: String) {
        self.audio.play(Sound::Denied);
        // The answer to a click must not wait behind older news.
        self.notices.toasts = Default::default();
        self.notices.toast(reason);
    }
}
