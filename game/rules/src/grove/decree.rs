//! All that a player can tell the Grove to do.

use super::{Building, Grove, News, PartyNumber, Patrol, RaiderId, Setting, VillagerId};
use crate::{SpeciesId, SuitId};

#[derive(Clone, Debug, PartialEq)]
pub enum Decree {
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
    /// Pays for it. [`Decree::Place`] or [`Decree::Cancel`] follows.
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
pub enum Objection {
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
    pub fn decree(&mut self, on: Setting, decree: &Decree) -> Result<Vec<News>, Objection> {
        match *decree {
            Decree::Recruit => self.recruit(on)?,
            Decree::Widen => self.widen(on)?,
            Decree::Tend(plot) => self.tend(on, plot)?,
            Decree::CallTier(tier) => self.call_tier(tier)?,
            Decree::Select(party) => self.selected = party,
            Decree::Assign(_, Patrol::Arena) if self.awake(on, Building::Arena).is_none() => {
                return Err(Objection::Needs(Building::Arena));
            }
            Decree::Assign(party, patrol) => self.parties[party.index()].patrol = patrol,
            Decree::Transfer(villager, party) => self.transfer(on.rules, villager, party)?,
            Decree::Build(building) => self.begin_building(on, building)?,
            Decree::Place(x) => self.place(on, x)?,
            Decree::Cancel => self.cancel_building()?,
            Decree::TakeDown(building) => self.take_down(on, building)?,
            Decree::Capture(raider) => self.capture(on, raider)?,
            Decree::Spar(ref species) => self.spar(on, species.as_ref())?,
            Decree::Cart(ref set) => self.cart(on, set)?,
        }
        Ok(std::mem::take(&mut self.news))
    }

    /// Why it would be refused.
    pub fn objection(&self, on: Setting, decree: &Decree) -> Option<Objection> {
        self.clone().decree(on, decree).err()
    }
}
