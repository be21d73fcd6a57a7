//! The mouse and fingers.

use super::{Aim, App, Deed, Screen};
use crate::{
    level::Marker,
    screens::{self, Part},
};
use castle_rules::Vec2;
use fyrox::{core::algebra::Vector2, event::TouchPhase, gui::UserInterface};

pub(super) struct Finger {
    id: u64,
    at: Vector2<f32>,
    /// The button that it came down on, until it slides off.
    button: Option<Part>,
}

impl App {
    pub(super) fn mouse_down(&mut self, ui: &UserInterface) {
        self.press(self.controls.mouse, Aim::Mouse, ui);
    }

    pub(super) fn mouse_up(&mut self, ui: &UserInterface) {
        self.drop_deed(Aim::Mouse, self.controls.mouse, ui);
        self.drop_weapon(self.controls.mouse);
        self.let_go_of_lane(Aim::Mouse, self.controls.mouse);
        self.release(Aim::Mouse);
    }

    /// The interface follows only one finger, so buttons are worked from here.
    pub(super) fn touch(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: Vector2<f32>,
        ui: &UserInterface,
    ) {
        let under = self.interface.button_at(ui, at);
        let fingers = &mut self.controls.fingers;
        let before = fingers.extract_if(.., |finger| finger.id == id).last();
        let button = before.and_then(|finger| finger.button).filter(|&part| Some(part) == under);
        match phase {
            TouchPhase::Started => {
                fingers.push(Finger { id, at, button: under });
                self.press(at, Aim::Finger(id), ui);
            }
            TouchPhase::Moved => fingers.push(Finger { id, at, button }),
            TouchPhase::Ended | TouchPhase::Cancelled => {
                if phase == TouchPhase::Ended {
                    self.drop_deed(Aim::Finger(id), at, ui);
                    self.drop_weapon(at);
                    self.let_go_of_lane(Aim::Finger(id), at);
                }
                self.release(Aim::Finger(id));
                if let Some(part) = button.filter(|_| phase == TouchPhase::Ended) {
                    self.click(part);
                }
            }
        }
    }

    fn press(&mut self, pixel: Vector2<f32>, aim: Aim, ui: &UserInterface) {
        self.controls.device = None;
        self.controls.is_touching = aim != Aim::Mouse;
        self.controls.rebinding = None;
        if self.travel.is_some() || !self.notices.dialogs.is_empty() {
            return self.follow_guide(pixel, ui);
        }
        if self.screen == Screen::Paused && screens::clock_bounds(self, ui).contains(pixel) {
            self.fight.iter_mut().for_each(|fight| fight.tap_clock(self.clock));
        }
        let deed = self.interface.button_at(ui, pixel).and_then(Deed::of_button);
        if let (Some(deed), Some(fight)) = (deed, self.running_fight()) {
            return fight.drags.push((aim, deed));
        }
        // Plugins see events before the interface does, so ask whether it will take this one.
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
            Aim::Finger(id) => Some(self.controls.fingers.iter().find(|it| it.id == id)?.at),
            Aim::Reticle => None,
        }
    }

    pub fn touched_buttons(&self) -> impl Iterator<Item = Part> {
        self.controls.fingers.iter().filter_map(|finger| finger.button)
    }

    pub fn marker_under_mouse(&self) -> Option<Marker> {
        self.marker_at(self.viewport.to_field(self.controls.mouse))
    }

    fn marker_at(&self, at: Vec2) -> Option<Marker> {
        let reachable = self.markers.iter().filter(|_| self.notices.dialogs.is_empty());
        reachable.copied().find(|marker| marker.contains(at))
    }
}
