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
        let spawn = self.setup.spawns.get(self.spawned).filter(|spawn| spawn.tick <= self.tick)?;
        let zone = spawn.zone.get() as usize - 1;
        let landing = pick_landing(&self.layout.zones, zone, &mut self.random);
        let (id, health) = (MonsterId(self.spawned), Fixed::from(spawn.hp.get()));
        let mut monster = Monster::new(id, spawn.rank, health, landing, &self.setup.tuning);
        if let Some(share) =
            self.setup.kit.as_ref().and_then(|kit| combat::head_start(kit, &monster))
        {
            monster.start_ahead(share, &self.paths[zone], &self.setup.tuning);
        }
        let at = monster.centre();
        self.events.push(Event::Spawned { monster: id, rank: spawn.rank, zone, at });
        let index = self.monsters().len();
        self.monsters.insert(index, monster);
        self.spawned += 1;
        Some(index)
    }

    pub(super) fn arrival_blow(&self) -> u32 {
        if self.god_mode { 0 } else { self.setup.tuning.arrival_damage.get() }
    }

    pub(super) fn arrive(&mut self, index: usize, blow: u32) {
        let damage = blow.min(self.castle_hp);
        self.castle_hp -= damage;
        self.arrivals = self.arrivals.saturating_add(1);
        self.events.push(Event::Arrived { monster: self.monsters[index].id, damage });
        // It comes down on one of this round's zones, so unused routes stay empty.
        let like = &self.setup.spawns[self.random.index(self.setup.spawns.len())];
        let zone = like.zone.get() as usize - 1;
        self.monsters[index].hurl(pick_landing(&self.layout.zones, zone, &mut self.random));
    }
}

fn pick_landing(zones: &[Zone], zone: usize, random: &mut Random) -> Landing {
    let (spot, half) = (random.in_unit_disc(), zones[zone].half_size());
    let offset = Vec2::new(spot.x * half.x, spot.y * half.y);
    let at = Vec2::from(zones[zone].centre) + offset;
    Landing { zone, at, spot: at }
}
