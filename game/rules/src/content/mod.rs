//! The numbers that designers edit, as read from `data/rules/`.

mod campaign;
mod growth;
mod tuning;
mod validate;
mod write;

pub(crate) use campaign::MAX_MONSTERS;
pub use campaign::{
    Campaign, HitPoints, Interval, MonsterCount, Round, RoundPlan, Stage, TimeLimit, Twist,
    ZoneNumber,
};
pub(crate) use growth::Growth;
pub use tuning::Tuning;

use crate::{BotKind, BotSkill, Problem, RoundId, Setup, SpeciesId, text_file::parse_json};
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Difficulty {
    /// A tap deals exactly 1 and every monster just walks.
    #[default]
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rank {
    Normal,
    MiniBoss,
    Boss,
}

/// One value for each [`Rank`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ByRank<T> {
    pub normal: T,
    pub mini_boss: T,
    pub boss: T,
}

impl<T> std::ops::Index<Rank> for ByRank<T> {
    type Output = T;

    fn index(&self, rank: Rank) -> &T {
        match rank {
            Rank::Normal => &self.normal,
            Rank::MiniBoss => &self.mini_boss,
            Rank::Boss => &self.boss,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Species {
    id: SpeciesId,
    rank: Rank,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bestiary {
    species: Vec<Species>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bots {
    casual: BotSkill,
    expert: BotSkill,
    idle: BotSkill,
}

/// All rules files, read and found consistent.
#[derive(Clone, Debug)]
pub struct Content {
    campaign: Campaign,
    bestiary: Bestiary,
    tuning: Tuning,
    bots: Bots,
    pub(crate) growth: Growth,
}

impl Content {
    pub const CAMPAIGN_FILE: &str = "rules/campaign.json";
    const MONSTERS_FILE: &str = "rules/monsters.json";
    const BATTLE_FILE: &str = "rules/battle.json";
    const GROWTH_FILE: &str = "rules/growth.json";
    const BOTS_FILE: &str = "rules/bots.json";
    /// What [`Content::parse`] asks for, relative to the data folder.
    pub const FILES: &[&str] = &[
        Self::CAMPAIGN_FILE,
        Self::MONSTERS_FILE,
        Self::BATTLE_FILE,
        Self::GROWTH_FILE,
        Self::BOTS_FILE,
    ];

    /// `read` gives the bytes of each of [`Content::FILES`].
    pub fn parse(read: impl Fn(&str) -> Result<Vec<u8>, Problem>) -> Result<Self, Vec<Problem>> {
        let mut problems = Vec::new();
        // Every file is read before giving up, so that one run reports them all.
        macro_rules! file {
            ($name:expr) => {
                read($name)
                    .and_then(|bytes| parse_json($name, &bytes))
                    .map_err(|problem| problems.push(problem))
            };
        }
        let (Ok(campaign), Ok(bestiary), Ok(tuning), Ok(growth), Ok(bots)) = (
            file!(Self::CAMPAIGN_FILE),
            file!(Self::MONSTERS_FILE),
            file!(Self::BATTLE_FILE),
            file!(Self::GROWTH_FILE),
            file!(Self::BOTS_FILE),
        ) else {
            return Err(problems);
        };
        Self { campaign, bestiary, tuning, bots, growth }.validated()
    }

    /// The same content with an edited campaign, checked like one read from its file.
    pub fn with_campaign(&self, campaign: Campaign) -> Result<Self, Vec<Problem>> {
        Self { campaign, ..self.clone() }.validated()
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn species(&self) -> impl Iterator<Item = &SpeciesId> {
        self.bestiary.species.iter().map(|species| &species.id)
    }

    pub fn rank_of(&self, id: &SpeciesId) -> Option<Rank> {
        self.bestiary.species.iter().find(|species| species.id == *id).map(|species| species.rank)
    }

    pub fn bot_skill(&self, kind: BotKind) -> BotSkill {
        match kind {
            BotKind::Casual => self.bots.casual,
            BotKind::Expert => self.bots.expert,
            BotKind::Idle => self.bots.idle,
        }
    }

    /// Every number that a battle of this round needs; `None` if the campaign has no such round.
    pub fn setup(&self, id: RoundId, difficulty: Difficulty) -> Option<Setup> {
        Some(Setup::new(&self.campaign.plan(id)?, difficulty, self.tuning.clone()))
    }
}
