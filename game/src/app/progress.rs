//! How far the player has got, as the screens show it.

use super::App;
use crate::view::Standing;
use castle_rules::{Difficulty, Level, RoundId};

impl App {
    /// With what the running battle has earned so far.
    pub fn gold(&self) -> u32 {
        self.saves.profile().gold().saturating_add(self.unbanked().map_or(0, |earned| earned.gold))
    }

    /// With what the running battle has earned so far.
    pub fn level(&self) -> Level {
        let xp = self.banked_xp().saturating_add(self.unbanked().map_or(0, |e| e.xp));
        Level::of(xp, &self.assets.content)
    }

    pub fn is_unlocked(&self, id: RoundId) -> bool {
        self.launch.is_sandbox() || self.saves.profile().is_unlocked(self.campaign(), id)
    }

    /// On the chosen difficulty.
    pub fn is_open(&self, id: RoundId) -> bool {
        self.launch.is_sandbox()
            || self.saves.profile().is_open(&self.assets.content, id, self.difficulty)
    }

    /// The settings outlive a reset or an import of the profile.
    pub(super) fn drop_locked_difficulty(&mut self) {
        let asked = self.launch.round.filter(|&id| self.is_unlocked(id) && !self.is_open(id));
        if self.difficulty.follows().is_some() && (asked.is_some() || !self.unlocks().harder) {
            self.difficulty = Difficulty::Normal;
        }
    }

    /// Of a round on the open map.
    pub fn standing(&self, round: u32) -> Standing {
        let id = RoundId::new(self.map_stage, round);
        match self.saves.profile().best(self.campaign(), id, self.difficulty) {
            Some(best) => Standing::Cleared { stars: best.stars.get() },
            None if self.is_open(id) => Standing::Open,
            None => Standing::Locked,
        }
    }
}
