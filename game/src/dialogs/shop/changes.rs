//! What an entry does now, beside what the purchase on offer would make of it.

use super::{
    catalog::{Catalog, ShopEntry},
    measures::{Change, Measure, Measurer, compare, number, of_modifiers},
    text,
    upgrades::upgrade_text,
};
use crate::{
    services::assets::{ContentKey, ShopTab},
    ui::{change_text, modifier_name},
};
use castle_rules::{
    Demo, Difficulty, Exhibit, Fixed, Gear, Order, OwnedGear, OwnedWeapon, RoleId, WeaponChoice,
    Whole,
    content::{Card, Modifier, Passive, Weapon},
};

#[derive(Default)]
pub struct Changes {
    /// What the right-hand column is.
    pub heading: Option<String>,
    pub rows: Vec<Change>,
}

impl<'a> Catalog<'a> {
    /// The one that it has, or at its fork the one that the player is looking at.
    pub fn role_of(&self, weapon: &'a Weapon) -> Option<RoleId> {
        match weapon.roles.as_ref().filter(|_| self.outfit.is_at_fork(self.content, weapon)) {
            Some(roles) => Some(roles[self.view.role].id.clone()),
            None => self.outfit.weapon(self.content, weapon.id())?.role,
        }
    }

    /// Its next level, its role or its evolution, if that is sold here.
    pub fn growth_of(&self, weapon: &'a Weapon) -> Option<Order> {
        let owned = self.outfit.weapon(self.content, weapon.id()).filter(|_| self.sells())?;
        let id = weapon.id().clone();
        match self.role_of(weapon).filter(|_| owned.role.is_none()) {
            Some(role) => Some(Order::Fork(id, role)),
            None if owned.level.get() < Weapon::TOP_LEVEL => Some(Order::Forge(id)),
            None => (!owned.evolved).then_some(Order::Evolve(id)),
        }
    }

    /// Its next rank, if that is sold here.
    pub fn rank_of(&self, card: &Card) -> Option<Order> {
        let is_sold = self.sells() && self.outfit.has_card(self.content, card);
        (is_sold && self.outfit.card_price(self.content, &card.id).is_some())
            .then(|| Order::BuyCard(card.id.clone()))
    }

    /// As it is, and then as the purchase on offer would leave it.
    pub fn exhibits(&self, entry: ShopEntry<'a>) -> Vec<Exhibit> {
        match entry {
            ShopEntry::Card(card) => {
                let rank = self.outfit.card_rank(self.content, card).max(1);
                let ranks = [rank].into_iter().chain(self.rank_of(card).map(|_| rank + 1));
                ranks.map(|rank| Exhibit::Card(card.id.clone(), rank)).collect()
            }
            ShopEntry::Weapon(weapon) => {
                let OwnedWeapon { level, evolved, role, .. } =
                    self.outfit.weapon(self.content, weapon.id()).unwrap_or_default();
                let now = WeaponChoice { id: weapon.id().clone(), level, evolved, role, mount: 0 };
                let next = self.growth_of(weapon).map(|order| match order {
                    Order::Fork(_, role) => {
                        let level = level.max(Whole::clamped(weapon.fork_level().unwrap_or(1)));
                        WeaponChoice { level, role: Some(role), ..now.clone() }
                    }
                    Order::Evolve(_) => WeaponChoice { evolved: true, ..now.clone() },
                    _ => WeaponChoice { level: Whole::clamped(level.get() + 1), ..now.clone() },
                });
                [now].into_iter().chain(next).map(Exhibit::Weapon).collect()
            }
            _ => Vec::new(),
        }
    }

    /// `demos` are of its exhibits.
    pub fn changes(&self, entry: ShopEntry<'a>, tab: ShopTab, demos: &[Demo]) -> Changes {
        let (strings, content) = (self.strings, self.content);
        let measurer = Measurer::new(strings, content.combat());
        let plain = |rows| Changes { heading: None, rows: compare(rows, None) };
        match entry {
            ShopEntry::Weapon(_) | ShopEntry::Card(_) => {
                let exhibits = self.exhibits(entry);
                let mut sides = exhibits
                    .iter()
                    .enumerate()
                    .map(|(side, it)| self.measures(it, demos.get(side)));
                let rows = compare(sides.next().unwrap_or_default(), sides.next());
                Changes { heading: exhibits.get(1).and_then(|it| self.heading(entry, it)), rows }
            }
            ShopEntry::Ware(item) | ShopEntry::Stack(item, _) => {
                plain(measurer.of_effects(item.effects()))
            }
            ShopEntry::Soul(soul) if self.owns(entry) => {
                let growth = content
                    .arsenal()
                    .soul_growth(self.outfit.armoury().soul_level(content, &soul.id));
                let every =
                    (strings.get(text::MEASURE_READY), measurer.seconds(growth.cooldown.get()));
                plain([every].into_iter().chain(measurer.of_effects(&soul.skill)).collect())
            }
            ShopEntry::Passive(passive) => self.of_passive(passive),
            ShopEntry::Blessing(blessing) => {
                let rank = self.outfit.blessing_rank(blessing);
                let at =
                    |rank: u32| of_modifiers(strings, [&blessing.modifier.scaled(rank.into())]);
                let next = ((rank as usize) < blessing.prices.len()).then(|| at(rank + 1));
                Changes { heading: None, rows: compare(at(rank), next) }
            }
            ShopEntry::Gear(owned) => self.of_gear(owned, tab == ShopTab::Forge),
            _ => Changes::default(),
        }
    }

    fn measures(&self, exhibit: &Exhibit, demo: Option<&Demo>) -> Vec<Measure> {
        let (strings, arsenal) = (self.strings, self.content.arsenal());
        let measurer = Measurer::new(strings, self.content.combat());
        let mut rows = Vec::new();
        if let Some((demo, (hits, share))) = demo.and_then(|it| Some((it, it.hits_to_kill()?))) {
            let what = strings.fill(text::MEASURE_KILLS, [strings.species(demo.prey()).into()]);
            rows.push((what, strings.fill(text::AMOUNT_HITS, [hits.into()])));
            // A stronger hit shows even while the count stays.
            rows.push((strings.get(text::MEASURE_DAMAGE), number(share.into())));
        }
        match exhibit {
            Exhibit::Weapon(it) => {
                let cooldown =
                    arsenal.weapon_level(it.level.get()).map_or(1.0, |it| it.cooldown.get());
                let form = arsenal
                    .weapon(&it.id)
                    .map(|weapon| weapon.upgraded(it.level.get(), it.role.as_ref(), it.evolved));
                rows.extend(form.into_iter().flat_map(|form| measurer.of_weapon(&form, cooldown)));
            }
            Exhibit::Card(id, rank) => {
                let rank = self.content.rewards().card_rank(*rank);
                let wait = self.content.combat().redraw_seconds() * rank.cooldown.get();
                let measurer = measurer.at_rank(rank);
                rows.extend(
                    arsenal.card(id).into_iter().flat_map(|it| measurer.of_effects(&it.effects)),
                );
                rows.push((strings.get(text::MEASURE_REDRAW), measurer.seconds(wait)));
            }
        }
        rows
    }

    fn heading(&self, entry: ShopEntry<'a>, next: &Exhibit) -> Option<String> {
        let strings = self.strings;
        Some(match (entry, next) {
            (ShopEntry::Weapon(weapon), Exhibit::Weapon(next)) => match self.growth_of(weapon)? {
                Order::Evolve(_) => strings.explain(ContentKey::Weapon(&weapon.evolved.id)),
                Order::Fork(_, role) => strings.about(ContentKey::Role(&role)),
                _ => {
                    let upgrade =
                        weapon.path(next.role.as_ref()).nth(next.level.get() as usize - 2)?;
                    strings.fill(
                        text::NEXT_LEVEL,
                        [next.level.get().into(), upgrade_text(strings, upgrade).into()],
                    )
                }
            },
            (_, Exhibit::Card(_, rank)) => strings.fill(text::NEXT_RANK, [(*rank).into()]),
            _ => return None,
        })
    }

    /// The whole of each bonus that it adds to.
    fn of_passive(&self, passive: &Passive) -> Changes {
        let (loadout, arsenal) = (&self.loadout, self.content.arsenal());
        let boons = loadout.boons(self.content, Difficulty::Normal).unwrap_or_default();
        let others = loadout
            .passives
            .iter()
            .filter(|id| **id != passive.id)
            .filter_map(|id| arsenal.passive(id));
        let others = Vec::from_iter(
            boons.iter().chain(others.map(|it| &it.perk)).flat_map(|it| &it.modifiers),
        );
        let total = |own: &Modifier, is_worn: bool| {
            let alike =
                others.iter().copied().filter(|it| (it.stat, it.only) == (own.stat, own.only));
            let (add, times) = (alike.chain(is_worn.then_some(own)))
                .fold((Fixed::ZERO, 1.0), |(add, times), it| {
                    (add + it.add, times * it.times.get())
                });
            (modifier_name(self.strings, own), change_text(own.stat, add, times - 1.0))
        };
        let [without, mut with] = [false, true].map(|is_worn| {
            Vec::from_iter(passive.perk.modifiers.iter().map(|it| total(it, is_worn)))
        });
        let measurer = Measurer::new(self.strings, self.content.combat());
        with.extend(passive.perk.triggers.iter().flat_map(|it| measurer.of_effects(&it.effects)));
        match loadout.passives.contains(&passive.id) {
            true => Changes { heading: None, rows: compare(with, None) },
            false => Changes {
                heading: Some(self.strings.get(text::NEXT_TAKEN)),
                rows: compare(without, Some(with)),
            },
        }
    }

    pub fn bonuses(&self, gear: &Gear) -> Vec<Measure> {
        of_modifiers(self.strings, &Gear::modifiers(self.content.gear(), [gear].into_iter()))
    }

    /// How large its bonus of this name is. Every bonus on gear is a good one.
    fn worth(&self, gear: &Gear, name: &str) -> f64 {
        let bonuses = Gear::modifiers(self.content.gear(), [gear].into_iter());
        let named = bonuses.iter().filter(|it| modifier_name(self.strings, it) == name);
        named.map(|it| f64::from(it.add).abs() + (it.times.get() - 1.0).abs()).sum()
    }

    /// The piece as this order would leave it.
    pub fn after(&self, piece: &OwnedGear, order: &Order) -> Option<Gear> {
        let changed = self.outfit.foresee(self.content, order)?;
        changed.all_gear().find(|it| it.id == piece.id).map(|it| it.gear.clone())
    }

    /// At the smith's, against its next level. Elsewhere, what is worn against it.
    fn of_gear(&self, piece: &OwnedGear, is_at_smith: bool) -> Changes {
        let (strings, own) = (self.strings, self.bonuses(&piece.gear));
        let worn =
            self.outfit.worn(piece.gear.wearer, piece.gear.slot).filter(|it| it.id != piece.id);
        let forged =
            is_at_smith.then(|| self.after(piece, &Order::UpgradeGear(piece.id))).flatten();
        match (forged, worn.filter(|_| !is_at_smith)) {
            (Some(forged), _) => Changes {
                heading: Some(strings.fill(text::NEXT_FORGED, [forged.level.get().into()])),
                rows: compare(own, Some(self.bonuses(&forged))),
            },
            (_, Some(worn)) => Changes {
                heading: Some(strings.get(text::NEXT_WORN)),
                rows: compare(self.bonuses(&worn.gear), Some(own))
                    .into_iter()
                    .map(|it| Change {
                        is_worse: self.worth(&piece.gear, &it.what)
                            < self.worth(&worn.gear, &it.what),
                        ..it
                    })
                    .collect(),
            },
            _ => Changes { heading: None, rows: compare(own, None) },
        }
    }
}
