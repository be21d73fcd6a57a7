//! What can be done with an entry of a shelf, and doing it.

use super::{App, Counter, Dialog, Entry, Question, Screen, Shelf, flow::Trigger};
use crate::{
    assets::{Phrase, Topic},
    audio::Sound,
    screens::{self, Part},
};
use castle_rules::{Command, ItemId, Order, TICKS_PER_SECOND, content::Weapon};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Offer {
    Order(Order),
    /// A consumable, in battle.
    Use(ItemId),
    /// Begins a hunt, or resumes the suspended one.
    Hunt,
}

impl App {
    /// Behind one of the panel's three buttons.
    pub fn offer_of(&self, button: Part) -> Option<Offer> {
        let place = screens::OFFERS.iter().position(|&offer| offer == button)?;
        let (browsing, entry) = (self.browsing()?, self.chosen_entry());
        let sells = matches!(browsing.counter, Counter::Resident(_))
            || self.outfit().armoury().is_sandbox();
        let mut orders = match (entry, browsing.shelf) {
            _ if browsing.counter == Counter::Hunt && place == 2 => return Some(Offer::Hunt),
            (Some(Entry::Stack(item, _)), _) if place == 1 && item.price().is_some() => {
                return Some(Offer::Use(item.id.clone()));
            }
            _ if browsing.counter == Counter::Help => return None,
            (Some(entry), shelf) => self.orders_for(entry, shelf, sells),
            (None, Shelf::Bag | Shelf::Worn) => [None, None, Some(Order::WearBest)],
            (None, Shelf::Forge) => [None, Some(Order::ScrapSpares), None],
            (None, Shelf::Blessings) => [None, None, Some(Order::Respec)],
            _ => return None,
        };
        orders[place].take().map(Offer::Order)
    }

    /// Each keeps its place, so that a second click never does something else.
    fn orders_for(&self, entry: Entry, shelf: Shelf, sells: bool) -> [Option<Order>; 3] {
        let (content, outfit, owns) = (&self.assets.content, self.outfit(), self.owns(entry));
        let only = |order| [None, Some(order), None];
        let choice = |order| (owns && !self.is_taken(entry, &self.loadout())).then_some(order);
        match entry {
            Entry::Warden(it) => [None, choice(Order::ChooseWarden(it.id.clone())), None],
            Entry::Species(it) => [None, choice(Order::ChooseSummon(it.id.clone())), None],
            Entry::Soul(it) => {
                let training =
                    outfit.armoury().is_sandbox().then(|| Order::TrainSoul(it.id.clone()));
                [None, choice(Order::ChooseSoul(it.id.clone())), training]
            }
            Entry::Card(it) if owns => only(Order::ToggleCard(it.id.clone())),
            Entry::Card(it) if sells => only(Order::BuyCard(it.id.clone())),
            Entry::Passive(it) if owns => only(Order::TogglePassive(it.id.clone())),
            Entry::Passive(it) if sells => only(Order::BuyPassive(it.id.clone())),
            Entry::Weapon(it) => {
                let id = || it.id().clone();
                let Some(owned) = outfit.weapon(content, it.id()) else {
                    return [None, sells.then(|| Order::Forge(id())), None];
                };
                let growth = match owned.level.get() {
                    Weapon::TOP_LEVEL => (!owned.evolved).then(|| Order::Evolve(id())),
                    _ => Some(Order::Forge(id())),
                };
                let is_forged = owned.paid.get() > 0 || owned.level.get() > 1;
                let refund = (sells && is_forged).then(|| Order::Refund(id()));
                [Some(Order::ToggleWeapon(id())), growth.filter(|_| sells), refund]
            }
            Entry::Ware(it) => only(Order::BuyItem(it.id.clone())),
            Entry::Stack(it, count) => [Some(Order::DropItems(it.id.clone(), count)), None, None],
            Entry::Gear(it) if shelf == Shelf::Forge => [
                Some(Order::ScrapGear(it.id)),
                (it.gear.level.get() < content.gear().top_level())
                    .then_some(Order::UpgradeGear(it.id)),
                it.gear.rarity.next().map(|_| Order::RefineGear(it.id)),
            ],
            Entry::Gear(it) => [
                (shelf == Shelf::Bag).then_some(Order::DropGear(it.id)),
                Some(Order::ToggleGear(it.id)),
                None,
            ],
            Entry::Preset(place) => [
                Some(Order::SavePreset(place)),
                outfit.preset(content, place).map(|_| Order::WearPreset(place)),
                None,
            ],
            Entry::Curse(it) => only(Order::ToggleCurse(it.id.clone())),
            Entry::Blessing(it) => {
                let has_more = (outfit.blessing_rank(it) as usize) < it.prices.len();
                [None, has_more.then(|| Order::Bless(it.id.clone())), Some(Order::Respec)]
            }
            _ => Default::default(),
        }
    }

    fn supply_of(&self, id: &ItemId) -> Option<usize> {
        let combat = self.combat().filter(|_| !self.is_between_battles())?;
        combat.kit.supplies.iter().position(|supply| supply.id == *id)
    }

    pub(super) fn why_refused(&self, offer: &Offer) -> Option<String> {
        let strings = self.strings();
        match offer {
            Offer::Hunt => self.why_no_hunt(),
            Offer::Order(_) if !self.is_between_battles() => Some(strings.get(Phrase::WhyInBattle)),
            Offer::Order(order) => {
                Some(strings.denial(self.outfit().denial(&self.assets.content, order)?))
            }
            Offer::Use(id) => match self.combat().zip(self.supply_of(id)) {
                None if self.suspended().is_some() && !self.is_between_battles() => {
                    Some(strings.get(Phrase::WhyOnHunt))
                }
                None => Some(strings.get(Phrase::WhyOnlyInBattle)),
                Some((combat, _)) if combat.supply_wait > 0 => Some(strings.fill(
                    Phrase::WhyCoolingDown,
                    [combat.supply_wait.div_ceil(TICKS_PER_SECOND).into()],
                )),
                Some((combat, supply)) => {
                    combat.can_use(supply).err().map(|it| strings.refusal(it))
                }
            },
        }
    }

    /// Whether it destroys something, or does more than its button says.
    fn needs_confirming(&self, order: &Order) -> bool {
        let (content, outfit) = (&self.assets.content, self.outfit());
        match *order {
            Order::DropItems(..)
            | Order::DropGear(_)
            | Order::ScrapGear(_)
            | Order::ScrapSpares => true,
            Order::Refund(_) | Order::Respec => true,
            Order::SavePreset(place) => outfit.preset(content, place).is_some(),
            _ => !outfit.unmounted_by(content, order).is_empty(),
        }
    }

    pub(super) fn take_offer(&mut self, offer: Offer) {
        match offer {
            Offer::Order(order) if self.needs_confirming(&order) => {
                self.notices.dialogs.push(Dialog::Ask(Question::Confirm(order)));
            }
            Offer::Order(order) => self.give_order(order),
            Offer::Hunt => self.go(self.hunt_on(self.next_ground())),
            Offer::Use(id) => {
                if let (Some(supply), Some(fight)) = (self.supply_of(&id), &mut self.fight) {
                    fight.run.command(Command::Use(supply as u8));
                }
                self.notices.dialogs.clear();
                self.fire(Trigger::Resume);
            }
        }
    }

    pub(super) fn give_order(&mut self, order: Order) {
        use Order::*;
        self.audio.play(match order {
            Evolve(_) => Sound::Evolve,
            Refund(_) | BuyCard(_) | BuyPassive(_) | BuyItem(_) => Sound::Coin,
            Forge(_) | UpgradeGear(_) | RefineGear(_) => Sound::Anvil,
            ScrapGear(_) | ScrapSpares => Sound::Scrap,
            DropItems(..) | DropGear(_) => Sound::Discard,
            ToggleCurse(_) => Sound::Curse,
            Bless(_) | Respec => Sound::Blessing,
            _ => Sound::Equip,
        });
        let (was_on, given) = (self.chosen_identity(), order.clone());
        match &mut self.sandbox {
            Some(sandbox) => sandbox.order(&self.assets.content, &order),
            None => drop(self.earn(move |profile, content| {
                _ = profile.order(content, &order);
                profile.catch_up(content)
            })),
        }
        self.keep_selection(was_on);
        self.tell_where_it_went(&given);
        if self.screen == Screen::Preparing {
            self.set_up_again();
        }
    }

    /// For what is not seen to arrive.
    fn tell_where_it_went(&mut self, order: &Order) {
        let (strings, content, outfit) = (self.strings(), &self.assets.content, self.outfit());
        let news = match order {
            Order::ChooseCard(id) | Order::BuyCard(id) => {
                let is_new = content.arsenal().card(id).is_some_and(|it| outfit.card_rank(it) == 1);
                (is_new && !self.loadout().deck.contains(id))
                    .then(|| strings.get(Phrase::ToastDeckFull))
            }
            Order::ToggleGear(id) => {
                let piece = outfit.all_gear().find(|it| it.id == *id);
                let worn = piece.filter(|it| outfit.worn(it.gear.wearer, it.gear.slot) == piece);
                worn.map(|it| {
                    strings.fill(
                        Phrase::ToastWorn,
                        [strings.name(Topic::of_gear(content, &it.gear)).into()],
                    )
                })
            }
            _ => None,
        };
        news.into_iter().for_each(|news| self.notices.toast(news));
    }

    /// For the entries that an order can move or remove: the order that would drop it.
    fn chosen_identity(&self) -> Option<Order> {
        match self.chosen_entry()? {
            Entry::Gear(it) => Some(Order::DropGear(it.id)),
            Entry::Stack(it, count) => Some(Order::DropItems(it.id.clone(), count)),
            _ => None,
        }
    }

    /// What has slid into a vanished entry's place must not be taken for it.
    fn keep_selection(&mut self, was_on: Option<Order>) {
        let Some(browsing) = self.browsing() else { return };
        let is_lost = was_on.is_some() && self.chosen_identity() != was_on;
        let last_page = self.entries(browsing.shelf).len().saturating_sub(1) / screens::CELLS.len();
        self.change_browsing(|it| {
            (it.entry, it.page) = (it.entry.filter(|_| !is_lost), it.page.min(last_page))
        });
    }
}
