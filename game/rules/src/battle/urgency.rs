//! Which target should be tapped first, for bots and for the player's reticle.

use crate::{Battle, Combat, Hunt, Monster, Role, TICKS_PER_SECOND, Token};

pub(crate) const SECOND: f32 = TICKS_PER_SECOND as f32;

impl Battle {
    /// Of the targets that `count`, the one that a bot would tap first.
    pub fn most_urgent(&self, counts: impl Fn(&Monster) -> bool) -> Option<&Monster> {
        let wanted = self
            .targets()
            .iter()
            .filter(|it| is_in_sight(self, it) && counts(it) && taps_wanted(self, it) > 0);
        wanted.min_by(|a, b| time_to_spare(self, a).total_cmp(&time_to_spare(self, b)))
    }
}

/// In a hunt, it keeps to what every shape of screen shows.
pub(crate) fn is_in_sight(battle: &Battle, target: &Monster) -> bool {
    battle.hunt().is_none() || target.centre().distance(battle.origin()) <= Hunt::SIGHT / 2.0
}

/// How many more taps it is worth; 0 for what must be left alone.
pub fn taps_wanted(battle: &Battle, target: &Monster) -> u32 {
    let Some(combat) = battle.combat() else {
        return target.hp.div_ceil(battle.setup().tuning.tap_damage.get());
    };
    let has_earlier_sword = |number| {
        let earlier = |it: &Monster| matches!(it.role, Role::Token(Token::Sword(n)) if n < number);
        battle.targets().iter().any(earlier)
    };
    match target.role {
        Role::Token(Token::Gate | Token::Innocent | Token::Clone) => 0,
        Role::Token(Token::Sword(number)) if has_earlier_sword(number) => 0,
        Role::Token(_) | Role::Shot => target.hp,
        _ if target.is_shielded() || is_behind_a_trap(battle, target) => 0,
        _ => {
            let left = target.health + target.condition.block;
            (f64::from(left) / f64::from(combat.tap_damage(target))).ceil() as u32
        }
    }
}

fn is_behind_a_trap(battle: &Battle, target: &Monster) -> bool {
    battle.targets()[battle.monsters().len()..]
        .iter()
        .any(|token| token.is_trap() && token.centre().distance(target.centre()) <= token.radius)
}

pub(crate) fn is_healthy(combat: &Combat) -> bool {
    combat.warden.hp + combat.warden.hp > combat.warden.max_hp
}

/// Ticks for which it can wait. The least goes first.
fn time_to_spare(battle: &Battle, target: &Monster) -> f32 {
    match target.role {
        Role::Token(Token::Ward) => f32::MAX,
        Role::Token(_) => target.ticks_to_gate.min(3.0 * SECOND),
        Role::Shot if battle.combat().is_some_and(is_healthy) => {
            target.ticks_to_gate + 3.0 * SECOND
        }
        _ => target.ticks_to_gate,
    }
}
