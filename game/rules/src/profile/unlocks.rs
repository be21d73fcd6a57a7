//! What a player's progress has opened.

use super::Profile;
use crate::{Content, Difficulty, RoundId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unlocks {
    pub cards: bool,
    pub weapon_slots: usize,
    pub passive_slots: usize,
    pub souls: bool,
    pub gauge: bool,
    pub capture: bool,
    pub hub: bool,
    /// With materials and the bag.
    pub gear: bool,
    pub relics: bool,
    pub consumables: bool,
    pub shrine: bool,
    pub curses: bool,
    /// Heroic and Nightmare.
    pub harder: bool,
    pub hunt: bool,
    pub grove: bool,
}

impl Unlocks {
    /// What clearing the rounds that `count` brings.
    pub fn from_rounds(content: &Content, counts: impl Fn(RoundId) -> bool) -> Self {
        let (arsenal, combat) = (content.arsenal(), content.combat());
        let slots = |rounds: &[RoundId]| rounds.iter().filter(|&&round| counts(round)).count();
        Self {
            cards: counts(arsenal.cards.after),
            weapon_slots: slots(&arsenal.weapons.slots_after),
            passive_slots: slots(&arsenal.passives.slots_after),
            souls: arsenal.souls().iter().any(|soul| counts(soul.after)),
            gauge: counts(combat.gauge.after),
            capture: counts(combat.capture.after),
            hub: counts(content.hub().after),
            gear: counts(content.gear().after),
            relics: counts(content.rewards().relics_after),
            consumables: counts(content.items().consumables_after),
            shrine: counts(content.hub().shrine_after),
            curses: counts(content.hub().curses_after),
            harder: counts(content.rewards().harder_after),
            hunt: counts(content.hunt().after) && !content.hunt().grounds.is_empty(),
            grove: counts(content.grove().after),
        }
    }
}

impl Profile {
    pub(super) fn has_reached(&self, content: &Content, after: RoundId) -> bool {
        let campaign = content.campaign();
        self.armoury.sandbox || self.has_cleared(campaign, campaign.milestone(after))
    }

    pub fn unlocks(&self, content: &Content) -> Unlocks {
        Unlocks::from_rounds(content, |round| self.has_reached(content, round))
    }

    /// Whether the round can be played on this difficulty.
    pub fn is_open(&self, content: &Content, id: RoundId, difficulty: Difficulty) -> bool {
        let campaign = content.campaign();
        match difficulty.follows() {
            None => self.is_unlocked(campaign, id),
            Some(easier) => {
                self.unlocks(content).harder && self.best(campaign, id, easier).is_some()
            }
        }
    }
}
