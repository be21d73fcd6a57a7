//! Keys, gamepad buttons and the stick: they work the reticle in battle and the focus elsewhere.

use super::{Aim, App, Deed, Dialog, Screen, Target, flow::Trigger};
use crate::{
    audio::Sound,
    input::{Action, Device, Press, Switch},
    screens::{self, Part},
};
use castle_rules::Vec2;
use fyrox::gui::UserInterface;

/// A pad has no key to spare for cancelling, so the wait ends by itself.
const REBINDING_SECONDS: f32 = 5.0;
/// The stick counts as pushed beyond the first share of its travel, until it is back within the second.
const STICK_PUSHED: f32 = 0.5;
const STICK_AT_REST: f32 = 0.3;
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.14;

impl App {
    pub(super) fn switch_down(&mut self, switch: Switch, ui: &UserInterface) {
        if let Some((action, device, _)) = self.controls.rebinding.take() {
            if switch.device() == device && switch != Switch::ESCAPE {
                self.audio.play(Sound::Click);
                self.change_settings(move |settings| settings.bindings.bind(action, switch));
            }
            return;
        }
        self.controls.is_touching = false;
        if self.select_party_by(switch) {
            return;
        }
        let (bound, standard) = (self.settings().bindings.action(switch), switch.standard_action());
        let in_battle = self.is_in_battle();
        // B lies beside A, and a slip of the thumb should not pause the battle.
        let goes_back = switch == Switch::ESCAPE || (switch.is_back() && !in_battle);
        let action = if in_battle { bound.or(standard) } else { standard.or(bound) };
        if goes_back {
            // Nobody hammers Esc, but B is also a card.
            if switch == Switch::ESCAPE || self.controls.filter.admits_move(self.clock) {
                self.back();
            }
        } else if let Some(action) = action {
            // Card keys, and a hunt's walking keys, are also for the hand that is not on the mouse.
            let walks = in_battle && self.hunt().is_some() && action.direction().is_some();
            let aids_mouse = matches!(switch, Switch::Key(_))
                && (walks || Deed::of_action(action).is_some() || action == Action::Capture);
            if !aids_mouse {
                self.controls.device = Some(switch.device());
            }
            self.controls.held.push((switch, action));
            if self.admits_switch(switch, action, ui) {
                self.perform(action, ui);
            }
        }
    }

    fn admits_switch(&mut self, switch: Switch, action: Action, ui: &UserInterface) -> bool {
        match action {
            Action::Pause => true,
            // A hunter who goes on walking keeps no panel locked.
            _ if action.direction().is_some() && self.controls.filter.is_locked(self.clock) => {
                self.is_in_battle()
            }
            _ if self.is_in_battle() => {
                self.controls.filter.note_battle_press(self.clock);
                true
            }
            Action::Tap => {
                let button = match self.focused(ui) {
                    Some((Target::Button(button), _)) => Some(button),
                    _ => None,
                };
                self.admits(Press::Switch(switch), button)
            }
            _ => self.controls.filter.admits_move(self.clock),
        }
    }

    pub(super) fn switch_up(&mut self, switch: Switch) {
        self.controls.held.retain(|&(held, _)| held != switch);
        if self.controls.held.iter().all(|&(_, action)| action != Action::Tap) {
            self.release(Aim::Reticle);
        }
    }

    pub(super) fn move_stick(&mut self, to: Vec2, ui: &UserInterface) {
        let was_pushed = self.controls.stick != Vec2::default();
        let is_pushed = to.length() > if was_pushed { STICK_AT_REST } else { STICK_PUSHED };
        self.controls.stick = if is_pushed { to } else { Vec2::default() };
        if is_pushed && !was_pushed {
            self.controls.device = Some(Device::Gamepad);
            self.controls.steering_age = 0.0;
            self.step(to, ui);
        }
    }

    /// A held direction keeps moving the focus.
    pub(super) fn repeat_steering(&mut self, dt: f32, ui: &UserInterface) {
        let repeats = |age: f32| ((age - FIRST_REPEAT_SECONDS) / REPEAT_SECONDS).max(-1.0).floor();
        let (steering, before) = (self.controls.steering(), self.controls.steering_age);
        self.controls.steering_age = if steering == Vec2::default() { 0.0 } else { before + dt };
        if repeats(self.controls.steering_age) > repeats(before) && !self.is_in_battle() {
            self.step(steering, ui);
        }
    }

    pub(super) fn expire_rebinding(&mut self) {
        self.controls.rebinding.take_if(|(.., since)| self.clock - *since > REBINDING_SECONDS);
    }

    fn perform(&mut self, action: Action, ui: &UserInterface) {
        let in_battle = self.is_in_battle();
        if let Some(direction) = action.direction() {
            self.controls.steering_age = 0.0;
            return self.step(direction, ui);
        }
        if let Some(deed) = Deed::of_action(action).filter(|_| in_battle) {
            return self.do_deed_at_pointer(deed);
        }
        let is_choosing = matches!(self.notices.dialogs.last(), Some(Dialog::LevelUp));
        let has_keys = self.controls.device != Some(Device::Gamepad);
        if let Some(Deed::Card(slot)) = Deed::of_action(action).filter(|_| is_choosing && has_keys)
        {
            return self.click(screens::CHOICES[usize::from(slot)]);
        }
        match (action, self.fight.as_mut().filter(|_| in_battle)) {
            (Action::Tap, Some(fight)) => fight.press(Aim::Reticle, None),
            (Action::Tap, None) => self.choose_focused(ui),
            (Action::NextTarget, Some(fight)) => {
                fight.reticle.next_threat(fight.run.battle(), &fight.crowd)
            }
            (Action::NextTarget, None) => self.focus_next(ui),
            (Action::Capture, Some(_)) => self.click(Part::Capture),
            (Action::Speed, _) => self.click(Part::Speed),
            (Action::Pause, Some(_)) => self.click(Part::Pause),
            (Action::Pause, None) => self.click(Part::Resume),
            _ => {}
        }
    }

    fn step(&mut self, direction: Vec2, ui: &UserInterface) {
        if self.nudge_building(direction) {
            return;
        }
        let in_battle = self.is_in_battle();
        match self.fight.as_mut().filter(|_| in_battle) {
            Some(fight) if fight.run.battle().hunt().is_some() => {}
            Some(fight) => fight.reticle.hop(direction, fight.run.battle().targets(), &fight.crowd),
            None if self.controls.filter.is_locked(self.clock) => {}
            None => self.move_focus(direction, ui),
        }
    }

    fn back(&mut self) {
        let must_choose = matches!(
            self.notices.dialogs.last(),
            Some(Dialog::Reward | Dialog::LevelUp | Dialog::Elsewhere)
        );
        if self.travel.is_some() || must_choose || self.notices.dialogs.pop().is_some() {
            return;
        }
        match self.screen {
            Screen::Playing => self.pause(),
            Screen::RoundSelect => self.click(Part::MapHome),
            Screen::Preparing
                if self.fight.as_mut().is_some_and(|it| it.lifted.take().is_some()) => {}
            Screen::Preparing => self.click(Part::PrepareMap),
            Screen::Grove => self.back_in_grove(),
            Screen::Hub => self.click(Part::HubMap),
            Screen::Result if self.hunt().is_some() => self.click(Part::Next),
            Screen::Result => self.click(Part::ResultMap),
            Screen::Ending => self.click(Part::EndingMap),
            _ => self.fire(Trigger::Resume),
        }
    }
}
