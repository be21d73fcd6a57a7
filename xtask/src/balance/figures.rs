//! What the careers of one bot add up to.

use super::career::{Shadow, Visit, ladder_to};
use castle_rules::{BotKind, Difficulty, RoundId};
use std::{collections::BTreeMap, ops::RangeBounds};

pub struct BotFigures {
    pub bot: BotKind,
    /// The difficulty that its figures are for, where they name none.
    pub on: Difficulty,
    /// All that it played.
    pub difficulties: Vec<Difficulty>,
    /// One for each seed, and one more for each that began on another difficulty.
    pub careers: Vec<Vec<Visit>>,
    pub shadows: BTreeMap<Shadow, Vec<Visit>>,
    /// All of the campaign's, in order.
    pub rounds: Vec<RoundId>,
}

/// `None` of nothing.
pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (count, sum) =
        values.into_iter().fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + it));
    (count > 0.0).then(|| sum / count)
}

pub fn share(facts: impl IntoIterator<Item = bool>) -> Option<f64> {
    mean(facts.into_iter().map(|fact| f64::from(u8::from(fact))))
}

pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut sorted: Vec<_> = values.into_iter().collect();
    sorted.sort_by(f64::total_cmp);
    let low = sorted.get(sorted.len().checked_sub(1)? / 2)?;
    Some((low + sorted[sorted.len() / 2]) / 2.0)
}

pub fn win_rate<'a>(visits: impl Iterator<Item = &'a Visit>, stages: impl RangeBounds<u32>) -> f64 {
    share(visits.filter(|it| stages.contains(&it.round.stage)).map(Visit::is_first_try_win))
        .unwrap_or(0.0)
}

impl BotFigures {
    pub fn visits(&self, difficulty: Difficulty) -> impl Iterator<Item = &Visit> {
        self.careers.iter().flatten().filter(move |visit| visit.difficulty == difficulty)
    }

    pub fn visits_to(
        &self,
        round: RoundId,
        difficulty: Difficulty,
    ) -> impl Iterator<Item = &Visit> {
        self.visits(difficulty).filter(move |visit| visit.round == round)
    }

    pub fn finished_share(&self, difficulty: Difficulty) -> f64 {
        let wins = |career: &Vec<Visit>| {
            career.iter().filter(|it| it.difficulty == difficulty && it.stars > 0).count()
        };
        share(self.careers_towards(difficulty).map(|career| wins(career) == self.rounds.len()))
            .unwrap_or(0.0)
    }

    /// Those that would reach it, but for a stall.
    fn careers_towards(&self, difficulty: Difficulty) -> impl Iterator<Item = &Vec<Visit>> {
        let first = ladder_to(difficulty)[0];
        self.careers
            .iter()
            .filter(move |career| career.first().is_some_and(|it| it.difficulty == first))
    }

    /// Of the rounds that were reached; 0 if none was.
    pub fn first_try_win_rate(&self, stages: impl RangeBounds<u32>) -> f64 {
        win_rate(self.visits(self.on), stages)
    }

    /// `None` if it had no such shadow.
    pub fn shadow_win_rate(&self, shadow: Shadow, stages: impl RangeBounds<u32>) -> Option<f64> {
        Some(win_rate(self.shadows.get(&shadow)?.iter(), stages))
    }

    pub fn win_rate_by_stage(&self) -> Vec<f64> {
        let stages = self.rounds.last().map_or(0, |round| round.stage);
        (1..=stages).map(|stage| self.first_try_win_rate(stage..=stage)).collect()
    }

    /// The round with the highest median of tries, and that median.
    pub fn hardest_round(&self) -> Option<(RoundId, f64)> {
        let tries = |round| self.visits_to(round, self.on).map(|it| f64::from(it.tries));
        let medians = self
            .rounds
            .iter()
            .filter_map(|&round| Some((round, median(tries(round))?, mean(tries(round)))));
        let (round, tries, _) = medians.max_by(|a, b| {
            (a.1, a.2).partial_cmp(&(b.1, b.2)).unwrap_or(std::cmp::Ordering::Equal)
        })?;
        Some((round, tries))
    }

    /// Of each career.
    pub fn stars(&self) -> impl Iterator<Item = u32> {
        let stars = |career: &Vec<Visit>| {
            career.iter().filter(|it| it.difficulty == self.on).map(|it| it.stars).sum()
        };
        self.careers_towards(self.on).map(stars)
    }

    /// The round that each career ended on with a loss.
    pub fn stalls(&self) -> impl Iterator<Item = Option<RoundId>> {
        self.careers_towards(self.on)
            .map(|career| career.last().filter(|it| it.stars == 0).map(|it| it.round))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_median_is_the_middle_or_halfway_between_the_two_there() {
        assert_eq!(
            [median([]), median([9.0, 1.0, 2.0]), median([4.0, 5.0, 1.0, 9.0])],
            [None, Some(2.0), Some(4.5)]
        );
    }
}
