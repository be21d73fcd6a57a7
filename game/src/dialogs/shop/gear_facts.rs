//! Words for gear: what a piece is, how it compares with what is worn, and what the smith asks.

use super::{catalog::Catalog, text};
use crate::{
    services::assets::{ContentKey, Strings},
    ui::{change_text, in_lines, modifier_name, modifier_text},
};
use castle_rules::{
    Gear, Order, OwnedGear,
    content::{GearSet, GearSlot, Modifier, Wearer},
};

/// Each affix, with in brackets what wearing it would change, and then its set or its fees.
pub fn piece_facts(catalog: &Catalog, owned: &OwnedGear, is_at_smith: bool) -> String {
    let (strings, content, outfit) = (catalog.strings, catalog.content, catalog.outfit);
    let of = |it: &OwnedGear| Gear::modifiers(content.gear(), [&it.gear].into_iter());
    let worn = outfit
        .worn(owned.gear.wearer, owned.gear.slot)
        .filter(|it| it.id != owned.id && !is_at_smith);
    if catalog.is_locked_away(owned) && !is_at_smith {
        let opens = empty_slot_text(catalog, owned.gear.wearer, owned.gear.slot);
        return format!("{}\n{opens}", strings.get(text::FACT_LOCKED_AWAY));
    }
    let mut lines = compare(strings, &of(owned), worn.map(of).as_deref());
    // A set's bonuses need the room.
    if owned.gear.set.is_some() {
        lines = vec![in_lines(lines)];
    }
    if is_at_smith {
        for (key, order) in [
            (text::FACT_FORGE_FEE, Order::UpgradeGear(owned.id)),
            (text::FACT_REFINE_FEE, Order::RefineGear(owned.id)),
        ] {
            let asked = outfit.cost(content, &order).materials.into_iter();
            let asked: Vec<_> = asked
                .map(|(id, count)| {
                    strings.fill(
                        text::FACT_MATERIAL,
                        [
                            strings.name(ContentKey::Item(&id)).into(),
                            count.get().into(),
                            outfit.count_of(&id).into(),
                        ],
                    )
                })
                .collect();
            lines.extend((!asked.is_empty()).then(|| strings.fill(key, [asked.join(", ").into()])));
        }
    } else if let Some(set) = owned.gear.set.as_ref().and_then(|id| content.gear().set(id)) {
        let words = [
            strings.name(ContentKey::Set(&set.id)).into(),
            pieces(catalog, set).into(),
            strings.about(ContentKey::Set(&set.id)).into(),
        ];
        lines.push(strings.fill(text::FACT_SET, words));
    }
    lines.join("\n")
}

fn pieces(catalog: &Catalog, set: &GearSet) -> u32 {
    set.pieces_in(&catalog.loadout.gear)
}

fn compare(strings: &Strings, own: &[Modifier], worn: Option<&[Modifier]>) -> Vec<String> {
    let like = |list: &[Modifier], it: &Modifier| {
        list.iter().copied().find(|other| (other.stat, other.only) == (it.stat, it.only))
    };
    let difference = |new: Modifier, old: Modifier| {
        change_text(new.stat, new.add - old.add, new.times.get() - old.times.get())
    };
    let gained = own.iter().map(|it| match worn {
        Some(worn) => format!(
            "{} ({})",
            modifier_text(strings, it),
            difference(*it, like(worn, it).unwrap_or(it.scaled(0.0)))
        ),
        None => modifier_text(strings, it),
    });
    let lost = worn.into_iter().flatten().filter(|it| like(own, it).is_none());
    let lost = lost
        .map(|it| format!("{} ({})", modifier_name(strings, it), difference(it.scaled(0.0), *it)));
    gained.chain(lost).collect()
}

/// The sets that one wears, and all that the pieces give.
pub fn outfit_facts(catalog: &Catalog, wearer: Wearer) -> (String, String) {
    let (strings, rules, worn) = (catalog.strings, catalog.content.gear(), &catalog.loadout.gear);
    let sets = rules.sets.iter().filter(|set| set.wearer() == wearer && set.pieces_in(worn) > 1);
    let sets: Vec<_> = sets
        .map(|set| format!("{} {}", strings.name(ContentKey::Set(&set.id)), set.pieces_in(worn)))
        .collect();
    let modifiers = Gear::modifiers(rules, worn.iter().filter(|gear| gear.wearer == wearer));
    match modifiers.is_empty() {
        true => (strings.get(text::FACT_NOTHING_WORN), String::new()),
        false => (sets.join(", "), compare(strings, &modifiers, None).join(", ")),
    }
}

pub fn empty_slot_text(catalog: &Catalog, wearer: Wearer, slot: GearSlot) -> String {
    let (strings, content) = (catalog.strings, catalog.content);
    if catalog.outfit.has_gear_slot(content, wearer, slot) {
        return strings.get(text::FACT_EMPTY_SLOT);
    }
    let opens = (1..=100)
        .find(|&level| content.arsenal().soul_growth(level).gear_slots.get() > slot as u32);
    opens.map(|level| strings.fill(text::FACT_LOCKED_SLOT, [level.into()])).unwrap_or_default()
}
