//! What a Night Hunt changes on the HUD and the pause menu, and the choices of a level.

use super::{CHOICES, Inner, Part, Widgets, clock_text, controls::switch_name, facts};
use crate::{
    app::{App, Deed},
    assets::{Phrase, Picture, Topic},
    input::{Action, Device},
    view::HuntPanels,
};
use castle_rules::{Battle, Choice, Hunt, TICKS_PER_SECOND, content::RunLevel};
use fyrox::gui::UserInterface;

/// How long a first hunt says how to walk.
const FIRST_HINT_TICKS: u32 = 10 * TICKS_PER_SECOND;

pub(crate) fn hunt_panels(app: &App, ui: &UserInterface) -> HuntPanels {
    let bounds = |part| app.interface.bounds(ui, part);
    HuntPanels { minimap: bounds(Part::Minimap), build: bounds(Part::Build) }
}

pub(super) fn hud(app: &App, battle: &Battle, hunt: &Hunt, widgets: &mut Widgets) {
    let (strings, build, now) = (app.strings(), &hunt.build, battle.tick());
    widgets.text(Part::LevelName, strings.fill(Phrase::Level, [build.level.into()]));
    widgets.fill(Part::XpGauge, build.xp.as_f32() / hunt.xp_needed().as_f32());
    let time = clock_text(now / TICKS_PER_SECOND);
    // From ten minutes on, the time needs the plate to itself.
    let has_room = time.len() <= "9:59".len();
    widgets
        .text(Part::RoundName, if has_room { strings.get(Phrase::HuntClock) } else { "".into() });
    widgets.text(Part::Clock, time);
    widgets.text(Part::MonstersLeft, battle.kills());

    // The gauge fills over the last few minutes before a boss.
    let wait = hunt.next_boss().map(|(_, due)| due.saturating_sub(now).div_ceil(TICKS_PER_SECOND));
    let longest = hunt.plan.ground.bosses.first().map_or(1, |first| first.seconds.get());
    widgets.picture((Part::BossRow, Inner::Picture), Some(&app.assets.art[Picture::EmblemSkull]));
    widgets.fill((Part::BossRow, Inner::Gauge), 1.0 - wait.unwrap_or(0) as f32 / longest as f32);
    let label = wait.map_or_else(|| strings.get(Phrase::HuntLastBoss), clock_text);
    widgets.text((Part::BossRow, Inner::Label), label);
}

pub(super) fn first_hint(app: &App, battle: &Battle) -> Option<String> {
    let first = app.assets.content.hunt().ground(1)?;
    let is_new = app.saves.profile().hunt_record(first).best_seconds.get() == 0;
    if !is_new || !app.is_hunting_by_hand() || battle.tick() > FIRST_HINT_TICKS {
        return None;
    }
    let key = |action| app.settings().bindings.switch(action, Device::Keyboard);
    let keys = [Action::Up, Action::Left, Action::Down, Action::Right];
    let keys = keys.map(|action| switch_name(key(action), app.strings())).join(" ");
    Some(match app.controls.device {
        _ if app.controls.is_touching => app.strings().get(Phrase::HintWalkTouch),
        Some(Device::Gamepad) => app.strings().get(Phrase::HintWalkPad),
        _ => app.strings().fill(Phrase::HintWalkKeys, [keys.into()]),
    })
}

/// The player's own hunt is suspended or given up, where a round is left or restarted.
pub(super) fn pause(app: &App, widgets: &mut Widgets) {
    let is_hunting = app.is_hunting_by_hand();
    widgets.show(Part::Restart, !is_hunting);
    widgets.show(Part::PauseExits, !is_hunting);
    widgets.show(Part::GiveUp, is_hunting);
    widgets.show(Part::Suspend, is_hunting);
    widgets.picture((Part::Suspend, Inner::Picture), Some(&app.assets.art[Picture::EmblemSuspend]));
    widgets.picture((Part::GiveUp, Inner::Picture), Some(&app.assets.art[Picture::EmblemSkull]));
}

pub(super) fn level_up(app: &App, widgets: &mut Widgets) {
    let (Some(hunt), strings) = (app.hunt(), app.strings()) else { return };
    widgets.text(Part::RewardTitle, strings.fill(Phrase::BannerLevelUp, [hunt.build.level.into()]));
    widgets.text(Part::RewardHelp, strings.get(Phrase::LevelHelp));
    let has_keys = !app.controls.is_touching && app.controls.device != Some(Device::Gamepad);
    for (place, button) in CHOICES.into_iter().enumerate() {
        widgets.show(button, place < hunt.build.offer.len());
        let Some(&choice) = hunt.build.offer.get(place) else { continue };
        let topic = Topic::of_choice(hunt, choice);
        let level = hunt.build.held(choice).map_or(1, |held| held.level + 1);
        let news = if level == 1 { Phrase::LevelNew } else { Phrase::LevelRaised };
        let name = format!("{}  {}", strings.name(topic), strings.fill(news, [level.into()]));
        widgets.picture((button, Inner::Picture), Some(app.assets.art.of(topic)));
        widgets.text((button, Inner::Label), name);
        widgets.text((button, Inner::Detail), detail(app, hunt, choice, level));
        let card = Deed::ALL.into_iter().find(|&(deed, ..)| deed == Deed::Card(place as u8));
        let key = card.filter(|_| has_keys).map(|(.., action)| {
            switch_name(app.settings().bindings.switch(action, Device::Keyboard), strings)
        });
        // A longer name would not fit the badge.
        let key = key.filter(|name| name.len() == 1);
        widgets.say((button, Inner::Badge), (button, Inner::BadgeText), key);
    }
}

/// What this level gives, and what it would take to evolve.
fn detail(app: &App, hunt: &Hunt, choice: Choice, level: u32) -> String {
    let (strings, plan, topic) = (app.strings(), &hunt.plan, Topic::of_choice(hunt, choice));
    let mut lines = Vec::new();
    match choice {
        Choice::Weapon(index) => {
            let weapon = &plan.weapons[index];
            let evolved = topic != Topic::Weapon(weapon.id());
            let [old, new] = [level - 1, level].map(|it| plan.run_level(weapon, it, evolved));
            let rate = |it: RunLevel| it.power.get() / it.cooldown.get();
            let mut rises = vec![facts::stronger(strings, rate(new) / rate(old))];
            if new.aims > old.aims {
                rises.push(strings.fill(Phrase::LevelAims, [new.aims.get().into()]));
            }
            lines.push(if level == 1 { strings.about(topic) } else { rises.join(", ") });
            let partner = strings.name(Topic::Passive(&weapon.passive));
            let need =
                if hunt.has_partner(choice) { Phrase::LevelPaired } else { Phrase::LevelNeeds };
            lines.extend((!evolved).then(|| strings.fill(need, [partner.into()])));
        }
        Choice::Passive(index) => {
            let passive = &plan.passives[index];
            let gains = passive.perk.modifiers.iter().map(|it| facts::modifier(strings, it));
            let gains = gains.collect::<Vec<_>>().join(", ");
            lines.extend((!passive.perk.triggers.is_empty()).then(|| strings.about(topic)));
            lines.extend((!gains.is_empty()).then_some(gains));
            let held = hunt.build.weapons.iter().filter(|it| !it.evolved);
            let partners = held.map(|it| &plan.weapons[it.index]);
            for weapon in partners.filter(|it| it.passive == passive.id) {
                let name = strings.name(Topic::Weapon(weapon.id()));
                lines.push(strings.fill(Phrase::LevelEvolves, [name.into()]));
            }
        }
    }
    lines.join("\n")
}

pub(super) fn ground_facts(app: &App, number: u32) -> String {
    let (strings, rules) = (app.strings(), app.assets.content.hunt());
    let Some(ground) = rules.ground(number) else { return String::new() };
    let record = app.saves.profile().hunt_record(ground);
    let suspended = app.suspended().filter(|_| number == app.next_ground());
    let standing = match (suspended, record.best_seconds.get()) {
        (Some(hunt), _) => {
            let time = clock_text(hunt.replay.ticks() / TICKS_PER_SECOND);
            Some(strings.fill(Phrase::FactSuspended, [time.into()]))
        }
        _ if !app.is_ground_open(number) => Some(strings.get(Phrase::WhyGroundLocked)),
        _ if record.is_won => Some(strings.get(Phrase::FactWon)),
        (_, 0) => None,
        (_, best) => Some(strings.fill(Phrase::BestTime, [clock_text(best).into()])),
    };
    let gauge = [ground.suits.to_string().into(), ground.item_level.get().into()];
    let curses = Some(app.loadout().curses.len()).filter(|&count| count > 0 && suspended.is_none());
    let curses = curses.map(|count| strings.fill(Phrase::FactCursedHunt, [count.into()]));
    let lines = [strings.fill(Phrase::FactGround, gauge)].into_iter().chain(standing).chain(curses);
    lines.collect::<Vec<_>>().join("\n")
}
