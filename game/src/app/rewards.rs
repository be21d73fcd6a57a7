//! Telling the player what they have been given, and asking which card they want.

use super::{App, Dialog, Screen};
use crate::audio::Sound;
use castle_rules::{Content, Gain, Order, Profile};

impl App {
    /// Changes the profile, in one write with whatever that earns, and returns the gains.
    pub(super) fn earn(
        &mut self,
        change: impl FnOnce(&mut Profile, &Content) -> Vec<Gain>,
    ) -> Vec<Gain> {
        let gains = self.saves.change_profile(|profile| change(profile, &self.assets.content));
        gains.iter().for_each(|gain| self.notices.announce(gain.clone()));
        self.look_for_errands();
        gains
    }

    /// Such as an achievement that the Grove has earned, or a reward that is newer than the save.
    pub(super) fn claim_what_is_due(&mut self) {
        if !self.launch.is_sandbox() {
            self.earn(Profile::catch_up);
        }
    }

    pub fn is_between_battles(&self) -> bool {
        matches!(
            self.screen,
            Screen::RoundSelect | Screen::Hub | Screen::Preparing | Screen::Result
        )
    }

    /// They wait for a card to be chosen and a guide to be read, which they would cover.
    pub fn shows_gains(&self) -> bool {
        let is_held =
            matches!(self.notices.dialogs.last(), Some(Dialog::Reward | Dialog::Guide(_)));
        self.is_between_battles() && self.has_guided && !is_held
    }

    pub(super) fn is_choosing_card(&self) -> bool {
        matches!(self.notices.dialogs.last(), Some(Dialog::Reward))
    }

    pub(super) fn advance_rewards(&mut self, dt: f32) {
        let has_offer = || !self.saves.profile().card_offer(&self.assets.content).is_empty();
        if self.is_choosing_card() && !has_offer() {
            self.notices.dialogs.pop();
        } else if self.is_between_battles() && self.notices.dialogs.is_empty() && has_offer() {
            self.notices.dialogs.push(Dialog::Reward);
            self.audio.play(Sound::Draw);
        }
        if self.shows_gains() {
            for gain in self.notices.advance_gains(dt) {
                self.audio.play(match gain {
                    Gain::Achievement(_) => Sound::Achievement,
                    Gain::Relic(_) => Sound::Relic,
                    _ => Sound::Loot,
                });
            }
        }
    }

    pub(super) fn choose_card(&mut self, place: usize) {
        let offer = self.saves.profile().card_offer(&self.assets.content);
        if let Some(order) = offer.get(place).map(|card| Order::ChooseCard(card.id.clone())) {
            self.notices.dialogs.pop();
            self.give_order(order);
            // Another first clear's cards may be waiting.
            if !self.saves.profile().card_offer(&self.assets.content).is_empty() {
                self.controls.filter.lock(self.clock);
            }
        }
    }
}
