//! Checks that span several values. A single value's range is checked by its type.

use super::{Content, Rank, RoundPlan, campaign::MAX_MONSTERS};
use crate::{Problem, SpeciesId, TICKS_PER_SECOND};
use std::collections::BTreeMap;

const MAX_STAGES: usize = 100;
const MAX_ROUNDS_PER_STAGE: u32 = 99;

struct Checker<'a> {
    ranks: BTreeMap<&'a SpeciesId, Rank>,
    problems: Vec<Problem>,
}

impl Content {
    pub(super) fn validated(self) -> Result<Self, Vec<Problem>> {
        let mut checker = Checker { ranks: BTreeMap::new(), problems: Vec::new() };
        checker.check(&self);
        let problems = checker.problems;
        if problems.is_empty() { Ok(self) } else { Err(problems) }
    }
}

impl<'a> Checker<'a> {
    fn check(&mut self, content: &'a Content) {
        for (index, species) in content.bestiary.species.iter().enumerate() {
            if self.ranks.insert(&species.id, species.rank).is_some() {
                let cause = format!("`{}` is listed twice", species.id);
                let problem = Problem::new(Content::MONSTERS_FILE, cause);
                self.problems.push(problem.at_node(format!("species[{index}].id")));
            }
        }
        if content.tuning.three_star_arrivals > content.tuning.two_star_arrivals {
            let problem = Problem::new(Content::BATTLE_FILE, "it is above two_star_arrivals");
            self.problems.push(problem.at_node("three_star_arrivals"));
        }

        let campaign = &content.campaign;
        let rounds = campaign.rounds_per_stage();
        if !(1..=MAX_STAGES).contains(&campaign.stages.len()) {
            return self.refuse("stages", format!("there must be from 1 to {MAX_STAGES} stages"));
        }
        if !(1..=MAX_ROUNDS_PER_STAGE).contains(&rounds) {
            let cause = format!("there must be from 1 to {MAX_ROUNDS_PER_STAGE} rounds");
            return self.refuse("schedule", cause);
        }
        for (index, stage) in campaign.stages.iter().enumerate() {
            let at = |key| format!("stages[{index}].{key}");
            if campaign.stages[..index].iter().any(|other| other.id == stage.id) {
                self.refuse(at("id"), format!("`{}` is listed twice", stage.id));
            }
            if stage.rounds.len() != rounds as usize {
                let cause = format!("{} rounds, but the schedule has {rounds}", stage.rounds.len());
                self.refuse(at("rounds"), cause);
            }
            self.check_species(at("mini_boss"), &stage.mini_boss, Rank::MiniBoss);
            self.check_species(at("boss"), &stage.boss, Rank::Boss);
        }
        for plan in campaign.plans() {
            let earlier = self.problems.len();
            self.check_round(&plan);
            self.problems[earlier..].iter_mut().for_each(|problem| problem.round = Some(plan.id));
        }
    }

    fn check_round(&mut self, plan: &RoundPlan) {
        let id = plan.id;
        let at = format!("stages[{}].rounds[{}] (round {id})", id.stage - 1, id.round - 1);
        if plan.round.species.is_empty() || plan.round.zones.is_empty() {
            self.refuse(&at, "a round needs at least one entry in `species` and in `zones`");
        }
        for species in &plan.round.species {
            self.check_species(at.clone(), species, Rank::Normal);
        }
        let last_spawn = plan.last_spawn_tick();
        if plan.monsters > MAX_MONSTERS {
            let cause = format!("{} monsters; the limit is {MAX_MONSTERS}", plan.monsters);
            self.refuse(at, cause);
        } else if last_spawn >= plan.time_limit * TICKS_PER_SECOND {
            let cause = format!(
                "its spawns outlast its time limit: the last monster comes after {:.1} s of {} s",
                f64::from(last_spawn) / f64::from(TICKS_PER_SECOND),
                plan.time_limit
            );
            self.refuse(at, cause);
        }
    }

    fn check_species(&mut self, at: String, id: &SpeciesId, wanted: Rank) {
        let file = Content::MONSTERS_FILE;
        match self.ranks.get(id) {
            None => self.refuse(at, format!("there is no species `{id}` in {file}")),
            Some(&rank) if rank != wanted => {
                self.refuse(at, format!("`{id}` has rank {rank:?} in {file}, not {wanted:?}"));
            }
            Some(_) => {}
        }
    }

    fn refuse(&mut self, at: impl std::fmt::Display, cause: impl std::fmt::Display) {
        self.problems.push(Problem::new(Content::CAMPAIGN_FILE, cause).at_node(at));
    }
}
