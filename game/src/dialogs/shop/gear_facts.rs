//! Words for gear: what a piece is, how it compares with what is worn, and what the smith asks.

use super::{catalog::Catalog, text};
use crate::{services::assets::ContentKey, ui::modifier_text};
use castle_rules::{
    Gear, Order, OwnedGear,
    content::{GearSet, GearSlot, Wearer},
};

/// What refining would make of it.
fn refining(catalog: &Catalog, owned: &OwnedGear) -> Option<String> {
    let (strings, refined) = (catalog.strings, catalog.after(owned, &Order::RefineGear(owned.id))?);
    let had = catalog.bonuses(&owned.gear);
    let gained = catalog.bonuses(&refined).into_iter().filter(|it| !had.contains(it));
    let gained = Vec::from_iter(gained.map(|(what, amount)| format!("{what} {amount}"))).join(", ");
    let mut line =
        strings.fill(text::FACT_REFINED, [strings.rarity(refined.rarity).into(), gained.into()]);
    if let Some(set) = &refined.set {
        line = format!(
            "{line} {}",
            strings.fill(text::FACT_JOINS, [strings.name(ContentKey::Set(set)).into()])
        );
    }
    Some(line)
}

/// Its set, or at the smith's what refining does and what he asks.
pub fn piece_facts(catalog: &Catalog, owned: &OwnedGear, is_at_smith: bool) -> String {
    let (strings, content, outfit) = (catalog.strings, catalog.content, catalog.outfit);
    if catalog.is_locked_away(owned) && !is_at_smith {
        let opens = empty_slot_text(catalog, owned.gear.wearer, owned.gear.slot);
        return format!("{}\n{opens}", strings.get(text::FACT_LOCKED_AWAY));
    }
    let mut lines = Vec::new();
    if is_at_smith {
        lines.extend(refining(catalog, owned));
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

/// The sets that one wears, and all that the pieces give.
pub fn outfit_facts(catalog: &Catalog, wearer: Wearer) -> (String, String) {
    /// A low window has room for no more.
    const MOST_LINES: usize = 14;
    let (strings, rules, worn) = (catalog.strings, catalog.content.gear(), &catalog.loadout.gear);
    let sets = rules.sets.iter().filter(|set| set.wearer() == wearer && set.pieces_in(worn) > 1);
    let sets: Vec<_> = sets
        .map(|set| format!("{} {}", strings.name(ContentKey::Set(&set.id)), set.pieces_in(worn)))
        .collect();
    let modifiers = Gear::modifiers(rules, worn.iter().filter(|gear| gear.wearer == wearer));
    match modifiers.is_empty() {
        true => (strings.get(text::FACT_NOTHING_WORN), String::new()),
        false => (
            sets.join(", "),
            Vec::from_iter(modifiers.iter().map(|it| modifier_text(strings, it)))
                .join(if modifiers.len() > MOST_LINES { ", " } else { "\n" }),
        ),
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
