//! What has just happened, and the log of what is worth remembering.

use super::{Building, Grove, PartyNumber, Piece, Side, VillagerId};
use crate::{ItemId, SpeciesId, SuitId};
use serde::{Deserialize, Serialize};

const LOG_LENGTH: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum GroveEvent {
    Born(VillagerId),
    /// With the new level.
    Levelled(VillagerId, u32),
    Died {
        villager: VillagerId,
        x: i16,
    },
    /// `mana` is what the tree had room for.
    Fought {
        party: PartyNumber,
        x: i16,
        kills: u32,
        mana: u32,
    },
    /// On the barrier, with the mana that it drained.
    Blow(Side, u32),
    Widened,
    Shrank,
    Sown(u8),
    /// With the plot, and the mana that the tree had room for.
    Harvested(u8, u32),
    /// By the player, up or down.
    TierCalled(u32),
    /// Everyone has died. With the tier that follows.
    Routed(u32),
    Built(Building),
    /// With how many materials.
    Dismantled(SuitId, u32),
    Crafted(Piece),
    /// With what two have become.
    Merged(Piece),
    /// With the piece that is gone.
    Absorbed(Piece),
    Handed(VillagerId, Piece),
    Broke(VillagerId, Piece),
    Captured {
        species: SpeciesId,
        x: i16,
    },
    Summoned(SpeciesId),
    Sparred {
        party: PartyNumber,
        is_won: bool,
    },
    /// A load of this set's material has left, and will be this item.
    Carted(SuitId, ItemId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LogEntry {
    /// The Grove's [`Grove::age`] at the time.
    pub age: u32,
    #[serde(rename = "news")]
    pub event: GroveEvent,
}

impl Grove {
    /// The newest first. It leaves out what happens every few seconds.
    pub fn log(&self) -> impl Iterator<Item = &LogEntry> {
        self.log.iter()
    }

    pub(super) fn tell(&mut self, event: GroveEvent) {
        use GroveEvent::*;
        if let Born(_)
        | Levelled(..)
        | Died { .. }
        | Widened
        | Shrank
        | TierCalled(_)
        | Routed(_)
        | Built(_)
        | Captured { .. }
        | Carted(..) = event
        {
            self.log.push_front(LogEntry { age: self.age, event: event.clone() });
            self.log.truncate(LOG_LENGTH);
        }
        self.events.push(event);
    }
}
