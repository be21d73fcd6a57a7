//! What the player has been given, waiting to be announced between battles.

use crate::services::toasts::MessageQueue;
use castle_rules::{Gain, content::Gift};
use std::collections::VecDeque;

const ITEM_SECONDS: f32 = 3.0;
const ACHIEVEMENT_SECONDS: f32 = 5.0;

#[derive(Debug, Default)]
pub struct GainQueues {
    /// Weapons and cards, each of which is shown at work.
    pub toys: VecDeque<Gift>,
    pub items: MessageQueue<Gain>,
    pub achievements: MessageQueue<Gain>,
}

impl GainQueues {
    pub fn push(&mut self, gain: Gain) {
        match gain {
            Gain::Achievement(_) => self.achievements.push(gain, ACHIEVEMENT_SECONDS),
            Gain::Gift(gift @ (Gift::Weapon(_) | Gift::Card(_))) => self.toys.push_back(gift),
            _ => self.items.push(gain, ITEM_SECONDS),
        }
    }

    /// Returns each gain whose turn has just come.
    pub fn advance(&mut self, dt: f32) -> impl Iterator<Item = Gain> + use<> {
        [self.items.advance(dt), self.achievements.advance(dt)].into_iter().flatten()
    }
}
