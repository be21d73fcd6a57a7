//! What the campaign is tuned to, and how near it is.

use super::{
    career::{SOURCES, Shadow},
    figures::{BotFigures, median, share, win_rate},
    weapons::Trial,
};
use castle_rules::{BotKind, Difficulty, RoundId};
use std::{collections::BTreeSet, ops::RangeInclusive};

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
    let finishes = |difficulty| {
        let share = figures.finished_share(difficulty);
        let stalls = figures.stalls().flatten().filter(|_| share < 1.0);
        let stalls = BTreeSet::from_iter(stalls).into_iter().map(|it| format!("; stalls at {it}"));
        target(
            format!("{} finishes {difficulty}", figures.bot),
            format!("{} of seeds{}", percent(share), String::from_iter(stalls)),
            share == 1.0,
        )
    };
    let has_played = |difficulty| figures.difficulties.contains(&difficulty);
    let mut targets = match figures.bot {
        BotKind::Casual | BotKind::Expert => {
            figures.difficulties.iter().copied().map(finishes).collect()
        }
        BotKind::Masher if has_played(Difficulty::Easy) => vec![finishes(Difficulty::Easy)],
        _ => Vec::new(),
    };
    if figures.bot == BotKind::Expert && has_played(Difficulty::Nightmare) {
        let losses = 1.0 - win_rate(figures.visits(Difficulty::Nightmare), ..);
        targets.push(target(
            "expert loses some first tries on nightmare",
            percent(losses),
            losses >= 0.02,
        ));
    }
    if figures.on == Difficulty::Normal {
        targets.extend(on_normal(figures));
    }
    targets
}

fn on_normal(figures: &BotFigures) -> Vec<Target> {
    match figures.bot {
        BotKind::Casual => casual(figures)
            .into_iter()
            .chain(of_shadows(figures))
            .chain(of_growth(figures))
            .collect(),
        BotKind::Masher => {
            let cleared =
                share(figures.stalls().map(|it| it.is_none_or(|it| it.stage > 1))).unwrap_or(0.0);
            vec![target(
                "masher clears stage 1",
                format!("{} of seeds", percent(cleared)),
                cleared == 1.0,
            )]
        }
        BotKind::Expert => {
            let fewest = figures.stars().min().unwrap_or(0);
            let stars = target(
                "expert earns 200 stars or more on normal",
                format!("{fewest} at least"),
                fewest >= 200,
            );
            vec![stars]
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
        BotKind::Idle => {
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
            "casual wins 55-80% of stages 6-8 at the first try",
            percent(late),
            (0.55..=0.8).contains(&late),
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

fn of_shadows(casual: &BotFigures) -> impl Iterator<Item = Target> {
    let own = casual.first_try_win_rate(3..=8);
    let against = |shadow, aim: &str, least_gap: f64| {
        let rate = casual.shadow_win_rate(shadow, 3..=8)?;
        Some(target(
            aim,
            format!("{} against {}", percent(rate), percent(own)),
            own - rate >= least_gap,
        ))
    };
    let by_stage = casual.win_rate_by_stage().into_iter().zip(1..);
    let gaps = by_stage.filter_map(|(own, stage)| {
        Some((own - casual.shadow_win_rate(Shadow::Usual, stage..=stage)?).abs())
    });
    let usual = gaps.reduce(f64::max).map(|gap| {
        let aim = "with the usual loadout, casual's wins in each stage are within 15 points of its careers'";
        target(aim, format!("{:.0} at most", 100.0 * gap), gap <= 0.15)
    });
    let by_round = casual.shadows.get(&Shadow::Usual).map(|usual| {
        let is_near = |round: &&RoundId| {
            let own = win_rate(casual.visits_to(**round, casual.on), ..);
            let usual = win_rate(usual.iter().filter(|it| it.round == **round), ..);
            (100.0 * (own - usual)).abs().round() <= 15.0
        };
        let (near, all) = (casual.rounds.iter().filter(is_near).count(), casual.rounds.len());
        target("and so are its wins in each round", format!("in {near} of {all}"), near == all)
    });
    [
        against(
            Shadow::Masher,
            "with casual's loadouts, masher wins 30 points less of stages 3-8",
            0.3,
        ),
        against(
            Shadow::FastMasher,
            "at 6 taps a second, masher still wins less of them",
            f64::EPSILON,
        ),
        usual,
        by_round,
    ]
    .into_iter()
    .flatten()
}

/// Whether strength comes from what the player chooses.
fn of_growth(casual: &BotFigures) -> impl Iterator<Item = Target> {
    let gain = |shadow, stages: RangeInclusive<u32>| {
        let usual = casual.shadow_win_rate(Shadow::Usual, stages.clone())?;
        Some(casual.shadow_win_rate(shadow, stages)? - usual)
    };
    let stages = 1..=casual.rounds.last().map_or(0, |round| round.stage);
    let gains = stages.filter_map(|stage| gain(Shadow::UsualLevelUp, stage..=stage));
    let level = gains.map(f64::abs).reduce(f64::max).map(|gap| {
        let aim = "one warden level moves the usual loadout's wins in a stage by 15 points at most";
        target(aim, format!("{:.0} at most", 100.0 * gap), gap <= 0.15)
    });
    let forging = gain(Shadow::UsualUnforged, 3..=8).map(|gain| {
        let aim = "weapons at level 1 cost it 30 points or more of stages 3-8";
        target(aim, format!("{:.0}", -100.0 * gain), gain <= -0.3)
    });
    let dealt = |source: usize| casual.visits(casual.on).map(|it| it.damage[source]).sum::<f64>();
    let all = (0..SOURCES.len()).map(dealt).sum::<f64>().max(1.0);
    let [taps, cards, weapons] = [0, 1, 2].map(|source| dealt(source) / all);
    let shares =
        format!("{}; taps {}, weapons {}", percent(cards), percent(taps), percent(weapons));
    let cards = target("cards deal 15% of casual's damage or more", shares, cards >= 0.15);
    level.into_iter().chain(forging).chain([cards])
}

pub fn of_weapons(trials: &[Trial]) -> Option<Target> {
    let ratios = || trials.iter().flat_map(|trial| trial.ratios);
    let (least, most) = (ratios().reduce(f64::min)?, ratios().reduce(f64::max)?);
    let aim = "at equal cost, each weapon deals from half to twice the median";
    Some(target(aim, format!("{least:.2} to {most:.2} times"), least >= 0.5 && most <= 2.0))
}
