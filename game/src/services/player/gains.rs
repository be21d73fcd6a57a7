//! What the player has been given, waiting to be announced between battles.

use crate::services::toasts::MessageQueue;
use castle_rules::Gain;

const ITEM_SECONDS: f32 = 3.0;
const ACHIEVEMENT_SECONDS: f32 = 5.0;

#[derive(Debug, Default)]
pub struct GainQueues {
    pub items: MessageQueue<Gain>,
    pub achievements: MessageQueue<Gain>,
}

impl GainQueues {
    pub fn push(&mut self, gain: Gain) {
        match gain {
            Gain::Achievement(_) => self.achievements.push(gain, ACHIEVEMENT_SECONDS),
            _ => self.items.push(gain, ITEM_SECONDS),
        }
    }

    /// Returns each gain whose turn has just come.
    pub fn advance(&mut self, dt: f32) -> impl Iterator<Item = Gain> + use<> {
        [self.items.advance(dt), self.achievements.advance(dt)].into_iter().flatten()
    }
}
