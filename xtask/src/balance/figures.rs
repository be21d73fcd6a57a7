//! What the careers of one bot add up to.

use super::career::Visit;
use castle_rules::{BotKind, Difficulty, RoundId};
use std::ops::RangeBounds;

pub struct BotFigures {
    pub bot: BotKind,
    /// One for each seed.
    pub careers: Vec<Vec<Visit>>,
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
        share(self.careers.iter().map(|career| wins(career) == self.rounds.len())).unwrap_or(0.0)
    }

    /// On Normal, of the rounds that were reached; 0 if none was.
    pub fn first_try_win_rate(&self, stages: impl RangeBounds<u32>) -> f64 {
        let visits = self.visits(Difficulty::Normal).filter(|it| stages.contains(&it.round.stage));
        share(visits.map(Visit::is_first_try_win)).unwrap_or(0.0)
    }

    pub fn win_rate_by_stage(&self) -> Vec<f64> {
        let stages = self.rounds.last().map_or(0, |round| round.stage);
        (1..=stages).map(|stage| self.first_try_win_rate(stage..=stage)).collect()
    }

    /// The round on Normal with the highest median of tries, and that median.
    pub fn hardest_round(&self) -> Option<(RoundId, f64)> {
        let tries = |round| self.visits_to(round, Difficulty::Normal).map(|it| f64::from(it.tries));
        let medians = self
            .rounds
            .iter()
            .filter_map(|&round| Some((round, median(tries(round))?, mean(tries(round)))));
        let (round, tries, _) = medians.max_by(|a, b| {
            (a.1, a.2).partial_cmp(&(b.1, b.2)).unwrap_or(std::cmp::Ordering::Equal)
        })?;
        Some((round, tries))
    }

    /// Of each career on Normal.
    pub fn stars(&self) -> impl Iterator<Item = u32> {
        let stars = |career: &Vec<Visit>| {
            career.iter().filter(|it| it.difficulty == Difficulty::Normal).map(|it| it.stars).sum()
        };
        self.careers.iter().map(stars)
    }

    /// The round that each career ended on with a loss.
    pub fn stalls(&self) -> impl Iterator<Item = Option<RoundId>> {
        self.careers
            .iter()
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
