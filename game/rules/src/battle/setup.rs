use crate::{
    Difficulty, HuntPlan, Kit, PackId, Rank, RoundId, Shared, SpeciesId, StageId, TICKS_PER_SECOND,
    Whole,
    content::{HitPoints, Member, RoundPlan, TimeLimit, Tuning, ZoneNumber, is_default},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Every number of one battle. A replay carries it, and so outlives any retuning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub round: RoundId,
    pub stage: StageId,
    /// The level pack that the round and the stage are of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<PackId>,
    pub difficulty: Difficulty,
    pub time_limit: TimeLimit,
    pub tuning: Tuning,
    /// In order of appearance. A [`MonsterId`](crate::MonsterId) indexes this list.
    pub spawns: Vec<Spawn>,
    /// They take the `spawns` in order. Without any, each monster drops as it appears.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waves: Vec<WavePlan>,
    /// Only to be shown: zones that look barred until a monster has dropped there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub barred: Vec<ZoneNumber>,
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
    /// Ticks from its wave's start to its drop.
    #[serde(default, skip_serializing_if = "is_default")]
    pub delay: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WavePlan {
    pub monsters: Whole<1, { u32::MAX }>,
    /// Ticks from the last drop of the wave before.
    pub wait: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_big: bool,
}

impl Setup {
    pub(crate) fn new(
        plan: &RoundPlan,
        difficulty: Difficulty,
        mut tuning: Tuning,
        kit: Option<Kit>,
    ) -> Self {
        let storm = kit.as_ref().and_then(|kit| kit.rules.storm.as_ref());
        let storm = storm.filter(|_| !plan.round.waves.is_empty());
        let spawn = |(Member { species, rank, hp, zone, delay }, k)| Spawn {
            tick: plan.spawn_tick(k),
            species: SpeciesId::clone(species),
            rank,
            hp: kit.as_ref().map_or(Whole::clamped(hp), |kit| kit.toughen(hp)),
            zone,
            delay,
        };
        let spawns = plan.members_in_order(storm).into_iter().zip(1..).map(spawn).collect();
        let waves = storm.iter().flat_map(|storm| plan.waves(storm)).map(|(wave, members)| {
            let monsters = Whole::clamped(members.len() as u32);
            WavePlan { monsters, wait: wave.wait.ticks(), is_big: wave.big }
        });
        tuning.fall_seconds = storm.map_or(tuning.fall_seconds, |storm| storm.fall_seconds);
        Self {
            waves: waves.collect(),
            barred: storm.map(|_| plan.round.barred.clone()).unwrap_or_default(),
            round: plan.id,
            stage: plan.stage.id.clone(),
            pack: None,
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

    /// All that can come: its own monsters, what those call up or let out, and the player's summon.
    pub fn species(&self) -> BTreeSet<SpeciesId> {
        let grounds = self.hunt.iter().map(|plan| &plan.ground);
        let hunted = grounds.flat_map(|it| {
            let bosses = it.bosses.iter().map(|it| &it.species);
            it.species.iter().chain(&it.elites).chain(bosses).chain(it.visitor())
        });
        let own = BTreeSet::from_iter(self.spawns.iter().map(|it| &it.species).chain(hunted));
        let bestiary = self.kit.iter().flat_map(|kit| &kit.bestiary);
        let companions = bestiary.filter(|it| own.contains(&it.id)).flat_map(|it| it.companions());
        let summon = self.kit.iter().flat_map(|kit| &kit.summon);
        own.iter().copied().chain(companions).chain(summon).cloned().collect()
    }

    /// The round's mini-boss or boss.
    pub fn champion(&self) -> Option<&Spawn> {
        self.spawns.last().filter(|spawn| spawn.rank != Rank::Normal)
    }
}
