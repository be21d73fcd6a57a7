//! Who belongs to which party, and where each walks.

use super::{Building, Grove, News, Objection, Setting, Side, Villager, VillagerId, Walker, steps};
use crate::{
    Fixed, Whole,
    content::{GroveRules, Virtue},
    random::Random,
    require,
};
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumIter};

/// How far inside the barrier a party stops.
const STANDOFF: i16 = 70;
/// From one party to the next that waits its turn behind it.
const QUEUE_GAP: i16 = 150;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyNumber(Whole<1, { PartyNumber::COUNT as u32 }>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumIter)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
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
#[non_exhaustive]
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
    fn home(self) -> i16 {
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

    pub(super) fn recruit(&mut self, on: Setting) -> Result<(), Objection> {
        require(self.villagers.len() < self.room(on), Objection::NoRoom)?;
        require(!self.is_full(on.rules, self.selected), Objection::PartyFull)?;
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
        self.tell(News::Born(id));
        self.sort_stock(rules);
    }

    pub(super) fn transfer(
        &mut self,
        rules: &GroveRules,
        id: VillagerId,
        to: PartyNumber,
    ) -> Result<(), Objection> {
        let from =
            self.villager(id).filter(|it| it.party != to).ok_or(Objection::Unavailable)?.party;
        require(!self.is_full(rules, to), Objection::PartyFull)?;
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

    /// Parties take turns at the front, or the first would have all the XP.
    pub(super) fn advance_parties(&mut self, on: Setting, random: &mut Random) {
        let (mut turns, mut queues) = (Vec::from_iter(PartyNumber::all()), [0; 2]);
        turns.sort_by_key(|&number| self.party(number).fought_at);
        for number in turns {
            let party = &mut self.parties[number.index()];
            party.walker.stride = 0;
            if party.brawling > 0 {
                party.brawling -= 1;
            } else if self.members(number).next().is_some() {
                self.heal(on.rules, number);
                if self.march(on, number, &mut queues) {
                    self.engage(on, number, random);
                }
            }
        }
    }

    fn heal(&mut self, rules: &GroveRules, number: PartyNumber) {
        let (party, own) = (&mut self.parties[number.index()], &rules.villagers);
        let is_home = party.walker.x == number.home();
        let steps = steps(if is_home { own.rest_seconds } else { own.heal_seconds });
        let mut lowest = 1.0_f32;
        for villager in self.villagers.iter_mut().filter(|it| it.party == number) {
            if villager.wounds != Fixed::ZERO {
                let most = villager.stat(rules, Virtue::Hp);
                let healed = Fixed::new((f64::from(most) / f64::from(steps)).max(0.001));
                villager.wounds = (villager.wounds.min(most) - healed).max(Fixed::ZERO);
                lowest = lowest.min(villager.health(rules));
            }
        }
        party.is_resting = lowest < if party.is_resting { 1.0 } else { own.rest_below.as_f32() };
    }

    /// `queues` counts the parties that are bound for each side. Returns whether it is on guard.
    fn march(&mut self, on: Setting, number: PartyNumber, queues: &mut [i16; 2]) -> bool {
        let (rules, party) = (&on.rules.villagers, *self.party(number));
        let (west, east) = self.edges(on);
        let (west, east) = (west + STANDOFF, east - STANDOFF);
        let beat = match party.patrol {
            Patrol::West => (west, west / 2),
            Patrol::East => (east / 2, east),
            _ => (west, east),
        };
        let guards = |side: Side| side.pick(beat) == side.pick((west, east));
        let threats = self.raiders.iter().filter(|it| !it.is_leaving);
        let threats = threats.map(|it| it.walker.x).filter(|&x| guards(Side::of(x)));
        let threat = threats.min_by_key(|x| x.abs_diff(party.walker.x));

        let is_home = party.is_resting || party.patrol == Patrol::Home;
        let arena = self.awake(on, Building::Arena).filter(|_| party.patrol == Patrol::Arena);
        let duty = is_home.then_some(number.home()).or(arena);
        let walker = &mut self.parties[number.index()].walker;
        let line_up = |side: Side| {
            let ahead = queues[side as usize];
            queues[side as usize] += 1;
            (side.pick(beat) - side.sign() * QUEUE_GAP * ahead).clamp(west, east)
        };
        match duty.or_else(|| threat.map(Side::of).map(line_up)) {
            Some(goal) => _ = walker.walk_to(goal, rules.hurry_speed.get()),
            None => {
                if walker.walk_to(walker.facing.pick(beat), rules.patrol_speed.get()) {
                    walker.facing = walker.facing.other();
                } else if walker.x < beat.0 || walker.x > beat.1 {
                    walker.facing = Side::of(beat.0.saturating_sub(walker.x));
                }
            }
        }
        duty.is_none()
    }
}
