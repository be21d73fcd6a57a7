//! What the blacksmith does to gear.

use super::{Denial, GearId, OwnedGear, Profile};
use crate::{
    Content, Gear, Whole,
    content::{Feat, Fee, GearSet, Goods, Rarity, SetOwner, Wearer},
    random::{Random, Stream},
    require,
};

impl Profile {
    fn piece(&self, id: GearId) -> Option<&Gear> {
        self.all_gear().find(|it| it.id == id).map(|it| &it.gear)
    }

    /// `None` at the top level.
    pub(super) fn upgrade_fee<'a>(&self, content: &'a Content, id: GearId) -> Option<&'a Fee> {
        content.gear().levels.get(self.piece(id)?.level.get() as usize).map(|next| &next.fee)
    }

    /// `None` for a legendary piece.
    pub(super) fn refining_fee<'a>(&self, content: &'a Content, id: GearId) -> Option<&'a Fee> {
        Some(&content.gear().rarity(self.piece(id)?.rarity.next()?).fee)
    }

    pub(super) fn upgrade_gear(&mut self, content: &Content, id: GearId) -> Result<(), Denial> {
        let gear = self.bag.gear_mut(id).ok_or(Denial::Unavailable)?;
        require(gear.level.get() < content.gear().top_level(), Denial::Unavailable)?;
        gear.level = Whole::clamped(gear.level.get() + 1);
        self.honours.count(Feat::GearUpgrades, 1);
        Ok(())
    }

    /// The set that a piece for this wearer joins when it is refined to legendary.
    pub(crate) fn own_set<'a>(&self, content: &'a Content, wearer: Wearer) -> Option<&'a GearSet> {
        let owner = match wearer {
            Wearer::Warden => SetOwner::Warden(self.warden(content).id.clone()),
            Wearer::Soul => SetOwner::Soul(self.soul(content)?.id.clone()),
        };
        content.gear().sets.iter().find(|set| set.owner == owner)
    }

    pub(super) fn refine_gear(&mut self, content: &Content, id: GearId) -> Result<(), Denial> {
        let set = self.piece(id).and_then(|gear| self.own_set(content, gear.wearer));
        let gear = self.bag.gear_mut(id).ok_or(Denial::Unavailable)?;
        gear.rarity = gear.rarity.next().ok_or(Denial::Unavailable)?;
        // From the piece's number, so that restoring a save cannot roll it again.
        gear.fill_affixes(content.gear(), &mut Random::new(id.0.get().into(), Stream::Loot));
        if gear.rarity == Rarity::Legendary {
            gear.set = set.map(|set| set.id.clone());
        }
        self.honours.count(Feat::GearUpgrades, 1);
        Ok(())
    }

    pub(super) fn scrap_gear(&mut self, content: &Content, id: GearId) -> Result<(), Denial> {
        let rarity = self.bag.take_gear(id)?.gear.rarity;
        self.receive(content, content.gear().scrap(rarity));
        Ok(())
    }

    pub(super) fn receive(&mut self, content: &Content, goods: &Goods) {
        for (id, count) in goods {
            if let Some(item) = content.items().item(id) {
                self.bag.add(item, count.get());
            }
        }
    }

    /// Pieces that are not worn, in no saved loadout, of no set, and no better than another for their slot.
    pub fn spare_gear(&self, content: &Content) -> Vec<GearId> {
        let all: Vec<_> = self.all_gear().map(|it| (it, it.gear.worth(content.gear()))).collect();
        let is_outdone = |place: usize, &(it, worth): &(&OwnedGear, f64)| {
            all.iter().enumerate().any(|(other_place, &(other, other_worth))| {
                (other.gear.wearer, other.gear.slot) == (it.gear.wearer, it.gear.slot)
                    && (other_worth > worth || other_worth == worth && other_place < place)
            })
        };
        let packed = all.iter().enumerate().skip(self.bag.worn.len());
        let spare = packed.filter(|&(place, it)| it.0.gear.set.is_none() && is_outdone(place, it));
        let spare = spare.map(|(_, (it, _))| it.id);
        spare.filter(|&id| self.presets_wearing(id).next().is_none()).collect()
    }

    pub(super) fn scrap_spares(&mut self, content: &Content) -> Result<(), Denial> {
        let spares = self.spare_gear(content);
        require(!spares.is_empty(), Denial::NothingSpare)?;
        spares.into_iter().try_for_each(|id| self.scrap_gear(content, id))
    }
}
