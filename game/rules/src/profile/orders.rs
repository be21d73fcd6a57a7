//! Choosing, buying and refunding before a round.

use super::{OwnedWeapon, Profile};
use crate::{
    CardId, Content, Level, PassiveId, RoundId, SoulId, SpeciesId, WardenId, WeaponId, Whole,
    content::Weapon,
};
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    ChooseWarden(WardenId),
    ChooseSoul(SoulId),
    ChooseSummon(SpeciesId),
    BuyCard(CardId),
    /// Into the deck, or out of it.
    ToggleCard(CardId),
    BuyPassive(PassiveId),
    TogglePassive(PassiveId),
    /// Buys the weapon, or its next level.
    Forge(WeaponId),
    /// Gives back the weapon's gold, and its chest.
    Refund(WeaponId),
    Evolve(WeaponId),
    /// Onto the first free mount, or off its own.
    ToggleWeapon(WeaponId),
    /// Moves what is on one mount to another, and what is on that one back.
    SwapMounts(usize, usize),
    /// Only in a sandbox: gives the soul its next level, and after the last of its table the first.
    TrainSoul(SoulId),
}

/// Why an order changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Denial {
    /// It is locked, not owned, or already done.
    Unavailable,
    NoGold,
    NoRoom,
    NeedsTopLevel,
    NeedsPassive,
    NeedsChest,
}

fn require(holds: bool, otherwise: Denial) -> Result<(), Denial> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn toggle<T: PartialEq + Clone>(list: &mut Vec<T>, item: &T, room: usize) -> Result<(), Denial> {
    match list.iter().position(|other| other == item) {
        Some(place) => drop(list.remove(place)),
        None if list.len() >= room => return Err(Denial::NoRoom),
        None => list.push(item.clone()),
    }
    Ok(())
}

impl Profile {
    /// The gold that it takes; 0 for an order that buys nothing.
    pub fn price(&self, content: &Content, order: &Order) -> u32 {
        let arsenal = content.arsenal();
        let price = match order {
            _ if self.armoury.sandbox => None,
            Order::BuyCard(id) => arsenal.card(id).map(|card| card.price),
            Order::BuyPassive(id) => arsenal.passive(id).map(|passive| passive.price),
            Order::Forge(id) => {
                arsenal.weapon_level(self.next_level(content, id)).map(|it| it.price)
            }
            _ => None,
        };
        price.map_or(0, Whole::get)
    }

    fn next_level(&self, content: &Content, id: &WeaponId) -> u32 {
        self.weapon(content, id).map_or(1, |owned| owned.level.get() + 1)
    }

    /// Carries it out whole, or not at all. What is bought is taken along if there is room.
    pub fn order(&mut self, content: &Content, order: &Order) -> Result<(), Denial> {
        let price = self.price(content, order);
        let mut changed = self.clone();
        changed.carry_out(content, order, price)?;
        changed.gold = Whole::clamped(changed.gold().checked_sub(price).ok_or(Denial::NoGold)?);
        *self = changed;
        Ok(())
    }

    fn carry_out(&mut self, content: &Content, order: &Order, price: u32) -> Result<(), Denial> {
        let (arsenal, unlocks) = (content.arsenal(), self.unlocks(content));
        let loadout = self.loadout(content, RoundId::FIRST);
        let available = |holds| require(holds, Denial::Unavailable);
        let mut mounted: Vec<_> =
            loadout.weapons.iter().map(|it| (it.id.clone(), it.mount)).collect();
        match order {
            Order::ChooseWarden(id) => {
                available(arsenal.warden(id).is_some_and(|it| self.has_warden(content, it)))?;
                self.armoury.warden = Some(id.clone());
            }
            Order::ChooseSoul(id) => {
                available(arsenal.soul(id).is_some_and(|it| self.has_soul(content, it)))?;
                self.armoury.soul = Some(id.clone());
            }
            Order::ChooseSummon(id) => {
                available(content.rank_of(id).is_some() && self.armoury.captures(id) > 0)?;
                self.armoury.summon = Some(id.clone());
            }
            Order::BuyCard(id) => {
                available(
                    unlocks.cards && arsenal.card(id).is_some_and(|it| !self.armoury.has_card(it)),
                )?;
                self.armoury.cards.insert(id.clone());
                self.take_along(content, Order::ToggleCard(id.clone()));
            }
            Order::ToggleCard(id) => {
                available(
                    unlocks.cards && arsenal.card(id).is_some_and(|it| self.armoury.has_card(it)),
                )?;
                toggle(self.armoury.deck.insert(loadout.deck), id, arsenal.deck_size())?;
            }
            Order::BuyPassive(id) => {
                let is_new = arsenal.passive(id).is_some() && !self.armoury.has_passive(id);
                available(unlocks.passive_slots > 0 && is_new)?;
                self.armoury.passives.insert(id.clone());
                self.take_along(content, Order::TogglePassive(id.clone()));
            }
            Order::TogglePassive(id) => {
                available(arsenal.passive(id).is_some() && self.armoury.has_passive(id))?;
                self.armoury.worn = loadout.passives;
                toggle(&mut self.armoury.worn, id, unlocks.passive_slots)?;
            }
            Order::Forge(id) => {
                let level = self.next_level(content, id);
                available(
                    unlocks.weapon_slots > 0
                        && arsenal.weapon(id).is_some()
                        && level <= Weapon::TOP_LEVEL,
                )?;
                let owned = self.armoury.weapons.entry(id.clone()).or_default();
                owned.level = Whole::clamped(level);
                owned.paid = Whole::clamped(owned.paid.get().saturating_add(price));
                if level == 1 && mounted.iter().all(|(other, _)| other != id) {
                    self.armoury.mounted = Some(mounted);
                    self.take_along(content, Order::ToggleWeapon(id.clone()));
                }
            }
            Order::Refund(id) => {
                let owned = self.armoury.weapons.remove(id).ok_or(Denial::Unavailable)?;
                self.gold = Whole::clamped(self.gold().saturating_add(owned.paid.get()));
                self.armoury.chests =
                    Whole::clamped(self.armoury.chests().saturating_add(owned.evolved.into()));
            }
            Order::Evolve(id) => {
                let weapon = arsenal.weapon(id).ok_or(Denial::Unavailable)?;
                let owned =
                    self.weapon(content, id).filter(|it| !it.evolved).ok_or(Denial::Unavailable)?;
                require(owned.level.get() == Weapon::TOP_LEVEL, Denial::NeedsTopLevel)?;
                require(self.armoury.has_passive(&weapon.passive), Denial::NeedsPassive)?;
                require(self.armoury.chests() > 0 || self.armoury.sandbox, Denial::NeedsChest)?;
                self.armoury.chests = Whole::clamped(self.armoury.chests().saturating_sub(1));
                self.armoury.weapons.insert(id.clone(), OwnedWeapon { evolved: true, ..owned });
            }
            Order::ToggleWeapon(id) => {
                available(arsenal.weapon(id).and(self.weapon(content, id)).is_some())?;
                let own = mounted.iter().find(|(other, _)| other == id).map(|(_, mount)| *mount);
                let free = (0..).find(|free| mounted.iter().all(|(_, mount)| mount != free));
                toggle(
                    &mut mounted,
                    &(id.clone(), own.or(free).unwrap_or(0)),
                    unlocks.weapon_slots,
                )?;
                self.armoury.mounted = Some(mounted);
            }
            &Order::SwapMounts(one, other) => {
                for (_, mount) in &mut mounted {
                    if *mount == one || *mount == other {
                        *mount = if *mount == one { other } else { one };
                    }
                }
                self.armoury.mounted = Some(mounted);
            }
            Order::TrainSoul(id) => {
                available(self.armoury.sandbox && arsenal.soul(id).is_some())?;
                let xp = self.armoury.soul_xp.entry(id.clone()).or_default();
                let level = Level::of(xp.get(), content);
                let is_last = level.number >= arsenal.souls.ultimate_from.get();
                *xp = Whole::clamped(if is_last {
                    0
                } else {
                    xp.get().saturating_add(level.needed - level.xp)
                });
            }
        }
        Ok(())
    }

    fn take_along(&mut self, content: &Content, toggle: Order) {
        // Without room it waits in the armoury.
        self.order(content, &toggle).ok();
    }
}
