//! What the loadout panel lists, and what can be done with each entry.

use super::{App, Screen};
use crate::assets::{Guide, Topic};
use castle_rules::{
    Loadout, Order, RoundId,
    content::{Balance, Card, Passive, Soul, Species, Twist, Warden, Weapon},
};
use strum::IntoEnumIterator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    Wardens,
    Cards,
    Weapons,
    Passives,
    Souls,
    Codex,
    Help,
}

/// The open shelf, and the entry whose details show. The page is the one that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Browsing {
    pub shelf: Shelf,
    pub entry: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Entry<'a> {
    Warden(&'a Warden),
    Card(&'a Card),
    Weapon(&'a Weapon),
    Passive(&'a Passive),
    Soul(&'a Soul),
    Species(&'a Species),
    Help(Topic<'static>),
}

impl Browsing {
    pub fn at(shelf: Shelf) -> Self {
        Self { shelf, entry: 0 }
    }
}

impl Entry<'_> {
    /// Whether it goes into the battle.
    pub fn is_in(self, loadout: &Loadout) -> bool {
        match self {
            Self::Warden(it) => loadout.warden.as_ref() == Some(&it.id),
            Self::Card(it) => loadout.deck.contains(&it.id),
            Self::Weapon(it) => loadout.weapons.iter().any(|choice| choice.id == *it.id()),
            Self::Passive(it) => loadout.passives.contains(&it.id),
            Self::Soul(it) => loadout.soul.as_ref().is_some_and(|choice| choice.id == it.id),
            Self::Species(it) => loadout.summon.as_ref() == Some(&it.id),
            Self::Help(_) => false,
        }
    }

    /// The round whose clear brings it.
    pub fn comes_after(self) -> Option<RoundId> {
        match self {
            Self::Warden(warden) => warden.after,
            Self::Soul(soul) => Some(soul.after),
            _ => None,
        }
    }
}

impl App {
    /// A locked system shows nothing, and from the pause menu nothing can be changed.
    pub fn has_shelf(&self, shelf: Shelf) -> bool {
        let unlocks = self.outfit().unlocks(&self.assets.content);
        let is_unlocked = match shelf {
            Shelf::Help | Shelf::Codex => return true,
            Shelf::Wardens => true,
            Shelf::Cards => unlocks.cards,
            Shelf::Weapons => unlocks.weapon_slots > 0,
            Shelf::Passives => unlocks.passive_slots > 0,
            Shelf::Souls => unlocks.souls,
        };
        is_unlocked && self.screen == Screen::Preparing
    }

    pub fn entries(&self, shelf: Shelf) -> Vec<Entry<'_>> {
        let content = &self.assets.content;
        let (arsenal, unlocks) = (content.arsenal(), self.outfit().unlocks(content));
        match shelf {
            Shelf::Wardens => arsenal.wardens().iter().map(Entry::Warden).collect(),
            Shelf::Cards => arsenal.cards().iter().map(Entry::Card).collect(),
            Shelf::Weapons => arsenal.weapons().iter().map(Entry::Weapon).collect(),
            Shelf::Passives => arsenal.passives().iter().map(Entry::Passive).collect(),
            Shelf::Souls => arsenal.souls().iter().map(Entry::Soul).collect(),
            Shelf::Codex => content.bestiary().iter().map(Entry::Species).collect(),
            Shelf::Help => (Guide::iter().filter(|guide| guide.is_needed(unlocks) != Some(false)))
                .map(Topic::Guide)
                .chain(Balance::iter().filter(|_| unlocks.gauge).map(Topic::Balance))
                .chain(Twist::iter().map(Topic::Twist))
                .map(Entry::Help)
                .collect(),
        }
    }

    pub fn owns(&self, entry: Entry) -> bool {
        let (content, outfit) = (&self.assets.content, self.outfit());
        match entry {
            Entry::Warden(warden) => outfit.has_warden(content, warden),
            Entry::Card(card) => outfit.armoury().has_card(card),
            Entry::Weapon(weapon) => outfit.weapon(content, weapon.id()).is_some(),
            Entry::Passive(passive) => outfit.armoury().has_passive(&passive.id),
            Entry::Soul(soul) => outfit.has_soul(content, soul),
            Entry::Species(species) => outfit.armoury().captures(&species.id) > 0,
            Entry::Help(_) => true,
        }
    }

    /// For the panel's three buttons. Each keeps its place, so that a second click never does
    /// something else.
    pub fn offers(&self, entry: Entry) -> [Option<Order>; 3] {
        let (outfit, owns) = (self.outfit(), self.owns(entry));
        let only = |order| [None, Some(order), None];
        let choice = |order| (owns && !entry.is_in(&self.loadout())).then_some(order);
        match entry {
            _ if self.screen != Screen::Preparing => Default::default(),
            Entry::Warden(it) => [None, choice(Order::ChooseWarden(it.id.clone())), None],
            Entry::Species(it) => [None, choice(Order::ChooseSummon(it.id.clone())), None],
            Entry::Soul(it) => {
                let training =
                    outfit.armoury().is_sandbox().then(|| Order::TrainSoul(it.id.clone()));
                [None, choice(Order::ChooseSoul(it.id.clone())), training]
            }
            Entry::Card(it) if owns => only(Order::ToggleCard(it.id.clone())),
            Entry::Card(it) => only(Order::BuyCard(it.id.clone())),
            Entry::Passive(it) if owns => only(Order::TogglePassive(it.id.clone())),
            Entry::Passive(it) => only(Order::BuyPassive(it.id.clone())),
            Entry::Weapon(it) => {
                let id = || it.id().clone();
                let Some(owned) = outfit.weapon(&self.assets.content, it.id()) else {
                    return only(Order::Forge(id()));
                };
                let growth = match owned.level.get() {
                    Weapon::TOP_LEVEL => (!owned.evolved).then(|| Order::Evolve(id())),
                    _ => Some(Order::Forge(id())),
                };
                let is_forged = owned.paid.get() > 0 || owned.level.get() > 1;
                [Some(Order::ToggleWeapon(id())), growth, is_forged.then(|| Order::Refund(id()))]
            }
            Entry::Help(_) => Default::default(),
        }
    }
}
