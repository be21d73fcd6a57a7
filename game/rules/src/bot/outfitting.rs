//! How a bot changes its loadout for a round, from what the round's card shows.

use super::BotKind;
use crate::{
    Content, Difficulty, Order, Profile, RoundId,
    content::{Aim, Card, Roster, Weapon},
};

/// Fewer than a deck holds, so that the right cards come round sooner.
const DECK: usize = 6;
/// What it takes one of a weapon's upgrades to multiply the weapon's worth by.
const UPGRADE: f64 = 1.15;

impl BotKind {
    /// Changes its loadout for the round, if it is one that does, and then shops.
    pub fn prepare(self, profile: &mut Profile, content: &Content, round: RoundId) {
        let adapts =
            matches!(self, Self::Casual | Self::Expert) && content.combat().matchups.is_some();
        let roster = content.roster(round, Difficulty::Normal);
        if adapts {
            choose_weapons(profile, content, &roster);
        }
        self.shop(profile, content);
        if adapts {
            choose_deck(profile, content, &roster);
            choose_soul(profile, content, &roster);
        }
    }
}

/// It buys a new one if that, with the levels that half its gold would add, beats one that it has.
fn choose_weapons(profile: &mut Profile, content: &Content, roster: &Roster) {
    let (arsenal, loadout) = (content.arsenal(), profile.loadout(content, RoundId::FIRST));
    let worth = |weapon: &Weapon| {
        let owned = profile.weapon(content, weapon.id());
        let (mut level, mut purse) =
            (owned.as_ref().map_or(0, |it| it.level.get()), profile.gold() / 2);
        while let Some(next) = arsenal.weapon_level(level + 1).filter(|it| it.price.get() <= purse)
        {
            (level, purse) = (level + 1, purse - next.price.get());
        }
        let power = arsenal.weapon_level(level).map_or(0.0, |it| it.power.get());
        let upgrades = weapon.path(None).take(level.saturating_sub(1) as usize);
        upgrades.fold(power, |it, _| it * UPGRADE) * content.fit(weapon.against, true, roster)
    };
    let known = arsenal.weapons().iter().filter(|it| profile.knows_weapon(content, it));
    let mut ranked = Vec::from_iter(known.map(|it| (worth(it), it.id())));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.retain(|&(worth, _)| worth > 0.0);
    ranked.truncate(profile.weapon_slots(content, &loadout));
    for mounted in loadout.weapons.iter().filter(|it| ranked.iter().all(|(_, id)| **id != it.id)) {
        profile.attempt(content, Order::ToggleWeapon(mounted.id.clone()));
    }
    for (_, id) in ranked.iter().filter(|(_, id)| loadout.weapons.iter().all(|it| it.id != **id)) {
        let order =
            if profile.weapon(content, id).is_some() { Order::ToggleWeapon } else { Order::Forge };
        profile.attempt(content, order((*id).clone()));
    }
}

fn choose_deck(profile: &mut Profile, content: &Content, roster: &Roster) {
    /// Of a card that hits nothing.
    const PLAIN: f64 = 0.95;
    let worth = |card: &Card| {
        let fit =
            if card.aim == Aim::Warden { PLAIN } else { content.fit(card.against, false, roster) };
        fit * content.rewards().card_rank(profile.card_rank(content, card)).power.get()
    };
    let owned = content.arsenal().cards().iter().filter(|card| profile.has_card(content, card));
    let mut ranked = Vec::from_iter(owned.map(|card| (worth(card), &card.id)));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = Vec::from_iter(ranked.into_iter().take(DECK).map(|(_, id)| id.clone()));
    let deck = profile.loadout(content, RoundId::FIRST).deck;
    let leaving = deck.iter().filter(|id| !best.contains(id));
    for id in leaving.chain(best.iter().filter(|id| !deck.contains(id))) {
        profile.attempt(content, Order::ToggleCard(id.clone()));
    }
}

fn choose_soul(profile: &mut Profile, content: &Content, roster: &Roster) {
    let souls = content.arsenal().souls().iter().filter(|it| profile.has_soul(content, it));
    let ranked = souls.map(|soul| {
        let growth = content.arsenal().soul_growth(profile.armoury().soul_level(content, &soul.id));
        let strength = growth.power.get() / growth.cooldown.get();
        (strength * content.fit(soul.against, false, roster), &soul.id)
    });
    if let Some((_, id)) = ranked.rev().max_by(|a, b| a.0.total_cmp(&b.0)) {
        profile.attempt(content, Order::ChooseSoul(id.clone()));
    }
}
