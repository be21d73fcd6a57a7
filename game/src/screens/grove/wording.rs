//! The Grove's things and events in the player's language.

use super::text;
use crate::{
    render::tenths,
    services::assets::{ContentKey, Strings},
};
use castle_rules::{
    content::{GroveRules, Virtue},
    grove::{GroveError, GroveEvent, Piece, Slot, VillagerId},
};

/// The names come round again, with a number from the second time on.
pub fn villager_name(strings: &Strings, id: VillagerId) -> String {
    let names = strings.get(text::GROVE_NAMES);
    let names: Vec<_> = names.split_whitespace().collect();
    let (place, count) = (id.0.saturating_sub(1) as usize, names.len().max(1));
    let name = names.get(place % count).copied().unwrap_or_default();
    if place < count { name.into() } else { format!("{name} {}", place / count + 1) }
}

pub fn piece_line(
    strings: &Strings,
    rules: &GroveRules,
    slot: Slot,
    piece: Option<&Piece>,
) -> String {
    let garment = strings.name(ContentKey::Garment(slot));
    let Some((piece, (stat, bonus))) = piece.and_then(|it| Some((it, it.bonus(rules)?))) else {
        return strings.fill(text::GROVE_NO_PIECE, [garment.into()]);
    };
    let stat = strings.get(match stat {
        Virtue::Hp => text::GROVE_HP,
        Virtue::Attack => text::GROVE_ATTACK,
        Virtue::Defence => text::GROVE_DEFENCE,
    });
    let (set, bonus) = (strings.name(ContentKey::Suit(&piece.set)), tenths(bonus).to_string());
    strings.fill(
        text::GROVE_PIECE,
        [set.into(), garment.into(), stat.into(), bonus.into(), piece.fights.get().into()],
    )
}

/// Empty for what the log leaves out.
pub fn event_line(strings: &Strings, event: &GroveEvent) -> String {
    let name = |id| villager_name(strings, id).into();
    match *event {
        GroveEvent::Born(id) => strings.fill(text::NEWS_BORN, [name(id)]),
        GroveEvent::Levelled(id, level) => {
            strings.fill(text::NEWS_LEVELLED, [name(id), level.into()])
        }
        GroveEvent::Died { villager, .. } => strings.fill(text::NEWS_DIED, [name(villager)]),
        GroveEvent::Widened => strings.get(text::NEWS_WIDENED),
        GroveEvent::Shrank => strings.get(text::NEWS_SHRANK),
        GroveEvent::TierCalled(tier) => strings.fill(text::NEWS_TIER, [tier.into()]),
        GroveEvent::Routed(tier) => strings.fill(text::NEWS_ROUTED, [tier.into()]),
        GroveEvent::Built(it) => {
            strings.fill(text::NEWS_BUILT, [strings.name(ContentKey::Building(it)).into()])
        }
        GroveEvent::Captured { ref species, .. } => {
            strings.fill(text::NEWS_CAPTURED, [strings.species(species).into()])
        }
        GroveEvent::Carted(_, ref item) => {
            strings.fill(text::NEWS_CARTED, [strings.name(ContentKey::Item(item)).into()])
        }
        _ => String::new(),
    }
}

pub fn error_text(strings: &Strings, error: GroveError) -> String {
    strings.get(match error {
        GroveError::NeedsMana(price) => {
            return strings.fill(text::WHY_NO_TREE_MANA, [price.into()]);
        }
        GroveError::NeedsLoad(load) => return strings.fill(text::WHY_NO_LOAD, [load.into()]),
        GroveError::Needs(it) => {
            return strings
                .fill(text::WHY_NO_BUILDING, [strings.name(ContentKey::Building(it)).into()]);
        }
        GroveError::NoRoom => text::WHY_NO_ROOM,
        GroveError::PartyFull => text::WHY_PARTY_FULL,
        GroveError::Widest => text::WHY_WIDEST,
        GroveError::Outside => text::WHY_OUTSIDE,
        GroveError::Overlaps => text::WHY_OVERLAPS,
        GroveError::NoSite => text::WHY_NO_SITE,
        GroveError::Unripe => text::WHY_UNRIPE,
        GroveError::TreeFull => text::WHY_TREE_FULL,
        GroveError::Nobody => text::WHY_NOBODY,
        GroveError::CageShut => text::WHY_CAGE_SHUT,
        GroveError::NoMonster => text::WHY_NO_MONSTER,
        GroveError::NotCaptured => text::WHY_NOT_CAPTURED,
        GroveError::BlacksmithHasEnough => text::WHY_BLACKSMITH_FULL,
        _ => text::WHY_NOT_NOW,
    })
}
