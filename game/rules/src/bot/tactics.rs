//! What a sensible player makes of the screen.

use crate::{
    Battle, Combat, Command, Monster, Phase, Rank,
    battle::urgency::{SECOND, is_healthy, is_in_sight},
    content::{Aim, Effect},
};

/// This many monsters on the ground are worth a soul's skill.
const CROWD: usize = 4;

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
