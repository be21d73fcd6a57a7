//! Choosing, buying and refunding between battles.

use super::{GearId, OwnedWeapon, Profile};
use crate::{
    BlessingId, CardId, Content, CurseId, ItemId, Level, PassiveId, RoleId, RoundId, SoulId,
    SpeciesId, WardenId, WeaponId, Whole,
    content::{Card, Fee, Goods, Weapon},
    require,
};
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    ChooseWarden(WardenId),
    ChooseSoul(SoulId),
    ChooseSummon(SpeciesId),
    /// Buys the card, or its next rank.
    BuyCard(CardId),
    /// Into the deck, or out of it.
    ToggleCard(CardId),
    BuyPassive(PassiveId),
    TogglePassive(PassiveId),
    /// Buys the weapon, or its next level.
    Forge(WeaponId),
    /// Buys the level at which the weapon takes a role. One that is past that level takes it free.
    Fork(WeaponId, RoleId),
    /// Gives back the weapon's gold, and its chest.
    Refund(WeaponId),
    Evolve(WeaponId),
    /// Onto the first free mount, or off its own.
    ToggleWeapon(WeaponId),
    /// Moves what is on one mount to another, and what is on that one back.
    SwapMounts(usize, usize),
    /// Only in a sandbox: gives the soul its next level, and after the last of its table the first.
    TrainSoul(SoulId),
    /// Takes one of [`Profile::card_offer`]: a new card, or a rank for one that is owned.
    ChooseCard(CardId),
    BuyItem(ItemId),
    /// Throws this many away.
    DropItems(ItemId, u32),
    /// Puts it on, in place of what is there, or takes it off.
    ToggleGear(GearId),
    /// Puts on each piece that [`Profile::is_improvement`].
    WearBest,
    DropGear(GearId),
    /// Turns it into materials.
    ScrapGear(GearId),
    /// Scraps all [`Profile::spare_gear`].
    ScrapSpares,
    /// Raises its item level.
    UpgradeGear(GearId),
    /// Raises its rarity, which adds an affix.
    RefineGear(GearId),
    ToggleCurse(CurseId),
    /// Buys its next rank.
    Bless(BlessingId),
    /// Gives back all honbaek that was spent at the shrine.
    Respec,
    /// By its place, below [`Profile::PRESETS`].
    SavePreset(usize),
    WearPreset(usize),
}

/// What an order takes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub gold: u32,
    pub honbaek: u32,
    pub materials: Goods,
}

impl Cost {
    /// In gold or in honbaek, as no order takes both.
    pub fn price(&self) -> u32 {
        self.gold.max(self.honbaek)
    }
}

/// Why an order changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Denial {
    /// It is locked, not owned, or already done.
    Unavailable,
    NoGold,
    NoRoom,
    /// The next level is a fork.
    NeedsRole,
    NeedsTopLevel,
    NeedsPassive,
    NeedsChest,
    NoMaterials,
    NoHonbaek,
    BagFull,
    KeyItem,
    /// It must be taken off first.
    Worn,
    /// The soul's level has not opened its slot.
    SlotLocked,
    NothingBetter,
    /// The only better gear waits for room in the bag.
    BetterWaits,
    NothingSpare,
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
    pub fn cost(&self, content: &Content, order: &Order) -> Cost {
        let arsenal = content.arsenal();
        let gold = |gold| Cost { gold, ..Cost::default() };
        let fee = |fee: &Fee| Cost { materials: fee.materials.clone(), ..gold(fee.gold.get()) };
        let cost = match order {
            _ if self.armoury.sandbox => None,
            Order::BuyCard(id) => self.card_price(content, id).map(gold),
            Order::BuyPassive(id) => arsenal.passive(id).map(|it| gold(it.price.get())),
            Order::Fork(id, _) if self.is_past_fork(content, id) => None,
            Order::Forge(id) | Order::Fork(id, _) => {
                arsenal.weapon_level(self.next_level(content, id)).map(|it| gold(it.price.get()))
            }
            Order::BuyItem(id) => content.items().item(id).and_then(|it| it.price()).map(gold),
            &Order::UpgradeGear(id) => self.upgrade_fee(content, id).map(fee),
            &Order::RefineGear(id) => self.refining_fee(content, id).map(fee),
            Order::Bless(id) => {
                self.blessing_price(content, id).map(|honbaek| Cost { honbaek, ..gold(0) })
            }
            _ => None,
        };
        cost.unwrap_or_default()
    }

    fn next_level(&self, content: &Content, id: &WeaponId) -> u32 {
        self.weapon(content, id).map_or(1, |owned| owned.level.get() + 1)
    }

    fn is_past_fork(&self, content: &Content, id: &WeaponId) -> bool {
        let fork = content.arsenal().weapon(id).and_then(Weapon::fork_level);
        fork.is_some_and(|fork| self.next_level(content, id) > fork)
    }

    /// Carries it out whole, or not at all. What is bought is taken along if there is room.
    pub fn order(&mut self, content: &Content, order: &Order) -> Result<(), Denial> {
        self.after(content, order).map(|changed| *self = changed)
    }

    /// Why the order would be refused.
    pub fn denial(&self, content: &Content, order: &Order) -> Option<Denial> {
        self.after(content, order).err()
    }

    /// The weapons that would stay behind, because the order takes off the gear that gave their slot.
    pub fn unmounted_by(&self, content: &Content, order: &Order) -> Vec<WeaponId> {
        let mounted = |it: &Self| it.loadout(content, RoundId::FIRST).weapons;
        let (Order::ToggleGear(_), Ok(after)) = (order, self.after(content, order)) else {
            return Vec::new();
        };
        mounted(self).into_iter().skip(mounted(&after).len()).map(|weapon| weapon.id).collect()
    }

    /// What the order would make of the profile, whatever it costs.
    pub fn foresee(&self, content: &Content, order: &Order) -> Option<Self> {
        let mut changed = self.clone();
        changed.carry_out(content, order, &Cost::default()).ok().map(|()| changed)
    }

    fn after(&self, content: &Content, order: &Order) -> Result<Self, Denial> {
        let cost = self.cost(content, order);
        let mut changed = self.clone();
        changed.carry_out(content, order, &cost)?;
        changed.gold = Whole::clamped(changed.gold().checked_sub(cost.gold).ok_or(Denial::NoGold)?);
        for (id, count) in &cost.materials {
            require(changed.count_of(id) >= count.get(), Denial::NoMaterials)?;
            changed.bag.take(id, count.get());
        }
        changed.house.has_shopped |=
            matches!(order, Order::BuyCard(_) | Order::BuyPassive(_) | Order::BuyItem(_));
        Ok(changed)
    }

    fn carry_out(&mut self, content: &Content, order: &Order, cost: &Cost) -> Result<(), Denial> {
        let (arsenal, unlocks) = (content.arsenal(), self.unlocks(content));
        let available = |holds| require(holds, Denial::Unavailable);
        // Only where it is needed: it is most of the work of an order, and bots give thousands.
        let loadout = |it: &Self| it.loadout(content, RoundId::FIRST);
        let mounted =
            |it: &Self| Vec::from_iter(loadout(it).weapons.into_iter().map(|it| (it.id, it.mount)));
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
                available(self.armoury.can_summon(content, id))?;
                self.armoury.summon = Some(id.clone());
            }
            Order::BuyCard(id) => {
                let card = arsenal.card(id).ok_or(Denial::Unavailable)?;
                available(unlocks.cards && self.card_price(content, id).is_some())?;
                self.gain_card(content, card);
            }
            Order::ToggleCard(id) => {
                available(
                    unlocks.cards && arsenal.card(id).is_some_and(|it| self.has_card(content, it)),
                )?;
                let deck = loadout(self).deck;
                toggle(self.armoury.deck.insert(deck), id, arsenal.deck_size())?;
            }
            Order::BuyPassive(id) => {
                let is_new = arsenal.passive(id).is_some_and(|it| self.knows_passive(content, it))
                    && !self.armoury.has_passive(id);
                available(unlocks.passive_slots > 0 && is_new)?;
                self.armoury.passives.insert(id.clone());
                self.attempt(content, Order::TogglePassive(id.clone()));
            }
            Order::TogglePassive(id) => {
                available(arsenal.passive(id).is_some() && self.armoury.has_passive(id))?;
                self.armoury.worn = loadout(self).passives;
                toggle(&mut self.armoury.worn, id, unlocks.passive_slots)?;
            }
            Order::Forge(id) => {
                let level = self.next_level(content, id);
                let weapon = arsenal.weapon(id).filter(|it| self.knows_weapon(content, it));
                available(unlocks.weapon_slots > 0 && level <= Weapon::TOP_LEVEL)?;
                let weapon = weapon.ok_or(Denial::Unavailable)?;
                require(!self.is_at_fork(content, weapon), Denial::NeedsRole)?;
                let before = (level == 1).then(|| mounted(self));
                let owned = self.armoury.weapons.entry(id.clone()).or_default();
                owned.level = Whole::clamped(level);
                owned.paid.add(cost.gold);
                if let Some(mounted) = before.filter(|it| it.iter().all(|(other, _)| other != id)) {
                    self.armoury.mounted = Some(mounted);
                    self.attempt(content, Order::ToggleWeapon(id.clone()));
                }
            }
            Order::Fork(id, role) => {
                let weapon = arsenal.weapon(id).filter(|it| it.role(role).is_some());
                let weapon = weapon.filter(|it| self.is_at_fork(content, it));
                let fork = weapon.and_then(Weapon::fork_level).ok_or(Denial::Unavailable)?;
                available(unlocks.weapon_slots > 0)?;
                let owned = self.armoury.weapons.entry(id.clone()).or_default();
                (owned.level, owned.role) =
                    (owned.level.max(Whole::clamped(fork)), Some(role.clone()));
                owned.paid.add(cost.gold);
            }
            Order::Refund(id) => {
                let owned = self.armoury.weapons.remove(id).ok_or(Denial::Unavailable)?;
                // It is not sold, so one that was bought before its round gives it must stay.
                if arsenal.weapon(id).is_some_and(|it| !self.knows_weapon(content, it)) {
                    self.armoury.weapons.insert(id.clone(), OwnedWeapon::default());
                }
                self.gold.add(owned.paid.get());
                self.armoury.chests.add(owned.evolved.into());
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
                let mut mounted = mounted(self);
                let own = mounted.iter().find(|(other, _)| other == id).map(|(_, mount)| *mount);
                let free = (0..).find(|free| mounted.iter().all(|(_, mount)| mount != free));
                toggle(
                    &mut mounted,
                    &(id.clone(), own.or(free).unwrap_or(0)),
                    self.weapon_slots(content, &loadout(self)),
                )?;
                self.armoury.mounted = Some(mounted);
            }
            &Order::SwapMounts(one, other) => {
                let mut mounted = mounted(self);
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
            Order::ChooseCard(id) => self.choose_card(content, id)?,
            Order::BuyItem(id) => self.buy_item(content, id)?,
            Order::DropItems(id, count) => self.drop_stack(content, id, *count)?,
            &Order::ToggleGear(id) => self.toggle_gear(content, id)?,
            Order::WearBest => self.wear_best(content)?,
            &Order::DropGear(id) => drop(self.bag.take_gear(id)?),
            &Order::ScrapGear(id) => self.scrap_gear(content, id)?,
            Order::ScrapSpares => self.scrap_spares(content)?,
            &Order::UpgradeGear(id) => self.upgrade_gear(content, id)?,
            &Order::RefineGear(id) => self.refine_gear(content, id)?,
            Order::ToggleCurse(id) => self.toggle_curse(content, id)?,
            Order::Bless(id) => self.bless(content, id, cost.honbaek)?,
            Order::Respec => available(!std::mem::take(&mut self.house.blessings).is_empty())?,
            &Order::SavePreset(place) => self.save_preset(loadout(self), place)?,
            &Order::WearPreset(place) => self.wear_preset(place)?,
        }
        Ok(())
    }

    fn choose_card(&mut self, content: &Content, id: &CardId) -> Result<(), Denial> {
        let card = self.card_offer(content).into_iter().find(|card| card.id == *id);
        let card = card.ok_or(Denial::Unavailable)?;
        let offers = &self.armoury.offers;
        let place = offers.iter().position(|offer| !self.worthwhile(content, offer).is_empty());
        place.map(|place| self.armoury.offers.remove(place));
        self.gain_card(content, card);
        Ok(())
    }

    /// The card itself, or else its next rank.
    fn gain_card(&mut self, content: &Content, card: &Card) {
        match self.card_rank(content, card) {
            0 => {
                self.armoury.cards.insert(card.id.clone());
                self.attempt(content, Order::ToggleCard(card.id.clone()));
            }
            rank => _ = self.armoury.card_ranks.insert(card.id.clone(), Whole::clamped(rank + 1)),
        }
    }

    /// For an order whose denial is no matter, such as taking a purchase along without room.
    pub(crate) fn attempt(&mut self, content: &Content, order: Order) -> bool {
        self.order(content, &order).is_ok()
    }
}
