//! The mouse and fingers. The interface follows only one finger, so buttons are worked from here.

use super::{director::Director, focus::focus_targets};
use crate::{
    navigation::{ButtonRole, FocusTarget, PointerEvent},
    services::{
        assets::Sound,
        input::{PointerId, Press},
    },
    ui::{Button, button_at},
};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    event::TouchPhase,
    gui::UserInterface,
};

/// How far the second half of a double tap may stray, as a share of the window's shorter side.
const MOUSE_SLACK: f32 = 0.015;
const FINGER_SLACK: f32 = 0.07;

impl Director {
    pub fn point(
        &mut self,
        pointer: PointerId,
        phase: TouchPhase,
        pixel: Vector2<f32>,
        ui: &UserInterface,
    ) {
        let (button, is_on_field) = (button_at(ui, pixel), ui.hit_test(pixel).is_none());
        let event = PointerEvent { pointer, pixel, button, is_on_field, window: ui.screen_size() };
        let was_down =
            self.ctx.controls.pressed.extract_if(.., |it| it.0 == pointer).last().is_some();
        let held = self
            .input
            .pressed_buttons
            .extract_if(.., |it| it.0 == pointer)
            .last()
            .filter(|it| Some(it.1) == button);
        match phase {
            TouchPhase::Started => self.press(&event, ui),
            TouchPhase::Moved if was_down => {
                self.ctx.controls.pressed.push((pointer, pixel));
                self.input.pressed_buttons.extend(held);
            }
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => {
                let counts = phase == TouchPhase::Ended && was_down && !self.scenes.is_leaving();
                if counts {
                    let transition = self.stack.front_mut().release(&event, &mut self.ctx);
                    self.apply(transition, ui);
                }
                self.stack.screen.panel.let_go(Some(pointer), &mut self.ctx);
                if let Some((_, button)) = held.filter(|_| counts) {
                    self.click(button, ui);
                }
            }
        }
    }

    fn press(&mut self, event: &PointerEvent, ui: &UserInterface) {
        let is_mouse = event.pointer == PointerId::Mouse;
        (self.ctx.controls.device, self.ctx.controls.is_touching) = (None, !is_mouse);
        let slack = event.window.min() * if is_mouse { MOUSE_SLACK } else { FINGER_SLACK };
        let press = Press::Pointer { at: event.pixel, slack };
        if self.intercept(press, ui) {
            return;
        }
        let front = self.stack.front();
        let is_dragged = |button| front.role_of(button, &self.ctx) == ButtonRole::Dragged;
        if self.stack.is_real_time() && event.button.is_none_or(is_dragged) {
            self.input.filter.note_battle_press(self.ctx.clock);
        } else if !self.input.admits(press, event.button, front, &self.ctx) {
            return;
        }
        self.ctx.controls.pressed.push((event.pointer, event.pixel));
        let own = event.button.filter(|&it| self.is_in_front(it));
        self.input.pressed_buttons.extend(own.map(|it| (event.pointer, it)));
        if !self.scenes.is_leaving() {
            let transition = self.stack.front_mut().press(event, &mut self.ctx);
            self.apply(transition, ui);
        }
    }

    /// Returns whether the panel in front has taken it.
    pub fn intercept(&mut self, press: Press, ui: &UserInterface) -> bool {
        let front = (!self.scenes.is_leaving()).then(|| self.stack.front_mut());
        let taken = front.and_then(|it| it.intercept(press, ui, &mut self.ctx));
        taken.map(|transition| self.apply(transition, ui)).is_some()
    }

    fn is_in_front(&self, button: Button) -> bool {
        self.ctx
            .layouts
            .of_root(self.stack.front().root())
            .is_some_and(|it| it.buttons.contains(&button))
    }

    /// With any device.
    pub fn click(&mut self, button: Button, ui: &UserInterface) {
        let front = self.stack.front();
        if self.scenes.is_leaving()
            || !self.is_in_front(button)
            || front.role_of(button, &self.ctx) == ButtonRole::Dragged
        {
            return;
        }
        if let Some(reason) = front.refusal(button, &self.ctx) {
            return self.ctx.deny(reason);
        }
        self.ctx.audio.play(Sound::Click);
        let transition = self.stack.front_mut().click(button, &mut self.ctx);
        self.apply(transition, ui);
    }

    pub fn choose(&mut self, target: FocusTarget, ui: &UserInterface) {
        match target {
            FocusTarget::Button(button) => self.click(button, ui),
            FocusTarget::Hotspot(_) if self.scenes.is_leaving() => {}
            FocusTarget::Hotspot(hotspot) => {
                let transition = self.stack.front_mut().choose_hotspot(hotspot, &mut self.ctx);
                self.apply(transition, ui);
            }
        }
    }

    pub fn choose_at(&mut self, pixel: Vector2<f32>, ui: &UserInterface) {
        let under = focus_targets(self.stack.front(), ui, &self.ctx)
            .into_iter()
            .filter(|(_, it)| it.contains(pixel));
        let distance = |bounds: Rect<f32>| (bounds.center() - pixel).norm();
        if let Some((target, _)) = under.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))) {
            self.choose(target, ui);
        }
    }
}
