//! One round, a tick at a time.

mod aim;
mod classic;
mod combat;
mod hash;
mod march;
mod message;
mod monster;
mod setup;
mod snapshot;
mod storm;

pub use combat::{
    Build, Choice, Combat, Condition, Dash, FeatureState, Fighter, Finger, Gauge, Gem, Hand, Held,
    Hunt, LaidPatch, LandmarkSite, Missile, Pickup, PickupKind, Role, SoulState, Spoils, Token,
    TraitState, Turret, Volley, WardenState,
};
pub(crate) use combat::{Loot, LootOdds};
pub use message::{Command, Event, Outcome, Refusal, Source};
pub use monster::{Monster, MonsterId, Phase};
pub use setup::{Setup, Spawn, WavePlan};
pub use snapshot::Snapshot;
pub use storm::Storm;

use crate::{
    FeatureSite, Layout, Rank, SpeciesId, TICKS_PER_SECOND, Vec2,
    content::ByRank,
    layout::Path,
    random::{Random, Stream},
    unknown,
};
use serde::{Deserialize, Serialize};
use snapshot::as_json;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    #[serde(with = "as_json")]
    setup: Setup,
    #[serde(with = "as_json")]
    layout: Layout,
    /// Only a hunt has a [`Snapshot`], so what no hunt has is left out of one.
    #[serde(skip)]
    paths: Vec<Path>,
    random: Random,
    tick: u32,
    /// How many of the setup's spawns have dropped.
    spawned: usize,
    #[serde(skip)]
    storm: Option<Storm>,
    /// The round's living monsters in order of appearance, and then the extras: minions, tokens
    /// and shots. Sized for the whole round, so it never grows.
    monsters: Vec<Monster>,
    extras: usize,
    combat: Option<Box<Combat>>,
    #[serde(skip)]
    events: Vec<Event>,
    castle_hp: u32,
    arrivals: u32,
    #[serde(with = "as_json")]
    kills: ByRank<u32>,
    god_mode: bool,
    god_mode_used: bool,
    outcome: Option<Outcome>,
    /// A running hash of every hit, so that two battles that end with an empty field still differ.
    hit_trace: u64,
}

impl Battle {
    /// Fails, with the cause, if the layout is unsound or lacks a zone that the setup drops on.
    pub fn new(setup: Setup, layout: Layout, seed: u64) -> Result<Self, String> {
        if let Some(fault) = layout.faults().first() {
            return Err(fault.to_string());
        }
        let zones = layout.zones.len();
        if let Some(spawn) = setup.spawns.iter().find(|spawn| spawn.zone.get() as usize > zones) {
            let (round, zone) = (setup.round, spawn.zone);
            return Err(format!("round {round} drops on zone {zone}, but the stage has {zones}"));
        }
        if setup.hunt.is_some() != layout.terrain.is_some() {
            return Err("a hunt needs a terrain, and a round takes none".into());
        }
        if setup.hunt.is_some() && zones + layout.mounts.len() + layout.features.len() > 0 {
            return Err("a hunt takes no drop zones, mounts or features".into());
        }
        Combat::check(&setup)?;
        let rules = setup.kit.as_ref().map(|kit| &kit.rules);
        let is_unknown =
            |site: &&FeatureSite| rules.is_some_and(|it| it.feature(&site.id).is_none());
        if let Some(site) = layout.features.iter().find(is_unknown) {
            return Err(unknown("feature", &site.id));
        }
        let storm = Storm::new(&setup)?;
        let mut random = Random::new(seed, Stream::Play);
        let combat = setup
            .kit
            .as_ref()
            .map(|kit| Box::new(Combat::new(kit, &setup, &layout, &mut random, seed)));
        let room = setup.id_count() + setup.hunt.as_deref().map_or(0, Hunt::room_for_monsters);
        Ok(Self {
            paths: layout.zones.iter().map(Path::new).collect(),
            random,
            combat,
            extras: 0,
            tick: 0,
            spawned: 0,
            storm,
            monsters: Vec::with_capacity(room),
            events: Vec::with_capacity(4 * room + 1024),
            castle_hp: setup.tuning.castle_hp(),
            arrivals: 0,
            kills: ByRank::default(),
            god_mode: false,
            god_mode_used: false,
            outcome: None,
            hit_trace: 0,
            setup,
            layout,
        })
    }

    /// Plays one tick and tells what happened in it. After the verdict nothing more happens.
    pub fn step(&mut self, commands: &[Command]) -> &[Event] {
        self.events.clear();
        if self.outcome.is_none() {
            self.tick += 1;
            match self.combat.take() {
                Some(mut combat) => {
                    combat.play_tick(self, commands);
                    self.combat = Some(combat);
                }
                None => self.play_classic_tick(commands),
            }
            self.outcome = self.verdict();
            self.events.extend(self.outcome.map(Event::Ended));
        }
        &self.events
    }

    fn set_god_mode(&mut self, on: bool) {
        self.god_mode = on;
        self.god_mode_used |= on;
    }

    fn trace_hit(&mut self, at: Vec2) {
        self.hit_trace = hash::extend(self.hit_trace, &[self.tick, at.x.to_bits(), at.y.to_bits()]);
    }

    fn count_kill(&mut self, index: usize) {
        let victim = &self.monsters[index];
        *match victim.rank {
            Rank::Normal => &mut self.kills.normal,
            Rank::MiniBoss => &mut self.kills.mini_boss,
            Rank::Boss => &mut self.kills.boss,
        } += 1;
        self.events.push(Event::Killed {
            monster: victim.id,
            rank: victim.rank,
            at: victim.centre(),
        });
    }

    fn verdict(&self) -> Option<Outcome> {
        let decided = match self.hunt() {
            Some(hunt) => hunt.outcome,
            None if self.castle_hp == 0 => Some(Outcome::CastleFell),
            None => (self.monsters_left() == 0).then_some(Outcome::Cleared),
        };
        decided.or((self.tick >= self.setup.last_tick()).then_some(Outcome::TimedOut))
    }

    /// Of the last tick.
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Rounded up, as a clock shows it.
    pub fn seconds_left(&self) -> u32 {
        (self.setup.last_tick() - self.tick).div_ceil(TICKS_PER_SECOND)
    }

    /// The living ones of [`Setup::spawns`].
    pub fn monsters(&self) -> &[Monster] {
        &self.monsters[..self.monsters.len() - self.extras]
    }

    /// [`Battle::monsters`], and after them the minions, tokens and shots: all that a tap can hit.
    pub fn targets(&self) -> &[Monster] {
        &self.monsters
    }

    /// `None` for a shot, and for a token that is no clone.
    pub fn species_of(&self, monster: &Monster) -> Option<&SpeciesId> {
        match monster.role {
            Role::Marcher if self.setup.hunt.is_none() => self.species_of_fallen(monster.id),
            Role::Marcher | Role::Minion | Role::Token(Token::Clone) => {
                Some(&self.setup.kit.as_ref()?.bestiary.get(monster.condition.species)?.id)
            }
            _ => None,
        }
    }

    /// Among [`Battle::monsters`], which are in the order of their ids.
    pub(crate) fn index_of(&self, id: MonsterId) -> Option<usize> {
        self.monsters().binary_search_by_key(&id, |monster| monster.id).ok()
    }

    /// Of one that has just been killed or captured.
    pub fn species_of_fallen(&self, id: MonsterId) -> Option<&SpeciesId> {
        match self.hunt() {
            Some(hunt) => Some(&self.setup.kit.as_ref()?.bestiary.get(hunt.fallen_species(id))?.id),
            None => Some(&self.setup.spawns.get(id.0)?.species),
        }
    }

    /// The monster that gets the large bar and the music: a round's mini-boss or boss, and in a
    /// hunt the oldest boss.
    pub fn champion(&self) -> Option<&Monster> {
        match self.setup.hunt {
            Some(_) => self.monsters().iter().find(|it| it.rank == Rank::Boss),
            None => self.monsters().last().filter(|it| it.rank != Rank::Normal),
        }
    }

    /// All that a Night Hunt adds to a battle.
    pub fn hunt(&self) -> Option<&Hunt> {
        self.combat()?.hunt.as_deref()
    }

    /// All that Normal adds to a battle.
    pub fn combat(&self) -> Option<&Combat> {
        self.combat.as_deref()
    }

    /// Alive or, in a round, still to come. A brood counts, as it outlives what let it out.
    pub fn monsters_left(&self) -> u32 {
        let to_come = self.setup.spawns.len().saturating_sub(self.spawned);
        let brood =
            self.monsters[self.monsters().len()..].iter().filter(|it| it.is_brood()).count();
        (self.monsters().len() + brood + to_come) as u32
    }

    pub fn castle_hp(&self) -> u32 {
        self.castle_hp
    }

    pub fn arrivals(&self) -> u32 {
        self.arrivals
    }

    pub fn kills(&self) -> u32 {
        self.kills.normal + self.kills.mini_boss + self.kills.boss
    }

    /// The kills' worth at the given price for each rank.
    pub(crate) fn kill_value<const MAX: u32>(&self, price: &ByRank<crate::Whole<0, MAX>>) -> u32 {
        [Rank::Normal, Rank::MiniBoss, Rank::Boss]
            .map(|rank| self.kills[rank].saturating_mul(price[rank].get()))
            .into_iter()
            .fold(0, u32::saturating_add)
    }

    pub fn is_in_god_mode(&self) -> bool {
        self.god_mode
    }

    pub fn god_mode_used(&self) -> bool {
        self.god_mode_used
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
