//! After a loss: what got through, and one thing to try.

use crate::{context::Context, screens::battle::text, services::assets::ContentKey};
use castle_rules::{
    Battle, Combat, Rank,
    content::{Behaviour, Species},
};

/// The species that struck the castle most, or else of which the most were left.
pub fn culprit(battle: &Battle) -> Option<&Species> {
    let combat = battle.combat()?;
    let harm = |&(species, &blows): &(&Species, &u32)| match battle.castle_hp() {
        0 => blows as usize,
        _ => battle.monsters().iter().filter(|it| combat.species(it).id == species.id).count(),
    };
    let all = combat.kit.bestiary.iter().zip(&combat.spoils.got_through);
    all.filter(|it| harm(it) > 0).max_by_key(harm).map(|(species, _)| species)
}

/// A weapon against its kind, if none was brought. Otherwise the answer to its trait or trick.
pub fn advice(culprit: &Species, combat: &Combat, ctx: &Context) -> Option<String> {
    let (strings, content) = (ctx.strings(), &ctx.assets.content);
    let is_covered = combat.kit.weapons.iter().any(|it| it.against.good.contains(culprit.kind));
    let is_a_trick = culprit.rank != Rank::Normal && culprit.trick.is_some();
    let mut weapons = content.weapons_for(&[(culprit, 1)]);
    // In a pack, no other weapon can be fetched.
    weapons.retain(|it| !ctx.player.is_in_pack() && ctx.player.outfit().knows_weapon(content, it));
    weapons.sort_by_key(|it| ctx.player.outfit().weapon(content, it.id()).is_none());
    let weapon = weapons
        .first()
        .zip(culprit.kind)
        .filter(|_| !is_covered && !is_a_trick && !combat.kit.weapons.is_empty());
    match (weapon, ContentKey::of_species(culprit).first()?) {
        (Some((weapon, kind)), _) => {
            let names = [ContentKey::Weapon(weapon.id()), ContentKey::Kind(kind)];
            Some(strings.fill(text::ADVICE_WEAPON, names.map(|it| strings.name(it).into())))
        }
        (None, ContentKey::Behaviour(_)) if combat.finger.flicks().is_some() => {
            Some(strings.get(text::ADVICE_FLICK))
        }
        (None, ContentKey::Behaviour(Behaviour::Chase)) => None,
        (None, &key) => Some(strings.about(key)),
    }
}
