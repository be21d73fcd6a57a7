//! The panels that open over a screen.

use super::{Part, Widgets, button::Look, clock_text, grey_out};
use crate::{
    app::{App, Question, Tab},
    assets::{Phrase, Picture, Topic},
    view::tenths,
};
use castle_rules::{Difficulty, Fixed, Level, Order, Profile, RoundId, content::Stat};
use strum::IntoEnumIterator;

pub(crate) const DIFFICULTIES: [(Difficulty, Part); 4] = [
    (Difficulty::Normal, Part::NormalTab),
    (Difficulty::Classic, Part::ClassicTab),
    (Difficulty::Heroic, Part::HeroicTab),
    (Difficulty::Nightmare, Part::NightmareTab),
];

pub(super) fn round_card(app: &App, id: RoundId, widgets: &mut Widgets) {
    let (strings, art) = (app.strings(), &app.assets.art);
    let Some(plan) = app.campaign().plan(id) else { return };
    widgets.text(Part::CardTitle, strings.fill(Phrase::CardTitle, [id.to_string().into()]));

    let best = app.profile.get().best(app.campaign(), id, app.difficulty);
    let stars = [Part::CardFirstStar, Part::CardSecondStar, Part::CardThirdStar];
    for (star, number) in stars.into_iter().zip(1..) {
        widgets.show(star, best.is_some_and(|best| best.stars.get() >= number));
    }
    let record = best.map(|best| strings.fill(Phrase::BestScore, [best.score.get().into()]));
    widgets.text(Part::CardBest, record.unwrap_or_else(|| strings.get(Phrase::CardUnplayed)));

    let mix = &plan.round.species;
    let mut kinds = mix.iter().enumerate().filter(|(index, kind)| !mix[..*index].contains(kind));
    for foe in [Part::FirstFoe, Part::SecondFoe, Part::ThirdFoe, Part::FourthFoe] {
        widgets.picture(foe, kinds.next().map(|(_, kind)| art.species(kind)));
    }
    widgets.picture(Part::ChampionFoe, plan.champion.map(|(kind, ..)| art.species(kind)));

    widgets.show(Part::HarderTabs, app.unlocks().harder);
    grey_out(app, &[Part::Fight], widgets);
    for (difficulty, tab) in DIFFICULTIES {
        widgets.look(tab, if difficulty == app.difficulty { Look::Own } else { Look::Plain });
    }
    widgets.text(Part::CardRules, strings.about(Topic::Difficulty(app.difficulty)));
    let is_classic = app.difficulty == Difficulty::Classic;
    let boons = app
        .loadout()
        .boons(&app.assets.content, app.difficulty)
        .ok()
        .filter(|_| !is_classic)
        .unwrap_or_default();
    let toughened = |hp: u32| (Fixed::from(hp) * Stat::MonsterHp.under(&boons)).ceil();
    let defence = Stat::MonsterDefence.raise(Fixed::new(plan.defence.get()), &boons);
    let defence = (defence > Fixed::ZERO).then(|| {
        strings.fill(
            Phrase::CardDefence,
            [defence, app.loadout().attack(&app.assets.content)]
                .map(|it| tenths(it).to_string().into()),
        )
    });
    let twist = plan.round.twist.map(|twist| strings.name(Topic::Twist(twist)));
    let extras = Vec::from_iter(defence.into_iter().chain(twist)).join("\n");
    widgets.say(
        Part::CardTwist,
        Part::CardTwist,
        (!is_classic && !extras.is_empty()).then_some(extras),
    );

    // On Classic, HP are taps.
    let (of_monsters, of_champion) = if is_classic {
        (Phrase::CardMonsters, Phrase::CardChampion)
    } else {
        (Phrase::CardMonstersHp, Phrase::CardChampionHp)
    };
    let numbers = [plan.monsters.into(), toughened(plan.monster_hp).into()];
    widgets.text(Part::CardMonsters, strings.fill(of_monsters, numbers));
    let limit = clock_text(plan.time_limit).into();
    widgets.text(Part::CardLimit, strings.fill(Phrase::CardLimit, [limit]));
    let champion = plan.champion.map(|(kind, _, hp)| {
        strings.fill(of_champion, [strings.species(kind).into(), toughened(hp).into()])
    });
    widgets.say(Part::CardChampion, Part::CardChampion, champion);
}

pub(super) fn settings(app: &App, open: Tab, widgets: &mut Widgets) {
    use Part::*;
    let (strings, settings) = (app.strings(), app.settings());
    for (tab, button, page) in [
        (Tab::General, GeneralTab, GeneralPage),
        (Tab::Battle, BattleTab, BattlePage),
        (Tab::Save, SaveTab, SavePage),
    ] {
        widgets.look(button, if tab == open { Look::Own } else { Look::Plain });
        widgets.show(page, tab == open);
    }

    widgets.text(LanguageName, strings.get(Phrase::LanguageName));
    widgets.text(MusicValue, format!("{}%", settings.music_volume));
    widgets.text(EffectsValue, format!("{}%", settings.effects_volume));
    widgets.text(ScaleValue, format!("{}%", settings.interface_scale));
    grey_out(app, &[MusicDown, MusicUp, EffectsDown, EffectsUp, ScaleDown, ScaleUp], widgets);
    grey_out(app, &[FullScreen, OpenReplay], widgets);
    for (on, name, icon) in [
        (settings.full_screen, FullScreenName, FullScreenIcon),
        (settings.screen_shake, ShakeName, ShakeIcon),
        (settings.flashes, FlashesName, FlashesIcon),
        (settings.damage_numbers, NumbersName, NumbersIcon),
        (settings.hold_to_tap, HoldName, HoldIcon),
    ] {
        let (word, mark) =
            if on { (Phrase::On, Picture::IconCheck) } else { (Phrase::Off, Picture::IconClose) };
        widgets.text(name, strings.get(word));
        widgets.picture(icon, Some(&app.assets.art[mark]));
    }
    widgets.text(SaveSummary, summary(app, app.profile.get()));
}

pub(super) fn question(app: &App, question: &Question, widgets: &mut Widgets) {
    let strings = app.strings();
    let text = match question {
        Question::Restart => strings.get(Phrase::AskRestart),
        Question::LeaveForMap | Question::LeaveForTitle => strings.get(Phrase::AskLeave),
        Question::GiveUp => strings.get(Phrase::AskGiveUp),
        Question::Reset => strings.get(Phrase::AskReset),
        Question::Confirm(order) => warning(app, order),
        Question::Import(new) => {
            let both = [app.profile.get(), &**new].map(|profile| summary(app, profile).into());
            strings.fill(Phrase::AskImport, both)
        }
    };
    widgets.text(Part::PromptText, text);
    let (answer, look) = if *question == Question::Reset {
        (Phrase::Erase, Look::Danger)
    } else if matches!(question, Question::Confirm(_) | Question::GiveUp) {
        (Phrase::Yes, Look::Danger)
    } else {
        (Phrase::Yes, Look::Own)
    };
    widgets.text(Part::PromptYesName, strings.get(answer));
    widgets.look(Part::PromptYes, look);
    widgets.show(Part::PromptNo, true);
}

fn warning(app: &App, order: &Order) -> String {
    let (strings, content, outfit) = (app.strings(), &app.assets.content, app.outfit());
    let piece = |id| {
        outfit
            .all_gear()
            .find(|it| it.id == id)
            .map(|it| strings.name(Topic::of_gear(content, &it.gear)))
            .unwrap_or_default()
    };
    match order {
        Order::DropItems(id, count) => strings.fill(
            Phrase::AskDiscard,
            [format!("{} ({count})", strings.name(Topic::Item(id))).into()],
        ),
        &Order::DropGear(id) => strings.fill(Phrase::AskDiscard, [piece(id).into()]),
        &Order::ScrapGear(id) => strings.fill(Phrase::AskScrap, [piece(id).into()]),
        Order::Refund(_) => strings.get(Phrase::AskRefund),
        Order::Respec => strings.get(Phrase::AskRespec),
        _ => strings.fill(Phrase::AskScrapSpares, [outfit.spare_gear(content).len().into()]),
    }
}

pub(super) fn message(app: &App, text: &str, widgets: &mut Widgets) {
    /// A cause can quote a file at any length, and the button must stay on the screen.
    const LONGEST: usize = 520;
    widgets.text(Part::PromptText, format!("{text:.LONGEST$}"));
    widgets.text(Part::PromptYesName, app.strings().get(Phrase::Ok));
    widgets.look(Part::PromptYes, Look::Own);
    widgets.show(Part::PromptNo, false);
}

fn summary(app: &App, profile: &Profile) -> String {
    let stars = Difficulty::iter().map(|it| profile.total_stars(app.campaign(), it));
    let facts = [
        profile.frontier(app.campaign()).to_string().into(),
        stars.sum::<u32>().into(),
        Level::of(profile.xp(), &app.assets.content).number.into(),
        profile.gold().into(),
    ];
    app.strings().fill(Phrase::ProfileSummary, facts)
}
