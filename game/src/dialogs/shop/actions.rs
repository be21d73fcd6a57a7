//! What can be done with an entry, behind the panel's three buttons.

use super::{
    catalog::{Catalog, ShopEntry},
    kind::ShopKind,
    text,
};
use crate::{
    services::assets::{ContentKey, ShopTab, shared_text},
    ui::ButtonStyle,
};
use castle_rules::{ItemId, Order, TICKS_PER_SECOND};

#[derive(Clone, Debug, PartialEq)]
pub enum ShopAction {
    Order(Order),
    /// A consumable, in battle.
    Use(ItemId),
    /// Begins a hunt on the ground of this number, or resumes the suspended one.
    Hunt(u32),
    /// The story's page of this id.
    Read(castle_rules::Id),
}

impl<'a> Catalog<'a> {
    /// `entry` is the selected one, and `place` that of the button.
    pub fn action(
        &self,
        tab: ShopTab,
        entry: Option<ShopEntry<'a>>,
        place: usize,
    ) -> Option<ShopAction> {
        let sells = self.sells();
        let is_hunt = self.kind == ShopKind::Hunt && place == 2;
        let mut orders = match (entry, tab) {
            (Some(ShopEntry::Ground(number, _)), _) if is_hunt => {
                return Some(ShopAction::Hunt(number));
            }
            _ if is_hunt => return Some(ShopAction::Hunt(self.ctx.player.next_ground())),
            (Some(ShopEntry::Stack(item, _)), _) if place == 1 && item.price().is_some() => {
                return Some(ShopAction::Use(item.id.clone()));
            }
            (Some(entry @ ShopEntry::Page(page)), _) => {
                return (place == 1 && self.owns(entry)).then(|| ShopAction::Read(page.id.clone()));
            }
            _ if self.kind == ShopKind::Help => return None,
            (Some(entry), tab) => self.orders_for(entry, tab, sells),
            (None, ShopTab::Bag | ShopTab::Worn) => [None, None, Some(Order::WearBest)],
            (None, ShopTab::Forge) => [None, Some(Order::ScrapSpares), None],
            (None, ShopTab::Blessings) => [None, None, Some(Order::Respec)],
            _ => return None,
        };
        orders[place].take().map(ShopAction::Order)
    }

    /// Each keeps its place, so that a second click never does something else.
    fn orders_for(&self, entry: ShopEntry<'a>, tab: ShopTab, sells: bool) -> [Option<Order>; 3] {
        let (content, outfit, owns) = (self.content, self.outfit, self.owns(entry));
        let only = |order| [None, Some(order), None];
        let choice = |order| (owns && !self.is_taken(entry)).then_some(order);
        match entry {
            ShopEntry::Warden(it) => [None, choice(Order::ChooseWarden(it.id.clone())), None],
            ShopEntry::Species(it) => [None, choice(Order::ChooseSummon(it.id.clone())), None],
            ShopEntry::Soul(it) => {
                let training =
                    outfit.armoury().is_sandbox().then(|| Order::TrainSoul(it.id.clone()));
                [None, choice(Order::ChooseSoul(it.id.clone())), training]
            }
            ShopEntry::Card(_) | ShopEntry::Weapon(_) if self.is_to_come(entry) => {
                Default::default()
            }
            ShopEntry::Card(it) if owns => {
                [None, Some(Order::ToggleCard(it.id.clone())), self.rank_of(it)]
            }
            ShopEntry::Card(it) if sells => only(Order::BuyCard(it.id.clone())),
            ShopEntry::Passive(it) if owns => only(Order::TogglePassive(it.id.clone())),
            ShopEntry::Passive(it) if sells => only(Order::BuyPassive(it.id.clone())),
            ShopEntry::Weapon(it) => {
                let id = || it.id().clone();
                let Some(owned) = outfit.weapon(content, it.id()) else {
                    return [None, sells.then(|| Order::Forge(id())), None];
                };

                let is_forged = owned.paid.get() > 0 || owned.level.get() > 1;
                let refund = (sells && is_forged).then(|| Order::Refund(id()));
                [Some(Order::ToggleWeapon(id())), self.growth_of(it), refund]
            }
            ShopEntry::Ware(it) => only(Order::BuyItem(it.id.clone())),
            ShopEntry::Stack(it, count) => {
                [Some(Order::DropItems(it.id.clone(), count)), None, None]
            }
            ShopEntry::Gear(it) if tab == ShopTab::Forge => [
                Some(Order::ScrapGear(it.id)),
                (it.gear.level.get() < content.gear().top_level())
                    .then_some(Order::UpgradeGear(it.id)),
                it.gear.rarity.next().map(|_| Order::RefineGear(it.id)),
            ],
            ShopEntry::Gear(it) => [
                (tab == ShopTab::Bag).then_some(Order::DropGear(it.id)),
                Some(Order::ToggleGear(it.id)),
                None,
            ],
            ShopEntry::Preset(place) => [
                Some(Order::SavePreset(place)),
                outfit.preset(content, place).map(|_| Order::WearPreset(place)),
                None,
            ],
            ShopEntry::Curse(it) => only(Order::ToggleCurse(it.id.clone())),
            ShopEntry::Blessing(it) => {
                let has_more = (outfit.blessing_rank(it) as usize) < it.prices.len();
                [None, has_more.then(|| Order::Bless(it.id.clone())), Some(Order::Respec)]
            }
            _ => Default::default(),
        }
    }

    pub fn supply_of(&self, id: &ItemId) -> Option<usize> {
        self.combat()?.kit.supplies.iter().position(|supply| supply.id == *id)
    }

    fn resumes(&self, ground: u32) -> bool {
        self.ctx.player.saves.hunt().is_some() && ground == self.ctx.player.next_ground()
    }

    pub fn refusal(&self, action: &ShopAction) -> Option<String> {
        let (strings, player) = (self.strings, &self.ctx.player);
        match *action {
            ShopAction::Read(_) => None,
            ShopAction::Hunt(ground) if self.resumes(ground) => None,
            ShopAction::Hunt(ground) if !player.is_ground_open(ground) => {
                Some(strings.get(text::WHY_GROUND_LOCKED))
            }
            ShopAction::Hunt(_) => {
                let ground =
                    strings.name(ContentKey::Ground(&player.saves.hunt()?.replay.setup().stage));
                Some(strings.fill(text::WHY_HUNT_WAITS, [ground.into()]))
            }
            ShopAction::Order(_) if self.battle.is_some() => {
                Some(strings.get(shared_text::WHY_IN_BATTLE))
            }
            ShopAction::Order(ref order) => {
                Some(strings.denial(self.outfit.denial(self.content, order)?))
            }
            ShopAction::Use(ref id) => match self.combat().zip(self.supply_of(id)) {
                None if player.saves.hunt().is_some() && self.battle.is_some() => {
                    Some(strings.get(text::WHY_ON_HUNT))
                }
                None => Some(strings.get(text::WHY_ONLY_IN_BATTLE)),
                Some((combat, _)) if combat.supply_wait > 0 => Some(strings.fill(
                    text::WHY_COOLING_DOWN,
                    [combat.supply_wait.div_ceil(TICKS_PER_SECOND).into()],
                )),
                Some((combat, supply)) => {
                    combat.can_use(supply).err().map(|it| strings.refusal(it))
                }
            },
        }
    }

    /// What its button says and looks like.
    pub fn caption(&self, action: &ShopAction, entry: Option<ShopEntry>) -> (String, ButtonStyle) {
        use {
            ButtonStyle::{Own, Plain},
            Order::*,
        };
        let order = match *action {
            ShopAction::Read(_) => return (self.strings.get(text::OFFER_READ), Own),
            ShopAction::Use(_) => return (self.strings.get(text::OFFER_USE), Own),
            ShopAction::Hunt(it) if self.resumes(it) => {
                return (self.strings.get(text::OFFER_RESUME), Own);
            }
            ShopAction::Hunt(_) => return (self.strings.get(text::OFFER_HUNT), Own),
            ShopAction::Order(ref order) => order,
        };
        let cost = self.outfit.cost(self.content, order);
        let is_taken = match entry {
            Some(ShopEntry::Gear(piece)) => self.is_worn(piece),
            _ => entry.is_some_and(|it| self.is_taken(it)),
        };
        // Whatever undoes something is plain.
        let (key, style) = match order {
            ToggleCurse(_) if is_taken => (text::OFFER_LIFT, Plain),
            ToggleCurse(_) => (text::OFFER_ACCEPT, Own),
            ToggleCard(_) | TogglePassive(_) | ToggleWeapon(_) | ToggleGear(_) => match is_taken {
                true => (text::OFFER_LEAVE, Plain),
                false => (text::OFFER_TAKE, Own),
            },
            Refund(_) => (text::OFFER_REFUND, Plain),
            Evolve(_) => (text::OFFER_EVOLVE, Own),
            Fork(..) if cost.gold == 0 => (text::OFFER_ROLE, Own),
            BuyCard(_) if entry.is_some_and(|it| self.owns(it)) => (text::OFFER_RANK, Own),
            Forge(_) | TrainSoul(_) | UpgradeGear(_) if cost.gold == 0 => {
                (text::OFFER_LEVEL_UP, Own)
            }
            Forge(_) | Fork(..) | UpgradeGear(_) if entry.is_some_and(|it| self.owns(it)) => {
                (text::OFFER_FORGE, Own)
            }
            Forge(_) | BuyCard(_) | BuyPassive(_) | BuyItem(_) => (text::OFFER_BUY, Own),
            DropItems(..) | DropGear(_) => (text::OFFER_DROP, Plain),
            ScrapGear(_) => (text::OFFER_SCRAP, Plain),
            ScrapSpares => (text::OFFER_SCRAP_SPARES, Own),
            WearBest => (text::OFFER_WEAR_BEST, Own),
            RefineGear(_) => (text::OFFER_REFINE, Own),
            Bless(_) => (text::OFFER_BLESS, Own),
            Respec => (text::OFFER_RESPEC, Plain),
            SavePreset(_) => (text::OFFER_SAVE, Plain),
            WearPreset(_) => (text::OFFER_SWITCH, Own),
            _ => (text::OFFER_CHOOSE, Own),
        };
        (self.strings.fill(key, [cost.price().into()]), style)
    }
}
