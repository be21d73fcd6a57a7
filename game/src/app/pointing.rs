//! The mouse and fingers. The interface follows only one finger, so buttons are worked from here.

use super::{Aim, App, Deed, Screen};
use crate::{
    input::Press,
    level::Marker,
    screens::{self, Part},
};
use castle_rules::Vec2;
use fyrox::{core::algebra::Vector2, event::TouchPhase, gui::UserInterface};

/// How far the second half of a double tap may stray, as a share of the window's shorter side.
const MOUSE_SLACK: f32 = 0.015;
const FINGER_SLACK: f32 = 0.07;

/// A finger, or the mouse while its button is down.
pub(super) struct Pointer {
    aim: Aim,
    at: Vector2<f32>,
    /// The button that it came down on, until it slides off.
    button: Option<Part>,
}

impl App {
    pub(super) fn point(
        &mut self,
        aim: Aim,
        phase: TouchPhase,
        at: Vector2<f32>,
        ui: &UserInterface,
    ) {
        let under = self.interface.button_at(ui, at);
        let before = self.controls.pointers.extract_if(.., |it| it.aim == aim).last();
        let is_down = before.is_some();
        let button = before.and_then(|it| it.button).filter(|&part| Some(part) == under);
        match phase {
            TouchPhase::Started if self.admits_pointer(aim, at, under, ui) => {
                self.controls.pointers.push(Pointer { aim, at, button: under });
                self.press(at, aim, ui);
            }
            TouchPhase::Moved if is_down => {
                self.controls.pointers.push(Pointer { aim, at, button })
            }
            TouchPhase::Started | TouchPhase::Moved => {}
            TouchPhase::Ended if is_down => {
                self.drop_deed(aim, at, ui);
                self.drop_weapon(at);
                self.let_go_of_lane(aim, at);
                self.release(aim);
                if let Some(part) = button {
                    self.click(part);
                }
            }
            TouchPhase::Ended | TouchPhase::Cancelled => self.release(aim),
        }
    }

    fn admits_pointer(
        &mut self,
        aim: Aim,
        at: Vector2<f32>,
        button: Option<Part>,
        ui: &UserInterface,
    ) -> bool {
        self.controls.device = None;
        self.controls.is_touching = aim != Aim::Mouse;
        self.controls.rebinding = None;
        let is_paused = self.screen == Screen::Paused && self.notices.dialogs.is_empty();
        if let Some(fight) = self.fight.as_mut().filter(|_| is_paused && self.travel.is_none())
            && self.interface.bounds(ui, Part::ClockPlate).contains(at)
        {
            fight.tap_clock(self.clock);
            return false;
        }
        if self.is_in_battle() && button.is_none_or(|it| Deed::of_button(it).is_some()) {
            self.controls.filter.note_battle_press(self.clock);
            return true;
        }
        let slack =
            ui.screen_size().min() * if aim == Aim::Mouse { MOUSE_SLACK } else { FINGER_SLACK };
        self.admits(Press::Pointer { at, slack }, button)
    }

    fn press(&mut self, pixel: Vector2<f32>, aim: Aim, ui: &UserInterface) {
        if self.travel.is_some() || !self.notices.dialogs.is_empty() {
            return self.follow_guide(pixel, ui);
        }
        let deed = self.interface.button_at(ui, pixel).and_then(Deed::of_button);
        if let (Some(deed), Some(fight)) = (deed, self.running_fight()) {
            return fight.drags.push((aim, deed));
        }
        if ui.hit_test(pixel).is_some() {
            return;
        }
        let at = self.viewport.to_field(pixel);
        if let Some(fight) = self.running_fight() {
            fight.press(aim, Some(at));
            self.plant_thumb(aim, pixel, ui.screen_size());
        } else if let Some(stay) = &mut self.stay {
            stay.take_hold(aim, pixel);
        } else if let Some(marker) = self.marker_at(at) {
            self.choose_round(marker.round);
        } else if let Some(mount) = self.mount_at(at) {
            self.choose_mount(mount);
        } else if let Some(trade) = self.resident_at(at) {
            self.visit(trade);
        }
    }

    pub(super) fn release(&mut self, aim: Aim) {
        self.controls.thumb.take_if(|thumb| thumb.aim == aim);
        self.stay.iter_mut().for_each(|stay| _ = stay.grip.take_if(|grip| grip.aim == aim));
        if let Some(fight) = &mut self.fight {
            fight.held.retain(|&held| held != aim);
            fight.drags.retain(|&(by, _)| by != aim);
        }
    }

    /// A button that was held as its panel changed is another button by the time it is let go.
    pub(super) fn let_go_of_buttons(&mut self) {
        for pointer in &mut self.controls.pointers {
            pointer.button = None;
        }
    }

    /// Where on the field the mouse, that finger or the reticle is now.
    pub fn place_of(&self, aim: Aim) -> Option<Vec2> {
        match aim {
            Aim::Reticle => Some(self.fight.as_ref()?.reticle.at),
            _ => Some(self.viewport.to_field(self.pixel_of(aim)?)),
        }
    }

    pub(super) fn pixel_of(&self, aim: Aim) -> Option<Vector2<f32>> {
        match aim {
            Aim::Mouse => Some(self.controls.mouse),
            _ => Some(self.controls.pointers.iter().find(|it| it.aim == aim)?.at),
        }
    }

    pub fn touched_buttons(&self) -> impl Iterator<Item = Part> {
        let front = screens::front_sheet(self);
        self.controls
            .pointers
            .iter()
            .filter_map(|it| it.button)
            .filter(move |it| it.sheet() == front)
    }

    pub fn marker_under_mouse(&self) -> Option<Marker> {
        self.marker_at(self.viewport.to_field(self.controls.mouse))
    }

    fn marker_at(&self, at: Vec2) -> Option<Marker> {
        let reachable = self.markers.iter().filter(|_| self.notices.dialogs.is_empty());
        reachable.copied().find(|marker| marker.contains(at))
    }
}
