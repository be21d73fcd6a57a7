//! What the campaign is tuned to, and how near it is.

use super::{
    career::difficulties,
    figures::{BotFigures, median, share},
    weapons::Trial,
};
use castle_rules::{BotKind, Difficulty};

pub struct Target {
    pub aim: String,
    pub measured: String,
    pub is_met: bool,
}

pub fn target(aim: impl Into<String>, measured: String, is_met: bool) -> Target {
    Target { aim: aim.into(), measured, is_met }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

pub fn of_bot(figures: &BotFigures) -> Vec<Target> {
    let finishes = difficulties(figures.bot).iter().map(|&difficulty| {
        let share = figures.finished_share(difficulty);
        target(
            format!("{} finishes {difficulty}", figures.bot),
            format!("{} of seeds", percent(share)),
            share == 1.0,
        )
    });
    match figures.bot {
        BotKind::Casual => finishes.chain(casual(figures)).collect(),
        BotKind::Expert => {
            let fewest = figures.stars().min().unwrap_or(0);
            let stars = target(
                "expert earns 200 stars or more on normal",
                format!("{fewest} at least"),
                fewest >= 200,
            );
            finishes.chain([stars]).collect()
        }
        BotKind::Miser => {
            let in_range =
                share(figures.stalls().map(|it| it.is_some_and(|it| (3..=6).contains(&it.stage))));
            let stalls = || figures.stalls().flatten();
            let span = stalls()
                .min()
                .zip(stalls().max())
                .map(|(first, last)| format!(", from {first} to {last}"));
            let measured = format!(
                "{} of seeds{}",
                percent(in_range.unwrap_or(0.0)),
                span.unwrap_or_default()
            );
            vec![target("miser stalls in stages 3-6", measured, in_range == Some(1.0))]
        }
        _ => {
            let losses = 1.0 - figures.first_try_win_rate(..);
            vec![target("idle loses 80% of rounds or more", percent(losses), losses >= 0.8)]
        }
    }
}

fn casual(figures: &BotFigures) -> [Target; 4] {
    let (early, late) = (figures.first_try_win_rate(1..=1), figures.first_try_win_rate(6..=8));
    let hardest = figures.hardest_round();
    let lives = || figures.visits(Difficulty::Normal).filter_map(|visit| visit.boss_seconds);
    let (shortest, usual) =
        (lives().reduce(f64::min).unwrap_or(0.0), median(lives()).unwrap_or(0.0));
    [
        target("casual wins 90% or more of stage 1 at the first try", percent(early), early >= 0.9),
        target(
            "casual wins 50-90% of stages 6-8 at the first try",
            percent(late),
            (0.5..=0.9).contains(&late),
        ),
        target(
            "casual's median tries are at most 4 on any round",
            hardest.map(|(round, tries)| format!("{tries}, on {round}")).unwrap_or_default(),
            hardest.is_some_and(|(_, tries)| tries <= 4.0),
        ),
        target(
            "each boss lives 12 s or more against casual",
            format!("{shortest:.1} s at least, median {usual:.1} s"),
            shortest >= 12.0,
        ),
    ]
}

pub fn of_weapons(trials: &[Trial]) -> Option<Target> {
    let ratios = || trials.iter().flat_map(|trial| trial.ratios);
    let (least, most) = (ratios().reduce(f64::min)?, ratios().reduce(f64::max)?);
    let aim = "at equal cost, each weapon deals from half to twice the median";
    Some(target(aim, format!("{least:.2} to {most:.2} times"), least >= 0.5 && most <= 2.0))
}
