//! What kills drop. It has a stream of chance of its own, and never changes the fight.

use super::Turn;
use crate::{
    Content, Event, Rank, Vec2,
    content::{ByRank, DropRate, Share, Stat},
    gear::roll_rarity,
    random::{Random, Stream},
};
use serde::{Deserialize, Serialize};

/// An endless hunt must not bury the bag.
const MOST_IN_A_HUNT: usize = 96;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LootOdds {
    gear: ByRank<DropRate>,
    materials: ByRank<DropRate>,
    rarities: [Share; 4],
}

/// With the seed that decides what it is, once the battle is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Loot {
    Gear(u64),
    Material(u64),
}

impl LootOdds {
    pub fn of(content: &Content) -> Self {
        Self {
            gear: content.gear().drops,
            materials: content.items().material_drops,
            rarities: content.gear().rarities.each_ref().map(|rarity| rarity.share),
        }
    }

    /// What one kill drops.
    pub fn roll(&self, rank: Rank, luck: f32, random: &mut Random, loot: &mut Vec<Loot>) {
        /// However much luck there is.
        const MOST: f32 = 16.0;
        for (rates, kind) in
            [(&self.gear, Loot::Gear as fn(u64) -> Loot), (&self.materials, Loot::Material)]
        {
            let count = ((rates[rank].as_f32() * luck).min(MOST) + random.unit()) as u32;
            loot.extend((0..count).map(|_| kind(random.seed())));
        }
    }
}

impl Turn<'_> {
    pub(super) fn drop_loot(&mut self, rank: Rank, at: Vec2) {
        let Some(odds) = &self.kit.loot else { return };
        let (loot, luck) = (&mut self.combat.spoils.loot, self.kit.stat(Stat::Luck).as_f32());
        let before = loot.len();
        if self.combat.hunt.is_some() && before >= MOST_IN_A_HUNT {
            return;
        }
        odds.roll(rank, luck, &mut self.combat.loot_random, loot);
        for &drop in &loot[before..] {
            let rarity = match drop {
                Loot::Gear(seed) => Some(roll_rarity(
                    odds.rarities.map(Share::as_f32),
                    &mut Random::new(seed, Stream::Loot),
                )),
                Loot::Material(_) => None,
            };
            self.battle.events.push(Event::Dropped { rarity, at });
        }
    }
}
