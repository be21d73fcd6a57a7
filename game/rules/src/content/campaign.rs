use super::{
    ByRank, Rank, SchemaLink,
    effect::Amount,
    waves::{MAX_MONSTERS, Wave, ZoneNumber},
};
use crate::{Id, Loadout, Real, RoundId, SpeciesId, StageId, Whole, pack::Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumIter, EnumString};

pub type MonsterCount = Whole<1, MAX_MONSTERS>;
pub type HitPoints = Whole<1, 1_000_000>;
/// Seconds between two spawns.
pub type Interval = Real<1, 600>;
/// Seconds.
pub type TimeLimit = Whole<1, 3600>;

/// The time limit of a round that has none of its own, and none from the schedule.
const UNSCHEDULED_SECONDS: u32 = 180;

/// `rules/campaign.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    #[serde(rename = "$schema", default, serialize_with = "SchemaLink::of_campaign")]
    schema: SchemaLink,
    hp: ByRank<HpByStage>,
    /// What the first, second, ... round of every stage has in common.
    pub(super) schedule: Vec<ScheduleSlot>,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct HpByStage {
    base: Whole<1, 500_000>,
    per_stage: Whole<0, 5_000>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ScheduleSlot {
    time_limit: TimeLimit,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    champion: Option<Champion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Champion {
    MiniBoss,
    Boss,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub id: StageId,
    pub music: Id,
    /// Round r has `first + step × (r − 1)` monsters.
    pub first: MonsterCount,
    pub step: Whole<0, MAX_MONSTERS>,
    pub spawn_interval: Interval,
    /// Of all its monsters. Classic ignores it.
    #[serde(default)]
    pub defence: Amount,
    /// Behind its monsters' shots. Classic ignores it.
    #[serde(default = "Amount::one")]
    pub attack: Amount,
    pub mini_boss: SpeciesId,
    pub(crate) boss: SpeciesId,
    /// It takes no time limit and no champion from the schedule, and has any number of rounds.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub off_schedule: bool,
    pub rounds: Vec<Round>,
}

/// A round's character. Each optional number replaces the one that the stage would give it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Round {
    /// Only in a level pack: a line for the round's card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<Text>,
    /// Only in a level pack: what the warden brings, in place of the pack's loadout.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loadout: Option<Loadout>,
    /// Monsters take these in turn, over and over: on Classic, in a round without `waves`, and in
    /// each group that names none.
    pub species: Vec<SpeciesId>,
    /// Likewise.
    pub zones: Vec<ZoneNumber>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<Twist>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub monsters: Option<MonsterCount>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub monster_hp: Option<HitPoints>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spawn_interval: Option<Interval>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<TimeLimit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub defence: Option<Amount>,
    /// Comes last, in place of the one that the schedule gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub champion: Option<RoundChampion>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub champion_hp: Option<HitPoints>,
    /// Zones whose route is shown barred until a wave drops there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub barred: Vec<ZoneNumber>,
    /// Outside Classic, monsters gather on the storm cloud and drop in these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waves: Vec<Wave>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoundChampion {
    MiniBoss(SpeciesId),
    Boss(SpeciesId),
}

impl RoundChampion {
    /// `None` for an ordinary rank.
    pub fn new(species: SpeciesId, rank: Rank) -> Option<Self> {
        match rank {
            Rank::Normal => None,
            Rank::MiniBoss => Some(Self::MiniBoss(species)),
            Rank::Boss => Some(Self::Boss(species)),
        }
    }

    pub fn parts(&self) -> (&SpeciesId, Rank) {
        match self {
            Self::MiniBoss(species) => (species, Rank::MiniBoss),
            Self::Boss(species) => (species, Rank::Boss),
        }
    }
}

/// Classic ignores twists.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    Display,
    EnumIter,
    EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Twist {
    /// Blows falling monsters about, and hastens walking ones in gusts.
    Wind,
    /// Hides the far part of the field from weapons.
    Fog,
    /// Some monsters land part of the way along their route.
    Flank,
}

/// A round with every formula worked out.
#[derive(Clone, Debug)]
pub struct RoundPlan<'a> {
    pub id: RoundId,
    pub stage: &'a Stage,
    pub round: &'a Round,
    /// Without the mini-boss or boss.
    pub monsters: u32,
    pub monster_hp: u32,
    pub spawn_interval: f64,
    pub time_limit: u32,
    pub defence: Amount,
    /// The mini-boss or boss, with its rank and HP.
    pub champion: Option<(&'a SpeciesId, Rank, u32)>,
}

impl RoundPlan<'_> {
    /// The tick at which the k-th monster appears, counting from 1.
    pub(crate) fn spawn_tick(&self, k: u32) -> u32 {
        crate::ticks(f64::from(k) * self.spawn_interval).max(1)
    }

    pub(crate) fn last_spawn_tick(&self) -> u32 {
        self.spawn_tick(self.monsters + u32::from(self.champion.is_some()))
    }
}

impl Campaign {
    /// As a person would lay it out: whatever fits a line stays on one, such as a round.
    pub fn to_json(&self) -> String {
        crate::text_file::compact_json(self)
    }

    /// A pack's: with no schedule, each stage has as many rounds as it lists.
    pub(crate) fn of_pack(&self, stages: Vec<Stage>) -> Self {
        Self { schema: SchemaLink, hp: self.hp, schedule: Vec::new(), stages }
    }

    /// Of the stage of this number.
    pub fn rounds_in(&self, stage: u32) -> u32 {
        self.stage(stage).map_or(0, |it| it.rounds.len() as u32)
    }

    /// The round that gives what the rules hand over after `after`. A stage that has been cut short
    /// gives the rest with its last round.
    pub fn milestone(&self, after: RoundId) -> RoundId {
        match self.stage(after.stage).filter(|it| it.off_schedule) {
            Some(_) => RoundId::new(after.stage, after.round.min(self.rounds_in(after.stage))),
            None => after,
        }
    }

    /// `number` starts at 1.
    pub fn stage(&self, number: u32) -> Option<&Stage> {
        self.stages.get(number.checked_sub(1)? as usize)
    }

    pub fn stage_number(&self, id: &str) -> Option<u32> {
        Some(self.stages.iter().position(|stage| stage.id.as_str() == id)? as u32 + 1)
    }

    /// Every round, in the order of play.
    pub fn plans(&self) -> impl Iterator<Item = RoundPlan<'_>> {
        (1..=self.stages.len() as u32).flat_map(|stage| self.stage_plans(stage))
    }

    pub fn stage_plans(&self, stage: u32) -> impl Iterator<Item = RoundPlan<'_>> {
        (1..=self.rounds_in(stage)).filter_map(move |round| self.plan(RoundId::new(stage, round)))
    }

    pub fn plan(&self, id: RoundId) -> Option<RoundPlan<'_>> {
        let stage = self.stage(id.stage)?;
        let earlier_rounds = id.round.checked_sub(1)?;
        let slot = self.schedule.get(earlier_rounds as usize).filter(|_| !stage.off_schedule);
        let round = stage.rounds.get(earlier_rounds as usize)?;
        let hp = |rank| self.hp[rank].base.get() + self.hp[rank].per_stage.get() * id.stage;
        let monsters = stage.first.get() + stage.step.get() * earlier_rounds;
        let scheduled = slot.and_then(|slot| slot.champion).map(|champion| match champion {
            Champion::MiniBoss => (&stage.mini_boss, Rank::MiniBoss),
            Champion::Boss => (&stage.boss, Rank::Boss),
        });
        let champion = round.champion.as_ref().map(RoundChampion::parts).or(scheduled);
        let time_limit = round.time_limit.or(slot.map(|slot| slot.time_limit));
        Some(RoundPlan {
            id,
            stage,
            round,
            monsters: round.monsters.map_or(monsters, Whole::get),
            monster_hp: round.monster_hp.map_or(hp(Rank::Normal), Whole::get),
            spawn_interval: round.spawn_interval.unwrap_or(stage.spawn_interval).get(),
            time_limit: time_limit.map_or(UNSCHEDULED_SECONDS, Whole::get),
            defence: round.defence.unwrap_or(stage.defence),
            champion: champion
                .map(|(id, rank)| (id, rank, round.champion_hp.map_or(hp(rank), Whole::get))),
        })
    }

    /// The round, or a sentence that says which rounds there are.
    pub fn require(&self, id: RoundId) -> Result<RoundPlan<'_>, String> {
        self.plan(id).ok_or_else(|| {
            let stages = self.stages.len() as u32;
            let last = RoundId::new(stages, self.rounds_in(stages));
            let whole = if self.schedule.is_empty() { "pack" } else { "campaign" };
            format!("there is no round {id}: the {whole} runs from 1-1 to {last}")
        })
    }

    pub fn next(&self, id: RoundId) -> Option<RoundId> {
        [
            RoundId::new(id.stage, id.round.saturating_add(1)),
            RoundId::new(id.stage.saturating_add(1), 1),
        ]
        .into_iter()
        .find(|&next| self.plan(next).is_some())
    }

    pub fn previous(&self, id: RoundId) -> Option<RoundId> {
        match (id.stage, id.round) {
            (_, 2..) => Some(RoundId::new(id.stage, id.round - 1)),
            (2.., _) => Some(RoundId::new(id.stage - 1, self.rounds_in(id.stage - 1))),
            _ => None,
        }
    }
}
