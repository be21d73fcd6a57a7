//! The inventory, and the gear that is worn.

use super::{Denial, Profile, Tally};
use crate::{
    Content, Gear, ItemId, Whole,
    content::{GearSlot, Item, ItemKind, Stat, Wearer},
    require,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Tells one of a profile's pieces from its twin. No number is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GearId(pub(super) Tally);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnedGear {
    pub id: GearId,
    pub gear: Gear,
}

/// What takes up one slot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Belonging {
    /// With how many.
    Stack(ItemId, Whole<1, 999>),
    Gear(OwnedGear),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Bag {
    /// Those past the last slot wait, and move up as room is made.
    pub contents: Vec<Belonging>,
    pub worn: Vec<OwnedGear>,
    /// How many pieces it has ever held.
    numbered: Tally,
}

impl Belonging {
    pub fn gear(&self) -> Option<&OwnedGear> {
        match self {
            Self::Gear(owned) => Some(owned),
            Self::Stack(..) => None,
        }
    }

    fn count_of(&self, wanted: &ItemId) -> u32 {
        match self {
            Self::Stack(id, count) if id == wanted => count.get(),
            _ => 0,
        }
    }
}

impl Bag {
    pub fn add(&mut self, item: &Item, mut count: u32) {
        while count > 0 {
            let has_room = |it: &&mut Belonging| (1..item.stack()).contains(&it.count_of(&item.id));
            let open = self.contents.iter_mut().find(has_room);
            let held = open.as_ref().map_or(0, |stack| stack.count_of(&item.id));
            let added = count.min(item.stack() - held);
            let stack = Belonging::Stack(item.id.clone(), Whole::clamped(held + added));
            match open {
                Some(open) => *open = stack,
                None => self.contents.push(stack),
            }
            count -= added;
        }
    }

    pub fn add_gear(&mut self, gear: Gear) {
        self.numbered.add(1);
        self.contents.push(Belonging::Gear(OwnedGear { id: GearId(self.numbered), gear }));
    }

    /// From the last stack first, and no more than there is.
    pub fn take(&mut self, id: &ItemId, mut count: u32) {
        for index in (0..self.contents.len()).rev() {
            let held = self.contents[index].count_of(id);
            let taken = held.min(count);
            count -= taken;
            match taken {
                0 => {}
                _ if taken == held => drop(self.contents.remove(index)),
                _ => {
                    self.contents[index] =
                        Belonging::Stack(id.clone(), Whole::clamped(held - taken))
                }
            }
        }
    }

    /// Only from the bag: what is worn must be taken off first.
    pub fn take_gear(&mut self, id: GearId) -> Result<OwnedGear, Denial> {
        require(self.worn.iter().all(|it| it.id != id), Denial::Worn)?;
        let is_it = |it: &mut Belonging| it.gear().is_some_and(|owned| owned.id == id);
        match self.contents.extract_if(.., is_it).next() {
            Some(Belonging::Gear(owned)) => Ok(owned),
            _ => Err(Denial::Unavailable),
        }
    }

    /// Wears those of these pieces that it still has, and nothing else. A piece that is taken off goes
    /// where its successor was, so that a swap takes no room.
    pub fn wear_only(&mut self, wanted: &[GearId]) {
        let slot_of = |it: &OwnedGear| (it.gear.wearer, it.gear.slot);
        let mut spare: Vec<_> = self.worn.extract_if(.., |it| !wanted.contains(&it.id)).collect();
        for belonging in std::mem::take(&mut self.contents) {
            match belonging {
                Belonging::Gear(new)
                    if wanted.contains(&new.id)
                        && self.worn.iter().all(|it| slot_of(it) != slot_of(&new)) =>
                {
                    let old = spare.extract_if(.., |it| slot_of(it) == slot_of(&new));
                    self.contents.extend(old.map(Belonging::Gear));
                    self.worn.push(new);
                }
                other => self.contents.push(other),
            }
        }
        self.contents.extend(spare.into_iter().map(Belonging::Gear));
    }

    pub fn gear_mut(&mut self, id: GearId) -> Option<&mut Gear> {
        let packed = self.contents.iter_mut().filter_map(|it| match it {
            Belonging::Gear(owned) => Some(owned),
            Belonging::Stack(..) => None,
        });
        self.worn.iter_mut().chain(packed).find(|it| it.id == id).map(|it| &mut it.gear)
    }
}

impl Profile {
    /// In order. Those past [`Items::bag_slots`](crate::content::Items::bag_slots) wait for room,
    /// and until then cannot be worn or used.
    pub fn bag(&self, content: &Content) -> impl Iterator<Item = &Belonging> {
        self.bag.contents.iter().filter(|it| match it {
            Belonging::Stack(id, _) => content.items().item(id).is_some(),
            Belonging::Gear(_) => true,
        })
    }

    fn within_reach(&self, content: &Content) -> impl Iterator<Item = &Belonging> {
        self.bag(content).take(content.items().bag_slots())
    }

    /// With those that wait.
    pub fn count_of(&self, id: &ItemId) -> u32 {
        self.bag.contents.iter().map(|it| it.count_of(id)).fold(0, u32::saturating_add)
    }

    /// What is worn, and then what is in the bag.
    pub fn all_gear(&self) -> impl Iterator<Item = &OwnedGear> {
        self.bag.worn.iter().chain(self.bag.contents.iter().filter_map(Belonging::gear))
    }

    pub fn worn(&self, wearer: Wearer, slot: GearSlot) -> Option<&OwnedGear> {
        self.bag.worn.iter().find(|it| (it.gear.wearer, it.gear.slot) == (wearer, slot))
    }

    pub(super) fn supplies(&self, content: &Content) -> BTreeMap<ItemId, Whole<1, { u32::MAX }>> {
        let count = |item: &Item| {
            let count = self.within_reach(content).map(|it| it.count_of(&item.id)).sum();
            (item.price().is_some() && count > 0).then(|| (item.id.clone(), Whole::clamped(count)))
        };
        content.items().items.iter().filter_map(count).collect()
    }

    /// The shop sells nothing that would have to wait.
    pub(super) fn buy_item(&mut self, content: &Content, id: &ItemId) -> Result<(), Denial> {
        let is_sold = |item: &&Item| item.price().is_some() && self.unlocks(content).consumables;
        let item = content.items().item(id).filter(is_sold).ok_or(Denial::Unavailable)?;
        let before = self.supplies(content);
        self.bag.add(item, 1);
        require(self.supplies(content) != before, Denial::BagFull)
    }

    pub(super) fn drop_stack(
        &mut self,
        content: &Content,
        id: &ItemId,
        count: u32,
    ) -> Result<(), Denial> {
        let item = content.items().item(id).ok_or(Denial::Unavailable)?;
        require(!matches!(item.kind, ItemKind::Key { .. }), Denial::KeyItem)?;
        require((1..=self.count_of(id)).contains(&count), Denial::Unavailable)?;
        self.bag.take(id, count);
        Ok(())
    }

    pub(super) fn toggle_gear(&mut self, content: &Content, id: GearId) -> Result<(), Denial> {
        if let Some(place) = self.bag.worn.iter().position(|it| it.id == id) {
            require(self.bag(content).count() < content.items().bag_slots(), Denial::BagFull)?;
            self.bag.contents.push(Belonging::Gear(self.bag.worn.remove(place)));
            return Ok(());
        }
        let is_it = |it: &Belonging| it.gear().is_some_and(|owned| owned.id == id);
        let place = self.bag.contents.iter().position(is_it).ok_or(Denial::Unavailable)?;
        require(self.within_reach(content).any(is_it), Denial::BagFull)?;
        let new = self.bag.take_gear(id)?;
        let Gear { wearer, slot, .. } = new.gear;
        require(self.has_gear_slot(content, wearer, slot), Denial::SlotLocked)?;
        // The old piece takes the new one's place, so a full bag never stops a swap.
        let old =
            self.bag.worn.extract_if(.., |it| (it.gear.wearer, it.gear.slot) == (wearer, slot));
        self.bag.contents.splice(place..place, old.map(Belonging::Gear));
        self.bag.worn.push(new);
        Ok(())
    }

    /// Whether it beats what is in its slot. Only the player breaks up a set, or gives up a weapon slot.
    pub fn is_improvement(&self, content: &Content, gear: &Gear) -> bool {
        let rules = content.gear();
        let adds_a_slot = |gear: &Gear| {
            Gear::modifiers(rules, [gear].into_iter()).iter().any(|it| it.stat == Stat::WeaponSlots)
        };
        let is_beaten = |old: &OwnedGear| {
            let is_in_set =
                |other: &OwnedGear| other.id != old.id && other.gear.set == old.gear.set;
            let holds_a_set = old.gear.set.is_some()
                && old.gear.set != gear.set
                && self.bag.worn.iter().any(is_in_set);
            let costs_a_slot = adds_a_slot(&old.gear) && !adds_a_slot(gear);
            gear.worth(rules) > old.gear.worth(rules) && !holds_a_set && !costs_a_slot
        };
        self.has_gear_slot(content, gear.wearer, gear.slot)
            && self.worn(gear.wearer, gear.slot).is_none_or(is_beaten)
    }

    pub(super) fn wear_best(&mut self, content: &Content) -> Result<(), Denial> {
        let packed: Vec<_> =
            self.within_reach(content).filter_map(Belonging::gear).cloned().collect();
        let mut has_changed = false;
        for OwnedGear { id, gear } in packed {
            has_changed |=
                self.is_improvement(content, &gear) && self.toggle_gear(content, id).is_ok();
        }
        let mut unworn = self.bag.contents.iter().filter_map(Belonging::gear);
        match unworn.any(|it| self.is_improvement(content, &it.gear)) {
            _ if has_changed => Ok(()),
            true => Err(Denial::BetterWaits),
            false => Err(Denial::NothingBetter),
        }
    }
}
