//! Who belongs to which party.

use super::{Grove, GroveError, GroveEvent, Setting, Villager, VillagerId, Walker};
use crate::{Whole, content::GroveRules, require};
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumIter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyNumber(Whole<1, { PartyNumber::COUNT as u32 }>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumIter)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Patrol {
    #[default]
    Everywhere,
    West,
    East,
    /// Under the tree, out of every fight.
    Home,
    /// While the arena is missing or asleep, it patrols everywhere.
    Arena,
}

/// It walks and fights as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Party {
    pub patrol: Patrol,
    pub walker: Walker,
    /// The steps until it moves on from a fight.
    pub brawling: u32,
    /// It is hurt, and stays under the tree until it is well.
    pub is_resting: bool,
    /// The Grove's age at its last fight.
    pub(super) fought_at: u32,
}

impl PartyNumber {
    pub const COUNT: usize = 9;

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT as u32).map(|number| Self(Whole::clamped(number)))
    }

    /// From 1.
    pub fn get(self) -> u32 {
        self.0.get()
    }

    /// From 0.
    pub fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// Each has a spot of its own under the tree.
    pub(super) fn home(self) -> i16 {
        [0, -50, 50, -25, 25, -75, 75, -12, 12][self.index()]
    }
}

impl Grove {
    pub fn villagers(&self) -> &[Villager] {
        &self.villagers
    }

    pub fn villager(&self, id: VillagerId) -> Option<&Villager> {
        self.villagers.iter().find(|villager| villager.id == id)
    }

    /// How many villagers the territory has room for. Shrinking drives none out.
    pub fn room(&self, on: Setting) -> usize {
        let rules = &on.rules.villagers;
        let room = rules.room.get() + rules.room_per_step.get() * u32::from(self.territory(on));
        room.min(rules.per_party.get() * PartyNumber::COUNT as u32) as usize
    }

    pub fn party(&self, number: PartyNumber) -> &Party {
        &self.parties[number.index()]
    }

    pub fn members(&self, party: PartyNumber) -> impl Iterator<Item = &Villager> + Clone {
        self.villagers.iter().filter(move |villager| villager.party == party)
    }

    /// The one that a new villager joins.
    pub fn selected(&self) -> PartyNumber {
        self.selected
    }

    pub(super) fn is_full(&self, rules: &GroveRules, party: PartyNumber) -> bool {
        self.members(party).count() >= rules.villagers.per_party.get() as usize
    }

    pub(super) fn recruit(&mut self, on: Setting) -> Result<(), GroveError> {
        require(self.villagers.len() < self.room(on), GroveError::NoRoom)?;
        require(!self.is_full(on.rules, self.selected), GroveError::PartyFull)?;
        self.pay(on.rules.tree.villager_price.get())?;
        self.give_birth(on.rules);
        Ok(())
    }

    pub(super) fn give_birth(&mut self, rules: &GroveRules) {
        self.villagers_numbered = self.villagers_numbered.wrapping_add(1);
        let (id, party) = (VillagerId(self.villagers_numbered), self.selected);
        self.muster(party, Walker::at(party.home()));
        // The last villager must not wait at home for good while the barrier falls.
        if self.villagers.is_empty() {
            self.parties[party.index()].patrol = Patrol::Everywhere;
        }
        self.villagers.push(Villager { id, party, ..Villager::default() });
        self.tell(GroveEvent::Born(id));
        self.sort_stock(rules);
    }

    pub(super) fn transfer(
        &mut self,
        rules: &GroveRules,
        id: VillagerId,
        to: PartyNumber,
    ) -> Result<(), GroveError> {
        let from =
            self.villager(id).filter(|it| it.party != to).ok_or(GroveError::Unavailable)?.party;
        require(!self.is_full(rules, to), GroveError::PartyFull)?;
        self.muster(to, self.party(from).walker);
        self.villagers.iter_mut().filter(|it| it.id == id).for_each(|it| it.party = to);
        Ok(())
    }

    /// An empty party starts where its first member is.
    fn muster(&mut self, number: PartyNumber, walker: Walker) {
        if self.members(number).next().is_none() {
            let patrol = self.party(number).patrol;
            self.parties[number.index()] = Party { patrol, walker, ..Party::default() };
        }
    }
}
