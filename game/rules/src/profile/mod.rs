mod armoury;
mod bag;
mod claims;
mod grove;
mod honours;
mod house;
mod hunts;
mod orders;
mod outfit;
mod presets;
mod smithy;
mod typical;
mod unlocks;
mod upgrades;

pub use armoury::{Armoury, OwnedWeapon};
pub use bag::{Belonging, GearId, OwnedGear};
pub use claims::Gain;
pub use hunts::HuntRecord;
pub use orders::{Cost, Denial, Order};
pub use unlocks::Unlocks;

use crate::{
    Difficulty, Id, Problem, RoundId, Settlement, StageId, Whole,
    content::Campaign,
    grove::Grove,
    shared::Shared,
    text_file::{FileKind, Unreadable, parse_versioned},
};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use std::collections::{BTreeMap, BTreeSet};

type Clears = BTreeMap<StageId, BTreeMap<u32, BTreeMap<Difficulty, Best>>>;
type Tally = Whole<0, { u32::MAX }>;

impl Tally {
    fn add(&mut self, more: u32) {
        *self = Self::clamped(self.get().saturating_add(more));
    }

    fn is_zero(&self) -> bool {
        self.get() == 0
    }
}

/// A player's progress: the document in `profile.json`.
///
/// It names stages by id, so entries of stages that the campaign no longer has are simply never
/// looked up, and are written back as they were.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    version: Whole<1, { Profile::VERSION }>,
    gold: Tally,
    /// All XP ever earned; the level follows from it.
    xp: Tally,
    /// A round is listed once it has been cleared, in god mode too.
    cleared: Shared<Clears>,
    /// Version 1 has none.
    #[serde(default)]
    armoury: Armoury,
    /// Versions 1 and 2 have none of this or the rest.
    #[serde(default)]
    bag: bag::Bag,
    #[serde(default)]
    honours: honours::Honours,
    #[serde(default)]
    house: house::House,
    #[serde(default)]
    presets: BTreeMap<usize, presets::Preset>,
    /// The guides that have been shown, and the residents who have been met.
    #[serde(default)]
    seen: BTreeSet<Id>,
    /// Versions before 4 have none.
    #[serde(default)]
    hunts: hunts::Hunts,
    /// From the first visit. Versions before 5 have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grove: Option<Box<Grove>>,
    /// From version 6, in a whole [`Save`](crate::Save), which reads it.
    #[serde(default, skip_serializing, rename = "suspended_hunt")]
    _suspended_hunt: IgnoredAny,
    /// Likewise, from version 8.
    #[serde(default, skip_serializing, rename = "suspended_round")]
    _suspended_round: IgnoredAny,
}

/// The most stars and the highest score of a round, not necessarily from one battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub stars: Whole<1, 3>,
    pub score: Tally,
    /// The most that a clear was worth, which curses raise.
    #[serde(default, skip_serializing_if = "Tally::is_zero")]
    honbaek: Tally,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: Whole::clamped(Self::VERSION),
            gold: Tally::default(),
            xp: Tally::default(),
            cleared: Shared::new(Clears::new()),
            armoury: Armoury::default(),
            bag: Default::default(),
            honours: Default::default(),
            house: Default::default(),
            presets: BTreeMap::new(),
            seen: BTreeSet::new(),
            hunts: Default::default(),
            grove: None,
            _suspended_hunt: IgnoredAny,
            _suspended_round: IgnoredAny,
        }
    }
}

impl Profile {
    const VERSION: u32 = 8;
    /// For the lists that play keeps short, and that are searched for each of their own entries.
    const MAX_LIST: usize = 500;

    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        let profile: Self = parse_versioned(name, bytes, FileKind::Save, Self::VERSION)?;
        let lists = profile.grove.iter().flat_map(|it| it.lengths());
        let mut lists = lists.chain([("bag.worn", profile.bag.worn.len())]);
        if let Some((list, _)) = lists.find(|&(_, length)| length > Self::MAX_LIST) {
            let problem = Problem::new(name, format!("the limit is {} entries", Self::MAX_LIST));
            return Err(Unreadable::Damaged(problem.at_node(list)));
        }
        Ok(Self { version: Whole::clamped(Self::VERSION), ..profile })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a profile is plain data") + "\n"
    }

    pub fn gold(&self) -> u32 {
        self.gold.get()
    }

    pub fn xp(&self) -> u32 {
        self.xp.get()
    }

    pub fn has_seen(&self, id: &Id) -> bool {
        self.seen.contains(id)
    }

    pub fn mark_seen(&mut self, id: Id) {
        self.seen.insert(id);
    }

    pub fn forget_seen(&mut self, id: &Id) {
        self.seen.remove(id);
    }

    /// Records the battle and its pay. [`Profile::claim`] hands over the other rewards too.
    pub fn settle(&mut self, settlement: &Settlement) {
        self.gold.add(settlement.gold);
        self.xp.add(settlement.xp);
        self.armoury.collect(settlement);
        self.honours.collect(settlement);
        for (id, count) in &settlement.used {
            self.bag.take(id, *count);
        }
        if let Some(result) = settlement.hunt {
            self.record_hunt(settlement, result);
        }
        if settlement.stars == 0 {
            return;
        }
        let stage =
            Shared::make_mut(&mut self.cleared).entry(settlement.stage.clone()).or_default();
        let bests = stage.entry(settlement.round).or_default();
        if !settlement.god_mode {
            let best = bests.entry(settlement.difficulty).or_default();
            best.stars = best.stars.max(Whole::clamped(settlement.stars));
            best.score = best.score.max(Whole::clamped(settlement.score));
            best.honbaek = best.honbaek.max(Whole::clamped(settlement.honbaek));
        }
    }

    fn bests(&self, campaign: &Campaign, id: RoundId) -> Option<&BTreeMap<Difficulty, Best>> {
        let is_there = (1..=campaign.rounds_in(id.stage)).contains(&id.round);
        self.cleared.get(&campaign.stage(id.stage).filter(|_| is_there)?.id)?.get(&id.round)
    }

    pub fn is_newcomer(&self) -> bool {
        self.cleared.is_empty()
    }

    /// On any difficulty.
    pub fn has_cleared(&self, campaign: &Campaign, id: RoundId) -> bool {
        self.bests(campaign, id).is_some()
    }

    pub fn best(&self, campaign: &Campaign, id: RoundId, difficulty: Difficulty) -> Option<Best> {
        self.bests(campaign, id)?.get(&difficulty).copied()
    }

    fn has_earned_rewards(&self, campaign: &Campaign, id: RoundId, difficulty: Difficulty) -> bool {
        difficulty.shares_rewards_with().iter().any(|&it| self.best(campaign, id, it).is_some())
    }

    pub fn is_unlocked(&self, campaign: &Campaign, id: RoundId) -> bool {
        let cleared = |id| self.has_cleared(campaign, id);
        // Its own clear counts too, for when a designer has put a new stage in front of it.
        campaign.plan(id).is_some() && (campaign.previous(id).is_none_or(cleared) || cleared(id))
    }

    /// The last unlocked round: where the player has got to.
    pub fn frontier(&self, campaign: &Campaign) -> RoundId {
        let unlocked = campaign.plans().filter(|plan| self.is_unlocked(campaign, plan.id));
        unlocked.last().map_or(RoundId::FIRST, |plan| plan.id)
    }

    pub fn total_stars(&self, campaign: &Campaign, difficulty: Difficulty) -> u32 {
        let bests = campaign.plans().filter_map(|plan| self.best(campaign, plan.id, difficulty));
        bests.map(|best| best.stars.get()).sum()
    }
}
