//! What the player's hands are doing, and which part of the game hears of it.

use super::{Aim, App, Dialog, Offer, Screen, focus::Focus, pointing::Pointer, thumb::Thumb};
use crate::{
    input::{Action, Aimed, Device, Input, Pads, Press, PressFilter, Switch},
    screens::{self, Part, Sheet},
};
use castle_rules::{Order, Vec2};
use fyrox::event::TouchPhase;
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
    pub(super) pointers: Vec<Pointer>,
    pub filter: PressFilter<(Sheet, usize), Part>,
    /// The panel that was in front at the last update, with the number of dialogs.
    front: Option<(Sheet, usize)>,
    pub thumb: Option<Thumb>,
    /// Each with what it meant when it went down.
    pub(super) held: Vec<(Switch, Action)>,
    /// Zero unless it is pushed well over.
    pub(super) stick: Vec2,
    /// Seconds that a direction has been held.
    pub steering_age: f32,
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
            Input::MouseMoved(at) => {
                self.controls.mouse = at;
                self.point(Aim::Mouse, TouchPhase::Moved, at, ui);
            }
            Input::MouseDown => {
                self.point(Aim::Mouse, TouchPhase::Started, self.controls.mouse, ui)
            }
            Input::MouseUp => self.point(Aim::Mouse, TouchPhase::Ended, self.controls.mouse, ui),
            Input::RightClick => self.right_click(ui),
            Input::Finger { id, phase, at } => self.point(Aim::Finger(id), phase, at, ui),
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
                self.saves.flush();
            }
            Input::Close => {
                self.let_go();
                self.leave_fight();
                self.save_grove();
                self.saves.flush();
            }
        }
    }

    fn front(&self) -> (Sheet, usize) {
        (screens::front_sheet(self), self.notices.dialogs.len())
    }

    /// Whether a press that chooses counts. `button` is the one that it is aimed at.
    pub(super) fn admits(&mut self, press: Press, button: Option<Part>) -> bool {
        use Part::*;
        let does_the_same_again = |&button: &Part| {
            matches!(button, MusicDown | MusicUp | EffectsDown | EffectsUp | ScaleDown | ScaleUp)
                || matches!(
                    button,
                    Speed | PreviousStage | NextStage | NextPage | GroveRecruit | GroveWiden
                )
                || matches!(self.offer_of(button), Some(Offer::Order(Order::BuyItem(_))))
        };
        let aimed = Aimed { panel: self.front(), repeating: button.filter(does_the_same_again) };
        self.controls.filter.admits(press, aimed, self.clock)
    }

    /// Locks a panel that has just opened under a hand that may be busy.
    pub(super) fn guard_new_panel(&mut self) {
        let front = self.front();
        let Some(before) = self.controls.front.replace(front).filter(|&it| it != front) else {
            return;
        };
        self.let_go_of_buttons();
        let came_unasked = match self.notices.dialogs.last() {
            Some(
                Dialog::Reward
                | Dialog::LevelUp
                | Dialog::Guide(_)
                | Dialog::Tell(_)
                | Dialog::Elsewhere,
            ) => true,
            Some(_) => false,
            None => self.screen == Screen::Result && front.1 >= before.1,
        };
        if came_unasked {
            self.controls.filter.lock(self.clock);
        } else if before.0 == Sheet::Hud {
            self.controls.filter.lock_if_busy();
        }
    }

    /// For when releases may never be reported.
    pub(super) fn let_go(&mut self) {
        self.controls.held.clear();
        self.controls.pointers.clear();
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
