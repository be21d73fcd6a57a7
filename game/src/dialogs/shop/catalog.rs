//! What each tab lists.

use super::{kind::ShopKind, sort::Sort};
use crate::{
    context::Context,
    services::assets::{ContentKey, Guide, Page, ShopTab, Strings},
};
use castle_rules::{
    Belonging, Combat, Content, Loadout, Order, OwnedGear, Profile, RoundId,
    content::{
        Achievement, Balance, Blessing, Card, Curse, GearSlot, HuntingGround, Item, Matchups,
        Passive, Relic, Soul, Species, Twist, Warden, Weapon, Wearer,
    },
};
use strum::IntoEnumIterator;

#[derive(Clone, Copy)]
pub enum ShopEntry<'a> {
    Warden(&'a Warden),
    Card(&'a Card),
    Weapon(&'a Weapon),
    Passive(&'a Passive),
    Soul(&'a Soul),
    Species(&'a Species),
    Help(ContentKey<'static>),
    Page(&'a Page),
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

/// What the shop must know of a battle that stands still under it.
#[derive(Clone)]
pub struct ShopBattle {
    /// `None` on Classic.
    pub combat: Option<Combat>,
    /// With what the battle has earned.
    pub gold: u32,
}

/// How the player is looking at a shelf.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShelfView {
    pub sort: Sort,
    /// The place of the role that is shown at a weapon's fork.
    pub role: usize,
}

/// The player's things, as one open shop sees them.
pub struct Catalog<'a> {
    pub ctx: &'a Context,
    pub kind: ShopKind,
    pub view: ShelfView,
    pub battle: Option<&'a ShopBattle>,
    pub content: &'a Content,
    pub strings: &'a Strings,
    pub outfit: &'a Profile,
    pub loadout: Loadout,
    /// Who comes in the round that the loadout is for.
    pub roster: Vec<(&'a Species, u32)>,
}

impl<'a> ShopEntry<'a> {
    pub fn weapon(self) -> Option<&'a Weapon> {
        if let Self::Weapon(weapon) = self { Some(weapon) } else { None }
    }

    /// Whose gear to show beside it.
    pub fn wearer(entry: Option<Self>) -> Wearer {
        if let Some(Self::Gear(owned)) = entry { owned.gear.wearer } else { Wearer::Warden }
    }

    /// An order that names it, for those that a sort or an order can move or remove.
    pub fn identity(self) -> Option<Order> {
        Some(match self {
            Self::Gear(it) => Order::DropGear(it.id),
            Self::Stack(it, count) => Order::DropItems(it.id.clone(), count),
            Self::Weapon(it) => Order::ToggleWeapon(it.id().clone()),
            Self::Card(it) => Order::ToggleCard(it.id.clone()),
            Self::Passive(it) => Order::TogglePassive(it.id.clone()),
            _ => return None,
        })
    }

    /// Whether the order would buy it, or something for it.
    pub fn is_bought_by(self, order: &Order) -> bool {
        match (self, order) {
            (Self::Weapon(it), Order::Forge(id) | Order::Fork(id, _) | Order::Evolve(id)) => {
                it.id() == id
            }
            (Self::Card(it), Order::BuyCard(id)) => it.id == *id,
            (Self::Passive(it), Order::BuyPassive(id)) => it.id == *id,
            (Self::Gear(it), Order::UpgradeGear(id) | Order::RefineGear(id)) => it.id == *id,
            (Self::Blessing(it), Order::Bless(id)) => it.id == *id,
            _ => false,
        }
    }

    pub fn matchups(self) -> Option<Matchups> {
        match self {
            Self::Weapon(weapon) => Some(weapon.against),
            Self::Card(card) => Some(card.against),
            Self::Soul(soul) => Some(soul.against),
            _ => None,
        }
    }

    /// The round whose clear brings it.
    pub fn comes_after(self) -> Option<RoundId> {
        match self {
            Self::Warden(warden) => warden.after,
            Self::Soul(soul) => Some(soul.after),
            Self::Weapon(weapon) => weapon.after,
            Self::Card(card) => card.after,
            Self::Page(page) => page.after,
            _ => None,
        }
    }
}

impl<'a> Catalog<'a> {
    /// `round` is the one that the loadout is for.
    pub fn new(
        kind: ShopKind,
        round: Option<RoundId>,
        battle: Option<&'a ShopBattle>,
        ctx: &'a Context,
    ) -> Self {
        let (content, strings, outfit) = (&ctx.assets.content, ctx.strings(), ctx.player.outfit());
        let loadout = ctx.player.loadout(round.unwrap_or(RoundId::FIRST));
        let roster = round.map(|id| content.roster(id, ctx.player.difficulty)).unwrap_or_default();
        Self {
            ctx,
            kind,
            view: ShelfView::default(),
            battle,
            content,
            strings,
            outfit,
            loadout,
            roster,
        }
    }

    pub fn combat(&self) -> Option<&'a Combat> {
        self.battle?.combat.as_ref()
    }

    pub fn sells(&self) -> bool {
        matches!(self.kind, ShopKind::Resident(_)) || self.outfit.armoury().is_sandbox()
    }

    /// What waits for room in the bag stays last.
    pub fn entries(&self, tab: ShopTab) -> Vec<ShopEntry<'a>> {
        let mut entries = self.unsorted(tab);
        let room = if tab == ShopTab::Bag { self.content.items().bag_slots() } else { usize::MAX };
        let count = entries.len().min(room);
        self.sort(&mut entries[..count]);
        entries
    }

    /// In the order in which they come. Of those that are still to come, only the next is shown.
    fn arrivals(&self, all: impl Iterator<Item = ShopEntry<'a>>) -> Vec<ShopEntry<'a>> {
        let (mut all, mut is_first) = (Vec::from_iter(all), true);
        all.sort_by_key(|it| it.comes_after());
        all.retain(|&it| !self.is_to_come(it) || std::mem::take(&mut is_first));
        all
    }

    pub fn is_to_come(&self, entry: ShopEntry) -> bool {
        entry.comes_after().is_some() && !self.owns(entry)
    }

    fn unsorted(&self, tab: ShopTab) -> Vec<ShopEntry<'a>> {
        let (content, outfit, unlocks) = (self.content, self.outfit, self.ctx.player.unlocks());
        let (arsenal, items) = (content.arsenal(), &content.items().items);
        match tab {
            ShopTab::Wardens => arsenal.wardens().iter().map(ShopEntry::Warden).collect(),
            ShopTab::Cards => self.arrivals(arsenal.cards().iter().map(ShopEntry::Card)),
            ShopTab::Weapons => self.arrivals(arsenal.weapons().iter().map(ShopEntry::Weapon)),
            ShopTab::Passives => (arsenal.passives().iter())
                .filter(|it| outfit.knows_passive(content, it))
                .map(ShopEntry::Passive)
                .collect(),
            ShopTab::Souls => arsenal.souls().iter().map(ShopEntry::Soul).collect(),
            ShopTab::Consumables => {
                items.iter().filter(|it| it.price().is_some()).map(ShopEntry::Ware).collect()
            }
            ShopTab::Forge => outfit.all_gear().map(ShopEntry::Gear).collect(),
            ShopTab::Bag => self.bag_entries(),
            ShopTab::Worn => {
                let slot = move |wearer, slot| {
                    outfit.worn(wearer, slot).map_or(ShopEntry::Slot(wearer, slot), ShopEntry::Gear)
                };
                let row = |wearer| {
                    [ShopEntry::Outfit(wearer)]
                        .into_iter()
                        .chain(GearSlot::iter().map(move |it| slot(wearer, it)))
                };
                Wearer::iter()
                    .filter(|&it| it == Wearer::Warden || unlocks.souls)
                    .flat_map(row)
                    .collect()
            }
            ShopTab::Story => {
                self.arrivals(self.ctx.assets.story.pages.iter().map(ShopEntry::Page))
            }
            ShopTab::Presets => (0..Profile::PRESETS).map(ShopEntry::Preset).collect(),
            ShopTab::Relics => content.rewards().relics.iter().map(ShopEntry::Relic).collect(),
            ShopTab::Codex => content.bestiary().iter().map(ShopEntry::Species).collect(),
            ShopTab::Achievements => {
                content.achievements().iter().map(ShopEntry::Achievement).collect()
            }
            ShopTab::Curses => content.hub().curses.iter().map(ShopEntry::Curse).collect(),
            ShopTab::Blessings => content.hub().blessings.iter().map(ShopEntry::Blessing).collect(),
            ShopTab::Grounds => content
                .hunt()
                .grounds
                .iter()
                .zip(1..)
                .map(|(it, n)| ShopEntry::Ground(n, it))
                .collect(),
            ShopTab::Help => (Guide::iter()
                .filter(|guide| guide.is_unlocked(unlocks) != Some(false)))
            .map(ContentKey::Guide)
            .chain(Balance::iter().filter(|_| unlocks.gauge).map(ContentKey::Balance))
            .chain(Twist::iter().map(ContentKey::Twist))
            .map(ShopEntry::Help)
            .collect(),
        }
    }

    /// In a battle, the consumables that are left come first, one entry for each kind.
    fn bag_entries(&self) -> Vec<ShopEntry<'a>> {
        let (content, combat) = (self.content, self.combat());
        let supplies = combat.iter().flat_map(|combat| {
            combat.kit.supplies.iter().enumerate().filter_map(|(index, supply)| {
                let left = Some(combat.supply_left(index)).filter(|&left| left > 0);
                Some(ShopEntry::Stack(content.items().item(&supply.id)?, left?))
            })
        });
        let packed = self.outfit.bag(content).filter_map(|it| match it {
            Belonging::Stack(id, count) => {
                let item =
                    content.items().item(id).filter(|it| combat.is_none() || it.price().is_none());
                Some(ShopEntry::Stack(item?, count.get()))
            }
            _ => it.gear().map(ShopEntry::Gear),
        });
        supplies.chain(packed).collect()
    }

    /// Or has earned.
    pub fn owns(&self, entry: ShopEntry) -> bool {
        let (content, outfit) = (self.content, self.outfit);
        match entry {
            ShopEntry::Warden(warden) => outfit.has_warden(content, warden),
            ShopEntry::Card(card) => outfit.has_card(content, card),
            ShopEntry::Weapon(weapon) => outfit.weapon(content, weapon.id()).is_some(),
            ShopEntry::Passive(passive) => outfit.armoury().has_passive(&passive.id),
            ShopEntry::Soul(soul) => outfit.has_soul(content, soul),
            ShopEntry::Species(species) => outfit.armoury().captures(&species.id) > 0,
            ShopEntry::Relic(relic) => outfit.has_relic(&relic.id),
            ShopEntry::Achievement(it) => outfit.has_achievement(&it.id),
            ShopEntry::Ground(number, _) => self.ctx.player.is_ground_open(number),
            ShopEntry::Page(page) => self.ctx.player.has_page(page),
            ShopEntry::Slot(..) => false,
            _ => true,
        }
    }

    pub fn is_worn(&self, piece: &OwnedGear) -> bool {
        self.outfit.worn(piece.gear.wearer, piece.gear.slot) == Some(piece)
    }

    /// Whether it was put on another soul, in a slot that the chosen one has not opened yet.
    pub fn is_locked_away(&self, piece: &OwnedGear) -> bool {
        self.is_worn(piece)
            && !self.outfit.has_gear_slot(self.content, piece.gear.wearer, piece.gear.slot)
    }

    /// Whether it goes into the battle.
    pub fn is_taken(&self, entry: ShopEntry) -> bool {
        let loadout = &self.loadout;
        match entry {
            ShopEntry::Warden(it) => loadout.warden.as_ref() == Some(&it.id),
            ShopEntry::Card(it) => loadout.deck.contains(&it.id),
            ShopEntry::Weapon(it) => loadout.weapons.iter().any(|choice| choice.id == *it.id()),
            ShopEntry::Passive(it) => loadout.passives.contains(&it.id),
            ShopEntry::Soul(it) => loadout.soul.as_ref().is_some_and(|choice| choice.id == it.id),
            ShopEntry::Species(it) => loadout.summon.as_ref() == Some(&it.id),
            ShopEntry::Gear(it) => self.is_worn(it) && !self.is_locked_away(it),
            ShopEntry::Curse(it) => loadout.curses.contains(&it.id),
            ShopEntry::Ground(number, _) => number == self.ctx.player.next_ground(),
            _ => false,
        }
    }
}
