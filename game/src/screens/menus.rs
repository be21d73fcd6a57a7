//! The title, the map's frame and the ending.

use super::{Part, Widgets, grey_out};
use crate::{
    Language,
    app::App,
    assets::{Phrase, Picture},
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
    widgets.text(Part::StageNumber, strings.fill(Phrase::MapStage, [app.map_stage.into()]));
    widgets.text(Part::StageName, strings.stage(&stage.id));
    widgets.text(Part::MapStars, format!("{stars}/{total}"));
    widgets.text(Part::MapGold, app.gold());
    widgets.text(Part::MapLevel, strings.fill(Phrase::Level, [app.level().number.into()]));
    grey_out(app, &[Part::PreviousStage, Part::NextStage], widgets);
}

pub(super) fn ending(app: &App, widgets: &mut Widgets) {
    let (stars, total) = stars(app);
    let text = app.strings().fill(Phrase::EndingStars, [stars.into(), total.into()]);
    widgets.text(Part::EndingStars, text);
}

/// Earned, and there to earn.
fn stars(app: &App) -> (u32, usize) {
    let campaign = app.campaign();
    let earned = app.profile.get().total_stars(campaign, app.launch.difficulty);
    (earned, campaign.plans().count() * STARS_PER_ROUND)
}
