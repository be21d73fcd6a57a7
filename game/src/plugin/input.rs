//! Where each input goes.

use super::director::Director;
use crate::services::input::{
    Controls, Device, Input, InputButton, KeyLabel, Pads, PointerId, ask_for_layout,
};
use fyrox::{core::task::TaskPool, event::TouchPhase, gui::UserInterface};

impl Director {
    pub fn take_input(&mut self, input: Input, ui: &UserInterface) {
        self.input.last_input = self.ctx.clock;
        let Controls { mouse, device, is_in_background, .. } = self.ctx.controls;
        match input {
            Input::MouseMoved(at) => {
                self.ctx.controls.mouse = at;
                self.point(PointerId::Mouse, TouchPhase::Moved, at, ui);
            }
            Input::MouseDown => self.point(PointerId::Mouse, TouchPhase::Started, mouse, ui),
            Input::MouseUp => self.point(PointerId::Mouse, TouchPhase::Ended, mouse, ui),
            Input::RightClick if ui.hit_test(mouse).is_none() => {
                self.stack.screen.panel.right_click(&mut self.ctx)
            }
            Input::Finger { id, phase, at } => self.point(PointerId::Finger(id), phase, at, ui),
            // A pad reports to every program, not only to the one in front.
            Input::Down(InputButton::Pad(_)) | Input::Stick(_) if is_in_background => {}
            Input::Down(button) => self.button_down(button, ui),
            Input::Up(button) => self.button_up(button),
            Input::Stick(to) => self.move_stick(to, ui),
            Input::PadLost if device == Some(Device::Gamepad) => self.interrupt(ui),
            Input::PadLost | Input::RightClick => {}
            Input::FocusGained => self.ctx.controls.is_in_background = false,
            Input::FocusLost => {
                self.ctx.controls.is_in_background = true;
                self.interrupt(ui);
            }
            Input::Hidden => {
                self.interrupt(ui);
                self.stack.screen.panel.save(&mut self.ctx);
                self.ctx.player.saves.flush();
            }
            Input::Close => {
                self.interrupt(ui);
                self.stack.screen.panel.close(&mut self.ctx);
                self.ctx.player.saves.flush();
            }
        }
    }

    /// The system is asked once. Each letter that is typed then tells of its own key.
    pub fn advance_key_names(&mut self, tasks: &TaskPool) {
        // What is learnt before this window has the save would be read over.
        if self.presenter.window.is_set_up && self.launch.is_none() {
            let layout = self.keyboard_layout.get_or_insert_with(|| ask_for_layout(tasks)).poll();
            layout.inspect(|labels| self.learn_keys(labels));
        }
    }

    pub fn learn_keys(&mut self, labels: &[KeyLabel]) {
        let mut names = self.ctx.settings().key_names.clone();
        labels.iter().for_each(|&label| names.learn(label));
        if names != self.ctx.settings().key_names {
            self.ctx.player.saves.change_settings(|settings| settings.key_names = names);
        }
    }

    pub fn advance_input(&mut self, dt: f32, ui: &UserInterface) {
        // A headless run must not be played by whatever pad is plugged in.
        if self.presenter.window.is_set_up {
            while let Some(input) = self.input.pads.get_or_insert_with(Pads::connect).poll() {
                self.take_input(input, ui);
            }
        }
        self.repeat_steering(dt, ui);
    }
}
