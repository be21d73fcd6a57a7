//! Introduces each system once, when its control is in sight, and at most one to a screen.

use super::{App, Dialog, MOUNT_REACH, Screen};
use crate::{
    assets::{Guide, Phrase, Topic},
    audio::Sound,
    screens::{self, Part},
    scripts::Trade,
};
use castle_rules::{Difficulty, Gain, Vec2};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    graph::SceneGraph,
    gui::UserInterface,
};
use strum::IntoEnumIterator;

/// The screen has had time to come in, and the result to stamp its stars.
const SETTLED_SECONDS: f32 = 0.3;
const STAMPED_SECONDS: f32 = 1.0;

impl App {
    pub(super) fn advance_guides(&mut self, ui: &UserInterface) {
        let wait = if self.screen == Screen::Result { STAMPED_SECONDS } else { SETTLED_SECONDS };
        let is_watching = self.fight.as_ref().is_some_and(|it| !it.run.is_played_by_hand());
        let is_busy = self.travel.is_some() || self.is_choosing_card() || self.screen_age < wait;
        // Its turn is only as the screen comes in, so that it never cuts into what a player does.
        if is_busy || std::mem::replace(&mut self.has_guided, true) {
            return;
        }
        if is_watching
            || !self.notices.dialogs.is_empty()
            || self.launch.is_sandbox()
            || self.difficulty == Difficulty::Classic
        {
            return;
        }
        let unlocks = self.unlocks();
        let is_due = |&guide: &Guide| {
            guide.is_unlocked(unlocks) == Some(true)
                && !self.has_seen(Topic::Guide(guide))
                && self.pointed_at(guide, ui).is_some()
        };
        if let Some(guide) = Guide::iter().find(is_due) {
            self.mark_seen([Topic::Guide(guide)]);
            self.audio.play(Sound::Notice);
            self.notices.dialogs.push(Dialog::Guide(guide));
        }
    }

    fn control_of(&self, guide: Guide) -> Option<Part> {
        let house = match self.screen {
            Screen::RoundSelect => Some(Part::MapHub),
            Screen::Preparing => Some(Part::PrepareHub),
            Screen::Result => Some(Part::ResultHub),
            _ => None,
        };
        let resident =
            |trade| house.or((self.screen == Screen::Hub).then(|| screens::plate_of(trade)));
        let on = |screen, part| (self.screen == screen).then_some(part);
        let receipt = self.fight.as_ref().and_then(|fight| fight.receipt.as_ref());
        let has_relic =
            receipt.is_some_and(|it| it.gains.iter().any(|it| matches!(it, Gain::Relic(_))));
        match guide {
            Guide::Cards => on(Screen::Playing, Part::Hand),
            Guide::Souls => on(Screen::Playing, Part::Soul),
            Guide::Gauge => on(Screen::Playing, Part::YangPlate),
            Guide::Capture => on(Screen::Playing, Part::Capture),
            Guide::Summon => on(Screen::Playing, Part::Summon),
            Guide::Bag if !self.combat()?.kit.supplies.is_empty() => on(Screen::Playing, Part::Bag),
            Guide::Relics if has_relic => on(Screen::Result, screens::LOOT[0]),
            Guide::Gear if self.hub.has_better_gear => {
                on(Screen::Preparing, Part::OpenLoadout).or(on(Screen::Hub, Part::HubBag))
            }
            Guide::Hub => house,
            Guide::Passives | Guide::Consumables => resident(Trade::Gumiho),
            Guide::Shrine => resident(Trade::Shrine),
            Guide::Curses => resident(Trade::Reaper),
            Guide::Hunt => house.or(on(Screen::Hub, Part::HubHunt)),
            Guide::Grove => house.or(on(Screen::Hub, Part::HubGrove)),
            Guide::Harder => {
                on(Screen::Result, Part::ResultMap).or(on(Screen::Preparing, Part::PrepareMap))
            }
            _ => None,
        }
    }

    /// In physical pixels. `None` while it is not in sight.
    pub fn pointed_at(&self, guide: Guide, ui: &UserInterface) -> Option<Rect<f32>> {
        if guide == Guide::Weapons && self.screen == Screen::Preparing {
            let (weapon, reach) =
                (self.combat()?.turrets.first()?.at, Vec2::new(MOUNT_REACH, MOUNT_REACH));
            return Some(Rect::from_points(
                self.viewport.to_window(weapon - reach),
                self.viewport.to_window(weapon + reach),
            ));
        }
        let control = ui.node(self.interface.part(self.control_of(guide)?));
        control.is_globally_visible().then(|| control.screen_bounds())
    }

    /// A press on what the guide points at closes it, and clicks that button or lifts that weapon.
    pub(super) fn follow_guide(&mut self, pixel: Vector2<f32>, ui: &UserInterface) {
        let Some(&Dialog::Guide(guide)) = self.notices.dialogs.last() else { return };
        if self.pointed_at(guide, ui).is_some_and(|bounds| bounds.contains(pixel)) {
            self.notices.dialogs.pop();
            let mut buttons = self.interface.buttons(ui, screens::front_sheet(self));
            let button = buttons.find(|(_, bounds)| bounds.contains(pixel));
            drop(buttons);
            match (button, self.mount_at(self.viewport.to_field(pixel))) {
                (Some((button, _)), _) => self.click(button),
                (None, Some(mount)) => self.choose_mount(mount),
                (None, None) => {}
            }
        }
    }

    pub(super) fn skip_guides(&mut self) {
        self.notices.dialogs.pop();
        self.mark_seen(Guide::iter().filter(|guide| guide.has_line()).map(Topic::Guide));
        self.notices.toast(self.strings().get(Phrase::ToastGuidesOff));
    }

    pub(super) fn show_guides_again(&mut self) {
        let ids = Guide::iter().map(Topic::Guide).filter_map(super::hub::memory_of);
        self.saves.change_profile(|profile| ids.for_each(|id| profile.forget_seen(&id)));
        self.notices.toast(self.strings().get(Phrase::ToastGuidesOn));
    }
}
