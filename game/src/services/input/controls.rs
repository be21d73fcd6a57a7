//! What the player is pressing and pointing at now.

use super::bindings::{Device, InputAction, InputButton};
use castle_rules::Vec2;
use fyrox::core::algebra::Vector2;

/// What a tap comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
    /// What keys and the gamepad aim with in a battle.
    Reticle,
}

/// Positions are physical pixels.
#[derive(Default)]
pub struct Controls {
    /// What the player last used. `None` is the mouse or a finger.
    pub device: Option<Device>,
    /// Whether the last press was a finger's, so that naming keys would be of no use.
    pub is_touching: bool,
    pub mouse: Vector2<f32>,
    /// Whether a dialog lies between the mouse and the scene.
    pub is_scene_covered: bool,
    /// The fingers that are down, and the mouse while its button is.
    pub pressed: Vec<(PointerId, Vector2<f32>)>,
    /// Each with what it meant when it went down.
    pub held: Vec<(InputButton, InputAction)>,
    /// Zero unless it is pushed well over.
    pub stick: Vec2,
    /// The stick that a hunt draws under a finger.
    pub thumb_stick: Vec2,
    /// Seconds that a direction has been held.
    pub steering_age: f32,
    pub is_in_background: bool,
}

impl Controls {
    /// Of the keys, the cross and the stick together. At most 1 long.
    pub fn steering(&self) -> Vec2 {
        let directions = self.held.iter().filter_map(|(_, action)| action.direction());
        let sum = directions.fold(self.stick, |sum, direction| sum + direction);
        sum * (1.0 / sum.length().max(1.0))
    }

    pub fn pixel_of(&self, pointer: PointerId) -> Option<Vector2<f32>> {
        match pointer {
            PointerId::Mouse => Some(self.mouse),
            _ => Some(self.pressed.iter().find(|(id, _)| *id == pointer)?.1),
        }
    }

    pub fn uses_mouse(&self) -> bool {
        self.device.is_none() && !self.is_touching
    }
}
