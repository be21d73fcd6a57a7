//! Searches for each round's best loadout, to see that everything has its place and nothing every place.

use super::{
    career::World,
    figures::mean,
    targets::{Target, target},
};
use crate::output::progress_bar;
use anyhow::{Error, Result};
use castle_rules::{BotKind, Difficulty, Loadout, RoundId, WeaponChoice};
use fyrox::rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use rayon::prelude::*;

/// Random loadouts that are each played once.
const SAMPLES: u64 = 36;
/// The best of those, and one made of their best parts, are each played so many times more.
const FINALISTS: usize = 3;
const FINALS: u64 = 3;
/// As many as the bots carry.
const DECK: usize = 6;

/// In how many rounds' best loadout a weapon or a card is.
pub struct Usage {
    pub id: String,
    pub rounds: usize,
}

pub fn search(world: &World) -> Result<Vec<Usage>> {
    let armed =
        Vec::from_iter(world.usual_loadouts().iter().filter(|(_, it)| !it.weapons.is_empty()));
    let bar = progress_bar(armed.len());
    let best =
        armed.par_iter().with_max_len(1).map(|&(&round, usual)| best_for(world, round, usual));
    let best: Vec<Loadout> = best.inspect(|_| bar.inc(1)).collect::<Result<_>>()?;
    let arsenal = world.content.arsenal();
    let usage = |id: &dyn ToString, is_in: &dyn Fn(&Loadout) -> bool| Usage {
        id: id.to_string(),
        rounds: best.iter().filter(|it| is_in(it)).count(),
    };
    let weapons = arsenal
        .weapons()
        .iter()
        .map(|it| usage(it.id(), &|own| own.weapons.iter().any(|own| own.id == *it.id())));
    let cards = arsenal.cards().iter().map(|it| usage(&it.id, &|own| own.deck.contains(&it.id)));
    Ok(weapons.chain(cards).collect())
}

/// Other weapons take the levels and the mounts of the usual ones, so that all cost the same.
fn best_for(world: &World, round: RoundId, usual: &Loadout) -> Result<Loadout> {
    let arsenal = world.content.arsenal();
    let mut weapons = Vec::from_iter(arsenal.weapons().iter().map(|it| it.id().clone()));
    let mut cards = Vec::from_iter(arsenal.cards().iter().map(|it| it.id.clone()));
    let with = |weapons: &[_], cards: &[_]| {
        let mut loadout = usual.clone();
        let swapped = usual.weapons.iter().zip(weapons.iter().cloned());
        loadout.weapons =
            swapped.map(|(old, id)| WeaponChoice { id, role: None, ..old.clone() }).collect();
        loadout.deck = cards.iter().take(DECK).cloned().collect();
        // These favour the weapons that they were bought for.
        loadout.passives.clear();
        loadout
    };
    let random = &mut StdRng::seed_from_u64((100 * round.stage + round.round).into());
    let mut samples = Vec::new();
    for seed in 0..SAMPLES {
        weapons.shuffle(random);
        cards.shuffle(random);
        let loadout = with(&weapons, &cards);
        samples.push((score(world, round, &loadout, seed)?, loadout));
    }
    let worth = |has: &dyn Fn(&Loadout) -> bool| {
        mean(samples.iter().filter(|(_, it)| has(it)).map(|(score, _)| *score)).unwrap_or(f64::MIN)
    };
    let of_weapon = |id: &_| worth(&|it| it.weapons.iter().any(|own| own.id == *id));
    let of_card = |id: &_| worth(&|it| it.deck.contains(id));
    weapons.sort_by(|a, b| of_weapon(b).total_cmp(&of_weapon(a)));
    cards.sort_by(|a, b| of_card(b).total_cmp(&of_card(a)));

    samples.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best = (f64::MIN, usual.clone());
    for loadout in
        samples.into_iter().take(FINALISTS).map(|(_, it)| it).chain([with(&weapons, &cards)])
    {
        let scores = (SAMPLES..SAMPLES + FINALS).map(|seed| score(world, round, &loadout, seed));
        let total = scores.sum::<Result<f64>>()?;
        if total > best.0 {
            best = (total, loadout);
        }
    }
    Ok(best.1)
}

/// The castle's HP, less a point for each tenth of the monsters that is left. Time breaks a tie.
fn score(world: &World, round: RoundId, loadout: &Loadout, seed: u64) -> Result<f64> {
    let setup = world.content.setup(round, Difficulty::Normal, loadout).map_err(Error::msg)?;
    let (monsters, limit) = (setup.spawns.len() as f64, f64::from(setup.last_tick()));
    let summary = world.start(setup, BotKind::Casual, seed)?.finish();
    let killed = f64::from(summary.kills) / monsters;
    Ok(f64::from(summary.castle_hp) + 10.0 * killed
        - f64::from(summary.ticks) / limit * killed.floor())
}

pub fn target_of(usages: &[Usage], rounds: usize) -> Option<Target> {
    let (least, most) =
        (usages.iter().min_by_key(|it| it.rounds)?, usages.iter().max_by_key(|it| it.rounds)?);
    Some(target(
        "each weapon and card is in some round's best loadout, and none in more than half",
        format!(
            "from {} ({}) to {} ({}) of {rounds}",
            least.rounds, least.id, most.rounds, most.id
        ),
        least.rounds > 0 && 2 * most.rounds <= rounds,
    ))
}
