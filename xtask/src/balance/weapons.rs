//! How much each weapon deals for the same gold.

use super::{career::World, figures::median};
use anyhow::{Error, Result};
use castle_rules::{BotKind, Command, Difficulty, Loadout, RoundId, Source, WeaponId, Whole};
use rayon::prelude::*;

/// Each with its name, its level, the place of its role and whether it is evolved. Levels cost the
/// same for every weapon.
pub const TIERS: [(&str, u32, usize, bool); 5] = [
    ("level 1", 1, 0, false),
    ("level 8, first role", 8, 0, false),
    ("level 8, second role", 8, 1, false),
    ("evolved, first role", 8, 0, true),
    ("evolved, second role", 8, 1, true),
];

pub struct Trial {
    pub weapon: WeaponId,
    /// For each of [`TIERS`], its damage over that of the median weapon.
    pub ratios: [f64; TIERS.len()],
}

/// Each weapon takes the first mount in the usual loadout, for one round of each stage.
pub fn compare(world: &World) -> Result<Vec<Trial>> {
    let content = &world.content;
    let middle = content.campaign().rounds_in(1) / 2 + 1;
    let rounds = content.campaign().plans().map(|plan| plan.id).filter(|id| id.round == middle);
    let mut usual = Vec::from_iter(rounds.map(|id| (id, world.usual_loadouts()[&id].clone())));
    usual.retain(|(_, loadout)| !loadout.weapons.is_empty());
    let total = |weapon: &WeaponId, tier| {
        usual
            .iter()
            .map(|(round, loadout)| damage(world, *round, loadout.clone(), weapon, tier))
            .sum::<Result<f64>>()
    };
    let totals = content.arsenal().weapons().par_iter().map(|weapon| {
        TIERS
            .iter()
            .map(|&(_, level, role, evolved)| total(weapon.id(), (level, role, evolved)))
            .collect()
    });
    let totals: Vec<Vec<f64>> = totals.collect::<Result<_>>()?;
    let ratio = |own: &[f64], tier: usize| {
        let typical = median(totals.iter().map(|it| it[tier])).filter(|&it| it > 0.0);
        typical.map_or(1.0, |typical| own[tier] / typical)
    };
    let trials = content.arsenal().weapons().iter().zip(&totals).map(|(weapon, own)| Trial {
        weapon: weapon.id().clone(),
        ratios: std::array::from_fn(|tier| ratio(own, tier)),
    });
    Ok(trials.collect())
}

fn damage(
    world: &World,
    round: RoundId,
    mut loadout: Loadout,
    weapon: &WeaponId,
    (level, role, evolved): (u32, usize, bool),
) -> Result<f64> {
    let tried = &mut loadout.weapons[0];
    (tried.id, tried.level, tried.evolved) = (weapon.clone(), Whole::clamped(level), evolved);
    let roles = world.content.arsenal().weapon(weapon).and_then(|it| it.roles.as_ref());
    tried.role = roles.map(|it| it[role].id.clone());
    // These favour the weapons that they were bought for.
    loadout.passives.clear();
    for gear in &mut loadout.gear {
        gear.set = None;
    }
    let setup = world.content.setup(round, Difficulty::Normal, &loadout).map_err(Error::msg)?;
    let mut run = world.start(setup, BotKind::Casual, 1)?;
    run.command(Command::GodMode(true));
    run.finish();
    Ok(run.battle().combat().map_or(0.0, |it| it.spoils.damage_by(Source::Weapon(0)).into()))
}
