use super::{Part, Sheet, Widgets, arms, clock_text, controls::switch_name, hunt};
use crate::{
    app::{App, Screen},
    assets::{Phrase, Sprite, Topic},
    input::Action,
    view::{PAPER, tenths},
};
use castle_rules::Battle;
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    graph::SceneGraph,
    gui::UserInterface,
};

/// Clear of the soul's button, even before there is one, so that the soul never takes its place.
const BAG_LIFT: f32 = 88.0;
const ALARM: Color = Color::opaque(0xFF, 0x6B, 0x5E);

pub(crate) fn present_hud(app: &App, ui: &mut UserInterface, hurry: bool) {
    let Some(fight) = &app.fight else { return };
    let (battle, strings) = (fight.run.battle(), app.strings());
    let deed = app.deed_in_view(ui);
    let window = ui.node(app.interface.sheet(Sheet::Hud)).actual_local_size();
    let mut widgets = app.interface.widgets(ui);

    widgets.show(Part::CastleRow, battle.hunt().is_none());
    for part in [Part::BossRow, Part::Minimap, Part::Build] {
        widgets.show(part, battle.hunt().is_some());
    }
    match battle.hunt() {
        Some(it) => hunt::hud(app, battle, it, &mut widgets),
        None => round(app, battle, &mut widgets),
    }
    widgets.text(Part::Gold, app.gold());
    widgets.ink(Part::Clock, if hurry { ALARM } else { PAPER });
    widgets.text(Part::SpeedName, format!("{}x", app.settings().speed.factor()));

    let is_playing = app.screen == Screen::Playing;
    let hint = || app.shows_first_hint().then(|| first_hint(app));
    let champion = battle.champion().filter(|_| is_playing);
    let champion = champion.and_then(|it| Some((it, battle.species_of(it)?)));
    // Both stand over the castle, where no monster goes, so a banner gives way to the boss's bar.
    let banner = app.notices.banners.showing().cloned().or_else(hint);
    widgets.say(
        Part::Banner,
        Part::BannerText,
        banner.filter(|_| app.is_in_battle() && champion.is_none()),
    );
    let title = champion.map(|(monster, species)| {
        widgets.picture(Part::BossPortrait, Some(&face(app.assets.art.species(species))));
        widgets.fill(Part::BossGauge, monster.health.as_f32() / monster.max_health.as_f32());
        let (left, full) = match battle.setup().champion() {
            Some(spawn) => (tenths(monster.health), spawn.hp.get()),
            None => (monster.health.ceil().into(), monster.max_health.ceil()),
        };
        format!("{}  {left}/{full}", strings.species(species))
    });
    widgets.say(Part::BossPlate, Part::BossName, title);
    arms::present(app, battle.combat(), &mut widgets);
    // A hunt's news does not wait for its boss to die.
    let news = app.notices.banners.showing().filter(|_| battle.hunt().and(champion).is_some());
    let hint = arms::hint(app, battle, deed).or(news.cloned());
    let hint = hint.or_else(|| hunt::first_hint(app, battle)).filter(|_| app.is_in_battle());
    widgets.say(Part::Hint, Part::HintText, hint);

    // In a narrow window the boss's bar and the banner stand on the cards, and the hint on those.
    let (hand, skills) = (widgets.size(Part::Hand), widgets.size(Part::Skills));
    let (boss, banner) = (widgets.size(Part::BossPlate), widgets.size(Part::Banner));
    let (row, hint) = (hand.sup(&skills), widgets.size(Part::Hint));
    let meets = |middle: Vector2<f32>, side: f32| middle.x + 2.0 * side > window.x;
    let lift = |middle| if meets(middle, row.x) { row.y + 4.0 } else { 0.0 };
    widgets.shift(Part::BossPlate, -lift(boss));
    widgets.shift(Part::Banner, -lift(banner));
    let middle = boss.sup(&banner);
    let under_hint = if meets(middle, hint.x) { lift(middle) + middle.y + 4.0 } else { 0.0 };
    let bag = widgets.size(Part::Bag);
    let under_bag = if meets(middle, bag.x + 4.0) { lift(middle) + middle.y + 4.0 } else { 0.0 };
    widgets.shift(Part::Bag, -under_bag.max(BAG_LIFT));
    widgets.shift(Part::Hint, -under_hint.max(hand.y + 4.0));
}

fn round(app: &App, battle: &Battle, widgets: &mut Widgets) {
    let (setup, level) = (battle.setup(), app.level());
    let (hp, full_hp) = (battle.castle_hp(), setup.tuning.castle_hp());
    widgets.text(Part::CastleHp, format!("{hp}/{full_hp}"));
    widgets.fill(Part::CastleGauge, hp as f32 / full_hp as f32);
    // A bot or a replay brings a warden of its own.
    let number = battle.combat().map_or(level.number, |combat| combat.warden.level);
    widgets.text(Part::LevelName, app.strings().fill(Phrase::Level, [number.into()]));
    widgets.fill(Part::XpGauge, level.progress());
    widgets.text(Part::RoundName, setup.round);
    widgets.text(Part::Clock, clock_text(battle.seconds_left()));
    widgets.text(Part::MonstersLeft, battle.monsters_left());
}

/// The part of a champion's drawing that holds its face.
fn face(whole: &Sprite) -> Sprite {
    let Rect { position, size } = whole.uv;
    let corner = position + size.component_mul(&Vector2::new(0.17, 0.12));
    Sprite { uv: Rect { position: corner, size: size * 0.66 }, ..whole.clone() }
}

fn first_hint(app: &App) -> String {
    let strings = app.strings();
    let Some(device) = app.controls.device else { return strings.get(Phrase::BannerHint) };
    let name = switch_name(app.settings().bindings.switch(Action::Tap, device), strings);
    strings.fill(Phrase::BannerHintKey, [name.into()])
}

/// What is unusual about the battle. It shows over the pause menu too, where god mode is toggled.
pub(super) fn mode(app: &App) -> Option<String> {
    let fight = app.fight.as_ref().filter(|_| {
        matches!(app.screen, Screen::Playing | Screen::Paused) && app.notices.dialogs.is_empty()
    })?;
    let phrase = match fight {
        _ if fight.god_mode => Phrase::ModeGod,
        _ if fight.run.is_replay() => Phrase::ModeReplay,
        _ if !fight.run.is_played_by_hand() => Phrase::ModeBot,
        _ => {
            let difficulty = fight.run.battle().setup().difficulty;
            return difficulty.follows().map(|_| app.strings().name(Topic::Difficulty(difficulty)));
        }
    };
    Some(app.strings().get(phrase))
}
