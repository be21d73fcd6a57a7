//! A round's monsters: appearing, walking, and arriving at the gate.

use super::{Battle, Event, Monster, MonsterId, combat, monster::Landing};
use crate::{Fixed, Vec2, Zone, random::Random};

impl Battle {
    pub(super) fn move_monsters(&mut self) {
        for monster in self.monsters.iter_mut().filter(|monster| monster.is_foe()) {
            let Landing { zone, spot: at, .. } = monster.landing;
            monster.advance(&self.paths[zone], &self.setup.tuning);
            if monster.has_just_landed() {
                self.events.push(Event::Landed {
                    monster: monster.id,
                    rank: monster.rank,
                    zone,
                    at,
                });
            }
        }
    }

    /// Returns the newcomer's index.
    pub(super) fn spawn_due_monster(&mut self) -> Option<usize> {
        let id = MonsterId(self.take_due_spawn()?);
        let spawn = &self.setup.spawns[id.0];
        let zone = spawn.zone.get() as usize - 1;
        let landing = pick_landing(&self.layout.zones, zone, &mut self.random);
        let health = Fixed::from(spawn.hp.get());
        let mut monster = Monster::new(id, spawn.rank, health, landing, &self.setup.tuning);
        if let Some(share) =
            self.setup.kit.as_ref().and_then(|kit| combat::head_start(kit, &monster))
        {
            monster.start_ahead(share, &self.paths[zone], &self.setup.tuning);
        }
        let at = monster.centre();
        self.events.push(Event::Spawned { monster: id, rank: spawn.rank, zone, at });
        // A champion may drop before its escort, but stays last.
        let index = self.monsters().partition_point(|other| other.id < id);
        self.monsters.insert(index, monster);
        Some(index)
    }

    pub(super) fn arrival_blow(&self) -> u32 {
        if self.god_mode { 0 } else { self.setup.tuning.arrival_damage.get() }
    }

    pub(super) fn arrive(&mut self, index: usize, blow: u32) {
        let damage = self.strike_castle(blow);
        self.events.push(Event::Arrived { monster: self.monsters[index].id, damage });
        self.hurl(index);
    }

    /// It counts as an arrival. Returns the HP that the castle lost.
    pub(super) fn strike_castle(&mut self, blow: u32) -> u32 {
        let damage = blow.min(self.castle_hp);
        self.castle_hp -= damage;
        self.arrivals = self.arrivals.saturating_add(1);
        damage
    }

    /// It comes down on one of this round's zones, so unused and barred routes stay empty.
    pub(super) fn hurl(&mut self, index: usize) {
        let choices = if self.storm.is_some() { self.spawned } else { self.setup.spawns.len() };
        let place = self.random.index(choices);
        let zone = self.setup.spawns[self.drop_order(place)].zone.get() as usize - 1;
        self.monsters[index].hurl(pick_landing(&self.layout.zones, zone, &mut self.random));
    }
}

fn pick_landing(zones: &[Zone], zone: usize, random: &mut Random) -> Landing {
    let (spot, half) = (random.in_unit_disc(), zones[zone].half_size());
    let offset = Vec2::new(spot.x * half.x, spot.y * half.y);
    let at = Vec2::from(zones[zone].centre) + offset;
    Landing { zone, at, spot: at }
}
