//! What a sensible player makes of the screen.

use crate::{
    Battle, Combat, Command, Hunt, Monster, Phase, Rank, Role, TICKS_PER_SECOND, Token,
    content::{Aim, Effect},
};

const SECOND: f32 = TICKS_PER_SECOND as f32;
/// This many monsters on the ground are worth a soul's skill.
const CROWD: usize = 4;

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
fn is_in_sight(battle: &Battle, target: &Monster) -> bool {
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

fn is_healthy(combat: &Combat) -> bool {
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

/// The best use of a card, the soul, a capture, the summon or a consumable, for a hand that comes `delay` late.
pub fn deed(battle: &Battle, combat: &Combat, delay: u32, plays_cards: bool) -> Option<Command> {
    let landed = || {
        battle
            .targets()
            .iter()
            .filter(|it| it.is_exposed() && it.phase == Phase::Walking && is_in_sight(battle, it))
    };
    let threat = landed().min_by(|a, b| a.ticks_to_gate.total_cmp(&b.ticks_to_gate))?;
    let aim = |it: &Monster| battle.point(it.centre() + it.velocity() * delay as f32);
    let champion = landed().find(|it| it.rank != Rank::Normal);
    let is_pressed = threat.ticks_to_gate < 4.0 * SECOND;

    let kit = &combat.kit;
    if kit.soul.is_some()
        && combat.soul.is_ready()
        && (champion.is_some() || landed().count() >= CROWD)
    {
        return Some(Command::Soul(aim(threat)));
    }
    if combat.can_summon() && (champion.is_some() || is_pressed && landed().count() >= CROWD) {
        return Some(Command::Summon(aim(threat)));
    }
    let is_new = |it: &&Monster| {
        combat.can_capture(it) && combat.spoils.captures.iter().all(|&count| count == 0)
    };
    if let Some(catch) = landed().find(is_new)
        && combat.hand.can_pay(kit.rules.capture_mana())
    {
        return Some(Command::Capture(aim(catch)));
    }
    if combat.warden.is_silenced() || !plays_cards {
        return None;
    }
    let is_due = |effects: &[Effect]| match effects.first() {
        Some(Effect::HealShare(_)) => !is_healthy(combat),
        Some(Effect::Block(_)) => threat.ticks_to_gate < SECOND,
        _ => is_pressed && landed().count() >= 2 * CROWD,
    };
    let mut supplies = (0u8..).zip(&kit.supplies);
    if let Some((supply, _)) =
        supplies.find(|(index, it)| combat.can_use((*index).into()).is_ok() && is_due(&it.effects))
    {
        return Some(Command::Use(supply));
    }
    // It saves up for the dearest card, or that one would block its slot for ever.
    let held = (0u8..).zip(combat.hand.cards).filter_map(|(slot, it)| Some((slot, &kit.deck[it?])));
    let is_useless = |effects: &[Effect]| {
        matches!(effects.first(), Some(Effect::Heal(_))) && combat.warden.hp == combat.warden.max_hp
            || matches!(effects.first(), Some(Effect::Block(_))) && !is_pressed
    };
    let (slot, card) = held.max_by_key(|(_, card)| (!is_useless(&card.effects), card.cost))?;
    let strongest = || landed().max_by_key(|it| it.health);
    let target = if card.aim == Aim::Monster { strongest()? } else { threat };
    combat.hand.can_pay(card.cost.get()).then(|| Command::Card(slot, aim(target)))
}
