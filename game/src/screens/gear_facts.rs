//! Words for gear: what a piece is, how it compares with what is worn, and what the smith asks.

use super::facts::{change, in_lines, modifier, modifier_name};
use crate::{
    app::App,
    assets::{Phrase, Strings, Topic},
};
use castle_rules::{
    Gear, Order, OwnedGear,
    content::{GearSet, GearSlot, Modifier, Wearer},
};

pub(super) fn kind(strings: &Strings, gear: &Gear) -> String {
    let words = [
        strings.rarity(gear.rarity).into(),
        strings.slot(gear.slot).into(),
        gear.level.get().into(),
    ];
    let kind = strings.fill(Phrase::FactGear, words);
    if gear.wearer == Wearer::Soul {
        strings.fill(Phrase::FactSoulGear, [kind.into()])
    } else {
        kind
    }
}

/// Each affix, with in brackets what wearing it would change, and then its set or its fees.
pub(super) fn piece(app: &App, owned: &OwnedGear, is_at_smith: bool) -> String {
    let (strings, content, outfit) = (app.strings(), &app.assets.content, app.outfit());
    let of = |it: &OwnedGear| Gear::modifiers(content.gear(), [&it.gear].into_iter());
    let worn = outfit
        .worn(owned.gear.wearer, owned.gear.slot)
        .filter(|it| it.id != owned.id && !is_at_smith);
    if app.is_locked_away(owned) && !is_at_smith {
        let opens = empty_slot(app, owned.gear.wearer, owned.gear.slot);
        return format!("{}\n{opens}", strings.get(Phrase::FactLockedAway));
    }
    let mut lines = compare(strings, &of(owned), worn.map(of).as_deref());
    // A set's bonuses need the room.
    if owned.gear.set.is_some() {
        lines = vec![in_lines(lines)];
    }
    if is_at_smith {
        for (phrase, order) in [
            (Phrase::FactForgeFee, Order::UpgradeGear(owned.id)),
            (Phrase::FactRefineFee, Order::RefineGear(owned.id)),
        ] {
            let asked = outfit.cost(content, &order).materials.into_iter();
            let asked: Vec<_> = asked
                .map(|(id, count)| {
                    strings.fill(
                        Phrase::FactMaterial,
                        [
                            strings.name(Topic::Item(&id)).into(),
                            count.get().into(),
                            outfit.count_of(&id).into(),
                        ],
                    )
                })
                .collect();
            lines.extend(
                (!asked.is_empty()).then(|| strings.fill(phrase, [asked.join(", ").into()])),
            );
        }
    } else if let Some(set) = owned.gear.set.as_ref().and_then(|id| content.gear().set(id)) {
        let words = [
            strings.name(Topic::Set(&set.id)).into(),
            pieces(app, set).into(),
            strings.about(Topic::Set(&set.id)).into(),
        ];
        lines.push(strings.fill(Phrase::FactSet, words));
    }
    lines.join("\n")
}

fn pieces(app: &App, set: &GearSet) -> u32 {
    set.pieces_in(&app.loadout().gear)
}

fn compare(strings: &Strings, own: &[Modifier], worn: Option<&[Modifier]>) -> Vec<String> {
    let like = |list: &[Modifier], it: &Modifier| {
        list.iter().copied().find(|other| (other.stat, other.only) == (it.stat, it.only))
    };
    let difference = |new: Modifier, old: Modifier| {
        change(new.stat, new.add - old.add, new.times.get() - old.times.get())
    };
    let gained = own.iter().map(|it| match worn {
        Some(worn) => format!(
            "{} ({})",
            modifier(strings, it),
            difference(*it, like(worn, it).unwrap_or(it.scaled(0.0)))
        ),
        None => modifier(strings, it),
    });
    let lost = worn.into_iter().flatten().filter(|it| like(own, it).is_none());
    let lost = lost
        .map(|it| format!("{} ({})", modifier_name(strings, it), difference(it.scaled(0.0), *it)));
    gained.chain(lost).collect()
}

/// The sets that one wears, and all that the pieces give.
pub(super) fn outfit(app: &App, wearer: Wearer) -> (String, String) {
    let (strings, rules, worn) = (app.strings(), app.assets.content.gear(), app.loadout().gear);
    let sets = rules.sets.iter().filter(|set| set.wearer() == wearer && set.pieces_in(&worn) > 1);
    let sets: Vec<_> = sets
        .map(|set| format!("{} {}", strings.name(Topic::Set(&set.id)), set.pieces_in(&worn)))
        .collect();
    let modifiers = Gear::modifiers(rules, worn.iter().filter(|gear| gear.wearer == wearer));
    match modifiers.is_empty() {
        true => (strings.get(Phrase::FactNothingWorn), String::new()),
        false => (sets.join(", "), compare(strings, &modifiers, None).join(", ")),
    }
}

pub(super) fn empty_slot(app: &App, wearer: Wearer, slot: GearSlot) -> String {
    let (strings, content) = (app.strings(), &app.assets.content);
    if app.outfit().has_gear_slot(content, wearer, slot) {
        return strings.get(Phrase::FactEmptySlot);
    }
    let opens = (1..=100)
        .find(|&level| content.arsenal().soul_growth(level).gear_slots.get() > slot as u32);
    opens.map(|level| strings.fill(Phrase::FactLockedSlot, [level.into()])).unwrap_or_default()
}
