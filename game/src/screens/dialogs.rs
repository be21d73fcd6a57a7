//! The panels that open over a screen.

use super::{Inner, Part, Widgets, button::Look, clock_text, facts, grey_out};
use crate::{
    app::{App, CopyList, Question, Tab},
    assets::{Phrase, Picture, Topic},
    storage::{KeptCopy, SaveStatus},
    view::tenths,
};
use castle_rules::{
    Difficulty, Fixed, Level, Order, Profile, RoundId, SuspendedHunt, TICKS_PER_SECOND,
    content::Stat,
};
use strum::IntoEnumIterator;

pub(crate) const DIFFICULTIES: [(Difficulty, Part); 4] = [
    (Difficulty::Normal, Part::NormalTab),
    (Difficulty::Classic, Part::ClassicTab),
    (Difficulty::Heroic, Part::HeroicTab),
    (Difficulty::Nightmare, Part::NightmareTab),
];

pub(crate) const COPY_ROWS: [Part; 4] = [Part::Copy1, Part::Copy2, Part::Copy3, Part::Copy4];

pub(super) fn round_card(app: &App, id: RoundId, widgets: &mut Widgets) {
    let (strings, art) = (app.strings(), &app.assets.art);
    let Some(plan) = app.campaign().plan(id) else { return };
    widgets.text(Part::CardTitle, strings.fill(Phrase::CardTitle, [id.to_string().into()]));

    let best = app.saves.profile().best(app.campaign(), id, app.difficulty);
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
    let extras =
        Vec::from_iter(defence.into_iter().chain(twist).chain(facts::curses(app, id))).join("\n");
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
    grey_out(
        app,
        &[FullScreen, OpenReplay, ExportSave, ImportSave, OpenCopies, ResetSave, ShowGuides],
        widgets,
    );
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
    widgets.text(SaveSummary, summary(app, app.saves.profile(), app.suspended()));
}

pub(super) fn copies(app: &App, list: &CopyList, widgets: &mut Widgets) {
    let help = if list.copies.is_empty() { Phrase::CopiesEmpty } else { Phrase::CopiesHelp };
    widgets.text(Part::CopiesHelp, app.strings().get(help));
    let (page, pages) =
        (list.chosen / COPY_ROWS.len(), list.copies.len().div_ceil(COPY_ROWS.len()));
    for (row, index) in COPY_ROWS.into_iter().zip(page * COPY_ROWS.len()..) {
        widgets.say(row, (row, Inner::Label), list.copies.get(index).map(|it| copy_name(app, it)));
        widgets.look(row, if index == list.chosen { Look::Own } else { Look::Plain });
    }
    widgets.say(
        Part::CopiesPage,
        (Part::CopiesPage, Inner::Label),
        (pages > 1).then(|| format!("{}/{pages}", page + 1)),
    );
    widgets.show(Part::CopyActions, !list.copies.is_empty());
    grey_out(app, &[Part::RestoreCopy], widgets);
    widgets.look(Part::ExportCopy, Look::Plain);
    widgets.look(Part::DeleteCopy, Look::Plain);
}

fn copy_name(app: &App, copy: &KeptCopy) -> String {
    match &copy.save {
        Some(save) => {
            let words = [copy.number.into(), summary(app, &save.profile, save.hunt()).into()];
            app.strings().fill(Phrase::CopyOfSave, words)
        }
        None => app.strings().fill(Phrase::CopyOfFile, [format!("{:.40}", copy.file).into()]),
    }
}

pub(super) fn elsewhere(app: &App, widgets: &mut Widgets) {
    let has_stopped = app.saves.status() == SaveStatus::HandedOver;
    let text = if has_stopped { Phrase::ElsewhereStopped } else { Phrase::ElsewhereWaiting };
    message(app, &app.strings().get(text), widgets);
    widgets.say(
        Part::PromptYes,
        Part::PromptYesName,
        has_stopped.then(|| app.strings().get(Phrase::PlayHere)),
    );
}

pub(super) fn question(app: &App, question: &Question, widgets: &mut Widgets) {
    let strings = app.strings();
    let text = match question {
        Question::Restart => strings.get(Phrase::AskRestart),
        Question::LeaveForMap | Question::LeaveForTitle => strings.get(Phrase::AskLeave),
        Question::GiveUp => strings.get(Phrase::AskGiveUp),
        Question::Reset => strings.get(Phrase::AskReset),
        Question::Confirm(order) => warning(app, order),
        Question::QuitUnsaved => strings.get(Phrase::AskQuitUnsaved),
        Question::DeleteCopy(copy) => {
            strings.fill(Phrase::AskDeleteCopy, [copy_name(app, copy).into()])
        }
        Question::Import(new) | Question::Restore(new) => {
            let both = [
                summary(app, app.saves.profile(), app.suspended()),
                summary(app, &new.profile, new.hunt()),
            ];
            let is_import = matches!(question, Question::Import(_));
            strings.fill(
                if is_import { Phrase::AskImport } else { Phrase::AskRestore },
                both.map(Into::into),
            )
        }
    };
    widgets.text(Part::PromptText, text);
    let (answer, look) = if matches!(question, Question::Reset | Question::DeleteCopy(_)) {
        (Phrase::Erase, Look::Danger)
    } else if matches!(question, Question::Confirm(_) | Question::GiveUp | Question::QuitUnsaved) {
        (Phrase::Yes, Look::Danger)
    } else {
        (Phrase::Yes, Look::Own)
    };
    widgets.say(Part::PromptYes, Part::PromptYesName, Some(strings.get(answer)));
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
        &Order::DropGear(id) | &Order::ScrapGear(id) => {
            let phrase =
                if *order == Order::DropGear(id) { Phrase::AskDiscard } else { Phrase::AskScrap };
            let presets =
                Vec::from_iter(outfit.presets_wearing(id).map(|place| (place + 1).to_string()));
            let worn = (!presets.is_empty())
                .then(|| strings.fill(Phrase::AskInPreset, [presets.join(", ").into()]));
            Vec::from_iter([strings.fill(phrase, [piece(id).into()])].into_iter().chain(worn))
                .join("\n")
        }
        Order::SavePreset(place) => strings.fill(Phrase::AskOverwritePreset, [(place + 1).into()]),
        Order::ToggleGear(_) => {
            let weapons = outfit.unmounted_by(content, order);
            let names = Vec::from_iter(weapons.iter().map(|id| strings.name(Topic::Weapon(id))));
            strings.fill(Phrase::AskUnmount, [names.join(", ").into()])
        }
        Order::Refund(_) => strings.get(Phrase::AskRefund),
        Order::Respec => strings.get(Phrase::AskRespec),
        _ => strings.fill(Phrase::AskScrapSpares, [outfit.spare_gear(content).len().into()]),
    }
}

pub(super) fn message(app: &App, text: &str, widgets: &mut Widgets) {
    /// A cause can quote a file at any length, and the button must stay on the screen.
    const LONGEST: usize = 520;
    widgets.text(Part::PromptText, format!("{text:.LONGEST$}"));
    widgets.say(Part::PromptYes, Part::PromptYesName, Some(app.strings().get(Phrase::Ok)));
    widgets.look(Part::PromptYes, Look::Own);
    widgets.show(Part::PromptNo, false);
}

fn summary(app: &App, profile: &Profile, hunt: Option<&SuspendedHunt>) -> String {
    let stars = Difficulty::iter().map(|it| profile.total_stars(app.campaign(), it));
    let facts = [
        profile.frontier(app.campaign()).to_string().into(),
        stars.sum::<u32>().into(),
        Level::of(profile.xp(), &app.assets.content).number.into(),
        profile.gold().into(),
    ];
    let summary = app.strings().fill(Phrase::ProfileSummary, facts);
    let Some(hunt) = hunt else { return summary };
    let time = clock_text(hunt.replay.ticks() / TICKS_PER_SECOND);
    app.strings().fill(Phrase::ProfileWithHunt, [summary.into(), time.into()])
}
