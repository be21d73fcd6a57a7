//! Night Hunts, each with the profile that a career had when it reached the round that the ground suits.

use super::{
    career::{Career, World},
    figures::{median, share},
    targets::{Target, percent, target},
};
use crate::output::progress_bar;
use anyhow::{Error, Result};
use castle_rules::{BotKind, Content, Outcome, Pilot, Profile, Run, StageId, TICKS_PER_SECOND};
use rayon::prelude::*;
use std::collections::BTreeSet;

/// Monsters this near are on the screen of a wide window.
const IN_SIGHT: f32 = 700.0;

/// The casual bot also follows each build on this many grounds.
const GROUNDS_WITH_BUILDS: u32 = 2;

pub const HEADS: [&str; 7] = ["Ground", "Bot", "Wins", "Minutes", "Level", "Evolved", "Kills"];

/// One bot's hunts on one ground.
pub struct Season {
    ground: (u32, StageId),
    bot: BotKind,
    /// With no plan: it takes what it is offered.
    nights: Vec<HuntOutcome>,
    /// The seeds take the builds in turn.
    planned: Vec<HuntOutcome>,
}

struct HuntOutcome {
    is_won: bool,
    /// By the last four of [`HEADS`].
    figures: [f64; 4],
    /// Its place among the builds in `bots.json`.
    build: Option<usize>,
    /// Those that it ended with, as places among all.
    weapons: BTreeSet<usize>,
    first_level_seconds: f64,
    /// The most monsters in sight in the first minute.
    early_crowd: usize,
}

/// `careers` pairs each bot with the careers that it borrows its profiles from.
pub fn play(world: &World, careers: &[(BotKind, Vec<&Career>)]) -> Result<Vec<Season>> {
    let grounds = &world.content.hunt().grounds;
    let bar = progress_bar(careers.iter().flat_map(|it| &it.1).map(|it| it.hunters.len()).sum());
    let mut seasons = Vec::new();
    for (ground, number) in grounds.iter().zip(1..) {
        for &(bot, ref own) in careers {
            let hunters =
                own.par_iter().enumerate().with_max_len(1).filter_map(|(seed, career)| {
                    Some((seed as u64 + 1, career.hunters.get(&number)?))
                });
            let builds = world.content.hunt_builds().len();
            let has_builds = bot == BotKind::Casual && number <= GROUNDS_WITH_BUILDS && builds > 0;
            let planned = hunters.clone().filter(|_| has_builds).map(|(seed, profile)| {
                night(world, number, (bot, Some(seed as usize % builds)), seed, profile)
            });
            let planned = planned.collect::<Result<_>>()?;
            let nights =
                hunters.map(|(seed, profile)| night(world, number, (bot, None), seed, profile));
            let nights = nights.inspect(|_| bar.inc(1)).collect::<Result<_>>()?;
            seasons.push(Season { ground: (number, ground.id.clone()), bot, nights, planned });
        }
    }
    seasons.retain(|season| !season.nights.is_empty());
    Ok(seasons)
}

fn night(
    world: &World,
    ground: u32,
    (bot, build): (BotKind, Option<usize>),
    seed: u64,
    profile: &Profile,
) -> Result<HuntOutcome> {
    let content = &world.content;
    let setup = content.hunt_setup(ground, &profile.hunt_loadout(content, ground));
    let (layout, builds) = (world.grounds[ground as usize - 1].clone(), content.hunt_builds());

    let skill = build.map_or(content.bot_skill(bot), |it| content.hunter_skill(bot, &builds[it]));
    let run = setup.and_then(|setup| Run::new(setup, layout, seed, Pilot::Bot(skill)));
    let mut run = run.map_err(Error::msg)?;
    let (mut ticks_at_first_level, mut early_crowd) = (0, 0);
    while run.battle().tick() < 60 * TICKS_PER_SECOND && run.battle().outcome().is_none() {
        run.step();
        let Some((combat, hunt)) = run.battle().combat().zip(run.battle().hunt()) else { break };
        let monsters = run.battle().monsters().iter();
        let near = monsters.filter(|it| it.centre().distance(combat.warden.at) <= IN_SIGHT);
        early_crowd = near.count().max(early_crowd);
        ticks_at_first_level += u32::from(hunt.build.level == 1);
    }
    let summary = run.finish();
    let weapons = run.battle().hunt().into_iter().flat_map(|hunt| &hunt.build.weapons);
    let (level, evolved) = run.battle().hunt().map_or((0, 0), |hunt| {
        (hunt.build.level, hunt.build.weapons.iter().filter(|it| it.evolved).count())
    });
    let minutes = f64::from(summary.ticks) / f64::from(60 * TICKS_PER_SECOND);
    Ok(HuntOutcome {
        is_won: summary.outcome == Outcome::Cleared,
        figures: [minutes, level.into(), evolved as f64, summary.kills.into()],
        build,
        weapons: weapons.map(|it| it.index).collect(),
        first_level_seconds: f64::from(ticks_at_first_level) / f64::from(TICKS_PER_SECOND),
        early_crowd,
    })
}

/// Of all the casual bot's hunts.
pub fn targets(seasons: &[Season], content: &Content) -> Vec<Target> {
    let casual = seasons.iter().filter(|it| it.bot == BotKind::Casual);
    let nights = || casual.clone().flat_map(|it| &it.nights);
    let Some(slowest) = nights().map(|it| it.first_level_seconds).reduce(f64::max) else {
        return Vec::new();
    };
    let crowd = median(nights().map(|it| it.early_crowd as f64)).unwrap_or(0.0);
    let mut targets = vec![
        target(
            "a hunt's first level comes within 10 s",
            format!("{slowest:.1} s at most"),
            slowest <= 10.0,
        ),
        target(
            "40 monsters are in sight within its first minute",
            format!("{crowd}"),
            crowd >= 40.0,
        ),
    ];

    for (place, build) in content.hunt_builds().iter().enumerate() {
        let own = || casual.clone().flat_map(|it| &it.planned).filter(|it| it.build == Some(place));
        let is_planned =
            |&weapon: &usize| build.weapons.contains(content.arsenal().weapons()[weapon].id());
        let planned = share(own().flat_map(|it| &it.weapons).map(is_planned));
        if let Some((wins, planned)) = share(own().map(|it| it.is_won)).zip(planned) {
            targets.push(target(
                format!("the build `{}` wins hunts, mostly with its own weapons", build.id),
                format!("{} won; {} of its weapons", percent(wins), percent(planned)),
                wins > 0.0 && planned >= 0.75,
            ));
        }
    }
    targets
}

impl Season {
    fn win_rate(&self) -> f64 {
        share(self.nights.iter().map(|night| night.is_won)).unwrap_or(0.0)
    }

    /// By [`HEADS`]. All but the wins are medians.
    pub fn row(&self) -> Vec<String> {
        let usual = |at: usize| median(self.nights.iter().map(|it| it.figures[at])).unwrap_or(0.0);
        let mut row = vec![self.ground.1.to_string(), self.bot.to_string()];
        row.extend([percent(self.win_rate()), format!("{:.1}", usual(0))]);
        row.extend([1, 2, 3].map(|at| format!("{:.0}", usual(at))));
        row
    }

    pub fn target(&self) -> Option<Target> {
        let rate = self.win_rate();
        let (aim, is_met) = match (self.ground.0, self.bot) {
            (1, BotKind::Casual) => {
                ("casual wins 30-70% of hunts on the first ground", (0.3..=0.7).contains(&rate))
            }
            (1, BotKind::Idle) => ("a warden who stands still wins no hunt there", rate == 0.0),
            _ => return None,
        };
        Some(target(aim, percent(rate), is_met))
    }
}
