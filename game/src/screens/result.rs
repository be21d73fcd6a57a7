//! The round-clear banner and the result panel.

use super::{Inner, Part, Widgets, button::Look, clock_text, hub, tiles::Tile};
use crate::{
    app::{App, Fight, Receipt, Screen},
    assets::{Phrase, Picture, Stance, Topic},
};
use castle_rules::{
    Combat, Fixed, Gain, HuntResult, Outcome, Source,
    content::{Scope, Stat},
};
use fyrox::core::color::Color;
use std::cmp::Reverse;

const STARS: [Part; 3] = [Part::FirstStar, Part::SecondStar, Part::ThirdStar];
pub(super) const SOURCES: [Part; 8] = {
    use Part::*;
    [Source1, Source2, Source3, Source4, Source5, Source6, Source7, Source8]
};
pub(crate) const LOOT: [Part; 7] = {
    use Part::*;
    [Loot1, Loot2, Loot3, Loot4, Loot5, Loot6, Loot7]
};
const SECONDS_PER_STAR: f32 = 0.3;
/// Turns the red ribbon the colour of ash.
const MOURNING: Color = Color::opaque(104, 190, 215);
const STAMP_SECONDS: f32 = 0.16;

pub(super) fn round_clear(app: &App, widgets: &mut Widgets) {
    let spring = (-app.screen_age * 7.0).exp() * (app.screen_age * 13.0).cos();
    let hunt = app.fight.as_ref().filter(|_| app.hunt().is_some());
    // Clear of a hunt's warden, who stands in the middle.
    let lift = if hunt.is_some() { 44.0 } else { 0.0 };
    widgets.shift(Part::ClearBanner, (-260.0 * spring).round() - lift);
    let phrase = hunt.map_or(Phrase::RoundClear, outcome_of);
    widgets.text(Part::ClearText, app.strings().get(phrase));
    let is_lost = phrase == Phrase::HuntLost;
    let picture = if is_lost { Picture::EmblemSkull } else { Picture::IconTrophy };
    widgets.picture(Part::ClearPicture, Some(&app.assets.art[picture]));
}

/// How many of the stars just earned have been stamped in so far.
pub(crate) fn stars_stamped(app: &App) -> u32 {
    let receipt = app.fight.as_ref().and_then(|fight| fight.receipt.as_ref());
    let earned = receipt.filter(|_| app.screen == Screen::Result).map_or(0, |r| r.settlement.stars);
    earned.min((app.screen_age / SECONDS_PER_STAR) as u32)
}

pub(super) fn result(app: &App, widgets: &mut Widgets) {
    let Some((fight, receipt)) = app.fight.as_ref().and_then(|f| Some((f, f.receipt.as_ref()?)))
    else {
        return;
    };
    let (strings, battle, settlement) = (app.strings(), fight.run.battle(), &receipt.settlement);
    widgets.show(Part::StarRow, settlement.hunt.is_none());
    match settlement.hunt {
        Some(hunt) => hunt_verdict(app, fight, receipt, hunt, widgets),
        None => round_verdict(app, fight, receipt, widgets),
    }

    let level = app.level();
    widgets.show(Part::Rewards, fight.pays_gold());
    widgets.text(Part::ResultGold, format!("+{}", settlement.gold));
    widgets.text(Part::ResultXp, format!("+{}", settlement.xp));
    widgets.text(Part::ResultLevel, strings.fill(Phrase::Level, [level.number.into()]));
    widgets.fill(Part::ResultXpGauge, level.progress());

    damage(app, battle.combat(), widgets);
    loot(app, &receipt.gains, widgets);
    hub::way_in(app, Part::ResultHub, widgets);

    let tuning = &battle.setup().tuning;
    let goal = |count: u32| strings.fill(Phrase::ResultStarGoal, [count.into()]);
    let note = match settlement.stars {
        _ if fight.run.has_diverged() => Some(strings.get(Phrase::ResultNoteDiverged)),
        _ if !fight.run.is_played_by_hand() => Some(strings.get(Phrase::ResultNoteWatched)),
        _ if settlement.god_mode => Some(strings.get(Phrase::ResultNoteGod)),
        0 if !fight.is_won() && battle.combat().is_some_and(is_outmatched) => {
            Some(strings.get(Phrase::ResultNoteWeak))
        }
        1 => Some(goal(tuning.two_star_arrivals())),
        2 => Some(goal(tuning.three_star_arrivals())),
        _ => None,
    };
    widgets.say(Part::ResultNote, Part::ResultNote, note);

    let next = match settlement.hunt {
        Some(_) => Phrase::HuntHome,
        None if app.has_finished_campaign() => Phrase::ResultFinish,
        None => Phrase::ResultNext,
    };
    widgets.text(Part::NextName, strings.get(next));
    let stance = if fight.is_won() { Stance::Cheer } else { Stance::Down };
    let warden = battle.combat().map(|combat| &combat.kit.warden.id);
    widgets.picture(Part::ResultWarden, Some(app.assets.art.warden(warden, stance)));
    widgets.tint(Part::Ribbon, if fight.is_won() { Color::WHITE } else { MOURNING });
    // The large gold button is the obvious choice: Next after a win, Retry after a loss.
    let goes_on = fight.goes_on();
    for (button, label, is_obvious) in
        [(Part::Next, Part::NextName, goes_on), (Part::Retry, Part::RetryName, !goes_on)]
    {
        let (place, size, look) = if is_obvious {
            (Part::FirstChoice, 23.0, Look::Own)
        } else {
            (Part::SecondChoice, 18.0, Look::Plain)
        };
        widgets.put(button, place);
        widgets.text_size(label, size);
        widgets.look(button, app.why_not(button).map_or(look, |_| Look::Disabled));
    }
}

fn round_verdict(app: &App, fight: &Fight, receipt: &Receipt, widgets: &mut Widgets) {
    let (strings, battle, settlement) = (app.strings(), fight.run.battle(), &receipt.settlement);
    let title = if fight.is_won() { Phrase::ResultVictory } else { Phrase::ResultDefeat };
    widgets.text(Part::ResultTitle, format!("{}  {}", battle.setup().round, strings.get(title)));
    let cause = match (battle.outcome(), battle.arrivals()) {
        (Some(Outcome::Cleared), 0) => strings.get(Phrase::ResultPerfect),
        (Some(Outcome::Cleared), count) => strings.fill(Phrase::ResultArrivals, [count.into()]),
        (Some(Outcome::TimedOut), _) => {
            strings.fill(Phrase::ResultTimedOut, [battle.monsters_left().into()])
        }
        _ => strings.get(Phrase::ResultCastleFell),
    };
    widgets.text(Part::ResultCause, cause);

    for (star, number) in STARS.into_iter().zip(1..) {
        let since_stamp = app.screen_age - number as f32 * SECONDS_PER_STAR;
        widgets.show(star, number <= stars_stamped(app));
        widgets.zoom(star, 1.0 + 1.2 * (1.0 - since_stamp / STAMP_SECONDS).clamp(0.0, 1.0));
    }

    widgets.text(Part::ResultScore, strings.fill(Phrase::ResultScore, [settlement.score.into()]));
    let best_before = receipt.best_before.map(|best| best.score.get());
    let best = if fight.pays_gold() && fight.is_won() && Some(settlement.score) > best_before {
        Some(strings.get(Phrase::ResultNewBest))
    } else {
        best_before.map(|score| strings.fill(Phrase::BestScore, [score.into()]))
    };
    widgets.say(Part::ResultBest, Part::ResultBest, best);
}

fn hunt_verdict(
    app: &App,
    fight: &Fight,
    receipt: &Receipt,
    result: HuntResult,
    widgets: &mut Widgets,
) {
    let (strings, battle) = (app.strings(), fight.run.battle());
    let Some(hunt) = battle.hunt() else { return };
    let ground = &hunt.plan.ground;
    widgets.text(Part::ResultTitle, strings.name(Topic::Ground(&ground.id)));
    let tally = strings.fill(Phrase::HuntTally, [hunt.build.level.into(), battle.kills().into()]);
    widgets.text(Part::ResultCause, format!("{}\n{tally}", strings.get(outcome_of(fight))));
    let time = clock_text(result.seconds);
    widgets.text(Part::ResultScore, strings.fill(Phrase::HuntTime, [time.into()]));
    let best = match receipt.best_seconds_before {
        _ if !ground.endless => None,
        before if fight.pays_gold() && result.seconds > before => {
            Some(strings.get(Phrase::ResultNewBest))
        }
        before => Some(strings.fill(Phrase::BestTime, [clock_text(before).into()])),
    };
    widgets.say(Part::ResultBest, Part::ResultBest, best);
}

/// Of a hunt. One that outlasts the rules' limit has seen the night through.
fn outcome_of(fight: &Fight) -> Phrase {
    match fight.run.battle().outcome() {
        Some(Outcome::WardenFell) => Phrase::HuntLost,
        _ => Phrase::HuntWon,
    }
}

/// Whether the round's defence took four fifths of the warden's attack, or more.
fn is_outmatched(combat: &Combat) -> bool {
    let stat = |stat| combat.stat(Scope::Taps, stat).as_f32();
    stat(Stat::MonsterDefence) >= 0.8 * stat(Stat::Attack)
}

/// The largest sources, each with its share.
fn damage(app: &App, combat: Option<&Combat>, widgets: &mut Widgets) {
    let (art, mut dealt) = (&app.assets.art, Vec::new());
    if let Some(Combat { kit, spoils, .. }) = combat {
        let weapons = kit
            .weapons
            .iter()
            .enumerate()
            .map(|(index, it)| (Source::Weapon(index), art.of(Topic::Weapon(&it.form.id))));
        let sources = [
            (Source::Tap, Picture::IconTap),
            (Source::Card, Picture::IconCards),
            (Source::Relic, Picture::IconRelic),
        ]
        .map(|(source, icon)| (source, &art[icon]))
        .into_iter()
        .chain(weapons)
        .chain(kit.soul.iter().map(|soul| (Source::Soul, art.of(Topic::Soul(&soul.id)))))
        .chain(kit.summon.iter().map(|species| (Source::Summon, art.species(species))));
        dealt.extend(sources.map(|(source, picture)| (spoils.damage_by(source), picture)));
    }
    dealt.retain(|(damage, _)| *damage > Fixed::ZERO);
    dealt.sort_by_key(|(damage, _)| Reverse(*damage));
    let total: f64 = dealt.iter().map(|(damage, _)| f64::from(*damage)).sum();
    widgets.show(Part::DamageRow, !dealt.is_empty());
    for (place, cell) in SOURCES.into_iter().enumerate() {
        widgets.show(cell, place < dealt.len());
        let Some(&(damage, picture)) = dealt.get(place) else { continue };
        widgets.picture((cell, Inner::Picture), Some(picture));
        widgets.text(
            (cell, Inner::Label),
            format!("{:.0}%", (100.0 * f64::from(damage) / total).max(1.0)),
        );
    }
}

/// The most precious first. What finds no cell is still announced.
fn loot(app: &App, gains: &[Gain], widgets: &mut Widgets) {
    let mut loot: Vec<_> = gains.iter().filter(|it| !matches!(it, Gain::Achievement(_))).collect();
    loot.sort_by_key(|gain| match gain {
        Gain::Relic(_) => (0, None),
        Gain::Honbaek(_) => (1, None),
        Gain::Gear(gear) => (2, Some(Reverse(gear.rarity))),
        _ => (3, None),
    });
    widgets.show(Part::LootRow, !loot.is_empty());
    for (place, cell) in LOOT.into_iter().enumerate() {
        widgets.show(cell, place < loot.len());
        let Some(gain) = loot.get(place) else { continue };
        Tile::of_gain(app, gain).show(cell, widgets);
        let count = match gain {
            Gain::Item(_, count) | Gain::Gold(count) | Gain::Honbaek(count) => Some(count),
            _ => None,
        };
        widgets.say((cell, Inner::Label), (cell, Inner::Label), count.filter(|&&count| count > 1));
    }
}
