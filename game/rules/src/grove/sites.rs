//! Where buildings may stand, and placing them.

use super::{Grove, GroveError, GroveEvent, Setting};
use crate::require;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumIter};

/// A grove has at most one of each.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Building {
    Dismantler,
    Workshop,
    Cage,
    Arena,
}

impl Grove {
    /// Its middle, awake or asleep.
    pub fn site(&self, building: Building) -> Option<i16> {
        self.sites.get(&building).copied()
    }

    /// Its middle, unless it is missing or sleeps outside the barrier.
    pub fn awake(&self, on: Setting, building: Building) -> Option<i16> {
        self.site(building).filter(|&x| self.encloses(on, x, 0))
    }

    /// The one that has been paid for and waits for its place.
    pub fn placing(&self) -> Option<Building> {
        self.placing.map(|(building, _)| building)
    }

    /// Whether a building's middle may be here.
    pub fn check_site(&self, on: Setting, x: i16) -> Result<(), GroveError> {
        let rules = &on.rules.buildings;
        let (width, margin) = (rules.width.get(), rules.margin.get());
        require(self.encloses(on, x, margin), GroveError::Outside)?;
        let is_clear = |of: i16, gap: u32| u32::from(x.abs_diff(of)) >= gap + margin;
        let is_free = is_clear(0, on.rules.tree.clearance.get() + width / 2)
            && self.sites.values().all(|&other| is_clear(other, width));
        require(is_free, GroveError::Overlaps)
    }

    /// The free place that is nearest to `x`.
    pub fn site_near(&self, on: Setting, x: i16) -> Option<i16> {
        let (west, east) = self.edges(on);
        (west..=east).filter(|&it| self.check_site(on, it).is_ok()).min_by_key(|it| it.abs_diff(x))
    }

    fn encloses(&self, on: Setting, x: i16, margin: u32) -> bool {
        let ((west, east), half) = (self.edges(on), on.rules.buildings.width.get() / 2 + margin);
        (west + half as i16..=east - half as i16).contains(&x)
    }

    pub(super) fn begin_building(&mut self, on: Setting, it: Building) -> Result<(), GroveError> {
        require(self.placing.is_none() && self.site(it).is_none(), GroveError::Unavailable)?;
        require(self.site_near(on, 0).is_some(), GroveError::NoSite)?;
        self.pay(on.rules.price_of(it))?;
        self.placing = Some((it, on.rules.price_of(it)));
        Ok(())
    }

    pub(super) fn place(&mut self, on: Setting, x: i16) -> Result<(), GroveError> {
        let building = self.placing().ok_or(GroveError::Unavailable)?;
        self.check_site(on, x)?;
        self.placing = None;
        self.sites.insert(building, x);
        self.tell(GroveEvent::Built(building));
        Ok(())
    }

    /// A refund is whole even where the tree has filled up since.
    pub(super) fn cancel_building(&mut self) -> Result<(), GroveError> {
        let (_, paid) = self.placing.take().ok_or(GroveError::Unavailable)?;
        self.mana = self.mana.saturating_add(paid);
        Ok(())
    }

    pub(super) fn take_down(&mut self, on: Setting, it: Building) -> Result<(), GroveError> {
        self.sites.remove(&it).ok_or(GroveError::Unavailable)?;
        self.mana = self.mana.saturating_add(on.rules.price_of(it));
        Ok(())
    }
}
