//! Words for an entry of a shelf. Its numbers come from the rules, so they cannot go stale.

use super::{gear_facts, hunt};
use crate::{
    app::{App, Browsing, Counter, Entry, Shelf},
    assets::{Phrase, Strings, Topic},
    scripts::Trade,
    view::tenths,
};
use castle_rules::{
    Difficulty, Fixed, Rank, RoundId,
    content::{Card, Effect, Modifier, Perk, Prize, Species, Stat, Weapon, WeaponLevel, Wearer},
};

/// What it is called and described as. A species shares that of its behaviour or trick.
pub(super) fn topic<'a>(app: &'a App, entry: Entry<'a>) -> Topic<'a> {
    match entry {
        Entry::Warden(warden) => Topic::Warden(&warden.id),
        Entry::Card(card) => Topic::Card(&card.id),
        Entry::Weapon(weapon) => {
            let owned = app.outfit().weapon(&app.assets.content, weapon.id());
            Topic::Weapon(&weapon.form(owned.is_some_and(|owned| owned.evolved)).id)
        }
        Entry::Passive(passive) => Topic::Passive(&passive.id),
        Entry::Soul(soul) => Topic::Soul(&soul.id),
        Entry::Species(Species { trick: Some(trick), .. }) => Topic::Trick(trick.kind),
        Entry::Species(species) => Topic::Behaviour(species.behaviour),
        Entry::Help(topic) => topic,
        Entry::Ware(item) | Entry::Stack(item, _) => Topic::Item(&item.id),
        Entry::Gear(owned) => Topic::of_gear(&app.assets.content, &owned.gear),
        Entry::Slot(wearer, slot) => Topic::Piece(Err(wearer), slot),
        Entry::Outfit(wearer) => {
            let (content, outfit) = (&app.assets.content, app.outfit());
            let soul = outfit.soul(content).filter(|_| wearer == Wearer::Soul);
            soul.map_or(Topic::Warden(&outfit.warden(content).id), |soul| Topic::Soul(&soul.id))
        }
        Entry::Preset(_) => Topic::Shelf(Shelf::Presets),
        Entry::Relic(relic) => Topic::Relic(&relic.id),
        Entry::Achievement(achievement) => Topic::Achievement(&achievement.id),
        Entry::Curse(curse) => Topic::Curse(&curse.id),
        Entry::Blessing(blessing) => Topic::Blessing(&blessing.id),
        Entry::Ground(_, ground) => Topic::Ground(&ground.id),
    }
}

/// Its name, its description and its numbers.
pub(super) fn describe(app: &App, entry: Entry, browsing: Browsing) -> [String; 3] {
    let (strings, topic) = (app.strings(), topic(app, entry));
    let mut facts = match entry.comes_after().filter(|_| !app.owns(entry)) {
        Some(round) => strings.fill(Phrase::FactComesAfter, [round.to_string().into()]),
        None => facts(app, entry),
    };
    let seller = match entry {
        Entry::Card(_) | Entry::Passive(_) => Some(Trade::Gumiho),
        Entry::Weapon(_) => Some(Trade::Blacksmith),
        _ => None,
    };
    if let Some(seller) = seller.filter(|_| {
        matches!(browsing.counter, Counter::Loadout | Counter::Hunt) && !app.owns(entry)
    }) {
        facts = strings.fill(Phrase::FactSold, [strings.name(Topic::Resident(seller)).into()]);
    }
    match entry {
        Entry::Gear(owned) => [
            strings.name(topic),
            gear_facts::kind(strings, &owned.gear),
            gear_facts::piece(app, owned, browsing.shelf == Shelf::Forge),
        ],
        Entry::Slot(wearer, slot) => {
            [capitalised(&strings.slot(slot)), gear_facts::empty_slot(app, wearer, slot), facts]
        }
        Entry::Outfit(wearer) => {
            let (sets, totals) = gear_facts::outfit(app, wearer);
            [strings.name(topic), sets, totals]
        }
        Entry::Preset(place) => {
            [strings.fill(Phrase::Preset, [(place + 1).into()]), preset(app, place), facts]
        }
        Entry::Achievement(it) => {
            [strings.name(topic), strings.goal(it.count, it.at_least.get()), facts]
        }
        Entry::Species(species) if species.rank != Rank::Normal && species.trick.is_none() => {
            [strings.species(&species.id), strings.get(Phrase::FactChampion), facts]
        }
        Entry::Species(species) => [strings.species(&species.id), strings.explain(topic), facts],
        _ => [strings.name(topic), strings.about(topic), facts],
    }
}

fn facts(app: &App, entry: Entry) -> String {
    let (strings, content, armoury) = (app.strings(), &app.assets.content, app.outfit().armoury());
    let mut facts = Vec::new();
    match entry {
        Entry::Warden(warden) => {
            let weapon = strings.name(Topic::Weapon(&warden.weapon));
            facts.push(strings.fill(Phrase::FactWeapon, [weapon.into()]));
            facts.extend(warden.perk.modifiers.iter().map(|it| modifier(strings, it)));
        }
        Entry::Card(card) => {
            facts.push(strings.fill(Phrase::FactMana, [card.cost.get().into()]));
            let (rank, top) = (app.outfit().card_rank(card), content.rewards().top_card_rank());
            facts.extend(
                (rank > 0).then(|| strings.fill(Phrase::FactRank, [rank.into(), top.into()])),
            );
            facts.extend(amounts(
                strings,
                &card.effects,
                content.rewards().card_rank(rank).power.get(),
            ));
            facts.extend(spread(strings, &card.effects));
        }
        Entry::Ground(number, _) => return hunt::ground_facts(app, number),
        Entry::Weapon(weapon) => return weapon_facts(app, weapon),
        Entry::Passive(passive) => {
            facts.extend(passive.perk.modifiers.iter().map(|it| modifier(strings, it)));
            for weapon in content.arsenal().weapons().iter().filter(|it| it.passive == passive.id) {
                let name = strings.name(Topic::Weapon(weapon.id()));
                facts.push(strings.fill(Phrase::FactEvolves, [name.into()]));
            }
        }
        Entry::Soul(soul) => {
            let level = armoury.soul_level(content, &soul.id);
            let growth = content.arsenal().soul_growth(level);
            facts.push(strings.fill(Phrase::Level, [level.into()]));
            facts.extend(amounts(strings, &soul.skill, growth.power.get()));
            facts.push(strings.fill(Phrase::FactCooldown, [growth.cooldown.to_string().into()]));
        }
        Entry::Species(species) => {
            facts.push(match armoury.captures(&species.id) {
                0 => strings.get(Phrase::FactUncaptured),
                count => strings.fill(Phrase::FactCaptured, [count.into()]),
            });
            if species.defence.get() > 0.0 {
                facts.push(format!("{} +{}", strings.stat(Stat::Defence), species.defence));
            }
        }
        Entry::Ware(item) | Entry::Stack(item, _) if item.stack() > 1 => {
            facts.extend(amounts(strings, item.effects(), 1.0));
            let owned = matches!(entry, Entry::Ware(_)).then(|| app.outfit().count_of(&item.id));
            facts.extend(owned.map(|count| strings.fill(Phrase::FactOwned, [count.into()])));
        }
        Entry::Relic(_) if !app.owns(entry) => facts.push(strings.get(Phrase::FactRelic)),
        Entry::Relic(relic) => {
            facts.extend(relic.perk.modifiers.iter().map(|it| modifier(strings, it)))
        }
        Entry::Curse(curse) => {
            let own: Vec<_> = curse.perk.modifiers.iter().map(|it| modifier(strings, it)).collect();
            let boons: Vec<Perk> =
                app.loadout().boons(content, Difficulty::Normal).unwrap_or_default();
            let times = format!("{:.2}", f64::from(Stat::Honbaek.under(&boons)));
            return format!(
                "{}\n{}",
                in_lines(own),
                strings.fill(Phrase::FactHonbaek, [times.into()])
            );
        }
        Entry::Blessing(blessing) => {
            let (rank, top) = (app.outfit().blessing_rank(blessing), blessing.prices.len() as u32);
            let at = |rank: u32| modifier(strings, &blessing.modifier.scaled(rank.into()));
            facts.push(strings.fill(Phrase::FactRank, [rank.into(), top.into()]));
            facts.extend((rank > 0).then(|| at(rank)));
            let next = (rank < top).then(|| strings.fill(Phrase::FactNext, [at(rank + 1).into()]));
            return format!("{}\n{}", in_lines(facts), next.unwrap_or_default());
        }
        Entry::Achievement(it) => {
            let goal = it.at_least.get();
            let done = if app.owns(entry) {
                goal
            } else {
                app.outfit().measure(content, it.count).min(goal)
            };
            return format!("{done}/{goal}\n{}", prize(strings, &it.reward));
        }
        _ => {}
    }
    in_lines(facts)
}

/// Side by side as far as they fit. The widget's own wrapping would part a number from its label.
pub(super) fn in_lines(facts: Vec<String>) -> String {
    /// In Latin letters. A Hangul syllable is as wide as two.
    const WIDTH: usize = 42;
    let width = |text: &str| text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
    let mut lines: Vec<String> = Vec::new();
    for fact in facts {
        match lines.last_mut().map(|line| (format!("{line}  |  {fact}"), line)) {
            Some((longer, line)) if width(&longer) <= WIDTH => *line = longer,
            _ => lines.push(fact),
        }
    }
    lines.join("\n")
}

/// How much a level or a rank adds.
pub(super) fn stronger(strings: &Strings, times: f64) -> String {
    strings.fill(Phrase::FactStronger, [((times - 1.0) * 100.0).round().into()])
}

/// What a card gains with this rank. Not every card has power or an area.
pub(super) fn rank_gains(app: &App, card: &Card, rank: u32) -> String {
    let (strings, effects) = (app.strings(), Effect::flatten(&card.effects));
    let [old, new] = [rank - 1, rank].map(|it| app.assets.content.rewards().card_rank(it));
    let has_power = effects
        .iter()
        .any(|it| matches!(it, Effect::Damage(_) | Effect::Block(_) | Effect::Heal(_)));
    let has_area = effects.iter().any(|it| matches!(it, Effect::Area(_) | Effect::Patch(_)));
    let gains = [
        (has_power, Phrase::FactStronger, new.power.get() / old.power.get() - 1.0),
        (has_area && !has_power, Phrase::FactWider, new.reach.get() / old.reach.get() - 1.0),
        (true, Phrase::FactSooner, 1.0 - new.cooldown.get() / old.cooldown.get()),
    ];
    let percents = gains
        .into_iter()
        .filter(|it| it.0)
        .map(|(_, phrase, share)| (phrase, (100.0 * share).round()));
    let lines = percents
        .filter(|it| it.1 > 0.0)
        .map(|(phrase, percent)| strings.fill(phrase, [percent.into()]));
    capitalised(&Vec::from_iter(lines).join(", "))
}

/// That curses are on for this round, and what they can still earn there.
pub(super) fn curses(app: &App, round: RoundId) -> Option<String> {
    let count = Some(app.loadout().curses.len()).filter(|&count| count > 0)?;
    let honbaek = app.outfit().honbaek_on_offer(&app.assets.content, round, app.difficulty);
    Some(app.strings().fill(Phrase::FactCursedRound, [count.into(), honbaek.into()]))
}

pub(super) fn prize(strings: &Strings, prize: &Prize) -> String {
    let sums =
        [(Phrase::AmountGold, prize.gold.get()), (Phrase::AmountHonbaek, prize.honbaek.get())];
    let sums = sums
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(phrase, count)| strings.fill(phrase, [count.into()]));
    let items =
        prize.items.iter().map(|(id, count)| format!("{} +{count}", strings.name(Topic::Item(id))));
    strings.fill(Phrase::FactReward, [sums.chain(items).collect::<Vec<_>>().join(", ").into()])
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// Who and what it brings.
fn preset(app: &App, place: usize) -> String {
    let strings = app.strings();
    let Some(loadout) = app.outfit().preset(&app.assets.content, place) else {
        return strings.get(Phrase::FactEmptyPreset);
    };
    let topics = (loadout.warden.iter().map(Topic::Warden))
        .chain(loadout.soul.iter().map(|soul| Topic::Soul(&soul.id)))
        .chain(loadout.weapons.iter().map(|weapon| Topic::Weapon(&weapon.id)))
        .chain(loadout.passives.iter().map(Topic::Passive));
    topics.map(|topic| strings.name(topic)).collect::<Vec<_>>().join(", ")
}

fn weapon_facts(app: &App, weapon: &Weapon) -> String {
    let (strings, content, outfit) = (app.strings(), &app.assets.content, app.outfit());
    let owned = outfit.weapon(content, weapon.id()).unwrap_or_default();
    let form = weapon.form(owned.evolved);
    let Some(level) = content.arsenal().weapon_level(owned.level.get()) else {
        return String::new();
    };
    let cooldown = tenths(Fixed::new(form.cooldown.get() * level.cooldown.get()));
    let mut facts = vec![strings.fill(Phrase::Level, [owned.level.get().into()])];
    facts.extend(amounts(strings, &form.effects, level.power.get()));
    facts.extend(spread(strings, &form.effects));
    facts.push(strings.fill(Phrase::FactCooldown, [cooldown.to_string().into()]));
    facts.push(strings.fill(Phrase::FactRange, [form.range.to_string().into()]));
    let next = content
        .arsenal()
        .weapon_level(owned.level.get() + 1)
        .filter(|_| outfit.weapon(content, weapon.id()).is_some());
    let rate = |level: &WeaponLevel| level.power.get() / level.cooldown.get();
    facts.extend(
        next.map(|next| stronger(strings, rate(next) / rate(level)))
            .map(|it| strings.fill(Phrase::FactNext, [it.into()])),
    );
    let evolution = (!owned.evolved).then(|| {
        let passive = strings.name(Topic::Passive(&weapon.passive));
        let evolved = strings.name(Topic::Weapon(&weapon.evolved.id));
        let chests = outfit.armoury().chests();
        strings.fill(Phrase::FactEvolution, [passive.into(), evolved.into(), chests.into()])
    });
    Vec::from_iter([in_lines(facts)].into_iter().chain(evolution)).join("\n")
}

/// How many shots these effects fire, or else how many monsters they reach.
fn spread(strings: &Strings, effects: &[Effect]) -> Option<String> {
    let (phrase, count) = Effect::flatten(effects).into_iter().find_map(|effect| {
        let (phrase, count) = match effect {
            Effect::Shoot(shot) if shot.count.get() > 1 => (Phrase::FactShots, shot.count.get()),
            Effect::Shoot(shot) => {
                (Phrase::FactTargets, 1 + shot.pierce.get() + shot.bounces.get())
            }
            Effect::Area(area) => (Phrase::FactTargets, area.most?.get()),
            Effect::Patch(patch) => (Phrase::FactTargets, patch.most?.get()),
            _ => return None,
        };
        (count > 1).then_some((phrase, count))
    })?;
    Some(strings.fill(phrase, [count.into()]))
}

/// The first damage, block and healing that these effects list.
fn amounts(strings: &Strings, effects: &[Effect], power: f64) -> Vec<String> {
    let mut amounts: Vec<(Phrase, f64)> = Vec::new();
    for effect in Effect::flatten(effects) {
        let (phrase, amount) = match effect {
            Effect::Damage(amount) => (Phrase::FactDamage, amount.get() * power),
            Effect::Block(amount) => (Phrase::FactBlock, amount.get() * power),
            Effect::Heal(amount) => (Phrase::FactHeal, amount.get() * power),
            _ => continue,
        };
        if amounts.iter().all(|(other, _)| *other != phrase) {
            amounts.push((phrase, (amount * 100.0).round() / 100.0));
        }
    }
    amounts
        .into_iter()
        .map(|(phrase, amount)| strings.fill(phrase, [amount.to_string().into()]))
        .collect()
}

pub(super) fn modifier(strings: &Strings, it: &Modifier) -> String {
    format!("{} {}", modifier_name(strings, it), change(it.stat, it.add, it.times.get() - 1.0))
}

pub(super) fn modifier_name(strings: &Strings, modifier: &Modifier) -> String {
    let stat = strings.stat(modifier.stat);
    match modifier.only {
        Some(scope) => strings.fill(Phrase::FactScoped, [strings.scope(scope).into(), stat.into()]),
        None => stat,
    }
}

/// What is added, or else the share by which the stat grows, with its sign.
pub(super) fn change(stat: Stat, add: Fixed, share: f64) -> String {
    // Adding zero turns a negative zero positive.
    let percent = |share: f64| format!("{:+}%", (share * 100.0).round() + 0.0);
    match stat {
        _ if add == Fixed::ZERO => percent(share),
        Stat::CritChance | Stat::CritDamage | Stat::CaptureChance | Stat::Dodge => {
            percent(add.into())
        }
        _ => format!("{:+}", f64::from(add)),
    }
}
