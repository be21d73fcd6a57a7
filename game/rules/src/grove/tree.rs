//! The tree's mana, its territory and its plants.

use super::{Grove, GroveError, GroveEvent, Setting, Side, is_due, steps};
use crate::require;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crop {
    /// The plot is outside the barrier, and whatever grows there waits.
    Outside,
    Bare,
    /// With how far along it is, from 0 to 1.
    Growing(f32),
    Ripe,
}

impl Grove {
    pub fn mana(&self) -> u32 {
        self.mana
    }

    pub fn most_mana(&self, on: Setting) -> u32 {
        let tree = &on.rules.tree;
        tree.most_mana.get() + tree.most_mana_per_step.get() * u32::from(self.territory(on))
    }

    /// The steps that it has been widened by.
    pub fn territory(&self, on: Setting) -> u8 {
        self.territory.min(on.glade.widest())
    }

    /// Where the barrier stands, west and east.
    pub fn edges(&self, on: Setting) -> (i16, i16) {
        on.glade.edges(self.territory)
    }

    /// By the plot's place in the glade.
    pub fn crop(&self, on: Setting, plot: u8) -> Crop {
        let (west, east) = self.edges(on);
        let x = on.glade.plots().get(usize::from(plot));
        let ripe = steps(on.rules.tree.plant_seconds);
        match self.plants.get(&plot) {
            _ if x.is_none_or(|x| !(west..=east).contains(x)) => Crop::Outside,
            None => Crop::Bare,
            Some(&grown) if grown < ripe => Crop::Growing(grown as f32 / ripe as f32),
            Some(_) => Crop::Ripe,
        }
    }

    /// The seconds until the tree makes a villager by itself, while it is about to.
    pub fn rebirth_in(&self, on: Setting) -> Option<u32> {
        let left = steps(on.rules.tree.rebirth_seconds).saturating_sub(self.deserted);
        let is_deserted = self.villagers.is_empty() && self.territory(on) == 0;
        is_deserted.then_some(left.div_ceil(super::STEPS_PER_SECOND))
    }

    pub(super) fn advance_tree(&mut self, on: Setting) {
        for plot in 0..on.glade.plots().len() as u8 {
            if let Crop::Growing(_) = self.crop(on, plot) {
                *self.plants.entry(plot).or_default() += 1;
            }
        }
        if self.rebirth_in(on).is_none() {
            self.deserted = 0;
        } else if is_due(&mut self.deserted, on.rules.tree.rebirth_seconds) {
            self.give_birth(on.rules);
        }
    }

    /// Returns what there was room for.
    pub(super) fn gain(&mut self, on: Setting, mana: u32) -> u32 {
        let gained = mana.min(self.most_mana(on).saturating_sub(self.mana));
        self.mana += gained;
        gained
    }

    pub(super) fn pay(&mut self, price: u32) -> Result<(), GroveError> {
        self.mana = self.mana.checked_sub(price).ok_or(GroveError::NeedsMana(price))?;
        Ok(())
    }

    pub(super) fn take_blow(&mut self, on: Setting, side: Side, attack: u32) {
        let drained = attack.min(self.mana);
        self.mana -= drained;
        self.tell(GroveEvent::Blow(side, drained));
        if self.mana == 0 && self.territory(on) > 0 {
            self.territory = self.territory(on) - 1;
            self.gain(on, on.rules.tree.mana_on_shrink.get());
            self.tell(GroveEvent::Shrank);
        }
    }

    pub(super) fn widen(&mut self, on: Setting) -> Result<(), GroveError> {
        require(self.territory < on.glade.widest(), GroveError::Widest)?;
        self.pay(on.rules.tree.widen_price.get())?;
        self.territory += 1;
        self.tell(GroveEvent::Widened);
        Ok(())
    }

    /// Sowing is free, so that a tree without mana can always get some.
    pub(super) fn tend(&mut self, on: Setting, plot: u8) -> Result<(), GroveError> {
        match self.crop(on, plot) {
            Crop::Outside => return Err(GroveError::Outside),
            Crop::Growing(_) => return Err(GroveError::Unripe),
            Crop::Bare => {
                self.plants.insert(plot, 0);
                self.tell(GroveEvent::Sown(plot));
            }
            Crop::Ripe => {
                require(self.mana < self.most_mana(on), GroveError::TreeFull)?;
                self.plants.remove(&plot);
                let mana = self.gain(on, on.rules.tree.plant_mana.get());
                self.tell(GroveEvent::Harvested(plot, mana));
            }
        }
        Ok(())
    }
}
