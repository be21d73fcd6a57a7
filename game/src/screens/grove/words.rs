//! The Grove's things and events in the player's language.

use crate::{
    assets::{Phrase, Strings, Topic},
    view::tenths,
};
use castle_rules::{
    content::{GroveRules, Virtue},
    grove::{News, Objection, Piece, Slot, VillagerId},
};

/// The names come round again, with a number from the second time on.
pub(super) fn villager_name(strings: &Strings, id: VillagerId) -> String {
    let names = strings.get(Phrase::GroveNames);
    let names: Vec<_> = names.split_whitespace().collect();
    let (place, count) = (id.0.saturating_sub(1) as usize, names.len().max(1));
    let name = names.get(place % count).copied().unwrap_or_default();
    if place < count { name.into() } else { format!("{name} {}", place / count + 1) }
}

pub(super) fn piece_line(
    strings: &Strings,
    rules: &GroveRules,
    slot: Slot,
    piece: Option<&Piece>,
) -> String {
    let garment = strings.name(Topic::Garment(slot));
    let Some((piece, (stat, bonus))) = piece.and_then(|it| Some((it, it.bonus(rules)?))) else {
        return strings.fill(Phrase::GroveNoPiece, [garment.into()]);
    };
    let stat = strings.get(match stat {
        Virtue::Hp => Phrase::GroveHp,
        Virtue::Attack => Phrase::GroveAttack,
        Virtue::Defence => Phrase::GroveDefence,
    });
    let (set, bonus) = (strings.name(Topic::Suit(&piece.set)), tenths(bonus).to_string());
    strings.fill(
        Phrase::GrovePiece,
        [set.into(), garment.into(), stat.into(), bonus.into(), piece.fights.get().into()],
    )
}

/// Empty for what the log leaves out.
pub(crate) fn news_line(strings: &Strings, news: &News) -> String {
    let name = |id| villager_name(strings, id).into();
    match *news {
        News::Born(id) => strings.fill(Phrase::NewsBorn, [name(id)]),
        News::Levelled(id, level) => strings.fill(Phrase::NewsLevelled, [name(id), level.into()]),
        News::Died { villager, .. } => strings.fill(Phrase::NewsDied, [name(villager)]),
        News::Widened => strings.get(Phrase::NewsWidened),
        News::Shrank => strings.get(Phrase::NewsShrank),
        News::TierCalled(tier) => strings.fill(Phrase::NewsTier, [tier.into()]),
        News::Routed(tier) => strings.fill(Phrase::NewsRouted, [tier.into()]),
        News::Built(it) => {
            strings.fill(Phrase::NewsBuilt, [strings.name(Topic::Building(it)).into()])
        }
        News::Captured { ref species, .. } => {
            strings.fill(Phrase::NewsCaptured, [strings.species(species).into()])
        }
        News::Carted(_, ref item) => {
            strings.fill(Phrase::NewsCarted, [strings.name(Topic::Item(item)).into()])
        }
        _ => String::new(),
    }
}

pub(crate) fn objection(strings: &Strings, objection: Objection) -> String {
    strings.get(match objection {
        Objection::NeedsMana(price) => return strings.fill(Phrase::WhyNoTreeMana, [price.into()]),
        Objection::NeedsLoad(load) => return strings.fill(Phrase::WhyNoLoad, [load.into()]),
        Objection::Needs(it) => {
            return strings.fill(Phrase::WhyNoBuilding, [strings.name(Topic::Building(it)).into()]);
        }
        Objection::NoRoom => Phrase::WhyNoRoom,
        Objection::PartyFull => Phrase::WhyPartyFull,
        Objection::Widest => Phrase::WhyWidest,
        Objection::Outside => Phrase::WhyOutside,
        Objection::Overlaps => Phrase::WhyOverlaps,
        Objection::NoSite => Phrase::WhyNoSite,
        Objection::Unripe => Phrase::WhyUnripe,
        Objection::TreeFull => Phrase::WhyTreeFull,
        Objection::Nobody => Phrase::WhyNobody,
        Objection::CageShut => Phrase::WhyCageShut,
        Objection::NoMonster => Phrase::WhyNoMonster,
        Objection::NotCaptured => Phrase::WhyNotCaptured,
        Objection::BlacksmithHasEnough => Phrase::WhyBlacksmithFull,
        _ => Phrase::WhyNotNow,
    })
}
