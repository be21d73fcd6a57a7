//! What the panel of shelves lists: in the loadout, the bag, the help and at each resident's counter.

use super::{App, Dialog};
use crate::{
    assets::{Guide, Topic},
    screens::{self, Part},
    scripts::Trade,
};
use castle_rules::{
    Belonging, Loadout, OwnedGear, Profile, RoundId,
    content::{
        Achievement, Balance, Blessing, Card, Curse, GearSlot, HuntingGround, Item, Passive, Relic,
        Soul, Species, Twist, Warden, Weapon, Wearer,
    },
};
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Shelf {
    Wardens,
    Cards,
    Weapons,
    Passives,
    Souls,
    Consumables,
    /// All gear, at the blacksmith's.
    Forge,
    Bag,
    Worn,
    Presets,
    Relics,
    Codex,
    Achievements,
    Curses,
    Blessings,
    Grounds,
    Help,
}

/// Where the panel was opened, which decides its shelves and whether things are sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counter {
    Loadout,
    Bag,
    Help,
    Hunt,
    Resident(Trade),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Browsing {
    pub counter: Counter,
    pub shelf: Shelf,
    pub page: usize,
    /// The one whose details show. Without one, the shelf is explained.
    pub entry: Option<usize>,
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
    /// In the shop.
    Ware(&'a Item),
    /// In the bag, with how many.
    Stack(&'a Item, u32),
    Gear(&'a OwnedGear),
    /// One that is empty.
    Slot(Wearer, GearSlot),
    /// All that one's gear gives.
    Outfit(Wearer),
    Preset(usize),
    Relic(&'a Relic),
    Achievement(&'a Achievement),
    Curse(&'a Curse),
    Blessing(&'a Blessing),
    /// With its number.
    Ground(u32, &'a HuntingGround),
}

impl Shelf {
    /// Of the system that brings it; `None` if it is there from the start.
    pub(super) fn guide(self) -> Option<Guide> {
        Some(match self {
            Self::Wardens | Self::Codex | Self::Help => return None,
            Self::Achievements => Guide::Hub,
            Self::Cards => Guide::Cards,
            Self::Weapons => Guide::Weapons,
            Self::Passives => Guide::Passives,
            Self::Souls | Self::Presets => Guide::Souls,
            Self::Consumables => Guide::Consumables,
            Self::Forge | Self::Bag | Self::Worn => Guide::Gear,
            Self::Relics => Guide::Relics,
            Self::Curses => Guide::Curses,
            Self::Blessings => Guide::Shrine,
            Self::Grounds => Guide::Hunt,
        })
    }
}

impl Counter {
    pub fn shelves(self) -> &'static [Shelf] {
        use Shelf::*;
        match self {
            Self::Loadout => &[Weapons, Cards, Wardens, Passives, Souls, Bag, Codex],
            Self::Bag => &[Bag, Worn, Relics],
            Self::Help => &[Help, Codex],
            Self::Hunt => &[Grounds, Wardens, Souls, Cards, Curses],
            Self::Resident(Trade::Grandmother) => {
                &[Wardens, Souls, Presets, Relics, Codex, Achievements, Help]
            }
            Self::Resident(Trade::Gumiho) => &[Cards, Passives, Consumables],
            Self::Resident(Trade::Blacksmith) => &[Weapons, Forge],
            Self::Resident(Trade::Reaper) => &[Curses],
            Self::Resident(Trade::Shrine) => &[Blessings],
        }
    }
}

impl Entry<'_> {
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
    /// A locked system shows nothing.
    pub fn is_stocked(&self, shelf: Shelf) -> bool {
        shelf.guide().is_none_or(|guide| guide.is_unlocked(self.unlocks()) == Some(true))
    }

    pub fn has_bag_in_battle(&self) -> bool {
        let is_playing = self.fight.as_ref().is_some_and(|fight| fight.run.is_played_by_hand());
        is_playing && self.combat().is_some() && self.is_stocked(Shelf::Bag)
    }

    pub fn browsing(&self) -> Option<Browsing> {
        match self.notices.dialogs.last()? {
            &Dialog::Shelves(browsing) => Some(browsing),
            _ => None,
        }
    }

    pub(super) fn change_browsing(&mut self, change: impl FnOnce(&mut Browsing)) {
        if let Some(Dialog::Shelves(browsing)) = self.notices.dialogs.last_mut() {
            change(browsing);
        }
    }

    /// On the shelf that calls for the player, if one does.
    pub(super) fn open_counter(&mut self, counter: Counter) {
        let shelves = counter.shelves().iter().copied().filter(|&shelf| self.is_stocked(shelf));
        let urgency = |&shelf: &Shelf| (!self.is_new(counter, shelf), !self.calls(counter, shelf));
        if let Some(shelf) = shelves.min_by_key(urgency) {
            self.notices.dialogs.push(Dialog::Shelves(Browsing {
                counter,
                shelf,
                page: 0,
                entry: None,
            }));
            self.note_shelf(counter, shelf);
        }
    }

    /// Works the panel's tabs, cells and pages.
    pub(super) fn browse(&mut self, button: Part) {
        let Some(mut browsing) = self.browsing() else { return };
        let page_size = screens::CELLS.len();
        if let Some(shelf) = Shelf::iter().find(|&shelf| screens::tab_of(shelf) == button) {
            browsing = Browsing { shelf, page: 0, entry: None, ..browsing };
            self.note_shelf(browsing.counter, shelf);
        } else if let Some(cell) = screens::CELLS.iter().position(|&cell| cell == button) {
            let entry = browsing.page * page_size + cell;
            browsing.entry = Some(entry);
            if browsing.shelf == Shelf::Grounds && self.is_ground_open(entry as u32 + 1) {
                self.hub.ground = Some(entry as u32 + 1);
            }
        } else if button == Part::NextPage {
            let pages = self.entries(browsing.shelf).len().div_ceil(page_size);
            browsing =
                Browsing { page: (browsing.page + 1) % pages.max(1), entry: None, ..browsing };
        }
        self.change_browsing(|open| *open = browsing);
    }

    pub fn chosen_entry(&self) -> Option<Entry<'_>> {
        let browsing = self.browsing()?;
        self.entries(browsing.shelf).get(browsing.entry?).copied()
    }

    pub fn entries(&self, shelf: Shelf) -> Vec<Entry<'_>> {
        let (content, outfit, unlocks) = (&self.assets.content, self.outfit(), self.unlocks());
        let (arsenal, items) = (content.arsenal(), &content.items().items);
        match shelf {
            Shelf::Wardens => arsenal.wardens().iter().map(Entry::Warden).collect(),
            Shelf::Cards => arsenal.cards().iter().map(Entry::Card).collect(),
            Shelf::Weapons => arsenal.weapons().iter().map(Entry::Weapon).collect(),
            Shelf::Passives => arsenal.passives().iter().map(Entry::Passive).collect(),
            Shelf::Souls => arsenal.souls().iter().map(Entry::Soul).collect(),
            Shelf::Consumables => {
                items.iter().filter(|it| it.price().is_some()).map(Entry::Ware).collect()
            }
            Shelf::Forge => outfit.all_gear().map(Entry::Gear).collect(),
            Shelf::Bag => self.bag_entries(),
            Shelf::Worn => {
                let slot = move |wearer, slot| {
                    outfit.worn(wearer, slot).map_or(Entry::Slot(wearer, slot), Entry::Gear)
                };
                let row = |wearer| {
                    [Entry::Outfit(wearer)]
                        .into_iter()
                        .chain(GearSlot::iter().map(move |it| slot(wearer, it)))
                };
                Wearer::iter()
                    .filter(|&it| it == Wearer::Warden || unlocks.souls)
                    .flat_map(row)
                    .collect()
            }
            Shelf::Presets => (0..Profile::PRESETS).map(Entry::Preset).collect(),
            Shelf::Relics => content.rewards().relics.iter().map(Entry::Relic).collect(),
            Shelf::Codex => content.bestiary().iter().map(Entry::Species).collect(),
            Shelf::Achievements => content.achievements().iter().map(Entry::Achievement).collect(),
            Shelf::Curses => content.hub().curses.iter().map(Entry::Curse).collect(),
            Shelf::Blessings => content.hub().blessings.iter().map(Entry::Blessing).collect(),
            Shelf::Grounds => {
                content.hunt().grounds.iter().zip(1..).map(|(it, n)| Entry::Ground(n, it)).collect()
            }
            Shelf::Help => (Guide::iter()
                .filter(|guide| guide.is_unlocked(unlocks) != Some(false)))
            .map(Topic::Guide)
            .chain(Balance::iter().filter(|_| unlocks.gauge).map(Topic::Balance))
            .chain(Twist::iter().map(Topic::Twist))
            .map(Entry::Help)
            .collect(),
        }
    }

    /// In a battle, the consumables that are left come first, one entry for each kind.
    fn bag_entries(&self) -> Vec<Entry<'_>> {
        let (content, combat) =
            (&self.assets.content, self.combat().filter(|_| !self.is_between_battles()));
        let supplies = combat.iter().flat_map(|combat| {
            combat.kit.supplies.iter().enumerate().filter_map(|(index, supply)| {
                let left = Some(combat.supply_left(index)).filter(|&left| left > 0);
                Some(Entry::Stack(content.items().item(&supply.id)?, left?))
            })
        });
        let packed = self.outfit().bag(content).filter_map(|it| match it {
            Belonging::Stack(id, count) => {
                let item =
                    content.items().item(id).filter(|it| combat.is_none() || it.price().is_none());
                Some(Entry::Stack(item?, count.get()))
            }
            _ => it.gear().map(Entry::Gear),
        });
        supplies.chain(packed).collect()
    }

    /// Or has earned.
    pub fn owns(&self, entry: Entry) -> bool {
        let (content, outfit) = (&self.assets.content, self.outfit());
        match entry {
            Entry::Warden(warden) => outfit.has_warden(content, warden),
            Entry::Card(card) => outfit.armoury().has_card(card),
            Entry::Weapon(weapon) => outfit.weapon(content, weapon.id()).is_some(),
            Entry::Passive(passive) => outfit.armoury().has_passive(&passive.id),
            Entry::Soul(soul) => outfit.has_soul(content, soul),
            Entry::Species(species) => outfit.armoury().captures(&species.id) > 0,
            Entry::Relic(relic) => outfit.has_relic(&relic.id),
            Entry::Achievement(it) => outfit.has_achievement(&it.id),
            Entry::Ground(number, _) => self.is_ground_open(number),
            Entry::Slot(..) => false,
            _ => true,
        }
    }

    pub fn is_worn(&self, piece: &OwnedGear) -> bool {
        self.outfit().worn(piece.gear.wearer, piece.gear.slot) == Some(piece)
    }

    /// Whether it was put on another soul, in a slot that the chosen one has not opened yet.
    pub fn is_locked_away(&self, piece: &OwnedGear) -> bool {
        self.is_worn(piece)
            && !self.outfit().has_gear_slot(
                &self.assets.content,
                piece.gear.wearer,
                piece.gear.slot,
            )
    }

    /// Whether it goes into the battle.
    pub fn is_taken(&self, entry: Entry, loadout: &Loadout) -> bool {
        match entry {
            Entry::Warden(it) => loadout.warden.as_ref() == Some(&it.id),
            Entry::Card(it) => loadout.deck.contains(&it.id),
            Entry::Weapon(it) => loadout.weapons.iter().any(|choice| choice.id == *it.id()),
            Entry::Passive(it) => loadout.passives.contains(&it.id),
            Entry::Soul(it) => loadout.soul.as_ref().is_some_and(|choice| choice.id == it.id),
            Entry::Species(it) => loadout.summon.as_ref() == Some(&it.id),
            Entry::Gear(it) => self.is_worn(it) && !self.is_locked_away(it),
            Entry::Curse(it) => loadout.curses.contains(&it.id),
            Entry::Ground(number, _) => number == self.next_ground(),
            _ => false,
        }
    }
}
