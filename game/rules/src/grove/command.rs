//! All that a player can tell the Grove to do.

use super::{Building, Grove, GroveEvent, PartyNumber, Patrol, RaiderId, Setting, VillagerId};
use crate::{SpeciesId, SuitId};

#[derive(Clone, Debug, PartialEq)]
pub enum GroveCommand {
    /// Into the selected party.
    Recruit,
    Widen,
    /// Sows a bare plot, or harvests a ripe one.
    Tend(u8),
    /// The next, or any lower one.
    CallTier(u32),
    Select(PartyNumber),
    Assign(PartyNumber, Patrol),
    Transfer(VillagerId, PartyNumber),
    /// Pays for it. [`GroveCommand::Place`] or [`GroveCommand::Cancel`] follows.
    Build(Building),
    Place(i16),
    Cancel,
    /// Refunds it.
    TakeDown(Building),
    Capture(RaiderId),
    /// The arena goes on summoning this species until it is told `None`.
    Spar(Option<SpeciesId>),
    /// Sends one load to the blacksmith, even from the reserve.
    Cart(SuitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroveError {
    /// With the price.
    NeedsMana(u32),
    /// It is missing or asleep.
    Needs(Building),
    /// With the size of one.
    NeedsLoad(u32),
    NoRoom,
    PartyFull,
    Widest,
    Outside,
    Overlaps,
    NoSite,
    Unripe,
    TreeFull,
    Nobody,
    CageShut,
    NoMonster,
    NotCaptured,
    BlacksmithHasEnough,
    /// It names something that is not there, or is so already.
    Unavailable,
}

impl Grove {
    /// One that is refused changes nothing.
    pub fn command(
        &mut self,
        on: Setting,
        command: &GroveCommand,
    ) -> Result<Vec<GroveEvent>, GroveError> {
        match *command {
            GroveCommand::Recruit => self.recruit(on)?,
            GroveCommand::Widen => self.widen(on)?,
            GroveCommand::Tend(plot) => self.tend(on, plot)?,
            GroveCommand::CallTier(tier) => self.call_tier(tier)?,
            GroveCommand::Select(party) => self.selected = party,
            GroveCommand::Assign(_, Patrol::Arena) if self.awake(on, Building::Arena).is_none() => {
                return Err(GroveError::Needs(Building::Arena));
            }
            GroveCommand::Assign(party, patrol) => self.parties[party.index()].patrol = patrol,
            GroveCommand::Transfer(villager, party) => self.transfer(on.rules, villager, party)?,
            GroveCommand::Build(building) => self.begin_building(on, building)?,
            GroveCommand::Place(x) => self.place(on, x)?,
            GroveCommand::Cancel => self.cancel_building()?,
            GroveCommand::TakeDown(building) => self.take_down(on, building)?,
            GroveCommand::Capture(raider) => self.capture(on, raider)?,
            GroveCommand::Spar(ref species) => self.spar(on, species.as_ref())?,
            GroveCommand::Cart(ref set) => self.cart(on, set)?,
        }
        Ok(std::mem::take(&mut self.events))
    }

    /// Why it would be refused.
    pub fn refusal(&self, on: Setting, command: &GroveCommand) -> Option<GroveError> {
        self.clone().command(on, command).err()
    }
}
