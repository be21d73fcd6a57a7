//! A player's record in Night Hunt.

use super::{Gain, Profile, Tally};
use crate::{
    Content, Difficulty, HuntResult, Loadout, RoundId, Settlement, StageId, content::HuntingGround,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// Only one hunt can wait, but a backup or a synced copy may bring back an older one.
const TICKETS_KEPT: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Hunts {
    grounds: BTreeMap<StageId, HuntRecord>,
    /// The tickets of the latest hunts that have been paid for.
    paid: VecDeque<Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HuntRecord {
    pub is_won: bool,
    /// The longest hunt.
    pub best_seconds: Tally,
}

impl Profile {
    pub fn hunt_record(&self, ground: &HuntingGround) -> HuntRecord {
        self.hunts.grounds.get(&ground.id).copied().unwrap_or_default()
    }

    /// `number` starts at 1. An endless ground cannot be won, so it holds back none after it.
    pub fn is_ground_open(&self, content: &Content, number: u32) -> bool {
        let rules = content.hunt();
        let is_won = |it: &HuntingGround| self.armoury.sandbox || self.hunt_record(it).is_won;
        let before = (1..number).rev().filter_map(|it| rules.ground(it)).find(|it| !it.endless);
        self.unlocks(content).hunt
            && rules.ground(number).is_some_and(|it| is_won(it) || before.is_none_or(is_won))
    }

    /// What goes to the ground of this number.
    pub fn hunt_loadout(&self, content: &Content, ground: u32) -> Loadout {
        let record = content.hunt().ground(ground).map(|it| self.hunt_record(it));
        let boss_beaten = record.is_some_and(|it| it.is_won);
        Loadout { boss_beaten, ..self.loadout(content, RoundId::FIRST) }
    }

    /// [`Profile::typical`], just after the round that the ground suits.
    pub(crate) fn typical_hunter(content: &Content, ground: &HuntingGround) -> Self {
        Self::typical(
            content,
            RoundId::new(ground.suits.stage, ground.suits.round.saturating_add(1)),
            Difficulty::Normal,
        )
    }

    pub fn has_paid_hunt(&self, ticket: u32) -> bool {
        self.hunts.paid.contains(&Tally::clamped(ticket))
    }

    /// [`Profile::claim`], once for each ticket: a hunt that is resumed after it was settled pays no
    /// second time.
    pub fn claim_hunt(
        &mut self,
        content: &Content,
        settlement: &Settlement,
        ticket: u32,
    ) -> Vec<Gain> {
        if self.has_paid_hunt(ticket) {
            return Vec::new();
        }
        self.hunts.paid.push_front(Tally::clamped(ticket));
        self.hunts.paid.truncate(TICKETS_KEPT);
        self.claim(content, settlement)
    }

    pub(super) fn record_hunt(&mut self, settlement: &Settlement, result: HuntResult) {
        self.house.gifts.add(settlement.honbaek);
        let record = self.hunts.grounds.entry(settlement.stage.clone()).or_default();
        record.is_won |= result.is_won;
        if !settlement.god_mode {
            record.best_seconds = record.best_seconds.max(Tally::clamped(result.seconds));
        }
    }
}
