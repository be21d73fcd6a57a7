//! What the fallen leave on the ground, and picking it up.

use super::{FALLEN, Hunt, Turn};
use crate::{
    Event, Fixed, Outcome, Rank, Vec2,
    content::{Scope, Stat},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(super) const MAX_PICKUPS: usize = 48;
/// How near the warden's middle a thing is picked up.
const HAND: f32 = 55.0;
/// What a flying gem gains in speed each tick.
const GEM_HASTE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gem {
    pub at: Vec2,
    /// `at` a tick ago.
    pub previous: Vec2,
    /// In XP.
    pub worth: u32,
    /// Units a tick; 0 until it has been pulled.
    speed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub kind: PickupKind,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PickupKind {
    Food,
    /// Pulls in every gem.
    Lodestone,
    Chest,
}

impl Hunt {
    /// With too many about, it takes in one that is out of sight, or else joins the nearest.
    fn drop_gem(&mut self, at: Vec2, mut worth: u32) {
        if self.gems.len() >= self.plan.night.drops.most_gems.get() as usize {
            let warden = self.previous;
            let lost = self.gems.iter().position(|gem| gem.at.distance(warden) > Self::SIGHT);
            let Some(lost) = lost else {
                let by_distance =
                    |a: &&mut Gem, b: &&mut Gem| a.at.distance(at).total_cmp(&b.at.distance(at));
                let nearest = self.gems.iter_mut().min_by(by_distance);
                return nearest
                    .into_iter()
                    .for_each(|it| it.worth = it.worth.saturating_add(worth));
            };
            worth = worth.saturating_add(self.gems.swap_remove(lost).worth);
        }
        self.gems.push(Gem { at, previous: at, worth, speed: 0.0 });
    }

    /// With too many about, the oldest makes way, and a chest last of all.
    pub(super) fn drop_pickup(&mut self, kind: PickupKind, at: Vec2) {
        if self.pickups.len() == MAX_PICKUPS {
            let spare = self.pickups.iter().position(|it| it.kind != PickupKind::Chest);
            self.pickups.remove(spare.unwrap_or(0));
        }
        self.pickups.push(Pickup { kind, at });
    }
}

impl Turn<'_> {
    /// For a monster that has just died. Returns whether the kill is one that is rewarded.
    pub(in crate::battle) fn leave_drops(&mut self, index: usize) -> bool {
        let (Some(hunt), battle) = (&mut self.combat.hunt, &mut *self.battle) else { return true };
        let (victim, plan) = (&battle.monsters[index], hunt.plan.clone());
        let (drops, rank) = (&plan.night.drops, victim.rank);
        hunt.fallen[victim.id.0 % FALLEN] = victim.condition.species as u16;
        if hunt.waves.last_boss == Some(victim.id) {
            hunt.end(Outcome::Cleared);
        }
        // Out of any obstacle, so that it can be reached.
        let at = victim.centre() + hunt.land.way_out(victim.centre(), HAND / 2.0);
        hunt.drop_gem(at, drops.gem[rank].get().max(victim.condition.bounty));
        if rank != Rank::Normal {
            hunt.drop_pickup(PickupKind::Chest, at);
            return true;
        }
        let is_rewarded = battle.kills().is_multiple_of(plan.night.monsters.kills_per_reward.get());
        if is_rewarded && battle.random.chance(drops.food.as_f32()) {
            hunt.drop_pickup(PickupKind::Food, at);
        } else if is_rewarded && battle.random.chance(drops.lodestone.as_f32()) {
            hunt.drop_pickup(PickupKind::Lodestone, at);
        }
        is_rewarded
    }

    pub(super) fn gather(&mut self) {
        let [pull, rate] = [Stat::Pull, Stat::Xp].map(|it| self.combat.stat(Scope::Taps, it));
        let (Some(hunt), warden) = (&mut self.combat.hunt, &self.combat.warden) else { return };
        let (drops, mut worth) = (&hunt.plan.night.drops, 0u32);
        let pull = drops.pull.as_f32() * pull.as_f32();
        hunt.gems.retain_mut(|gem| {
            let way = warden.at - gem.at;
            if gem.speed > 0.0 || way.dot(way) <= pull * pull {
                gem.speed += GEM_HASTE;
                (gem.previous, gem.at) = (gem.at, gem.at.towards(warden.at, gem.speed));
                if gem.at.distance(warden.at) <= HAND / 2.0 {
                    worth = worth.saturating_add(gem.worth);
                    return false;
                }
            }
            true
        });
        if worth > 0 {
            hunt.build.xp += Fixed::from(worth) * rate;
            self.battle.events.push(Event::Gathered { worth });
        }

        // Food waits for a warden who needs it.
        let is_wanted = |kind| kind != PickupKind::Food || warden.hp < warden.max_hp;
        let is_taken = |it: &mut Pickup| it.at.distance(warden.at) <= HAND && is_wanted(it.kind);
        let Some(Pickup { kind, at }) = hunt.pickups.extract_if(.., is_taken).next() else {
            return;
        };
        let meal = warden.max_hp * drops.food_heals.fixed();
        self.battle.events.push(Event::PickedUp { kind, at });
        match kind {
            PickupKind::Food => self.heal(meal),
            PickupKind::Lodestone => hunt.gems.iter_mut().for_each(|gem| gem.speed += GEM_HASTE),
            PickupKind::Chest => hunt.build.has_chest = true,
        }
    }
}
