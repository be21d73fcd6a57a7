//! Checks of one round and its waves.

use super::{
    Rank, RoundPlan,
    validate::Checker,
    waves::{Group, MAX_GROUPS, MAX_MONSTERS, MAX_WAVES, StormRules, Wave},
};
use crate::TICKS_PER_SECOND;

impl Checker<'_> {
    pub(super) fn check_round(&mut self, plan: &RoundPlan, storm: Option<&StormRules>) {
        let (id, round) = (plan.id, plan.round);
        let place = |within: &str| {
            format!("stages[{}].rounds[{}]{within} (round {id})", id.stage - 1, id.round - 1)
        };
        let at = place("");
        if round.species.is_empty() || round.zones.is_empty() {
            return self
                .refuse(&at, "a round needs at least one entry in `species` and in `zones`");
        }
        for species in &round.species {
            self.check_species(at.clone(), species, Rank::Normal);
        }
        if let Some((species, rank)) = round.champion.as_ref().map(|it| it.parts()) {
            self.check_species(place(".champion"), species, rank);
        }
        for (wave, Wave { groups, .. }) in round.waves.iter().enumerate() {
            for (group, Group { species, .. }) in groups.iter().enumerate() {
                for species in species {
                    let at = place(&format!(".waves[{wave}].groups[{group}]"));
                    self.check_species(at, species, Rank::Normal);
                }
            }
        }
        let fault = if plan.monsters > MAX_MONSTERS {
            Some(format!("{} monsters; the limit is {MAX_MONSTERS}", plan.monsters))
        } else {
            overrun("spawns", "comes", plan.last_spawn_tick(), plan).or(wave_fault(plan, storm))
        };
        if let Some(cause) = fault {
            self.refuse(at, cause);
        }
    }
}

fn overrun(what: &str, verb: &str, last_tick: u32, plan: &RoundPlan) -> Option<String> {
    (last_tick >= plan.time_limit * TICKS_PER_SECOND).then(|| {
        format!(
            "its {what} outlast its time limit: the last monster {verb} after {:.1} s of {} s",
            f64::from(last_tick) / f64::from(TICKS_PER_SECOND),
            plan.time_limit
        )
    })
}

fn wave_fault(plan: &RoundPlan, storm: Option<&StormRules>) -> Option<String> {
    let (round, monsters) = (plan.round, plan.monsters);
    let (last, earlier) = round.waves.split_last()?;
    let storm = storm?;
    if earlier.len() >= MAX_WAVES || round.waves.iter().any(|it| it.groups.len() > MAX_GROUPS) {
        return Some(format!("the limit is {MAX_WAVES} waves, of {MAX_GROUPS} groups each"));
    }
    let counted = round.counted();
    Some(match () {
        _ if counted > monsters => {
            format!("its groups count {counted} monsters, but the round has only {monsters}")
        }
        _ if counted < monsters && round.shares() == 0 => format!(
            "its groups count {counted} of its {monsters} monsters; add a group without `count` \
             to take the rest"
        ),
        _ if round.groups().any(|it| it.count.is_some() && it.share.get() > 1) => {
            "a group takes a `count` or a `share`, not both".into()
        }
        _ if earlier.iter().any(|wave| wave.groups.is_empty())
            || last.groups.is_empty() && plan.champion.is_none() =>
        {
            "a wave needs a group, unless it brings the round's mini-boss or boss".into()
        }
        _ if earlier.iter().any(|wave| wave.champion.is_some()) => {
            "only the last wave takes a `champion`, as it appears last".into()
        }
        _ if last.champion.is_some() && plan.champion.is_none() => {
            "its last wave has a `champion`, but the round has none".into()
        }
        _ => return overrun("waves", "drops", plan.last_drop_tick(storm), plan),
    })
}
