//! Words for an entry of a tab. Its numbers come from the rules, so they cannot go stale.

use super::{
    catalog::{Catalog, ShopEntry},
    gear_facts::{empty_slot_text, outfit_facts, piece_facts},
    kind::ShopKind,
    text,
};
use crate::{
    services::assets::{ContentKey, ShopTab, Strings, Trade, shared_text},
    ui::{capitalised, clock_text, gear_kind, in_lines, level_text, modifier_text, prize_text},
};
use castle_rules::{
    Difficulty, Rank, TICKS_PER_SECOND,
    content::{KindSet, Matchups, Perk, Stat, Weapon, Wearer},
};

/// What it is called and described as. A species shares that of its trick, trait or behaviour.
pub fn key_of_entry<'a>(catalog: &Catalog<'a>, entry: ShopEntry<'a>) -> ContentKey<'a> {
    match entry {
        ShopEntry::Warden(warden) => ContentKey::Warden(&warden.id),
        ShopEntry::Card(card) => ContentKey::Card(&card.id),
        ShopEntry::Weapon(weapon) => {
            let owned = catalog.outfit.weapon(catalog.content, weapon.id());
            ContentKey::Weapon(&weapon.form(owned.is_some_and(|owned| owned.evolved)).id)
        }
        ShopEntry::Passive(passive) => ContentKey::Passive(&passive.id),
        ShopEntry::Soul(soul) => ContentKey::Soul(&soul.id),
        ShopEntry::Species(species) => ContentKey::of_species(species)[0],
        ShopEntry::Help(key) => key,
        ShopEntry::Page(_) => ContentKey::ShopTab(ShopTab::Story),
        ShopEntry::Ware(item) | ShopEntry::Stack(item, _) => ContentKey::Item(&item.id),
        ShopEntry::Gear(owned) => ContentKey::of_gear(catalog.content, &owned.gear),
        ShopEntry::Slot(wearer, slot) => ContentKey::Piece(Err(wearer), slot),
        ShopEntry::Outfit(wearer) => {
            let (content, outfit) = (catalog.content, catalog.outfit);
            let soul = outfit.soul(content).filter(|_| wearer == Wearer::Soul);
            soul.map_or(ContentKey::Warden(&outfit.warden(content).id), |soul| {
                ContentKey::Soul(&soul.id)
            })
        }
        ShopEntry::Preset(_) => ContentKey::ShopTab(ShopTab::Presets),
        ShopEntry::Relic(relic) => ContentKey::Relic(&relic.id),
        ShopEntry::Achievement(achievement) => ContentKey::Achievement(&achievement.id),
        ShopEntry::Curse(curse) => ContentKey::Curse(&curse.id),
        ShopEntry::Blessing(blessing) => ContentKey::Blessing(&blessing.id),
        ShopEntry::Ground(_, ground) => ContentKey::Ground(&ground.id),
    }
}

pub fn name_of_entry<'a>(catalog: &Catalog<'a>, entry: ShopEntry<'a>) -> String {
    let strings = catalog.strings;
    match entry {
        ShopEntry::Slot(_, slot) => capitalised(&strings.slot(slot)),
        ShopEntry::Preset(place) => strings.fill(text::PRESET, [(place + 1).into()]),
        ShopEntry::Species(species) => strings.species(&species.id),
        ShopEntry::Page(page) => strings.label(&page.title_key()),
        _ => strings.name(key_of_entry(catalog, entry)),
    }
}

/// Its name, its description and what its table of measures leaves out.
pub fn describe<'a>(catalog: &Catalog<'a>, entry: ShopEntry<'a>, tab: ShopTab) -> [String; 3] {
    let (strings, key) = (catalog.strings, key_of_entry(catalog, entry));
    let mut facts = match entry.comes_after().filter(|_| !catalog.owns(entry)) {
        Some(round) => strings.fill(text::FACT_COMES_AFTER, [round.to_string().into()]),
        None => facts(catalog, entry),
    };
    let seller = match entry {
        ShopEntry::Card(_) | ShopEntry::Passive(_) => Some(Trade::Gumiho),
        ShopEntry::Weapon(_) => Some(Trade::Blacksmith),
        _ => None,
    };
    if let Some(seller) = seller.filter(|_| {
        matches!(catalog.kind, ShopKind::Loadout | ShopKind::Hunt)
            && !catalog.owns(entry)
            && !catalog.is_to_come(entry)
    }) {
        facts = strings.fill(text::FACT_SOLD, [strings.name(ContentKey::Resident(seller)).into()]);
    }
    let (mut name, about) = (
        name_of_entry(catalog, entry),
        match entry {
            ShopEntry::Gear(owned) => {
                facts = piece_facts(catalog, owned, tab == ShopTab::Forge);
                gear_kind(strings, &owned.gear)
            }
            ShopEntry::Slot(wearer, slot) => empty_slot_text(catalog, wearer, slot),
            ShopEntry::Outfit(wearer) => {
                let (sets, totals) = outfit_facts(catalog, wearer);
                facts = totals;
                sets
            }
            ShopEntry::Preset(place) => preset(catalog, place),
            ShopEntry::Achievement(it) => strings.goal(it.count, it.at_least.get()),
            ShopEntry::Page(page) => {
                let first = page.panels().next().filter(|_| catalog.owns(entry));
                first.map(|(_, key)| strings.label(&key)).unwrap_or_default()
            }
            ShopEntry::Species(species) => {
                let answer = match species.rank != Rank::Normal && species.trick.is_none() {
                    true => strings.get(text::FACT_CHAMPION),
                    false => strings.explain(key),
                };
                Vec::from_iter(strings.lore(&species.id).into_iter().chain([answer])).join("\n\n")
            }
            _ => {
                let matchups = entry.matchups().and_then(|it| matchups_text(strings, it));
                Vec::from_iter([strings.about(key)].into_iter().chain(matchups)).join("\n")
            }
        },
    );
    if let Some(owned) =
        entry.weapon().and_then(|it| catalog.outfit.weapon(catalog.content, it.id()))
    {
        name = format!("{name}  {}", level_text(strings, owned.level.get()));
    }
    [name, about, facts]
}

fn matchups_text(strings: &Strings, against: Matchups) -> Option<String> {
    let list = |key, kinds: KindSet| {
        let names = Vec::from_iter(kinds.iter().map(|it| strings.name(ContentKey::Kind(it))));
        (!names.is_empty()).then(|| strings.fill(key, [names.join(", ").into()]))
    };
    let lists = Vec::from_iter(
        list(text::FACT_GOOD, against.good).into_iter().chain(list(text::FACT_POOR, against.poor)),
    );
    (!lists.is_empty()).then(|| in_lines(lists))
}

fn facts(catalog: &Catalog, entry: ShopEntry) -> String {
    let (strings, content, armoury) = (catalog.strings, catalog.content, catalog.outfit.armoury());
    let mut facts = Vec::new();
    match entry {
        ShopEntry::Warden(warden) => {
            let weapon = strings.name(ContentKey::Weapon(&warden.weapon));
            facts.push(strings.fill(text::FACT_WEAPON, [weapon.into()]));
            facts.extend(warden.perk.modifiers.iter().map(|it| modifier_text(strings, it)));
        }
        ShopEntry::Card(card) => {
            facts.push(strings.fill(text::FACT_MANA, [card.cost.get().into()]));
            let (rank, top) =
                (catalog.outfit.card_rank(content, card), content.rewards().top_card_rank());
            facts.extend(
                (rank > 0).then(|| strings.fill(text::FACT_RANK, [rank.into(), top.into()])),
            );
        }
        ShopEntry::Ground(number, _) => return ground_facts(catalog, number),
        ShopEntry::Weapon(weapon) => return weapon_facts(catalog, weapon),
        ShopEntry::Passive(passive) => {
            for weapon in content.arsenal().weapons().iter().filter(|it| it.passive == passive.id) {
                let name = strings.name(ContentKey::Weapon(weapon.id()));
                facts.push(strings.fill(text::FACT_EVOLVES, [name.into()]));
            }
        }
        ShopEntry::Soul(soul) => {
            let level = armoury.soul_level(content, &soul.id);
            facts.push(level_text(strings, level));
        }
        ShopEntry::Species(species) => {
            let kind = species.kind.map(|it| strings.name(ContentKey::Kind(it)));
            facts.extend(kind.map(|kind| strings.fill(text::FACT_KIND, [kind.into()])));
            facts.extend(
                ContentKey::of_species(species).into_iter().skip(1).map(|it| strings.name(it)),
            );
            let answers = content.arsenal().weapons().iter().filter(|it| {
                it.against.good.contains(species.kind) && catalog.outfit.knows_weapon(content, it)
            });
            let answers =
                Vec::from_iter(answers.map(|it| strings.name(ContentKey::Weapon(it.id()))));
            facts.extend(
                (!answers.is_empty())
                    .then(|| strings.fill(text::FACT_ANSWERS, [answers.join(", ").into()])),
            );
            facts.push(match armoury.captures(&species.id) {
                0 => strings.get(text::FACT_UNCAPTURED),
                count => strings.fill(text::FACT_CAPTURED, [count.into()]),
            });
            if species.defence.get() > 0.0 {
                facts.push(format!("{} +{}", strings.stat(Stat::Defence), species.defence));
            }
        }
        ShopEntry::Ware(item) | ShopEntry::Stack(item, _) if item.stack() > 1 => {
            let owned =
                matches!(entry, ShopEntry::Ware(_)).then(|| catalog.outfit.count_of(&item.id));
            facts.extend(owned.map(|count| strings.fill(text::FACT_OWNED, [count.into()])));
        }
        ShopEntry::Relic(_) if !catalog.owns(entry) => facts.push(strings.get(text::FACT_RELIC)),
        ShopEntry::Relic(relic) => {
            facts.extend(relic.perk.modifiers.iter().map(|it| modifier_text(strings, it)))
        }
        ShopEntry::Curse(curse) => {
            let own: Vec<_> =
                curse.perk.modifiers.iter().map(|it| modifier_text(strings, it)).collect();
            let boons: Vec<Perk> =
                catalog.loadout.boons(content, Difficulty::Normal).unwrap_or_default();
            let times = format!("{:.2}", f64::from(Stat::Honbaek.under(&boons)));
            return format!(
                "{}\n{}",
                in_lines(own),
                strings.fill(text::FACT_HONBAEK, [times.into()])
            );
        }
        ShopEntry::Blessing(blessing) => {
            let (rank, top) =
                (catalog.outfit.blessing_rank(blessing), blessing.prices.len() as u32);
            facts.push(strings.fill(text::FACT_RANK, [rank.into(), top.into()]));
        }
        ShopEntry::Achievement(it) => {
            let goal = it.at_least.get();
            let done = if catalog.owns(entry) {
                goal
            } else {
                catalog.outfit.measure(content, it.count).min(goal)
            };
            return format!("{done}/{goal}\n{}", prize_text(strings, &it.reward));
        }
        _ => {}
    }
    in_lines(facts)
}

/// With how much of it is taken or found.
pub fn tab_title(catalog: &Catalog, tab: ShopTab, entries: &[ShopEntry]) -> String {
    let Catalog { strings, content, outfit, loadout, .. } = catalog;
    let name = strings.name(ContentKey::ShopTab(tab));
    let (taken, room) = match tab {
        ShopTab::Cards => (loadout.deck.len(), content.arsenal().deck_size()),
        ShopTab::Weapons => (loadout.weapons.len(), outfit.weapon_slots(content, loadout)),
        ShopTab::Passives => (loadout.passives.len(), catalog.ctx.player.unlocks().passive_slots),
        ShopTab::Bag => (outfit.bag(content).count(), content.items().bag_slots()),
        ShopTab::Curses => (loadout.curses.len(), entries.len()),
        ShopTab::Codex | ShopTab::Relics | ShopTab::Achievements => {
            (entries.iter().filter(|&&it| catalog.owns(it)).count(), entries.len())
        }
        _ => return name,
    };
    strings.fill(text::SHELF_COUNT, [name.into(), taken.into(), room.into()])
}

fn ground_facts(catalog: &Catalog, number: u32) -> String {
    let (strings, player) = (catalog.strings, &catalog.ctx.player);
    let Some(ground) = catalog.content.hunt().ground(number) else { return String::new() };
    let record = player.profile().hunt_record(ground);
    let suspended = player.saves.hunt().filter(|_| number == player.next_ground());
    let status = match (suspended, record.best_seconds.get()) {
        (Some(hunt), _) => {
            let time = clock_text(hunt.replay.ticks() / TICKS_PER_SECOND);
            Some(strings.fill(text::FACT_SUSPENDED, [time.into()]))
        }
        _ if !player.is_ground_open(number) => Some(strings.get(text::WHY_GROUND_LOCKED)),
        _ if record.is_won => Some(strings.get(text::FACT_WON)),
        (_, 0) => None,
        (_, best) => Some(strings.fill(shared_text::BEST_TIME, [clock_text(best).into()])),
    };
    let gauge = [ground.suits.to_string().into(), ground.item_level.get().into()];
    let curses =
        Some(catalog.loadout.curses.len()).filter(|&count| count > 0 && suspended.is_none());
    let curses = curses.map(|count| strings.fill(text::FACT_CURSED_HUNT, [count.into()]));
    Vec::from_iter([strings.fill(text::FACT_GROUND, gauge)].into_iter().chain(status).chain(curses))
        .join("\n")
}

/// Who and what it brings.
fn preset(catalog: &Catalog, place: usize) -> String {
    let strings = catalog.strings;
    let Some(loadout) = catalog.outfit.preset(catalog.content, place) else {
        return strings.get(text::FACT_EMPTY_PRESET);
    };
    let topics = (loadout.warden.iter().map(ContentKey::Warden))
        .chain(loadout.soul.iter().map(|soul| ContentKey::Soul(&soul.id)))
        .chain(loadout.weapons.iter().map(|weapon| ContentKey::Weapon(&weapon.id)))
        .chain(loadout.passives.iter().map(ContentKey::Passive));
    topics.map(|key| strings.name(key)).collect::<Vec<_>>().join(", ")
}

/// Its role, and near the top level what it takes to evolve.
fn weapon_facts(catalog: &Catalog, weapon: &Weapon) -> String {
    let (strings, outfit) = (catalog.strings, catalog.outfit);
    let owned = outfit.weapon(catalog.content, weapon.id()).unwrap_or_default();
    let role = owned
        .role
        .as_ref()
        .map(|id| strings.fill(text::FACT_ROLE, [strings.name(ContentKey::Role(id)).into()]));
    let is_far = weapon.fork_level().is_some() && owned.level.get() + 2 < Weapon::TOP_LEVEL;
    let evolution = (!owned.evolved && !is_far && !outfit.is_at_fork(catalog.content, weapon))
        .then(|| {
            let passive = strings.name(ContentKey::Passive(&weapon.passive));
            let evolved = strings.name(ContentKey::Weapon(&weapon.evolved.id));
            let chests = outfit.armoury().chests();
            strings.fill(text::FACT_EVOLUTION, [passive.into(), evolved.into(), chests.into()])
        });
    evolution.or(role).unwrap_or_default()
}
