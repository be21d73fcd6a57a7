//! The thumb stick of a hunt. It appears wherever a finger, or the mouse, is dragged on the field.

use super::{Aim, App};
use castle_rules::Vec2;
use fyrox::core::algebra::Vector2;

/// As shares of the window's shorter side: how far the knob travels, and how far it must to count.
const REACH: f32 = 0.1;
const SLACK: f32 = 0.025;
/// A mouse that is already on its way to the next monster as it clicks is not steering.
const MOUSE_WAIT_SECONDS: f32 = 0.25;

/// Positions are physical pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Thumb {
    pub(super) aim: Aim,
    since: f32,
    pub base: Vector2<f32>,
    pub knob: Vector2<f32>,
    pub reach: f32,
    /// Until then it may be only a tap.
    pub has_moved: bool,
}

impl Thumb {
    /// Zero while it is in the middle.
    pub fn steering(&self) -> Vec2 {
        let push = (self.knob - self.base) / self.reach;
        if self.has_moved && push.norm() > SLACK / REACH {
            Vec2::new(push.x, push.y)
        } else {
            Vec2::default()
        }
    }
}

impl App {
    /// While one finger steers, the others only tap.
    pub(super) fn plant_thumb(&mut self, aim: Aim, pixel: Vector2<f32>, window: Vector2<f32>) {
        let is_free = self.controls.thumb.is_none_or(|thumb| !thumb.has_moved);
        let sprays_taps = aim == Aim::Mouse && self.settings().hold_to_tap;
        if is_free && !sprays_taps && self.is_hunting_by_hand() {
            let (since, reach) = (self.clock, REACH * window.min().max(1.0));
            self.controls.thumb =
                Some(Thumb { aim, since, base: pixel, knob: pixel, reach, has_moved: false });
        }
    }

    pub(super) fn advance_thumb(&mut self) {
        let knob = self.controls.thumb.and_then(|thumb| self.pixel_of(thumb.aim));
        let (Some(thumb), Some(knob)) = (&mut self.controls.thumb, knob) else { return };
        let push = knob - thumb.base;
        // The base trails behind a finger that goes on, so that turning back is quick.
        (thumb.knob, thumb.base) = (knob, knob - push.cap_magnitude(thumb.reach));
        let has_waited = thumb.aim != Aim::Mouse || self.clock - thumb.since > MOUSE_WAIT_SECONDS;
        thumb.has_moved |= has_waited && push.norm() > thumb.reach * SLACK / REACH;
        if let Some(fight) = self.fight.as_mut().filter(|_| thumb.has_moved) {
            fight.held.retain(|&held| held != thumb.aim);
        }
    }
}
