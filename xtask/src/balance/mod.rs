//! `balance`: bots play whole campaigns and hunts, and the results are held against the targets.

mod career;
mod figures;
mod hunts;
mod loadouts;
mod report;
mod targets;
mod weapons;

pub use figures::median;

use crate::output::{Output, progress_bar, refusal};
use anyhow::{Context, Error, Result};
use career::{Career, Shadow, World, ladder_to};
use castle_game::{
    desktop::one_of,
    tooling::{Project, write_atomically},
};
use castle_rules::{BotKind, Difficulty, Whole};
use figures::BotFigures;
use hunts::Season;
use rayon::prelude::*;
use serde_json::json;
use std::{collections::BTreeMap, fmt::Write, fs, path::PathBuf};
use targets::{Target, percent};

const BOTS: [BotKind; 5] =
    [BotKind::Casual, BotKind::Expert, BotKind::Miser, BotKind::Idle, BotKind::Masher];

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct BalanceFlags {
    /// Only this bot [default: all five, and comparisons of the weapons and cards]
    #[arg(long, value_name = "NAME", value_parser = one_of::<BotKind>(), ignore_case = true)]
    bot: Option<BotKind>,
    /// Report on this difficulty. A bot first plays those that open it [default: normal, with the
    /// expert going on to nightmare, and the masher playing easy too]
    #[arg(long, value_name = "NAME", value_parser = one_of::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Leave out the Night Hunts, which take as long as all the rest
    #[arg(long)]
    no_hunts: bool,
    /// How many campaigns each bot plays, from 1 to 1000
    #[arg(long, value_name = "N", default_value = "20", allow_negative_numbers = true)]
    seeds: Whole<1, 1000>,
    /// Write index.html, with charts of every round, into this folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
}

pub fn run(project: &Project, flags: &BalanceFlags, output: Output) -> Result<()> {
    let content = project.content().map_err(refusal)?;
    let stages = 1..=content.campaign().stages.len() as u32;
    let layouts = stages.map(|stage| project.layout(&content, stage).map_err(refusal));
    let grounds = 1..=content.hunt().grounds.len() as u32;
    let grounds = grounds.map(|ground| project.hunt_layout(&content, ground).map_err(refusal));
    let (layouts, grounds) = (layouts.collect::<Result<_>>()?, grounds.collect::<Result<_>>()?);
    let world = World { layouts, grounds, content, usual: Default::default() };
    let on = flags.difficulty.unwrap_or_default();
    world.content.require_difficulty(on).map_err(Error::msg)?;
    // Before the long work, so that a bad folder is refused at once.
    if let Some(folder) = &flags.report {
        fs::create_dir_all(folder)
            .with_context(|| format!("{} cannot be made", folder.display()))?;
    }

    // The JSON holds only the campaign's figures.
    let shows_all = flags.report.is_some() || !output.json;
    let (bots, seasons) = play(&world, flags, shows_all)?;
    let shows_weapons = flags.bot.is_none() && shows_all && on == Difficulty::Normal;
    let usages = if shows_weapons { loadouts::search(&world)? } else { Vec::new() };
    let trials = if shows_weapons { weapons::compare(&world)? } else { Vec::new() };
    let targets: Vec<_> = bots
        .iter()
        .flat_map(targets::of_bot)
        .chain(targets::of_weapons(&trials))
        .chain(loadouts::target_of(&usages, world.content.campaign().plans().count()))
        .chain(seasons.iter().filter_map(Season::target))
        .chain(hunts::targets(&seasons, &world.content))
        .collect();
    let mut text = summary(&bots, &seasons, &targets)?;
    if let Some(file) = flags.report.as_ref().map(|folder| folder.join("index.html")) {
        let page = report::html(&bots, &trials, &usages, &seasons, &targets, flags.seeds.get())?;
        write_atomically(&file, page.as_bytes())
            .with_context(|| format!("{} cannot be written", file.display()))?;
        write!(text, "\nThe charts are in {}.", file.display())?;
    }
    let entry = |it: &BotFigures| {
        json!({
            "bot": it.bot.to_string(),
            "finished_share": it.finished_share(it.on),
            "first_try_win_rate": it.win_rate_by_stage(),
        })
    };
    output.print(&bots.iter().map(entry).collect::<Vec<_>>(), &text)
}

/// The difficulties of each career that the bot has for one seed.
fn ladders(world: &World, bot: BotKind, asked: Option<Difficulty>) -> Vec<Vec<Difficulty>> {
    let tops = match (asked, bot) {
        (Some(difficulty), _) => vec![difficulty],
        (None, BotKind::Expert) => vec![Difficulty::Nightmare],
        (None, BotKind::Masher) => vec![Difficulty::Normal, Difficulty::Easy],
        (None, _) => vec![Difficulty::Normal],
    };
    tops.into_iter().filter(|&it| world.content.offers(it)).map(ladder_to).collect()
}

fn play(
    world: &World,
    flags: &BalanceFlags,
    shows_all: bool,
) -> Result<(Vec<BotFigures>, Vec<Season>)> {
    let (wanted, on) = (
        flags.bot.as_ref().map_or(&BOTS[..], std::slice::from_ref),
        flags.difficulty.unwrap_or_default(),
    );
    // The idle bot borrows casual's loadouts, so it plays within casual's careers.
    let host = |bot| if bot == BotKind::Idle { BotKind::Casual } else { bot };
    let mut shadows = Vec::from_iter(wanted.contains(&BotKind::Idle).then_some(Shadow::Idle));
    if shows_all && on == Difficulty::Normal && wanted.contains(&BotKind::Casual) {
        shadows.extend([Shadow::Masher, Shadow::FastMasher, Shadow::Usual]);
        shadows.extend([Shadow::UsualLevelUp, Shadow::UsualUnforged]);
    }
    let mut jobs = Vec::new();
    for bot in BOTS.into_iter().filter(|&bot| wanted.iter().any(|&it| host(it) == bot)) {
        for ladder in ladders(world, bot, flags.difficulty) {
            jobs.extend((1..=flags.seeds.get()).map(|seed| (bot, ladder.clone(), seed)));
        }
    }
    let rounds: Vec<_> = world.content.campaign().plans().map(|plan| plan.id).collect();

    let bar = progress_bar(jobs.iter().map(|(_, ladder, _)| ladder.len() * rounds.len()).sum());
    let careers = jobs.par_iter().with_max_len(1).map(|&(bot, ref ladder, seed)| {
        let shadows = if bot == BotKind::Casual { &shadows[..] } else { &[] };
        let career = world.career(bot, ladder, seed.into(), shadows, || bar.inc(1))?;
        bar.inc((ladder.len() * rounds.len() - career.visits.len()) as u64);
        Ok((bot, career))
    });
    let careers: Vec<(BotKind, Career)> = careers.collect::<Result<_>>()?;
    let figures = wanted.iter().map(|&bot| {
        let own = || careers.iter().filter(|(other, _)| *other == host(bot)).map(|(_, it)| it);
        let visits = own().map(|it| {
            if bot == BotKind::Idle { it.shadows.get(&Shadow::Idle) } else { Some(&it.visits) }
        });
        let mut shadows = BTreeMap::<_, Vec<_>>::new();
        for (&shadow, visits) in own().flat_map(|it| &it.shadows) {
            shadows.entry(shadow).or_default().extend(visits.iter().cloned());
        }
        let difficulties = ladders(world, bot, flags.difficulty).concat();
        BotFigures {
            bot,
            on,
            difficulties,
            careers: visits.flatten().cloned().collect(),
            shadows,
            rounds: rounds.clone(),
        }
    });
    drop(bar);
    let hunts =
        |bot| shows_all && !flags.no_hunts && !matches!(bot, BotKind::Miser | BotKind::Masher);
    let hunters = wanted.iter().filter(|&&bot| hunts(bot)).map(|&bot| {
        (bot, careers.iter().filter(|(other, _)| *other == host(bot)).map(|it| &it.1).collect())
    });
    Ok((figures.collect(), hunts::play(world, &hunters.collect::<Vec<_>>())?))
}

fn summary(bots: &[BotFigures], seasons: &[Season], targets: &[Target]) -> Result<String> {
    let mut text = "Bot     Finished  Wins at the first try, by stage\n".to_owned();
    for it in bots {
        write!(text, "{:<8}{:>8} ", it.bot, percent(it.finished_share(it.on)))?;
        it.win_rate_by_stage()
            .into_iter()
            .try_for_each(|rate| write!(text, "{:>5}", percent(rate)))?;
        text.push('\n');
    }
    text.push('\n');
    let heads = (!seasons.is_empty()).then(|| hunts::HEADS.map(String::from).to_vec());
    for row in heads.into_iter().chain(seasons.iter().map(Season::row)) {
        write!(text, "{:<12}{:<8}", row[0], row[1])?;
        row[2..].iter().try_for_each(|cell| write!(text, "{cell:>9}"))?;
        text.push('\n');
    }
    text.push('\n');
    for Target { aim, measured, is_met } in targets {
        writeln!(text, "{:<8}{aim}: {measured}", if *is_met { "met" } else { "MISSED" })?;
    }
    Ok(text)
}
