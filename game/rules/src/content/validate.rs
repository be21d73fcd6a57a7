//! Checks that span several values. A single value's range is checked by its type.

use super::{Content, Effect, Rank};
use crate::{Kit, Problem, SpeciesId, unknown};
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
};

const MAX_STAGES: usize = 100;
pub(crate) const MAX_ROUNDS_PER_STAGE: usize = 99;

pub(super) struct Checker<'a> {
    ranks: BTreeMap<&'a SpeciesId, Rank>,
    problems: Vec<Problem>,
}

impl Content {
    pub(super) fn validated(self) -> Result<Self, Vec<Problem>> {
        let mut checker = Checker { ranks: BTreeMap::new(), problems: Vec::new() };
        checker.check_bestiary(&self);
        // A pack takes all else from the game, whose rounds it lacks.
        match self.pack {
            Some(_) => checker.check_rounds(&self),
            None => checker.check_game(&self),
        }
        let problems = checker.problems;
        if problems.is_empty() { Ok(self) } else { Err(problems) }
    }
}

impl<'a> Checker<'a> {
    fn check_bestiary(&mut self, content: &'a Content) {
        for (index, species) in content.bestiary.species.iter().enumerate() {
            if self.ranks.insert(&species.id, species.rank).is_some() {
                let cause = format!("`{}` is listed twice", species.id);
                let problem = Problem::new(Content::MONSTERS_FILE, cause);
                self.problems.push(problem.at_node(format!("species[{index}].id")));
            }
            if let Err(cause) = species.check(content.bestiary()) {
                self.refuse_in(Content::MONSTERS_FILE, &species.id, cause);
            }
        }
    }

    fn check_game(&mut self, content: &Content) {
        self.check_arsenal(content);
        self.check_rewards(content);
        self.check_hunt(content);
        self.check_grove(content);
        if content.tuning.three_star_arrivals > content.tuning.two_star_arrivals {
            let problem = Problem::new(Content::BATTLE_FILE, "it is above two_star_arrivals");
            self.problems.push(problem.at_node("three_star_arrivals"));
        }

        let campaign = &content.campaign;
        let rounds = campaign.schedule.len();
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
            if stage.rounds.iter().any(|it| it.hint.is_some() || it.loadout.is_some()) {
                self.refuse(
                    at("rounds"),
                    "only a level pack's rounds take a `hint` or a `loadout`",
                );
            }
            let count = stage.rounds.len();
            if !stage.off_schedule && count != rounds {
                let cause = format!(
                    "{count} rounds, but the schedule has {rounds}; a stage with `off_schedule` \
                     may have any number"
                );
                self.refuse(at("rounds"), cause);
            } else if !(1..=MAX_ROUNDS_PER_STAGE).contains(&count) {
                self.refuse(
                    at("rounds"),
                    format!("there must be from 1 to {MAX_ROUNDS_PER_STAGE}"),
                );
            }
            self.check_species(at("mini_boss"), &stage.mini_boss, Rank::MiniBoss);
            self.check_species(at("boss"), &stage.boss, Rank::Boss);
        }
        self.check_rounds(content);
    }

    fn check_rounds(&mut self, content: &Content) {
        let campaign = &content.campaign;
        let with_waves = campaign.plans().find(|plan| !plan.round.waves.is_empty());
        if let Some(plan) = with_waves.filter(|_| content.combat.storm.is_none()) {
            let cause = format!("it is missing, but round {} has `waves`", plan.id);
            self.refuse_in(Content::COMBAT_FILE, "storm", cause);
        }
        for plan in campaign.plans() {
            let earlier = self.problems.len();
            self.check_round(&plan, content.combat.storm.as_ref());
            for problem in &mut self.problems[earlier..] {
                problem.round = Some(plan.id);
            }
        }
    }

    fn check_arsenal(&mut self, content: &Content) {
        let arsenal = content.arsenal();
        let forms = arsenal.weapons().iter().flat_map(|weapon| [&weapon.base, &weapon.evolved]);
        self.check_ids(Content::WARDENS_FILE, arsenal.wardens().iter().map(|it| it.id.as_str()));
        self.check_ids(Content::CARDS_FILE, arsenal.cards().iter().map(|it| it.id.as_str()));
        self.check_ids(Content::WEAPONS_FILE, forms.map(|it| it.id.as_str()));
        self.check_ids(Content::PASSIVES_FILE, arsenal.passives().iter().map(|it| it.id.as_str()));
        self.check_ids(Content::SOULS_FILE, arsenal.souls().iter().map(|it| it.id.as_str()));
        for (file, entry, effects) in content.effect_lists() {
            if let Err(cause) = Effect::check(effects) {
                self.refuse_in(file, entry, cause);
            }
        }
        let features = content.combat.features.iter();
        self.check_ids(Content::COMBAT_FILE, features.map(|it| it.id.as_str()));
        for feature in &content.combat.features {
            if let Err(cause) = feature.check() {
                self.refuse_in(Content::COMBAT_FILE, &feature.id, cause);
            }
        }
        let cards = arsenal.cards().iter();
        let weapons = arsenal.weapons().iter();
        let souls = arsenal.souls().iter();
        for (file, id, against) in (cards
            .map(|it| (Content::CARDS_FILE, it.id.as_str(), it.against)))
        .chain(weapons.map(|it| (Content::WEAPONS_FILE, it.id().as_str(), it.against)))
        .chain(souls.map(|it| (Content::SOULS_FILE, it.id.as_str(), it.against)))
        {
            if let Err(cause) = against.check() {
                self.refuse_in(file, id, cause);
            }
        }
        if arsenal.wardens().first().is_none_or(|warden| warden.after.is_some()) {
            let cause = "there must be a first warden, without `after`";
            self.refuse_in(Content::WARDENS_FILE, "wardens", cause);
        }
        for warden in arsenal.wardens().iter().filter(|it| arsenal.weapon(&it.weapon).is_none()) {
            let cause = unknown("weapon", &warden.weapon);
            self.refuse_in(Content::WARDENS_FILE, &warden.id, cause);
        }
        let roles = arsenal.weapons().iter().flat_map(|it| it.roles.iter().flatten());
        self.check_ids(Content::WEAPONS_FILE, roles.map(|it| it.id.as_str()));
        self.check_ids(
            Content::REWARDS_FILE,
            content.rewards.castle.iter().map(|it| it.id.as_str()),
        );
        for weapon in arsenal.weapons() {
            if let Err(cause) = weapon.check_upgrades() {
                self.refuse_in(Content::WEAPONS_FILE, weapon.id(), cause);
            }
        }
        for weapon in arsenal.weapons().iter().filter(|it| arsenal.passive(&it.passive).is_none()) {
            let cause = unknown("passive", &weapon.passive);
            self.refuse_in(Content::WEAPONS_FILE, weapon.id(), cause);
        }
        for (file, slots) in [
            (Content::WEAPONS_FILE, &arsenal.weapons.slots_after),
            (Content::PASSIVES_FILE, &arsenal.passives.slots_after),
        ] {
            if slots.len() > Kit::MAX_SLOTS {
                self.refuse_in(file, "slots_after", format!("the limit is {}", Kit::MAX_SLOTS));
            }
        }
        let levels: Vec<_> = arsenal.souls.growth.iter().map(|row| row.level.get()).collect();
        if levels.first() != Some(&1) || !levels.is_sorted_by(|a, b| a < b) {
            self.refuse_in(Content::SOULS_FILE, "growth", "its levels must start at 1, and rise");
        }
        let [second, third] = content.combat().thresholds();
        if !(third < second && second < 1.0) {
            let cause = "they must be below 1, and fall";
            self.refuse_in(Content::COMBAT_FILE, "champions.thresholds", cause);
        }
    }

    pub(super) fn check_ids<'b>(&mut self, file: &str, ids: impl Iterator<Item = &'b str>) {
        let mut seen = BTreeSet::new();
        for id in ids.filter(|&id| !seen.insert(id)) {
            self.refuse_in(file, id, format!("`{id}` is listed twice"));
        }
    }

    pub(super) fn check_species(&mut self, at: String, id: &SpeciesId, wanted: Rank) {
        let file = Content::MONSTERS_FILE;
        match self.ranks.get(id) {
            None => self.refuse(at, format!("there is no species `{id}` in {file}")),
            Some(&rank) if rank != wanted => {
                self.refuse(at, format!("`{id}` has rank {rank:?} in {file}, not {wanted:?}"));
            }
            Some(_) => {}
        }
    }

    pub(super) fn refuse(&mut self, at: impl Display, cause: impl Display) {
        self.refuse_in(Content::CAMPAIGN_FILE, at, cause);
    }

    pub(super) fn refuse_in(&mut self, file: &str, at: impl Display, cause: impl Display) {
        self.problems.push(Problem::new(file, cause).at_node(at));
    }
}
