//! How a monster moves its body.

use crate::{render::noise, services::assets::Pose};
use castle_rules::{Dash, Monster, Phase, Rank, content::TrickKind};

pub struct Gait {
    pub pose: Pose,
    /// Radians.
    pub lean: f32,
    /// Positive is wider and flatter.
    pub squash: f32,
    pub hop: f32,
}

impl Gait {
    /// `seconds` are those of its phase.
    pub fn of(monster: &Monster, seconds: f32) -> Self {
        let (own, state) = (noise(monster.id.0 as u32 + 1), &monster.condition.traits);
        let heavy = if monster.rank == Rank::Normal && !monster.is_clone() { 1.0 } else { 0.45 };
        let still = |pose, lean, squash| Self { pose, lean, squash, hop: 0.0 };
        let is_crouching =
            state.dash == Dash::WindingUp || monster.condition.trick == Some(TrickKind::Pounce);
        match monster.phase {
            Phase::Walking if state.is_buried || state.withdrawn > 0 => {
                still(Pose::Hiding, 0.04 * (seconds * 14.0).sin(), 0.0)
            }
            Phase::Walking if monster.condition.stun > 0 => {
                still(Pose::Hurt, 0.1 * (seconds * 5.0).sin(), 0.04)
            }
            Phase::Walking if is_crouching => still(Pose::Act, 0.06 * (seconds * 42.0).sin(), 0.12),
            Phase::Walking => {
                let is_hurrying =
                    state.dash == Dash::Running || state.is_enraged || state.hastened > 0;
                let stride =
                    seconds * (8.0 + 2.0 * own) * heavy * if is_hurrying { 1.9 } else { 1.0 };
                let landing = (-seconds * 9.0).exp() * (seconds * 24.0).cos();
                Self {
                    pose: if stride.sin() < 0.0 { Pose::Left } else { Pose::Right },
                    lean: 0.07 * heavy * stride.sin(),
                    squash: 0.32 * landing + 0.035 * (2.0 * stride).cos(),
                    hop: if state.flies {
                        6.0 * (0.5 * stride).sin()
                    } else {
                        5.0 * stride.sin().abs()
                    },
                }
            }
            Phase::Hurled | Phase::Thrown => still(Pose::Hurt, seconds * 15.7, 0.0),
            Phase::Falling => {
                let tumble = (seconds * 4.5 + own * 6.0).sin() * (1.0 - seconds / 2.4).max(0.0);
                still(Pose::Fall, 0.9 * heavy * tumble, -0.05 * seconds.min(2.0))
            }
        }
    }
}
