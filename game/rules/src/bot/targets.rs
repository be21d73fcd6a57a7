//! What a bot taps next.

use crate::{
    Battle, Combat, Dash, Monster, Role, TICKS_PER_SECOND, Token,
    content::{Behaviour, Species},
};

pub const SECOND: f32 = TICKS_PER_SECOND as f32;

/// How many taps its HP is worth, whatever else it shows.
pub fn taps_to_kill(battle: &Battle, target: &Monster) -> u32 {
    match battle.combat() {
        None => target.hp.div_ceil(battle.setup().tuning.tap_damage.get()),
        Some(_) if !target.is_foe() => target.hp,
        Some(combat) => {
            let left = target.health + target.condition.block;
            ((f64::from(left) / f64::from(combat.tap_damage(target))).ceil() as u32).max(1)
        }
    }
}

/// How many more taps it is worth to a hand that comes `delay` late; 0 for what must be left alone.
pub fn taps_wanted(battle: &Battle, target: &Monster, delay: u32) -> u32 {
    let Some(combat) = battle.combat() else { return taps_to_kill(battle, target) };
    match target.role {
        Role::Token(Token::Claw(_)) => target.hp * u32::from(target.is_live_in(delay + 1)),
        Role::Token(Token::Drum) => {
            (target.is_live_in(delay + 1) && target.condition.action <= delay).into()
        }
        Role::Token(Token::Brazier) => (!target.is_live_in(delay + TICKS_PER_SECOND)).into(),
        Role::Token(Token::Mound(is_real)) => (is_real && !target.is_live_in(0)).into(),
        Role::Token(Token::Crown) => 1,
        Role::Token(Token::Snowball) => 0,
        _ if battle.is_wrong_answer(target) => 0,
        Role::Token(_) | Role::Shot => target.hp,
        _ if target.is_shielded() || is_behind_a_trap(battle, target) => 0,
        _ => taps_for_traits(battle, combat, target),
    }
}

fn taps_for_traits(battle: &Battle, combat: &Combat, target: &Monster) -> u32 {
    let (traits, state) = (&combat.species(target).traits, &target.condition.traits);
    let (taps, is_stunned) = (taps_to_kill(battle, target), target.condition.stun > 0);
    let would_leap_home =
        |distance: f32| distance * (taps + 2) as f32 > battle.distance_to_go(target);
    match () {
        _ if state.heap > 0 => 1,
        _ if state.is_buried || state.has_shield || state.withdrawn > 0 => 0,
        _ if traits.swell.is_some() => 0,
        _ if traits.thorns.is_some() => 1,
        _ if is_stunned || taps == 1 => taps,
        _ if traits.shell.is_some() => 1,
        _ if traits.leap.as_ref().is_some_and(|it| would_leap_home(it.distance.as_f32())) => 0,
        _ => taps,
    }
}

fn is_behind_a_trap(battle: &Battle, target: &Monster) -> bool {
    battle.targets()[battle.monsters().len()..].iter().any(|token| {
        !token.is_clone()
            && token.centre().distance(target.centre()) <= token.radius
            && battle.is_wrong_answer(token)
    })
}

pub fn is_healthy(combat: &Combat) -> bool {
    combat.warden.hp + combat.warden.hp > combat.warden.max_hp
}

/// Whether it does its harm from where it stands, so that it should not be left for later.
pub fn is_support(Species { traits, behaviour, .. }: &Species) -> bool {
    *behaviour == Behaviour::Summoner
        || traits.heal.is_some()
        || traits.haste.is_some()
        || traits.cover.is_some()
        || traits.give_shield.is_some()
        || traits.jam.is_some()
        || traits.drain.is_some()
        || traits.lure.is_some()
        || traits.feast.is_some()
}

/// Ticks for which it can wait. The least goes first.
pub fn time_to_spare(battle: &Battle, target: &Monster) -> f32 {
    let (time, Some(combat)) = (target.ticks_to_gate, battle.combat()) else {
        return target.ticks_to_gate;
    };
    match target.role {
        Role::Token(Token::Ward) => return f32::MAX,
        Role::Token(Token::Drum) => return 0.0,
        Role::Token(_) => return time.min(2.0 * SECOND),
        Role::Shot if is_healthy(combat) => return time + 3.0 * SECOND,
        Role::Shot => return time,
        _ if battle.hunt().is_some() => return time,
        _ => {}
    }
    let (species, state) = (combat.species(target), &target.condition.traits);
    let (traits, is_one_tap) = (&species.traits, taps_to_kill(battle, target) == 1);
    let is_left_to_weapons = traits.thorns.is_some()
        || (traits.shell.is_some() || traits.leap.is_some())
            && target.condition.stun == 0
            && !is_one_tap;
    let escapes_weapons = || combat.kit.weapons.iter().all(|it| !state.is_open_to(it.against));
    match () {
        _ if state.dash == Dash::WindingUp && target.condition.stun == 0 => SECOND,
        _ if state.heap > 0 => time.min(state.heap as f32 + SECOND),
        _ if state.loot > 0 => 5.0 * SECOND,
        _ if is_left_to_weapons && !(is_one_tap && time < 1.5 * SECOND) => time + 60.0 * SECOND,
        _ if is_support(species) => time.min(2.0 * SECOND + 0.1 * time),
        _ if traits.bomb.is_some() && neighbours(battle, target) >= 3 => 0.3 * time,
        _ if escapes_weapons() => 0.6 * time,
        _ => time,
    }
}

fn neighbours(battle: &Battle, target: &Monster) -> usize {
    let is_near =
        |it: &&Monster| it.is_foe() && it.ground.distance(target.ground) < 3.0 * it.radius;
    battle.targets().iter().filter(is_near).count().saturating_sub(1)
}
