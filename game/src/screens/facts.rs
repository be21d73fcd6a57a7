//! Words for an entry of the loadout. Its numbers come from the rules, so they cannot go stale.

use crate::{
    app::{App, Entry},
    assets::{Phrase, Strings, Topic},
    view::tenths,
};
use castle_rules::{
    Fixed, Rank,
    content::{Effect, Modifier, Species, Stat, Weapon},
};

/// What it is called and described as. A species shares that of its behaviour or trick.
pub(super) fn topic<'a>(app: &App, entry: Entry<'a>) -> Topic<'a> {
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
    }
}

/// Its name, its description and its numbers.
pub(super) fn describe(app: &App, entry: Entry) -> [String; 3] {
    let (strings, topic) = (app.strings(), topic(app, entry));
    let facts = match entry.comes_after().filter(|_| !app.owns(entry)) {
        Some(round) => strings.fill(Phrase::WhyLocked, [round.to_string().into()]),
        None => facts(app, entry),
    };
    match entry {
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
            facts.extend(amounts(strings, &card.effects, 1.0));
        }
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
        Entry::Help(_) => {}
    }
    facts.join(", ")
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
    let evolution = (!owned.evolved).then(|| {
        let passive = strings.name(Topic::Passive(&weapon.passive));
        let evolved = strings.name(Topic::Weapon(&weapon.evolved.id));
        let chests = outfit.armoury().chests();
        strings.fill(Phrase::FactEvolution, [passive.into(), evolved.into(), chests.into()])
    });
    Vec::from_iter([facts.join(", ")].into_iter().chain(evolution)).join("\n")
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
            Effect::Block(amount) => (Phrase::FactBlock, amount.get()),
            Effect::Heal(amount) => (Phrase::FactHeal, amount.get()),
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

fn modifier(strings: &Strings, modifier: &Modifier) -> String {
    let percent = |share: f64| format!("{:+}%", (share * 100.0).round());
    let add = f64::from(modifier.add);
    let change = match modifier.stat {
        _ if add == 0.0 => percent(modifier.times.get() - 1.0),
        Stat::CritChance | Stat::CritDamage | Stat::CaptureChance => percent(add),
        _ => format!("{add:+}"),
    };
    format!("{} {change}", strings.stat(modifier.stat))
}
