use crate::services::saves::Shelf;
use castle_rules::{Best, Content, Difficulty, Id, PackId, RoundId};
use std::{collections::BTreeSet, sync::Arc};

/// The player's stay in a level pack, of which only the stars outlast it.
pub struct PackVisit {
    pub id: PackId,
    pub content: Arc<Content>,
    /// Lessons that were shown here.
    pub seen: BTreeSet<Id>,
    /// That of the loadout that is lent for the round.
    pub xp: Option<u32>,
    /// The campaign's, to go back to.
    pub difficulty_before: Difficulty,
}

impl PackVisit {
    pub fn best(&self, round: RoundId, shelf: &Shelf) -> Option<Best> {
        shelf.best(&self.id, &self.content.campaign().plan(round)?.stage.id, round.round)
    }
}
