//! Time that passed while nobody watched, and what came of it.

use super::{Grove, GroveEvent, STEPS_PER_SECOND, Setting};
use crate::ItemId;
use std::collections::BTreeMap;

/// The steps that are still to be made up, and the sum of those that have been.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Absence {
    steps_owed: u32,
    steps: u32,
    pub kills: u32,
    pub levels: u32,
    pub deaths: u32,
    pub crafted: u32,
    pub land_lost: u32,
    pub tiers_lost: u32,
    pub carted: BTreeMap<ItemId, u32>,
}

impl Absence {
    /// That have been made up.
    pub fn seconds(&self) -> u32 {
        self.steps / STEPS_PER_SECOND
    }

    pub fn seconds_owed(&self) -> u32 {
        self.steps_owed / STEPS_PER_SECOND
    }

    pub fn is_over(&self) -> bool {
        self.steps_owed == 0
    }

    /// Adds time to make up, as far as the rules' limit.
    pub fn extend(&mut self, on: Setting, seconds: u64) {
        let most = on.rules.most_hours_away.get() * 3600 * STEPS_PER_SECOND;
        let more = u32::try_from(seconds).unwrap_or(u32::MAX).saturating_mul(STEPS_PER_SECOND);
        self.steps_owed = self.steps_owed.saturating_add(more).min(most);
    }
}

impl Grove {
    /// When it last stood as it does, in seconds since 1970. `None` in a save before version 7.
    pub fn left_at(&self) -> Option<u64> {
        self.left_at
    }

    pub fn set_left_at(&mut self, seconds: u64) {
        self.left_at = Some(seconds);
    }

    /// Lives through up to this many of the steps that are owed, exactly as if they were watched.
    pub fn make_up(&mut self, on: Setting, absence: &mut Absence, most: u32) {
        for _ in 0..most.min(absence.steps_owed) {
            (absence.steps_owed, absence.steps) =
                (absence.steps_owed - 1, absence.steps.saturating_add(1));
            let tier = self.tier();
            for event in self.step(on) {
                match event {
                    GroveEvent::Fought { kills, .. } => absence.kills += kills,
                    GroveEvent::Levelled(..) => absence.levels += 1,
                    GroveEvent::Died { .. } => absence.deaths += 1,
                    GroveEvent::Crafted(_) => absence.crafted += 1,
                    GroveEvent::Shrank => absence.land_lost += 1,
                    GroveEvent::Carted(_, item) => *absence.carted.entry(item).or_default() += 1,
                    _ => {}
                }
            }
            absence.tiers_lost += tier.saturating_sub(self.tier());
        }
    }
}
