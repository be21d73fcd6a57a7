//! The one place where window events become the game's own input.

use super::{App, Dialog, Screen, flow::Trigger};
use crate::{audio::Sound, level::Marker, screens};
use castle_rules::{RoundId, Vec2};
use fyrox::{
    core::algebra::Vector2,
    dpi::PhysicalPosition,
    event::{ElementState, Event, MouseButton, TouchPhase, WindowEvent},
    gui::UserInterface,
    keyboard::KeyCode,
};

/// Positions are physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Point(Vector2<f32>),
    /// A finger brings its own position; the mouse presses where it points.
    Press(Option<Vector2<f32>>),
    Release,
    Back,
    FocusLost,
    Close,
}

impl Input {
    pub fn of(event: &Event<()>) -> Option<Self> {
        let Event::WindowEvent { event, .. } = event else { return None };
        let pixel = |at: &PhysicalPosition<f64>| Vector2::new(at.x as f32, at.y as f32);
        Some(match event {
            WindowEvent::CursorMoved { position, .. } => Self::Point(pixel(position)),
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => match state {
                ElementState::Pressed => Self::Press(None),
                ElementState::Released => Self::Release,
            },
            WindowEvent::Touch(touch) => match touch.phase {
                TouchPhase::Started => Self::Press(Some(pixel(&touch.location))),
                TouchPhase::Moved => Self::Point(pixel(&touch.location)),
                TouchPhase::Ended | TouchPhase::Cancelled => Self::Release,
            },
            WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. }
                if key.physical_key == KeyCode::Escape && key.state.is_pressed() && !key.repeat =>
            {
                Self::Back
            }
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => Self::FocusLost,
            WindowEvent::CloseRequested => Self::Close,
            _ => return None,
        })
    }
}

impl App {
    pub fn take_input(&mut self, input: Input, ui: &UserInterface) {
        self.last_input = self.clock;
        match input {
            Input::Point(at) => self.pointer = at,
            Input::Press(at) => {
                self.pointer = at.unwrap_or(self.pointer);
                self.press(ui);
            }
            Input::Release => self.fight.iter_mut().for_each(|fight| fight.finger_down = false),
            Input::Back if self.travel.is_none() => self.back(),
            Input::Back => {}
            Input::FocusLost => self.pause(),
            Input::Close => {
                self.pause();
                self.settle();
            }
        }
    }

    fn press(&mut self, ui: &UserInterface) {
        if self.travel.is_some() || !self.notices.dialogs.is_empty() {
            return;
        }
        if self.screen == Screen::Paused && screens::clock_bounds(self, ui).contains(self.pointer) {
            self.fight.iter_mut().for_each(|fight| fight.tap_clock(self.clock));
        }
        // Plugins see events before the interface does, so ask whether it will take this one.
        if ui.hit_test(self.pointer).is_some() {
            return;
        }
        let at = self.pointer_on_field();
        if let Some(fight) = self.running_fight().filter(|fight| fight.run.is_played_by_hand()) {
            fight.taps.push(at);
            fight.finger_down = true;
        } else if let Some(marker) = self.marker_under_pointer() {
            let id = RoundId::new(self.map_stage, marker.round);
            match self.why_locked(id) {
                Some(reason) => self.deny(reason),
                None => {
                    self.audio.play(Sound::Click);
                    self.notices.dialogs.push(Dialog::RoundCard(id));
                }
            }
        }
    }

    fn back(&mut self) {
        if self.notices.dialogs.pop().is_none() {
            match self.screen {
                Screen::Playing => self.pause(),
                _ => self.fire(Trigger::Resume),
            }
        }
    }

    pub fn pointer_on_field(&self) -> Vec2 {
        self.viewport.to_field(self.pointer)
    }

    pub fn marker_under_pointer(&self) -> Option<Marker> {
        let reachable = self.markers.iter().filter(|_| self.notices.dialogs.is_empty());
        reachable.copied().find(|marker| marker.contains(self.pointer_on_field()))
    }
}
