//! What goes into battle, beside the shelf: the deck, the mounts, the passives, or gear on its wearer.

use super::{
    catalog::{Catalog, ShopEntry},
    layout::{Furniture, ShopLayout},
    widgets::{SLOTS, ShopWidgets},
};
use crate::{
    services::assets::{ContentKey, Picture, ShopTab},
    ui::{ButtonStyle, Ui},
};
use castle_rules::content::{GearSlot, Wearer};
use fyrox::core::color::Color;
use strum::IntoEnumIterator;

const EMPTY: Color = Color::from_rgba(90, 80, 88, 90);

impl<'a> Catalog<'a> {
    pub fn furniture(&self, tab: ShopTab) -> Furniture {
        match (tab, self.slots(tab, Wearer::Warden).len()) {
            (ShopTab::Worn, _) => {
                Furniture::Outfits(1 + usize::from(self.ctx.player.unlocks().souls))
            }
            (ShopTab::Bag | ShopTab::Forge, _) => Furniture::Figure,
            (_, 0) => Furniture::None,
            (_, count) => Furniture::Slots(count.min(SLOTS)),
        }
    }

    /// `None` is a free one.
    pub fn slots(&self, tab: ShopTab, wearer: Wearer) -> Vec<Option<ShopEntry<'a>>> {
        let (arsenal, loadout, outfit) = (self.content.arsenal(), &self.loadout, self.outfit);
        let (mut taken, room): (Vec<_>, _) = match tab {
            ShopTab::Cards => (
                loadout.deck.iter().map(|id| arsenal.card(id).map(ShopEntry::Card)).collect(),
                arsenal.deck_size(),
            ),
            ShopTab::Weapons => (
                loadout
                    .weapons
                    .iter()
                    .map(|it| arsenal.weapon(&it.id).map(ShopEntry::Weapon))
                    .collect(),
                outfit.weapon_slots(self.content, loadout),
            ),
            ShopTab::Passives => (
                loadout
                    .passives
                    .iter()
                    .map(|id| arsenal.passive(id).map(ShopEntry::Passive))
                    .collect(),
                self.ctx.player.unlocks().passive_slots,
            ),
            ShopTab::Bag | ShopTab::Forge => {
                let worn = |slot| {
                    outfit.worn(wearer, slot).map_or(ShopEntry::Slot(wearer, slot), ShopEntry::Gear)
                };
                return GearSlot::iter().map(worn).map(Some).collect();
            }
            _ => return Vec::new(),
        };
        taken.resize(room, None);
        taken
    }

    pub fn present_slots(
        &self,
        tab: ShopTab,
        selected: Option<ShopEntry<'a>>,
        layout: &ShopLayout,
        w: &ShopWidgets,
        ui: &mut Ui,
    ) {
        let (art, wearer) = (&self.ctx.assets.art, ShopEntry::wearer(selected));
        let slots = self.slots(tab, wearer);
        for (place, button) in w.slot.into_iter().enumerate() {
            ui.place(*button, layout.slots.get(place).copied());
            let entry = slots.get(place).copied().flatten();
            let is_filled = entry.is_some_and(|it| self.owns(it));
            match entry {
                Some(entry) => self.tile(entry).show(button.picture, button.rim, ui),
                None => {
                    ui.picture(button.picture, &art[Picture::IconPlus]);
                    ui.picture(button.rim, None);
                }
            }
            ui.tint(button.picture, if is_filled { Color::WHITE } else { EMPTY });
            ui.style(*button, ButtonStyle::Plain);
        }
        ui.picture(w.stand, &art[Picture::Stand]);
        ui.place(w.stand, layout.stand);
        ui.picture(w.figure, self.tile(ShopEntry::Outfit(wearer)).picture);
        ui.place(w.figure, layout.figure);

        let is_armed = matches!(tab, ShopTab::Weapons | ShopTab::Cards) && !self.roster.is_empty();
        ui.place(w.foes, layout.foes.filter(|_| is_armed));
        for (place, cell) in w.foe.into_iter().enumerate() {
            ui.show(*cell, place < self.roster.len());
            let Some((species, _)) = self.roster.get(place) else { continue };
            ui.picture(cell.picture, art.species(&species.id));
            ui.picture(cell.kind, species.kind.map(|it| art.of(ContentKey::Kind(it))));
        }
    }
}
