//! What the player's hands are doing, and which part of the game hears of it.

use super::{App, Screen, focus::Focus, pointing::Finger, thumb::Thumb};
use crate::input::{Action, Device, Input, Pads, Switch};
use castle_rules::Vec2;
use fyrox::{core::algebra::Vector2, gui::UserInterface, plugin::PluginContext};

#[derive(Default)]
pub(crate) struct Controls {
    /// What the player last used. `None` is the mouse or a finger.
    pub device: Option<Device>,
    /// The binding that the next key or button replaces, and when that was asked for.
    pub rebinding: Option<(Action, Device, f32)>,
    /// Whether the last press was a finger's, so that naming keys would be of no use.
    pub is_touching: bool,
    pub(super) focus: Focus,
    pub(super) mouse: Vector2<f32>,
    pub(super) fingers: Vec<Finger>,
    pub thumb: Option<Thumb>,
    /// Each with what it meant when it went down.
    pub(super) held: Vec<(Switch, Action)>,
    /// Zero unless it is pushed well over.
    pub(super) stick: Vec2,
    /// Seconds that a direction has been held.
    pub steering_age: f32,
    /// When the tap key or button last went down.
    pub(super) last_tap: f32,
    pub(super) is_in_background: bool,
    pads: Option<Pads>,
}

impl Controls {
    /// Of the keys, the cross and the stick together. At most 1 long.
    pub fn steering(&self) -> Vec2 {
        let directions = self.held.iter().filter_map(|(_, action)| action.direction());
        let sum = directions.fold(self.stick, |sum, direction| sum + direction);
        sum * (1.0 / sum.length().max(1.0))
    }
}

impl App {
    pub fn take_input(&mut self, input: Input, ui: &UserInterface) {
        self.last_input = self.clock;
        match input {
            Input::MouseMoved(at) => self.controls.mouse = at,
            Input::MouseDown => self.mouse_down(ui),
            Input::MouseUp => self.mouse_up(ui),
            Input::RightClick => self.right_click(ui),
            Input::Finger { id, phase, at } => self.touch(id, phase, at, ui),
            // A pad reports to every program, not only to the one in front.
            Input::Down(Switch::Pad(_)) | Input::Stick(_) if self.controls.is_in_background => {}
            Input::Down(switch) => self.switch_down(switch, ui),
            Input::Up(switch) => self.switch_up(switch),
            Input::Stick(to) => self.move_stick(to, ui),
            Input::PadLost if self.controls.device == Some(Device::Gamepad) => self.let_go(),
            Input::PadLost => {}
            Input::FocusGained => self.controls.is_in_background = false,
            Input::FocusLost => {
                self.controls.is_in_background = true;
                self.let_go();
            }
            Input::Hidden => {
                self.let_go();
                self.save_grove();
            }
            Input::Close => {
                self.let_go();
                self.leave_fight();
                self.save_grove();
            }
        }
    }

    /// For when releases may never be reported.
    fn let_go(&mut self) {
        self.controls.held.clear();
        self.controls.fingers.clear();
        self.controls.stick = Vec2::default();
        self.stay.iter_mut().for_each(|stay| stay.grip = None);
        self.pause();
    }

    pub(super) fn advance_controls(&mut self, ctx: &mut PluginContext, dt: f32) {
        let ui = ctx.user_interfaces.first();
        if self.window.exists {
            while let Some(input) = self.controls.pads.get_or_insert_with(Pads::connect).poll() {
                self.take_input(input, ui);
            }
        }
        self.advance_thumb();
        self.repeat_steering(dt, ui);
        self.expire_rebinding();
        self.forget_closed_sheets();
    }

    /// Whether the battle's time passes, and keys and buttons work the reticle and not a menu.
    pub fn is_in_battle(&self) -> bool {
        self.screen == Screen::Playing && self.notices.dialogs.is_empty()
    }
}
