//! Keys, gamepad buttons and the stick: they work the battle, and the focus elsewhere.

use super::director::Director;
use crate::{
    navigation::{FocusTarget, InputMode},
    services::input::{Device, InputAction, InputButton, PointerId, Press},
    sessions::Ability,
};
use castle_rules::Vec2;
use fyrox::gui::UserInterface;

/// The stick counts as pushed beyond the first share of its travel, until it is back within the second.
const STICK_PUSHED: f32 = 0.5;
const STICK_AT_REST: f32 = 0.3;
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.14;

impl Director {
    pub fn button_down(&mut self, button: InputButton, ui: &UserInterface) {
        self.ctx.controls.is_touching = false;
        if self.intercept(Press::Button(button), ui) {
            return;
        }
        let mode = self.stack.front().options().input;
        let (bound, standard) =
            (self.ctx.settings().bindings.action(button), button.standard_action());
        let action = if mode == InputMode::Menu { standard.or(bound) } else { bound.or(standard) };
        // B lies beside A, and a slip of the thumb should not pause the battle.
        if button == InputButton::ESCAPE || (button.is_back() && mode == InputMode::Menu) {
            // Nobody hammers Esc, but B is also a card.
            let counts =
                button == InputButton::ESCAPE || self.input.filter.admits_move(self.ctx.clock);
            if counts && !self.scenes.is_leaving() {
                let transition = self.stack.front_mut().back(&mut self.ctx);
                self.apply(transition, ui);
            }
        } else if let Some(action) = action {
            // Card keys, and walking keys, are also for the hand that is not on the mouse.
            let walks = mode == InputMode::Walking && action.direction().is_some();
            let aids_mouse = walks
                || Ability::of_action(action).is_some()
                || matches!(
                    action,
                    InputAction::Capture | InputAction::Flick | InputAction::Feature
                );
            if !aids_mouse || button.device() == Device::Gamepad {
                self.ctx.controls.device = Some(button.device());
            }
            self.ctx.controls.held.push((button, action));
            if self.admits_button(button, action, ui) {
                self.perform(action, ui);
            }
        }
    }

    fn admits_button(
        &mut self,
        button: InputButton,
        action: InputAction,
        ui: &UserInterface,
    ) -> bool {
        let (filter, now) = (&mut self.input.filter, self.ctx.clock);
        match action {
            InputAction::Pause => true,
            // A hunter who goes on walking keeps no panel locked.
            _ if action.direction().is_some() && filter.is_locked(now) => self.stack.is_real_time(),
            _ if self.stack.is_real_time() => {
                filter.note_battle_press(now);
                true
            }
            InputAction::Tap => {
                let focused = match self.input.focus.on(self.stack.front(), ui, &self.ctx) {
                    Some((FocusTarget::Button(focused), _)) => Some(focused),
                    _ => None,
                };
                self.input.admits(Press::Button(button), focused, self.stack.front(), &self.ctx)
            }
            _ => filter.admits_move(now),
        }
    }

    pub fn button_up(&mut self, button: InputButton) {
        self.ctx.controls.held.retain(|&(held, _)| held != button);
        if self.ctx.controls.held.iter().all(|&(_, action)| action != InputAction::Tap) {
            self.stack.screen.panel.let_go(Some(PointerId::Reticle), &mut self.ctx);
        }
    }

    pub fn move_stick(&mut self, to: Vec2, ui: &UserInterface) {
        let controls = &mut self.ctx.controls;
        let was_pushed = controls.stick != Vec2::default();
        let is_pushed = to.length() > if was_pushed { STICK_AT_REST } else { STICK_PUSHED };
        controls.stick = if is_pushed { to } else { Vec2::default() };
        if is_pushed && !was_pushed {
            (controls.device, controls.steering_age) = (Some(Device::Gamepad), 0.0);
            self.steer(to, ui);
        }
    }

    /// A held direction keeps moving the focus.
    pub fn repeat_steering(&mut self, dt: f32, ui: &UserInterface) {
        let repeats = |age: f32| ((age - FIRST_REPEAT_SECONDS) / REPEAT_SECONDS).max(-1.0).floor();
        let controls = &mut self.ctx.controls;
        let (steering, before) = (controls.steering(), controls.steering_age);
        controls.steering_age = if steering == Vec2::default() { 0.0 } else { before + dt };
        if repeats(controls.steering_age) > repeats(before) && !self.stack.is_real_time() {
            self.steer(steering, ui);
        }
    }

    fn perform(&mut self, action: InputAction, ui: &UserInterface) {
        if let Some(direction) = action.direction() {
            self.ctx.controls.steering_age = 0.0;
            self.steer(direction, ui);
        } else if let Some(transition) = self.stack.front_mut().action(action, &mut self.ctx) {
            self.apply(transition, ui);
        } else if action == InputAction::NextTarget {
            self.input.focus.step_to_next(self.stack.front(), ui, &mut self.ctx);
        } else if action == InputAction::Tap
            && let Some((target, _)) = self.input.focus.on(self.stack.front(), ui, &self.ctx)
        {
            self.choose(target, ui);
        }
    }

    fn steer(&mut self, direction: Vec2, ui: &UserInterface) {
        if !self.stack.front_mut().steer(direction, &mut self.ctx)
            && !self.input.filter.is_locked(self.ctx.clock)
        {
            self.input.focus.step(direction, self.stack.front(), ui, &mut self.ctx);
        }
    }
}
