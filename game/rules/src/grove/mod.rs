//! The idle mode: one lane with a tree in its middle, at x = 0.
//!
//! A [`Grove`] is plain data, so that a save holds all of it. It takes [`GroveCommand`]s at any time and
//! advances by [`Grove::step`]; both answer with [`GroveEvent`]. What it needs of the rest of the game
//! comes as a [`Setting`], and what it gives waits for [`Grove::hand_over`].

mod absence;
mod arena;
mod command;
mod event;
mod fight;
mod glade;
mod goal;
mod keeper;
mod parties;
mod patrol;
mod sites;
mod stock;
mod tree;
mod villager;
mod waves;
mod works;

pub use absence::Absence;
pub use command::{GroveCommand, GroveError};
pub use event::{GroveEvent, LogEntry};
pub use fight::Odds;
pub use glade::{Glade, GladeFault, Side, Walker};
pub use goal::Goal;
pub use parties::{Party, PartyNumber, Patrol};
pub use sites::Building;
pub use stock::{Piece, Slot};
pub use tree::Crop;
pub use villager::{Villager, VillagerId};
pub use waves::{Raider, RaiderId};
pub use works::Corpse;

use crate::{
    Content, ItemId, Profile, Real, SpeciesId, SuitId, Whole,
    content::GroveRules,
    random::{Random, Stream},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// Nothing here is quick, and a strip should leave the processor idle.
pub const STEPS_PER_SECOND: u32 = 10;

/// All that a [`Grove`] reads and never changes.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    content: &'a Content,
    rules: &'a GroveRules,
    glade: &'a Glade,
    profile: &'a Profile,
}

impl<'a> Setting<'a> {
    /// The profile has the codex and the bag.
    pub fn new(content: &'a Content, glade: &'a Glade, profile: &'a Profile) -> Self {
        Self { content, rules: content.grove(), glade, profile }
    }
}

/// Timers count steps. Ids that the rules no longer know are kept, and never looked up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Grove {
    seed: u32,
    age: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_at: Option<u64>,
    mana: u32,
    /// The steps that it has been widened by.
    territory: u8,
    /// How long each sown plot has grown.
    plants: BTreeMap<u8, u32>,
    /// How long the smallest territory has been empty.
    deserted: u32,

    tier: Whole<1, { Grove::TOP_TIER }>,
    since_wave: u32,
    last_side: Side,
    raiders: Vec<Raider>,
    raiders_numbered: u32,

    villagers: Vec<Villager>,
    villagers_numbered: u32,
    parties: [Party; PartyNumber::COUNT],
    selected: PartyNumber,

    /// The middle of each.
    sites: BTreeMap<Building, i16>,
    /// The building that is being placed, with what was paid for it.
    placing: Option<(Building, u32)>,
    corpses: Vec<Corpse>,
    dismantling: u32,
    materials: BTreeMap<SuitId, u32>,
    crafting: u32,
    stock: Vec<Piece>,
    /// The last capture, with the time until the cage is free.
    caged: Option<(SpeciesId, u32)>,
    /// What the arena summons.
    sparring: Option<SpeciesId>,
    /// The summoned monster, with the time until its bout is decided.
    bout: Option<(SpeciesId, u32)>,

    log: VecDeque<LogEntry>,
    #[serde(skip)]
    events: Vec<GroveEvent>,
    #[serde(skip)]
    pub(crate) outbox: Outbox,
}

/// What the rest of the game has not been given yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outbox {
    pub goods: BTreeMap<ItemId, u32>,
    pub captures: BTreeMap<SpeciesId, u32>,
}

impl Grove {
    pub const TOP_TIER: u32 = 99;

    /// The smallest territory, with one villager.
    pub fn new(content: &Content, seed: u32) -> Self {
        let rules = content.grove();
        let mut grove = Self { seed, mana: rules.tree.first_mana.get(), ..Self::default() };
        grove.give_birth(rules);
        grove.events.clear();
        grove
    }

    /// Advances it by one of [`STEPS_PER_SECOND`].
    pub fn step(&mut self, on: Setting) -> Vec<GroveEvent> {
        self.age = self.age.saturating_add(1);
        // Drawn anew from the age, so that a save needs no generator.
        let moment = u64::from(self.seed) << 32 | u64::from(self.age);
        let mut random = Random::scattered(moment, Stream::Grove);
        self.advance_tree(on);
        self.advance_waves(on, &mut random);
        self.advance_parties(on, &mut random);
        self.advance_works(on, &mut random);
        self.advance_arena(on, &mut random);
        std::mem::take(&mut self.events)
    }

    /// The steps that it has lived.
    pub fn age(&self) -> u32 {
        self.age
    }

    /// Of the lists that a save could make any length, by their keys.
    pub(crate) fn lengths(&self) -> [(&'static str, usize); 5] {
        let worn = self.villagers.iter().map(|it| it.gear.len()).max().unwrap_or(0);
        [
            ("grove.villagers", self.villagers.len()),
            ("grove.villagers.gear", worn),
            ("grove.raiders", self.raiders.len()),
            ("grove.corpses", self.corpses.len()),
            ("grove.stock", self.stock.len()),
        ]
    }

    /// A copy for [`Profile::keep_grove`], which takes the goods and captures with it.
    pub fn hand_over(&mut self) -> Self {
        let outbox = std::mem::take(&mut self.outbox);
        Self { outbox, ..self.clone() }
    }
}

fn steps<const MIN: u32, const MAX: u32>(seconds: Real<MIN, MAX>) -> u32 {
    (seconds.get() * f64::from(STEPS_PER_SECOND)).round() as u32
}

/// Counts a step. Once the time is up it says so, and starts again.
fn is_due<const MIN: u32, const MAX: u32>(timer: &mut u32, seconds: Real<MIN, MAX>) -> bool {
    *timer = timer.saturating_add(1);
    let is_up = *timer >= steps(seconds);
    if is_up {
        *timer = 0;
    }
    is_up
}
