//! From corpse to material to piece, and the carts to the blacksmith.

use super::{
    Building, Grove, GroveError, GroveEvent, Piece, Raider, Setting, Slot, Villager, Walker,
    is_due, steps,
};
use crate::{
    SpeciesId, SuitId, Whole,
    content::{GroveRules, Suit},
    random::Random,
    require,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Corpse {
    pub species: SpeciesId,
    pub set: SuitId,
    #[serde(default)]
    pub walker: Walker,
    /// The steps for which nobody has carried it.
    #[serde(default)]
    pub(crate) lain: u32,
}

impl Corpse {
    /// Whether the fight's dust still hides it.
    pub fn is_fresh(&self, rules: &GroveRules) -> bool {
        self.lain < steps(rules.villagers.brawl_seconds)
    }
}

impl GroveRules {
    /// Manastone is made at its wearer's level. Its tiers drop nothing else, so villagers who could
    /// not wear it would soon go bare.
    pub fn is_cut_to_fit(&self, set: &Suit) -> bool {
        set.id == self.waves.beyond.set
    }
}

impl Grove {
    pub fn corpses(&self) -> &[Corpse] {
        &self.corpses
    }

    pub fn materials(&self, set: &SuitId) -> u32 {
        self.materials.get(set).copied().unwrap_or(0)
    }

    /// Whether it has work in hand.
    pub fn is_busy(&self, on: Setting, building: Building) -> bool {
        self.awake(on, building).is_some_and(|x| match building {
            Building::Dismantler => self.corpses.iter().any(|corpse| corpse.walker.x == x),
            Building::Workshop => self.next_piece(on.rules).is_some(),
            Building::Cage => self.caged().is_some(),
            Building::Arena => self.bout.is_some(),
        })
    }

    pub(super) fn leave_corpse(&mut self, rules: &GroveRules, of: &Raider, x: i16) {
        if self.corpses.len() < rules.buildings.most_corpses.get() as usize {
            let (species, set) = (of.species.clone(), of.set.clone());
            self.corpses.push(Corpse { species, set, walker: Walker::at(x), lain: 0 });
        }
    }

    pub(super) fn advance_works(&mut self, on: Setting, random: &mut Random) {
        let (rules, dismantler) = (&on.rules.buildings, self.awake(on, Building::Dismantler));
        self.corpses.retain_mut(|corpse| {
            match dismantler.filter(|_| !corpse.is_fresh(on.rules)) {
                Some(x) => _ = corpse.walker.walk_to(x, rules.porter_speed.get()),
                None => (corpse.lain, corpse.walker.stride) = (corpse.lain.saturating_add(1), 0),
            }
            dismantler.is_some() || corpse.lain < steps(rules.rot_seconds)
        });
        if let Some(place) = self.corpses.iter().position(|it| Some(it.walker.x) == dismantler)
            && is_due(&mut self.dismantling, rules.dismantle_seconds)
        {
            self.dismantle(on.rules, place, random);
        }
        if self.awake(on, Building::Workshop).is_some()
            && is_due(&mut self.crafting, rules.craft_seconds)
            && let Some(piece) = self.next_piece(on.rules)
        {
            *self.materials.entry(piece.set.clone()).or_default() -= rules.craft_price.get();
            self.tell(GroveEvent::Crafted(piece.clone()));
            self.stock.push(piece);
            self.sort_stock(on.rules);
        }
        for set in &on.rules.gear.sets {
            if self.materials(&set.id) >= set.load.get() + on.rules.gear.reserve.get() {
                // A blacksmith who has enough is asked again at the next step.
                let _ = self.cart(on, &set.id);
            }
        }
    }

    fn dismantle(&mut self, rules: &GroveRules, place: usize, random: &mut Random) {
        let (own, set) = (&rules.buildings, self.corpses.remove(place).set);
        let found = (0..own.tries.get()).filter(|_| random.chance(own.chance.as_f32())).count();
        let held = self.materials.entry(set.clone()).or_default();
        let kept = (found as u32).min(rules.gear.most_materials.get().saturating_sub(*held));
        *held += kept;
        self.tell(GroveEvent::Dismantled(set, kept));
    }

    /// Of the best material that someone can use: first what a villager lacks, in the slots'
    /// order, and then a spare for the slot that has the fewest.
    fn next_piece(&self, rules: &GroveRules) -> Option<Piece> {
        let gear = &rules.gear;
        let slots = || gear.slots.iter().map(|rule| rule.slot);
        let best = |wearer: u32| {
            let is_held = |it: &&Suit| self.materials(&it.id) >= rules.buildings.craft_price.get();
            let cut = |set: &Suit| {
                let level = self.craft_level(rules, set);
                if rules.is_cut_to_fit(set) { level.min(wearer) } else { level }
            };
            let sets = gear.sets.iter().filter(is_held).map(|it| (it, cut(it)));
            sets.filter(|&(_, level)| level <= wearer).max_by_key(|&(_, level)| level)
        };
        let lacked = |slot: Slot| {
            let wanted = |it: &Villager| best(it.level.get()).filter(|best| it.wants(slot, best.1));
            Some((slot, self.villagers.iter().filter_map(wanted).max_by_key(|&(_, level)| level)?))
        };
        let spare = || {
            let slot = slots().min_by_key(|&slot| self.spares(slot).count())?;
            let has_room = self.spares(slot).count() < gear.spares.get() as usize;
            // One that everyone can wear, if there is the material for that.
            let best = self.villagers.iter().filter_map(|it| best(it.level.get()));
            Some((slot, best.min_by_key(|&(_, level)| level).filter(|_| has_room)?))
        };
        let (slot, (set, level)) = slots().find_map(lacked).or_else(spare)?;
        let fights = Whole::clamped(gear.fights.get());
        Some(Piece { set: set.id.clone(), slot, level: Whole::clamped(level), fights })
    }

    /// The level of a new piece of this set. For manastone it is the most, and rises with the tier.
    pub fn craft_level(&self, rules: &GroveRules, set: &Suit) -> u32 {
        let past = self.tier().saturating_sub(rules.last_listed_tier() + 1);
        set.level.get() + if rules.is_cut_to_fit(set) { past } else { 0 }
    }

    pub(super) fn cart(&mut self, on: Setting, id: &SuitId) -> Result<(), GroveError> {
        let gear = &on.rules.gear;
        let set = gear.sets.iter().find(|set| set.id == *id).ok_or(GroveError::Unavailable)?;
        let load = set.load.get();
        let left = self.materials(id).checked_sub(load).ok_or(GroveError::NeedsLoad(load))?;
        let under_way = self.outbox.goods.get(&set.item).copied().unwrap_or(0);
        let held = on.profile.count_of(&set.item).saturating_add(under_way);
        require(held < gear.blacksmith_holds.get(), GroveError::BlacksmithHasEnough)?;
        self.materials.insert(id.clone(), left);
        self.outbox.goods.insert(set.item.clone(), under_way + 1);
        self.tell(GroveEvent::Carted(id.clone(), set.item.clone()));
        Ok(())
    }
}
