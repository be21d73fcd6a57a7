//! Villager gear: handing it out, wearing it out and merging it.

use super::{Grove, GroveEvent, PartyNumber};
use crate::{
    Fixed, SuitId, Whole,
    content::{GroveRules, Virtue},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use strum::IntoEnumIterator;
use strum_macros::{Display, EnumIter};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display, EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Slot {
    Hat,
    Undershirt,
    Underpants,
    Shirt,
    Armour,
    Coat,
    Trousers,
    Greaves,
    Socks,
    Shoes,
    Weapon,
}

/// Its level alone says how good it is; a better set starts at a higher one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub set: SuitId,
    pub slot: Slot,
    pub level: Whole<1, 99>,
    /// How many more it lasts.
    pub fights: Whole<0, 100>,
}

impl Piece {
    pub fn bonus(&self, rules: &GroveRules) -> Option<(Virtue, Fixed)> {
        let rule = rules.gear.slots.iter().find(|rule| rule.slot == self.slot)?;
        let levels = rules.gear.stat_per_level.fixed() * (self.level.get() - 1).into();
        Some((rule.stat, rule.amount.fixed() + levels))
    }
}

impl Grove {
    /// The pieces in stock, the best first.
    pub fn spares(&self, slot: Slot) -> impl Iterator<Item = &Piece> {
        self.stock.iter().filter(move |piece| piece.slot == slot)
    }

    pub(super) fn top_level(&self) -> u32 {
        self.villagers.iter().map(|villager| villager.level.get()).max().unwrap_or(0)
    }

    pub(super) fn wear_out(&mut self, rules: &GroveRules, party: PartyNumber) {
        let mut broken = Vec::new();
        for villager in self.villagers.iter_mut().filter(|it| it.party == party) {
            let breaks = |piece: &mut Piece| {
                piece.fights = Whole::clamped(piece.fights.get().saturating_sub(1));
                piece.fights.get() == 0
            };
            let id = villager.id;
            broken.extend(villager.gear.extract_if(.., breaks).map(|it| GroveEvent::Broke(id, it)));
        }
        for event in broken {
            self.tell(event);
        }
        self.sort_stock(rules);
    }

    /// Each round raises what is worn or shortens the stock, so it ends.
    pub(super) fn sort_stock(&mut self, rules: &GroveRules) {
        loop {
            self.stock.sort_by_key(|piece| Reverse((piece.level, piece.fights)));
            if self
                .hand_out()
                .or_else(|| self.merge(rules))
                .or_else(|| self.absorb(rules))
                .is_none()
            {
                return;
            }
        }
    }

    /// The best piece that anyone wants goes to whoever has the worst in its slot.
    fn hand_out(&mut self) -> Option<()> {
        let (place, wearer) = self.stock.iter().enumerate().find_map(|(place, piece)| {
            let all = self.villagers.iter().enumerate();
            let wanting = all.filter(|(_, it)| it.wants(piece.slot, piece.level.get()));
            Some((place, wanting.min_by_key(|(_, it)| it.worn(piece.slot).map(|old| old.level))?.0))
        })?;
        let (piece, villager) = (self.stock.remove(place), &mut self.villagers[wearer]);
        self.stock.extend(villager.gear.extract_if(.., |old| old.slot == piece.slot));
        villager.gear.push(piece.clone());
        let id = villager.id;
        self.tell(GroveEvent::Handed(id, piece));
        Some(())
    }

    /// Never into a level that nobody may wear. The result is new, and looks like the better set.
    fn merge(&mut self, rules: &GroveRules) -> Option<()> {
        let top = self.top_level();
        let (first, second) = self.stock.iter().enumerate().find_map(|(second, piece)| {
            let is_twin = |it: &Piece| (it.slot, it.level) == (piece.slot, piece.level);
            let first = self.stock[..second].iter().position(is_twin)?;
            (piece.level.get() < top).then_some((first, second))
        })?;
        let (other, piece) = (self.stock.remove(second), &mut self.stock[first]);
        let rank = |id: &SuitId| rules.gear.sets.iter().find(|it| it.id == *id).map(|it| it.level);
        if rank(&other.set) > rank(&piece.set) {
            piece.set = other.set;
        }
        piece.level = Whole::clamped(piece.level.get() + 1);
        piece.fights = piece.fights.max(Whole::clamped(rules.gear.fights.get()));
        let event = GroveEvent::Merged(piece.clone());
        self.tell(event);
        Some(())
    }

    /// Where a slot has too many spares, its best takes half the durability of its worst.
    fn absorb(&mut self, rules: &GroveRules) -> Option<()> {
        let slot =
            Slot::iter().find(|&it| self.spares(it).count() > rules.gear.spares.get() as usize)?;
        let worst = self.stock.remove(self.stock.iter().rposition(|it| it.slot == slot)?);
        let best = self.stock.iter_mut().find(|it| it.slot == slot)?;
        let fights = best.fights.get() + worst.fights.get() / 2;
        best.fights = Whole::clamped(fights.min(rules.gear.most_fights.get()));
        self.tell(GroveEvent::Absorbed(worst));
        Some(())
    }
}
