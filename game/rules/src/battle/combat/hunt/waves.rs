//! Who comes, when, and how strong.

use super::{Hunt, Turn};
use crate::{
    Event, Fixed, HuntPlan, Kit, Monster, MonsterId, Rank, SpeciesId, TICKS_PER_SECOND, Vec2,
    battle::monster::Landing,
    content::{Horde, Stat},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Room for elites and bosses beyond the crowd's limit. Elites leave half of it to bosses.
pub(super) const MAX_CHAMPIONS: usize = 64;
/// Radians.
const PACK_WIDTH: f32 = 0.5;
const MOST_HP: f64 = 1e9;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Waves {
    /// Of an ordinary monster, with every factor.
    hp: f64,
    attack: Fixed,
    /// Monsters that are due, in sixtieths.
    credit: f64,
    elites: usize,
    bosses: usize,
    pub last_boss: Option<MonsterId>,
}

impl Hunt {
    pub(in crate::battle) fn wave_attack(&self) -> Fixed {
        self.waves.attack
    }

    /// Of one that comes now.
    pub(crate) fn hp_of(&self, rank: Rank) -> Fixed {
        let hp = self.waves.hp * self.plan.night.monsters.hp[rank].get();
        Fixed::new(hp.clamp(0.001, MOST_HP))
    }

    pub(in crate::battle) fn minion_hp(&self, kit: &Kit) -> Fixed {
        (self.hp_of(Rank::Normal) * kit.rules.monsters.minion_hp.fixed()).max(Fixed::new(0.001))
    }

    /// The next boss and the tick of its coming; `None` after the last.
    pub fn next_boss(&self) -> Option<(&SpeciesId, u32)> {
        let (ground, number) = (&self.plan.ground, self.waves.bosses);
        let (pass, visit) =
            (number / ground.bosses.len(), &ground.bosses[number % ground.bosses.len()]);
        let seconds = visit.seconds.get() + pass as u32 * ground.bosses.last()?.seconds.get();
        (pass == 0 || ground.endless).then_some((&visit.species, seconds * TICKS_PER_SECOND))
    }
}

impl Turn<'_> {
    pub(super) fn send_waves(&mut self) {
        let Some(hunt) = &mut self.combat.hunt else { return };
        let (plan, passed) = (hunt.plan.clone(), self.battle.tick - 1);
        let number = passed / plan.wave_ticks();
        let (wave, _) = plan.wave(number);
        hunt.waves.credit += wave.per_second.get();
        let due = (hunt.waves.credit / f64::from(TICKS_PER_SECOND)) as u32;
        hunt.waves.credit -= f64::from(due * TICKS_PER_SECOND);
        if passed.is_multiple_of(plan.wave_ticks()) {
            self.open_wave(&plan, number);
        }
        for _ in 0..due {
            let place = wave.kinds[self.battle.spawned % wave.kinds.len()].get();
            let angle = self.any_angle();
            self.send(kind(&plan, place), angle, 0.0);
        }
        self.send_boss(&plan);
    }

    fn open_wave(&mut self, plan: &HuntPlan, number: u32) {
        let Some(Hunt { waves, .. }) = self.combat.hunt.as_deref_mut() else { return };
        let ((wave, overtime), night) = (plan.wave(number), &plan.night);
        let listed = night.waves.last().filter(|_| overtime > 0).unwrap_or(wave);
        waves.hp = listed.hp.get()
            * plan.ground.hp.get()
            * libm::pow(night.overtime.hp.get(), overtime.into())
            * f64::from(self.kit.stat(Stat::MonsterHp));
        waves.attack = listed.attack.fixed() + night.overtime.attack.fixed() * overtime.into();
        let elite = &plan.ground.elites[waves.elites % plan.ground.elites.len()];
        waves.elites += usize::from(wave.elite);

        let angle = self.any_angle();
        for ring in night.opening.iter().filter(|_| number == 0) {
            for place in 0..ring.count.get() {
                let way = Vec2::from_angle(angle + TAU * place as f32 / ring.count.get() as f32);
                let kinds = &wave.kinds;
                let species = kind(plan, kinds[place as usize % kinds.len()].get());
                self.send_to(species, |_| way * ring.distance.as_f32());
            }
        }
        if wave.elite {
            self.send(elite, angle, 0.0);
        }
        let (count, width) = match wave.horde {
            Some(Horde::Ring(count)) => (count.get(), TAU),
            Some(Horde::Pack(count)) => (count.get(), PACK_WIDTH),
            None => return,
        };
        self.emit(Event::HordeCame);
        for place in 0..count {
            let depth = if width == TAU { 0.0 } else { 0.2 * self.battle.random.unit() };
            let angle = angle + width * place as f32 / count as f32;
            self.send(kind(plan, wave.kinds[0].get()), angle, depth * Hunt::SIGHT);
        }
    }

    fn send_boss(&mut self, plan: &HuntPlan) {
        let next = self.combat.hunt.as_ref().and_then(|hunt| hunt.next_boss());
        let Some((species, due)) = next else { return };
        let warning = due.saturating_sub(plan.night.monsters.warning_seconds.ticks()).max(1);
        if self.battle.tick != warning && self.battle.tick < due {
            return;
        }
        let species = self.kit.species_index(species).unwrap_or_default();
        if self.battle.tick == warning {
            self.emit(Event::BossNear { species });
        }
        if self.battle.tick >= due {
            let angle = self.any_angle();
            let id = self.send(&self.kit.bestiary[species].id, angle, 0.0);
            if let Some(hunt) = self.combat.hunt.as_mut().filter(|_| id.is_some()) {
                hunt.waves.bosses += 1;
                hunt.waves.last_boss = id.filter(|_| hunt.next_boss().is_none());
            }
        }
    }

    pub(super) fn any_angle(&mut self) -> f32 {
        TAU * self.battle.random.unit()
    }

    /// From `depth` beyond the edge of sight, if there is room.
    fn send(&mut self, species: &SpeciesId, angle: f32, depth: f32) -> Option<MonsterId> {
        let offset = |radius| Vec2::from_angle(angle) * (Hunt::SIGHT + 2.0 * radius + depth);
        self.send_to(species, offset).map(|index| self.monster(index).id)
    }

    /// `offset` gives its place from the warden, for its radius. Returns its index, if there is room.
    pub(super) fn send_to(
        &mut self,
        species: &SpeciesId,
        offset: impl FnOnce(f32) -> Vec2,
    ) -> Option<usize> {
        let (hunt, battle) = (self.combat.hunt.as_ref()?, &mut *self.battle);
        let species = self.kit.species_index(species).ok()?;
        let (rank, index) = (self.kit.bestiary[species].rank, battle.monsters().len());
        let reserved = match rank {
            Rank::Normal => MAX_CHAMPIONS,
            Rank::MiniBoss => MAX_CHAMPIONS / 2,
            Rank::Boss => 0,
        };
        if index + reserved >= Hunt::room_for_monsters(&hunt.plan) {
            return None;
        }
        let (id, tuning) =
            (MonsterId(battle.setup.id_count() + battle.spawned), &battle.setup.tuning);
        let at = self.combat.warden.at + offset(tuning.radius(rank));
        let landing = Landing { zone: 0, at, spot: at };
        let mut monster = Monster::new(id, rank, hunt.hp_of(rank), landing, tuning);
        monster.stand_at(at);
        battle.events.push(Event::Spawned { monster: id, rank, zone: 0, at: monster.centre() });
        battle.monsters.insert(index, monster);
        battle.spawned += 1;
        self.set_up_monster(index, species);
        Some(index)
    }
}

fn kind(plan: &HuntPlan, place: u32) -> &SpeciesId {
    &plan.ground.species[(place as usize - 1) % plan.ground.species.len()]
}
