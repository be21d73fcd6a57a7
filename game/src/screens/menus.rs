//! The title, the map's frame, the frame round a stage before its battle, and the ending.

use super::{Inner, Part, Widgets, grey_out, hub};
use crate::{
    Language,
    app::App,
    assets::{Phrase, Picture, Topic},
};

const STARS_PER_ROUND: usize = 3;

pub(super) fn title(app: &App, widgets: &mut Widgets) {
    let logo = match app.language() {
        Language::English => Picture::LogoEn,
        Language::Korean => Picture::LogoKo,
    };
    widgets.picture(Part::Logo, Some(&app.assets.art[logo]));
    widgets.show(Part::Quit, cfg!(not(target_arch = "wasm32")));
    widgets.text(Part::Version, concat!("v", env!("CARGO_PKG_VERSION")));
}

pub(super) fn round_select(app: &App, widgets: &mut Widgets) {
    let strings = app.strings();
    let Some(stage) = app.campaign().stage(app.map_stage) else { return };
    let (stars, total) = stars(app);
    widgets.text(
        Part::StageNumber,
        strings.fill(
            Phrase::MapStage,
            [app.map_stage.into(), strings.name(Topic::Difficulty(app.difficulty)).into()],
        ),
    );
    widgets.text(Part::StageName, strings.stage(&stage.id));
    widgets.text(Part::MapStars, format!("{stars}/{total}"));
    widgets.text(Part::MapGold, app.gold());
    widgets.text(Part::MapLevel, strings.fill(Phrase::Level, [app.level().number.into()]));
    hub::way_in(app, Part::MapHub, widgets);
    grey_out(app, &[Part::PreviousStage, Part::NextStage], widgets);
}

pub(super) fn prepare(app: &App, widgets: &mut Widgets) {
    let Some(fight) = &app.fight else { return };
    let (strings, setup) = (app.strings(), fight.run.battle().setup());
    let harder =
        setup.difficulty.follows().map(|_| strings.name(Topic::Difficulty(setup.difficulty)));
    let place = Vec::from_iter([strings.stage(&setup.stage)].into_iter().chain(harder)).join(" - ");
    let names = [setup.round.to_string().into(), place.into()];
    let mount = fight.lifted.and_then(|mount| app.mounts().nth(mount));
    let lifted = app.combat().and_then(|combat| {
        let place = combat.turrets.iter().position(|turret| Some(turret.at) == mount)?;
        Some(strings.name(Topic::Weapon(&combat.kit.weapons[place].form.id)))
    });
    // In the title's one line: a plate that changed its height would move the field.
    let title = lifted.map(|weapon| strings.fill(Phrase::PrepareMoving, [weapon.into()]));
    widgets.text(
        Part::PrepareTitle,
        title.unwrap_or_else(|| strings.fill(Phrase::BannerStart, names)),
    );
    let twist = setup.kit.as_ref().and_then(|kit| kit.twist);
    let advice = [
        (app.hub.has_better_gear, Phrase::PrepareGear),
        (!app.hub.errands.is_empty(), Phrase::PrepareSpend),
        (app.mounts().next().is_some(), Phrase::PrepareHint),
    ];
    let advice =
        advice.into_iter().find(|(holds, _)| *holds).map(|(_, phrase)| strings.get(phrase));
    let curses = app.fight_round().and_then(|round| super::facts::curses(app, round));
    let twist = twist.map(|twist| strings.explain(Topic::Twist(twist)));
    widgets.text(
        Part::PrepareText,
        Vec::from_iter(twist.into_iter().chain(curses).chain(advice)).join("\n"),
    );
    widgets.show((Part::OpenLoadout, Inner::Alert), app.hub.has_better_gear);
    hub::way_in(app, Part::PrepareHub, widgets);
}

pub(super) fn ending(app: &App, widgets: &mut Widgets) {
    let (stars, total) = stars(app);
    let text = app.strings().fill(Phrase::EndingStars, [stars.into(), total.into()]);
    widgets.text(Part::EndingStars, text);
}

/// Earned, and there to earn.
fn stars(app: &App) -> (u32, usize) {
    let campaign = app.campaign();
    let earned = app.saves.profile().total_stars(campaign, app.difficulty);
    (earned, campaign.plans().count() * STARS_PER_ROUND)
}
