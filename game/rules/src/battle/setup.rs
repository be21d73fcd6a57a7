use crate::{
    Difficulty, HuntPlan, Kit, Rank, RoundId, Shared, SpeciesId, StageId, TICKS_PER_SECOND, Whole,
    content::{HitPoints, RoundPlan, TimeLimit, Tuning, ZoneNumber},
};
use serde::{Deserialize, Serialize};

/// Every number of one battle. A replay carries it, and so outlives any retuning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub round: RoundId,
    pub stage: StageId,
    pub difficulty: Difficulty,
    pub time_limit: TimeLimit,
    pub tuning: Tuning,
    /// In order of appearance. A [`MonsterId`](crate::MonsterId) indexes this list.
    pub spawns: Vec<Spawn>,
    /// There on every difficulty but Classic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<Shared<Kit>>,
    /// A hunt has no `spawns` or time limit. Its `stage` is its ground, and `round.stage` the
    /// ground's number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hunt: Option<Shared<HuntPlan>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub tick: u32,
    pub species: SpeciesId,
    pub rank: Rank,
    pub hp: HitPoints,
    pub zone: ZoneNumber,
}

impl Setup {
    pub(crate) fn new(
        plan: &RoundPlan,
        difficulty: Difficulty,
        tuning: Tuning,
        kit: Option<Kit>,
    ) -> Self {
        let normals = plan.round.species.iter().cycle().take(plan.monsters as usize);
        let spawns = normals
            .map(|species| (species, Rank::Normal, plan.monster_hp))
            .chain(plan.champion)
            .zip(plan.round.zones.iter().cycle())
            .zip(1..)
            .map(|(((species, rank, hp), &zone), k)| Spawn {
                tick: plan.spawn_tick(k),
                species: species.clone(),
                rank,
                hp: kit.as_ref().map_or(Whole::clamped(hp), |kit| kit.toughen(hp)),
                zone,
            })
            .collect();
        Self {
            round: plan.id,
            stage: plan.stage.id.clone(),
            difficulty,
            time_limit: Whole::clamped(plan.time_limit),
            tuning,
            spawns,
            kit: kit.map(Shared::new),
            hunt: None,
        }
    }

    /// Every [`MonsterId`](crate::MonsterId) of a round is below this. A hunt counts on from it.
    pub(crate) fn id_count(&self) -> usize {
        self.spawns.len() + if self.kit.is_some() { super::combat::MAX_EXTRAS } else { 0 }
    }

    pub fn last_tick(&self) -> u32 {
        match self.hunt {
            Some(_) => HuntPlan::LAST_TICK,
            None => self.time_limit.get() * TICKS_PER_SECOND,
        }
    }

    /// The round's mini-boss or boss.
    pub fn champion(&self) -> Option<&Spawn> {
        self.spawns.last().filter(|spawn| spawn.rank != Rank::Normal)
    }
}
