//! What shows a monster's traits, whatever its own drawing is.

use super::monsters::Placed;
use crate::{
    context::Context,
    render::{Quad, Spread, evenly_along},
    services::assets::Picture,
};
use castle_rules::{Combat, Dash, Phase, Vec2, content::TrickKind};
use fyrox::core::color::Color;

const HEALING: Color = Color::opaque(0x3C, 0xB0, 0x4A);
const HASTE: Color = Color::opaque(0xF2, 0x9A, 0x05);
const COVER: Color = Color::opaque(0xE0, 0x4A, 0xA8);
const FEAST: Color = Color::opaque(0x7A, 0x3C, 0xB8);
const SHIELDING: Color = Color::opaque(0x2E, 0x86, 0xAB);
const WEED: Color = Color::opaque(0x4C, 0x7A, 0x24);
const BADGE_SIDE: f32 = 36.0;

/// What it does to those round it: its reach, its colour and its sign.
fn aura(combat: &Combat, it: &Placed) -> Option<(f64, Color, Picture)> {
    let traits = &combat.species(it.monster).traits;
    let auras = [
        traits.heal.as_ref().map(|it| (it.radius.get(), HEALING, Picture::MarkHeal)),
        traits.haste.as_ref().map(|it| (it.radius.get(), HASTE, Picture::MarkHaste)),
        traits.cover.as_ref().map(|it| (it.radius.get(), COVER, Picture::MarkCover)),
        traits.give_shield.as_ref().map(|it| (it.radius.get(), SHIELDING, Picture::MarkShield)),
        traits.feast.as_ref().map(|it| (it.radius.get(), FEAST, Picture::FxSoul)),
    ];
    auras
        .into_iter()
        .flatten()
        .next()
        .filter(|_| it.monster.is_foe() && it.monster.phase == Phase::Walking)
}

/// Under the bodies: a ripple that runs out to the edge of each aura.
pub fn paint_auras(
    ctx: &Context,
    combat: &Combat,
    placed: &[Placed],
    spread: Spread,
    quads: &mut Vec<Quad>,
) {
    for it in placed {
        let Some((reach, color, _)) = aura(combat, it) else { continue };
        let progress = (it.monster.ticks_in_phase as f32 / 70.0).fract();
        let side = 2.0 * reach as f32 * (0.25 + 0.75 * progress);
        let ring =
            Quad::new(&ctx.assets.art[Picture::Range], it.ground).sized(side * spread.0, side);
        quads.push(ring.color(color).opacity(1.8 * (1.0 - progress)));
    }
}

pub fn paint_trait_marks(
    ctx: &Context,
    combat: &Combat,
    placed: &[Placed],
    spread: Spread,
    quads: &mut Vec<Quad>,
) {
    let art = &ctx.assets.art;
    for turret in &combat.turrets {
        let Some(jammer) = placed.iter().find(|it| Some(it.monster.id) == turret.jammer) else {
            continue;
        };
        let (ends, knot) = ([jammer.centre(), spread.apply(turret.at)], &art[Picture::MarkTangle]);
        quads.extend(
            evenly_along(&ends, 16.0).map(|at| Quad::new(knot, at).sized(20.0, 20.0).color(WEED)),
        );
        quads.push(Quad::new(knot, ends[1]).rotate(0.2 * (4.0 * ctx.clock).sin()));
    }
    for it in placed.iter().filter(|it| it.monster.is_foe()) {
        let (condition, species) = (&it.monster.condition, combat.species(it.monster));
        let state = &condition.traits;
        let mut mark = |picture, offset: Vec2, side: f32| {
            let sprite = &art[picture];
            quads.push(
                Quad::new(sprite, it.centre() + offset * it.radius).scale(side / sprite.size.y),
            );
        };
        let is_drawn = || ctx.assets.rigs.get(species.id.as_str()).shield().is_some();
        if state.has_shield && !(species.traits.shield.is_some() && is_drawn()) {
            mark(Picture::MarkShield, Vec2::new(0.3, 0.35), 1.3 * it.radius);
        }
        let throb = 1.3 + 0.2 * (16.0 * ctx.clock).sin();
        let source = aura(combat, it).map(|(.., sign)| sign);
        // One over the head, so that a crowd can still be read. The most pressing wins.
        let badge = match () {
            _ if condition.trick == Some(TrickKind::Pounce) => {
                Some((Picture::MarkFlick, 1.6 * throb))
            }
            _ if state.dash == Dash::WindingUp => Some((Picture::MarkAlarm, throb)),
            _ if state.loot > 0 => Some((Picture::MarkLoot, throb)),
            _ if state.withdrawn > 0 => Some((Picture::MarkFlick, 1.0)),
            _ if source.is_some() => source.map(|sign| (sign, 1.15)),
            _ if species.traits.drain.is_some() => Some((Picture::MarkDrain, 1.15)),
            _ if species.traits.thorns.is_some() || species.traits.swell.is_some() => {
                Some((Picture::MarkNumb, 0.85))
            }
            _ if state.revealed > 0 => None,
            _ if state.is_unseen || state.covered > 0 => Some((Picture::MarkUnseen, 0.7)),
            _ => None,
        };
        if let Some((picture, size)) = badge {
            mark(picture, Vec2::new(0.62, -0.95), size * BADGE_SIDE);
        }
    }
}
