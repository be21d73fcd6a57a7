//! The thumb stick of a hunt. It appears wherever a finger, or the mouse, is dragged on the field.

use crate::{
    navigation::PointerEvent,
    render::{Quad, Viewport},
    services::{
        assets::{Art, Picture},
        input::{Controls, PointerId},
    },
};
use castle_rules::Vec2;
use fyrox::core::algebra::Vector2;

/// As shares of the window's shorter side: how far the knob travels, and how far it must to count.
const REACH: f32 = 0.1;
const SLACK: f32 = 0.025;
/// A mouse that is already on its way to the next monster as it clicks is not steering.
const MOUSE_WAIT_SECONDS: f32 = 0.25;

/// Positions are physical pixels.
#[derive(Clone, Copy, Debug)]
pub struct ThumbStick {
    pub pointer: PointerId,
    since: f32,
    base: Vector2<f32>,
    knob: Vector2<f32>,
    reach: f32,
    /// Until then it may be only a tap.
    pub has_moved: bool,
}

impl ThumbStick {
    pub fn new(&PointerEvent { pointer, pixel, window, .. }: &PointerEvent, now: f32) -> Self {
        let reach = REACH * window.min().max(1.0);
        Self { pointer, since: now, base: pixel, knob: pixel, reach, has_moved: false }
    }

    pub fn advance(&mut self, controls: &Controls, now: f32) {
        let Some(knob) = controls.pixel_of(self.pointer) else { return };
        let push = knob - self.base;
        // The base trails behind a finger that goes on, so that turning back is quick.
        (self.knob, self.base) = (knob, knob - push.cap_magnitude(self.reach));
        let has_waited = self.pointer != PointerId::Mouse || now - self.since > MOUSE_WAIT_SECONDS;
        self.has_moved |= has_waited && push.norm() > self.reach * SLACK / REACH;
    }

    pub fn paint(&self, art: &Art, viewport: Viewport, quads: &mut Vec<Quad>) {
        if self.has_moved {
            let side = 2.4 * viewport.units(self.reach);
            let base = Quad::new(&art[Picture::StickBase], viewport.to_field(self.base));
            let knob = Quad::new(&art[Picture::StickKnob], viewport.to_field(self.knob));
            quads.extend([base.sized(side, side), knob.sized(side / 2.0, side / 2.0)]);
        }
    }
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
