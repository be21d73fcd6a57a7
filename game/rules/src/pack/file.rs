//! `pack.json`.

use super::{Media, OwnFile, PACK_FILE, Text};
use crate::{
    Content, Difficulty, Loadout, PackId, Problem, RoundId, StageId, Whole,
    content::{
        Amount, Interval, MAX_ROUNDS_PER_STAGE, Round, RoundChampion, RoundPlan, SchemaLink,
        Species, is_default,
    },
    text_file::{FileKind, Unreadable, compact_json, parse_versioned},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const MAX_STAGES: usize = 16;
const MAX_MONSTERS: usize = 64;
const LONGEST_NAME: usize = 30;
const LONGEST_HINT: usize = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PackFile {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    version: Whole<1, VERSION>,
    /// A pack with the id of one that a player has replaces that one, and keeps its stars.
    pub id: PackId,
    pub name: Text,
    pub author: String,
    /// What the warden brings to each round that has no `loadout` of its own.
    #[serde(default)]
    pub loadout: Loadout,
    /// Players bring what they have in the campaign instead. Bots still take `loadout`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_loadout: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub monsters: Vec<PackMonster>,
    pub stages: Vec<PackStage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PackMonster {
    pub name: Text,
    /// One of the game's species, whose looks and motions it takes, or a picture of the pack.
    pub look: Media,
    pub species: Species,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PackStage {
    pub id: StageId,
    pub name: Text,
    /// The game's stage that gives it a battlefield, a map and music, where the pack has none.
    pub scenery: StageId,
    /// Takes the place of the battlefield's rearmost picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub backdrop: Option<OwnFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub music: Option<Media>,
    #[serde(default = "Interval::one")]
    pub spawn_interval: Interval,
    /// Of all its monsters.
    #[serde(default)]
    pub defence: Amount,
    /// Behind its monsters' shots.
    #[serde(default = "Amount::one")]
    pub attack: Amount,
    pub rounds: Vec<Round>,
}

impl PackFile {
    /// With the first rounds of the game's stage of this number, and the usual loadout for the last
    /// of those.
    pub fn from_stage(
        game: &Content,
        (id, name, author): (PackId, Text, String),
        (stage, stage_name): (u32, Text),
        rounds: u32,
    ) -> Result<Self, String> {
        let last = RoundId::new(stage, rounds.min(game.campaign().rounds_in(stage)).max(1));
        Ok(Self {
            _schema: SchemaLink,
            version: Whole::clamped(VERSION),
            stages: vec![PackStage::copy_of(game, last, stage_name)?],
            loadout: game.usual_loadout(last, Difficulty::Normal).for_pack(),
            own_loadout: false,
            monsters: Vec::new(),
            id,
            name,
            author,
        })
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        parse_versioned(PACK_FILE, bytes, FileKind::Pack, VERSION)
            .map_err(|(Unreadable::Damaged(problem) | Unreadable::Newer(problem))| problem)
    }

    pub fn to_json(&self) -> String {
        compact_json(self)
    }

    pub fn rounds(&self) -> u32 {
        self.stages.iter().map(|it| it.rounds.len() as u32).sum()
    }

    /// All that a player reads, each with where it stands and the most characters that it may have.
    pub fn texts(&self) -> Vec<(String, Text, usize)> {
        let name = |at: String, text: &Text| (at, text.clone(), LONGEST_NAME);
        let mut texts = vec![name("name".into(), &self.name)];
        texts.push(name("author".into(), &Text::ForAll(self.author.clone())));
        for (index, monster) in self.monsters.iter().enumerate() {
            texts.push(name(format!("monsters[{index}].name"), &monster.name));
        }
        for (index, stage) in self.stages.iter().enumerate() {
            texts.push(name(format!("stages[{index}].name"), &stage.name));
            for (round, hint) in stage.rounds.iter().map(|it| it.hint.clone()).enumerate() {
                let at = format!("stages[{index}].rounds[{round}].hint");
                texts.extend(hint.map(|hint| (at, hint, LONGEST_HINT)));
            }
        }
        texts
    }

    pub(super) fn check_sizes(&self) -> Result<(), Problem> {
        let count = |at: &str, count: usize, least: usize, most: usize| {
            let cause = format!("there must be from {least} to {most}");
            crate::require(
                (least..=most).contains(&count),
                Problem::new(PACK_FILE, cause).at_node(at),
            )
        };
        count("stages", self.stages.len(), 1, MAX_STAGES)?;
        count("monsters", self.monsters.len(), 0, MAX_MONSTERS)?;
        self.stages.iter().enumerate().try_for_each(|(index, stage)| {
            count(&format!("stages[{index}].rounds"), stage.rounds.len(), 1, MAX_ROUNDS_PER_STAGE)
        })
    }

    /// What needs no other file to be checked.
    pub(crate) fn check(&self) -> Result<(), Vec<Problem>> {
        self.check_sizes()?;
        let mut faults = Vec::new();
        for (at, text, longest) in self.texts() {
            faults.extend(text.check(longest).err().map(|cause| (at, cause)));
        }
        let mut refuse = |is_wrong: bool, at: String, cause: &str| {
            faults.extend(is_wrong.then(|| (at, cause.into())));
        };
        let is_tune = |it: &OwnFile| !it.is_picture();
        for (index, monster) in self.monsters.iter().enumerate() {
            let at = |key| format!("monsters[{index}].{key}");
            let is_twin =
                self.monsters[..index].iter().any(|it| it.species.id == monster.species.id);
            refuse(is_twin, at("species.id"), "it is listed twice");
            refuse(monster.look.own().is_some_and(is_tune), at("look"), "it is a tune");
        }
        for (index, stage) in self.stages.iter().enumerate() {
            let at = |key| format!("stages[{index}].{key}");
            refuse(
                self.stages[..index].iter().any(|it| it.id == stage.id),
                at("id"),
                "it is listed twice",
            );
            refuse(stage.backdrop.as_ref().is_some_and(is_tune), at("backdrop"), "it is a tune");
            let music = stage.music.as_ref().and_then(Media::own);
            refuse(music.is_some_and(OwnFile::is_picture), at("music"), "it is a picture");
        }
        let problem = |(at, cause): (String, String)| Problem::new(PACK_FILE, cause).at_node(at);
        crate::require(faults.is_empty(), faults.into_iter().map(problem).collect())
    }
}

impl PackStage {
    /// Of a stage of the game, up to this round. It plays as that does.
    pub fn copy_of(game: &Content, last: RoundId, name: Text) -> Result<Self, String> {
        let model = game.campaign().require(last)?.stage;
        let plans = game.campaign().stage_plans(last.stage).take(last.round as usize);
        Ok(Self {
            id: model.id.clone(),
            name,
            scenery: model.id.clone(),
            backdrop: None,
            music: None,
            spawn_interval: model.spawn_interval,
            defence: model.defence,
            attack: model.attack,
            rounds: plans.map(|plan| spelt_out(&plan)).collect(),
        })
    }
}

/// With the numbers that its stage and the schedule gave it, and a count for each group.
fn spelt_out(plan: &RoundPlan) -> Round {
    let (mut round, mut count_of) = (plan.round.clone(), plan.dealer());
    for wave in &mut round.waves {
        wave.groups.retain_mut(|group| {
            let count = count_of(group) as u32;
            (group.count, group.share) = (Some(Whole::clamped(count)), Whole::default());
            count > 0
        });
    }
    Round {
        monsters: round.waves.is_empty().then(|| Whole::clamped(plan.monsters)),
        monster_hp: Some(Whole::clamped(plan.monster_hp)),
        time_limit: Some(Whole::clamped(plan.time_limit)),
        champion: plan.champion.and_then(|(id, rank, _)| RoundChampion::new(id.clone(), rank)),
        champion_hp: plan.champion.map(|(.., hp)| Whole::clamped(hp)),
        ..round
    }
}
