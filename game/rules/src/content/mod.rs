//! The numbers that designers edit, as read from `data/rules/`.

mod arsenal;
mod bestiary;
mod campaign;
mod combat;
mod effect;
mod growth;
mod schema;
mod stat;
mod tuning;
mod validate;
mod write;

pub use arsenal::{
    Aim, Arsenal, Card, Form, Passive, Price, Soul, SoulGrowth, SoulLevel, Warden, Weapon,
    WeaponLevel,
};
pub use bestiary::{Behaviour, BossPhase, Intent, Pace, Species, Trick, TrickKind};
pub(crate) use campaign::MAX_MONSTERS;
pub use campaign::{
    Campaign, HitPoints, Interval, MonsterCount, Round, RoundPlan, Stage, TimeLimit, Twist,
    ZoneNumber,
};
pub use combat::{Balance, CombatRules};
pub use effect::{
    Ally, Amount, Area, Boost, Count, Degrees, Effect, Flight, Length, Origin, Patch, Period,
    Seconds, Share, Shot, Speed, Status,
};
pub(crate) use growth::Growth;
pub(crate) use stat::Stats;
pub use stat::{Modifier, Moment, Perk, Scope, Stat, Trigger};
pub use tuning::Tuning;

use crate::{
    BotKind, BotSkill, Kit, Loadout, Problem, Profile, RoundId, Setup, SpeciesId,
    text_file::parse_json,
};
use bestiary::Bestiary;
use schema::SchemaLink;
use schemars::JsonSchema;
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
    JsonSchema,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Difficulty {
    /// A tap deals exactly 1 and every monster just walks.
    Classic,
    /// The same monsters, with behaviours and defence, against a warden with cards and weapons.
    #[default]
    Normal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rank {
    Normal,
    MiniBoss,
    Boss,
}

/// One value for each [`Rank`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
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

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Bots {
    #[serde(rename = "$schema", default)]
    _schema: SchemaLink,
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
    combat: CombatRules,
    arsenal: Arsenal,
}

impl Content {
    pub const CAMPAIGN_FILE: &str = "rules/campaign.json";
    const MONSTERS_FILE: &str = "rules/monsters.json";
    const BATTLE_FILE: &str = "rules/battle.json";
    const GROWTH_FILE: &str = "rules/growth.json";
    const BOTS_FILE: &str = "rules/bots.json";
    const COMBAT_FILE: &str = "rules/combat.json";
    const WARDENS_FILE: &str = "rules/wardens.json";
    const CARDS_FILE: &str = "rules/cards.json";
    const WEAPONS_FILE: &str = "rules/weapons.json";
    const PASSIVES_FILE: &str = "rules/passives.json";
    const SOULS_FILE: &str = "rules/souls.json";
    /// What [`Content::parse`] asks for, relative to the data folder.
    pub const FILES: &[&str] = &[
        Self::CAMPAIGN_FILE,
        Self::MONSTERS_FILE,
        Self::BATTLE_FILE,
        Self::GROWTH_FILE,
        Self::BOTS_FILE,
        Self::COMBAT_FILE,
        Self::WARDENS_FILE,
        Self::CARDS_FILE,
        Self::WEAPONS_FILE,
        Self::PASSIVES_FILE,
        Self::SOULS_FILE,
    ];
    /// The shipped files that only Normal needs.
    const NORMAL_FILES: &[(&str, &[u8])] = &[
        (Self::COMBAT_FILE, include_bytes!("../../../../data/rules/combat.json")),
        (Self::WARDENS_FILE, include_bytes!("../../../../data/rules/wardens.json")),
        (Self::CARDS_FILE, include_bytes!("../../../../data/rules/cards.json")),
        (Self::WEAPONS_FILE, include_bytes!("../../../../data/rules/weapons.json")),
        (Self::PASSIVES_FILE, include_bytes!("../../../../data/rules/passives.json")),
        (Self::SOULS_FILE, include_bytes!("../../../../data/rules/souls.json")),
    ];

    /// `read` gives the bytes of each of [`Content::FILES`]. Rules that were made for Classic
    /// alone, and so have none of Normal's six files, get the shipped ones.
    pub fn parse(read: impl Fn(&str) -> Result<Vec<u8>, Problem>) -> Result<Self, Vec<Problem>> {
        let classic_only = Self::NORMAL_FILES.iter().all(|(name, _)| read(name).is_err());
        let read = |name: &str| match Self::NORMAL_FILES.iter().find(|(file, _)| *file == name) {
            Some((_, shipped)) if classic_only => Ok(shipped.to_vec()),
            _ => read(name),
        };
        let mut problems = Vec::new();
        // Every file is read before giving up, so that one run reports them all.
        macro_rules! file {
            ($name:expr) => {
                read($name)
                    .and_then(|bytes| parse_json($name, &bytes))
                    .map_err(|problem| problems.push(problem))
            };
        }
        let (
            Ok(campaign),
            Ok(bestiary),
            Ok(tuning),
            Ok(growth),
            Ok(bots),
            Ok(combat),
            Ok(wardens),
            Ok(cards),
            Ok(weapons),
            Ok(passives),
            Ok(souls),
        ) = (
            file!(Self::CAMPAIGN_FILE),
            file!(Self::MONSTERS_FILE),
            file!(Self::BATTLE_FILE),
            file!(Self::GROWTH_FILE),
            file!(Self::BOTS_FILE),
            file!(Self::COMBAT_FILE),
            file!(Self::WARDENS_FILE),
            file!(Self::CARDS_FILE),
            file!(Self::WEAPONS_FILE),
            file!(Self::PASSIVES_FILE),
            file!(Self::SOULS_FILE),
        )
        else {
            return Err(problems);
        };
        let arsenal = Arsenal { wardens, cards, weapons, passives, souls };
        Self { campaign, bestiary, tuning, bots, growth, combat, arsenal }.validated()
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

    pub fn combat(&self) -> &CombatRules {
        &self.combat
    }

    pub fn arsenal(&self) -> &Arsenal {
        &self.arsenal
    }

    pub fn bestiary(&self) -> &[Species] {
        &self.bestiary.species
    }

    /// Every list of effects, with the file and the entry that it is in.
    pub fn effect_lists(&self) -> Vec<(&'static str, String, &[Effect])> {
        let mut lists = Vec::new();
        let mut add = |file, entry: &str, effects| lists.push((file, entry.to_owned(), effects));
        self.combat.effect_lists().into_iter().for_each(|it| add(Self::COMBAT_FILE, "effects", it));
        for Warden { id, perk, .. } in self.arsenal.wardens() {
            perk.effect_lists().for_each(|it| add(Self::WARDENS_FILE, id.as_str(), it));
        }
        for card in self.arsenal.cards() {
            add(Self::CARDS_FILE, card.id.as_str(), &card.effects);
        }
        for form in self.arsenal.weapons().iter().flat_map(|it| [&it.base, &it.evolved]) {
            add(Self::WEAPONS_FILE, form.id.as_str(), &form.effects);
        }
        for Passive { id, perk, .. } in self.arsenal.passives() {
            perk.effect_lists().for_each(|it| add(Self::PASSIVES_FILE, id.as_str(), it));
        }
        for soul in self.arsenal.souls() {
            soul.effect_lists()
                .into_iter()
                .for_each(|it| add(Self::SOULS_FILE, soul.id.as_str(), it));
        }
        lists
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
    /// On Normal the warden brings what [`Profile::typical`] has there.
    pub fn setup(&self, id: RoundId, difficulty: Difficulty) -> Option<Setup> {
        let plan = self.campaign.plan(id)?;
        match difficulty {
            Difficulty::Classic => Some(Setup::new(&plan, self.tuning.clone(), None)),
            Difficulty::Normal => {
                self.setup_with(id, &Profile::typical(self, id).loadout(self, id)).ok()
            }
        }
    }

    /// A battle on Normal. Fails, with the cause, if the round or a part of the loadout is unknown.
    pub fn setup_with(&self, id: RoundId, loadout: &Loadout) -> Result<Setup, String> {
        let plan = self.campaign.require(id)?;
        Ok(Setup::new(&plan, self.tuning.clone(), Some(Kit::new(self, &plan, loadout)?)))
    }
}
