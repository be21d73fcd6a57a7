//! Edits of the campaign that must leave alone what they are not about.

use super::{Campaign, MonsterCount, Round, RoundChampion, TimeLimit, of_pack::USUAL_MONSTERS};
use crate::{Rank, RoundId};

impl Campaign {
    fn round_mut(&mut self, id: RoundId) -> Option<&mut Round> {
        let stage = self.stages.get_mut(id.stage.checked_sub(1)? as usize)?;
        stage.rounds.get_mut(id.round.checked_sub(1)? as usize)
    }

    /// Writes into each round what its place gave it, so that it plays the same in any other.
    pub fn take_off_schedule(&mut self, stage: u32) {
        let before = self.clone();
        for plan in before.stage_plans(stage) {
            let Some(round) = self.round_mut(plan.id) else { continue };
            round.monsters = Some(MonsterCount::clamped(plan.monsters));
            round.time_limit = Some(TimeLimit::clamped(plan.time_limit));
            round.champion = plan.champion.and_then(|it| RoundChampion::new(it.0.clone(), it.1));
            self.stages[stage as usize - 1].off_schedule = true;
        }
    }

    /// Takes the stage off the schedule only where that would bring back a champion that is taken away.
    pub fn set_champion(&mut self, id: RoundId, champion: Option<RoundChampion>) {
        let Some(round) = self.round_mut(id) else { return };
        round.champion = None;
        let scheduled = self.plan(id).and_then(|plan| plan.champion).map(|(_, rank, _)| rank);
        let stage = id.stage as usize - 1;
        match (champion.as_ref().map(RoundChampion::parts), scheduled) {
            (Some((species, Rank::Boss)), Some(Rank::Boss)) => {
                return self.stages[stage].boss = species.clone();
            }
            (Some((species, Rank::MiniBoss)), Some(Rank::MiniBoss)) => {
                return self.stages[stage].mini_boss = species.clone();
            }
            (None, Some(_)) => self.take_off_schedule(id.stage),
            _ => {}
        }
        self.stages[stage].rounds[id.round as usize - 1].champion = champion;
    }

    /// After an edit of the round's groups: those that take the rest keep as many as they had.
    pub fn recount(&mut self, id: RoundId, before: &Self) {
        let (Some(old), Some(round)) = (before.plan(id), self.round_mut(id)) else { return };
        let rest = match old.monsters.saturating_sub(old.round.counted()) {
            _ if round.shares() == 0 => 0,
            0 => USUAL_MONSTERS.saturating_mul(round.shares()),
            rest => rest,
        };
        let monsters = round.counted().saturating_add(rest);
        if monsters > 0 && monsters != old.monsters {
            round.monsters = Some(MonsterCount::clamped(monsters));
        }
    }
}
