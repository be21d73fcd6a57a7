//! Tells a flick from a tap whose finger has slipped.

use super::crowd::Crowd;
use crate::services::input::PointerId;
use castle_rules::{Battle, Command, Monster, MonsterId, Vec2};

/// A pointer that has not come far enough by then is no swipe.
const LONGEST_SECONDS: f32 = 0.45;
/// As it is drawn, in field units.
const SHORTEST: f32 = 60.0;
/// A monster that is thrown at the gate by mistake does harm, so that takes a longer swipe.
const SHORTEST_DOWNWARDS: f32 = 110.0;
const STEPS_ALONG: u16 = 8;

/// A press that may become a flick.
pub struct Swipe {
    pub pointer: PointerId,
    from: Vec2,
    began: f32,
    /// The one under the press. It may have leapt away from the tap by the time of the flick.
    monster: Option<MonsterId>,
}

impl Swipe {
    pub fn new(pointer: PointerId, from: Vec2, now: f32, battle: &Battle, crowd: &Crowd) -> Self {
        let monster = crowd.under(battle, from, Monster::is_flickable).map(|it| it.id);
        Self { pointer, from, began: now, monster }
    }

    pub fn is_over(&self, now: f32) -> bool {
        now - self.began > LONGEST_SECONDS
    }

    /// Once the pointer has come far enough, from or across a monster.
    pub fn flick(&self, to: Vec2, battle: &Battle, crowd: &Crowd) -> Option<Command> {
        let (way, length) = (to - self.from, crowd.spread.distance(self.from, to));
        if length < if way.y > 0.5 * length { SHORTEST_DOWNWARDS } else { SHORTEST } {
            return None;
        }
        let monster = match self.monster {
            Some(id) => battle.targets().iter().find(|it| it.id == id && it.is_flickable()),
            None => (1..=STEPS_ALONG).find_map(|step| {
                let at = self.from.lerp(to, f32::from(step) / f32::from(STEPS_ALONG));
                crowd.under(battle, at, Monster::is_flickable)
            }),
        };
        Some(Command::Flick(battle.point(monster?.centre()), way.rounded()))
    }
}
