//! The checks of `grove.json` that span several values.

use super::{Content, ItemKind, validate::Checker};
use crate::{grove::Slot, unknown};
use strum::IntoEnumIterator;

/// As many as a row of a panel shows.
const MAX_LISTED: usize = 6;
const MAX_TIERS: usize = 50;

impl Content {
    /// Each with the key that it is at.
    fn grove_faults(&self) -> Vec<(&'static str, String)> {
        let (rules, mut faults) = (self.grove(), Vec::new());
        let (waves, gear) = (&rules.waves, &rules.gear);
        if !(1..=MAX_TIERS).contains(&waves.tiers.len()) {
            faults.push(("waves.tiers", format!("it needs from 1 to {MAX_TIERS} entries")));
        }
        let lists = [("waves.foes", waves.foes.len()), ("gear.sets", gear.sets.len())];
        let kinds = waves.tiers.iter().map(|tier| ("waves.tiers.species", tier.species.len()));
        for (key, _) in
            lists.into_iter().chain(kinds).filter(|it| !(1..=MAX_LISTED).contains(&it.1))
        {
            faults.push((key, format!("it needs from 1 to {MAX_LISTED} entries")));
        }
        for id in rules.species().filter(|id| self.rank_of(id).is_none()) {
            faults.push(("waves.foes", unknown("species", id)));
        }
        let species = waves.tiers.iter().flat_map(|tier| &tier.species);
        for id in species.filter(|id| rules.foe(id).is_none()) {
            faults.push(("waves.tiers", format!("`{id}` is not in `waves.foes`")));
        }
        let sets = waves.foes.iter().map(|foe| &foe.set).chain([&waves.beyond.set]);
        for id in sets.filter(|&id| gear.sets.iter().all(|set| set.id != *id)) {
            faults.push(("waves", format!("`{id}` is not in `gear.sets`")));
        }
        for set in &gear.sets {
            let kind = self.items().item(&set.item).map(|item| &item.kind);
            if !matches!(kind, Some(ItemKind::Material { .. })) {
                faults.push(("gear.sets", unknown("material", &set.item)));
            }
            if set.load.get() + gear.reserve.get() > gear.most_materials.get() {
                let cause = format!("`{}`: `load` and `reserve` exceed `most_materials`", set.id);
                faults.push(("gear.sets", cause));
            }
        }
        for slot in
            Slot::iter().filter(|&it| gear.slots.iter().filter(|r| r.slot == it).count() != 1)
        {
            faults.push(("gear.slots", format!("`{slot}` must be listed once")));
        }
        if gear.most_fights < gear.fights {
            faults.push(("gear.most_fights", "it is below `fights`".into()));
        }
        faults
    }
}

impl Checker<'_> {
    pub(super) fn check_grove(&mut self, content: &Content) {
        let (file, rules) = (Content::GROVE_FILE, content.grove());
        self.check_ids(file, rules.species().map(|id| id.as_str()));
        self.check_ids(file, rules.gear.sets.iter().map(|set| set.id.as_str()));
        for (key, cause) in content.grove_faults() {
            self.refuse_in(file, key, cause);
        }
    }
}
