use super::Loot;
use crate::{
    Event, Fixed, Kit, Source,
    content::{Feat, Scope},
};
use serde::{Deserialize, Serialize};
use strum::EnumCount;

/// What a battle has brought so far, besides its kills.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Spoils {
    pub chests: u32,
    /// Gold that effects dropped.
    pub coins: u32,
    /// Gold that thieves have taken.
    pub stolen: u32,
    /// How many blows each species in the kit's bestiary has struck at the castle.
    pub got_through: Vec<u32>,
    pub soul_xp: Fixed,
    /// How many were captured of each species in the kit's bestiary.
    pub captures: Vec<u32>,
    /// How many of each of the kit's supplies were used.
    pub(crate) used: Vec<u32>,
    pub(crate) loot: Vec<Loot>,
    pub(crate) feats: [u32; Feat::COUNT],
    by_scope: [Fixed; Scope::COUNT],
    by_field: Fixed,
    by_weapon: [Fixed; Kit::MAX_SLOTS],
}

impl Spoils {
    pub(super) fn new(kit: &Kit) -> Self {
        /// More than a usual round drops, so that no tick has to make room.
        const LOOT_ROOM: usize = 128;
        Self {
            captures: vec![0; kit.bestiary.len()],
            got_through: vec![0; kit.bestiary.len()],
            used: vec![0; kit.supplies.len()],
            loot: Vec::with_capacity(LOOT_ROOM),
            ..Self::default()
        }
    }

    pub(super) fn count_feats(&mut self, events: &[Event]) {
        for event in events {
            let feat = match event {
                Event::Killed { .. } => Feat::Kills,
                Event::Struck { crit: true, .. } => Feat::Crits,
                Event::Played { .. } => Feat::CardsPlayed,
                Event::SoulUsed => Feat::SoulSkills,
                Event::TrickSolved { .. } => Feat::Tricks,
                Event::Turned(balance) if balance.is_extreme() => Feat::Extremes,
                Event::Used { .. } => Feat::Consumables,
                Event::Dropped { rarity: Some(_), .. } => Feat::GearFound,
                _ => continue,
            };
            self.feats[feat as usize] = self.feats[feat as usize].saturating_add(1);
        }
    }

    /// The HP that it has taken from monsters, with its poison.
    pub fn damage_by(&self, source: Source) -> Fixed {
        match source {
            Source::Weapon(index) => self.by_weapon.get(index).copied().unwrap_or_default(),
            Source::Field => self.by_field,
            _ => self.by_scope[source.scope() as usize],
        }
    }

    pub(super) fn credit(&mut self, source: Source, damage: Fixed) {
        match source {
            Source::Weapon(index) => self.by_weapon[index] += damage,
            Source::Field => self.by_field += damage,
            _ => self.by_scope[source.scope() as usize] += damage,
        }
    }
}
