//! Night Hunts, each with the profile that a career had when it reached the round that the ground suits.

use super::{
    career::{Career, World},
    figures::{median, share},
    targets::{Target, percent, target},
};
use crate::output::progress_bar;
use anyhow::{Error, Result};
use castle_rules::{BotKind, Outcome, Pilot, Profile, Run, StageId, TICKS_PER_SECOND};
use rayon::prelude::*;

pub const HEADS: [&str; 7] = ["Ground", "Bot", "Wins", "Minutes", "Level", "Evolved", "Kills"];

/// One bot's hunts on one ground.
pub struct Season {
    ground: (u32, StageId),
    bot: BotKind,
    nights: Vec<HuntOutcome>,
}

struct HuntOutcome {
    is_won: bool,
    /// By the last four of [`HEADS`].
    figures: [f64; 4],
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
            let nights = hunters.map(|(seed, profile)| night(world, number, bot, seed, profile));
            let nights = nights.inspect(|_| bar.inc(1)).collect::<Result<_>>()?;
            seasons.push(Season { ground: (number, ground.id.clone()), bot, nights });
        }
    }
    seasons.retain(|season| !season.nights.is_empty());
    Ok(seasons)
}

fn night(
    world: &World,
    ground: u32,
    bot: BotKind,
    seed: u64,
    profile: &Profile,
) -> Result<HuntOutcome> {
    let content = &world.content;
    let setup = content.hunt_setup(ground, &profile.hunt_loadout(content, ground));
    let (layout, skill) = (world.grounds[ground as usize - 1].clone(), content.bot_skill(bot));
    let run = setup.and_then(|setup| Run::new(setup, layout, seed, Pilot::Bot(skill)));
    let mut run = run.map_err(Error::msg)?;
    let summary = run.finish();
    let (level, evolved) = run.battle().hunt().map_or((0, 0), |hunt| {
        (hunt.build.level, hunt.build.weapons.iter().filter(|it| it.evolved).count())
    });
    let minutes = f64::from(summary.ticks) / f64::from(60 * TICKS_PER_SECOND);
    Ok(HuntOutcome {
        is_won: summary.outcome == Outcome::Cleared,
        figures: [minutes, level.into(), evolved as f64, summary.kills.into()],
    })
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
