//! Where each party walks, and its rests.

use super::{Building, Grove, PartyNumber, Patrol, Setting, Side, steps};
use crate::{
    Fixed,
    content::{GroveRules, Virtue},
    random::Random,
};

/// How far inside the barrier a party stops.
const STANDOFF: i16 = 70;

/// From one party to the next that waits its turn behind it.
const QUEUE_GAP: i16 = 150;

impl Grove {
    /// What the party really does. One that was sent to an arena that is gone or asleep guards both sides.
    pub fn patrol_of(&self, on: Setting, number: PartyNumber) -> Patrol {
        match self.party(number).patrol {
            Patrol::Arena if self.awake(on, Building::Arena).is_none() => Patrol::Everywhere,
            ordered => ordered,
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
            if villager.hp_lost != Fixed::ZERO {
                let most = villager.stat(rules, Virtue::Hp);
                let healed = Fixed::new((f64::from(most) / f64::from(steps)).max(0.001));
                villager.hp_lost = (villager.hp_lost.min(most) - healed).max(Fixed::ZERO);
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
