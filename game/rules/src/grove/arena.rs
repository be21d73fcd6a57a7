//! The cage, and the arena where its species are sparred with.

use super::{
    Building, Grove, GroveError, GroveEvent, PartyNumber, Patrol, Raider, RaiderId, Setting,
    fight::{Fighter, resolve},
    steps,
};
use crate::{SpeciesId, random::Random, require};

impl Grove {
    /// The last capture, for as long as it keeps the cage shut.
    pub fn caged(&self) -> Option<&SpeciesId> {
        self.caged.as_ref().map(|(species, _)| species)
    }

    /// What the arena summons.
    pub fn sparring(&self) -> Option<&SpeciesId> {
        self.sparring.as_ref()
    }

    /// What stands in the arena now.
    pub fn opponent(&self) -> Option<&SpeciesId> {
        self.bout.as_ref().map(|(species, _)| species)
    }

    /// How many the codex has, from here or from the campaign.
    pub fn captures(&self, on: Setting, species: &SpeciesId) -> u32 {
        let fresh = self.outbox.captures.get(species).copied().unwrap_or(0);
        on.profile.armoury().captures(species).saturating_add(fresh)
    }

    /// The first of the arena's parties that stands in it.
    pub fn trainees(&self, on: Setting) -> Option<PartyNumber> {
        let arena = self.awake(on, Building::Arena)?;
        PartyNumber::all().find(|&number| {
            let party = self.party(number);
            (party.patrol, party.walker.x) == (Patrol::Arena, arena)
                && self.members(number).next().is_some()
        })
    }

    pub(super) fn capture(&mut self, on: Setting, id: RaiderId) -> Result<(), GroveError> {
        self.awake(on, Building::Cage).ok_or(GroveError::Needs(Building::Cage))?;
        require(self.caged.is_none(), GroveError::CageShut)?;
        let place = self.raiders.iter().position(|it| it.id == id && it.is_attacking());
        let Raider { species, walker, .. } =
            self.raiders.remove(place.ok_or(GroveError::NoMonster)?);
        self.caged = Some((species.clone(), steps(on.rules.buildings.cage_seconds)));
        *self.outbox.captures.entry(species.clone()).or_default() += 1;
        self.tell(GroveEvent::Captured { species, x: walker.x });
        Ok(())
    }

    pub(super) fn spar(&mut self, on: Setting, with: Option<&SpeciesId>) -> Result<(), GroveError> {
        if let Some(species) = with {
            self.awake(on, Building::Arena).ok_or(GroveError::Needs(Building::Arena))?;
            on.rules.foe(species).ok_or(GroveError::Unavailable)?;
            require(self.captures(on, species) > 0, GroveError::NotCaptured)?;
        }
        self.sparring = with.cloned();
        Ok(())
    }

    pub(super) fn advance_arena(&mut self, on: Setting, random: &mut Random) {
        let is_over = |(_, left): &mut (SpeciesId, u32)| {
            *left = left.saturating_sub(1);
            *left == 0
        };
        self.caged.take_if(is_over);
        // A summoned monster waits for a party that has been called away.
        let Some(party) = self.trainees(on) else { return };
        let rules = &on.rules.buildings;
        if let Some((species, _)) = self.bout.take_if(is_over) {
            self.decide_bout(on, party, &species, random);
        } else if let (None, Some(species)) = (&self.bout, self.sparring.clone())
            && self.mana >= rules.summon_above.get() + rules.summon_price.get()
        {
            self.mana -= rules.summon_price.get();
            self.bout = Some((species.clone(), steps(rules.bout_seconds)));
            self.tell(GroveEvent::Summoned(species));
        }
    }

    /// Nobody is hurt. Only a win teaches, and leaves a corpse.
    fn decide_bout(
        &mut self,
        on: Setting,
        number: PartyNumber,
        with: &SpeciesId,
        random: &mut Random,
    ) {
        let Some(raider) = on.rules.foe(with).map(Raider::of) else { return };
        let mut party: Vec<_> =
            self.members(number).map(|it| Fighter::of_villager(it, on.rules)).collect();
        let mut pack = [Fighter::of_raider(&raider)];
        resolve(on, &mut party, &mut pack, random);
        let is_won = !pack[0].is_alive();
        self.tell(GroveEvent::Sparred { party: number, is_won });
        if is_won {
            self.leave_corpse(on.rules, &raider, self.party(number).walker.x);
            self.share_xp(on.rules, number);
        }
        self.wear_out(on.rules, number);
    }
}
