//! The frame round the shaman's house, and the buttons that lead to it.

use super::{Inner, Part, Widgets, grey_out};
use crate::{
    app::{App, Shelf},
    assets::{Phrase, Picture, Topic},
    scripts::Trade,
};
use castle_rules::Vec2;
use fyrox::core::algebra::Vector2;

/// The button with a resident's name.
pub(crate) fn plate_of(trade: Trade) -> Part {
    match trade {
        Trade::Grandmother => Part::GrandmotherPlate,
        Trade::Gumiho => Part::GumihoPlate,
        Trade::Blacksmith => Part::BlacksmithPlate,
        Trade::Reaper => Part::ReaperPlate,
        Trade::Shrine => Part::ShrinePlate,
    }
}

pub(super) fn hub(app: &App, widgets: &mut Widgets) {
    let strings = app.strings();
    for stall in &app.hub.stalls {
        let (plate, feet) = (
            plate_of(stall.trade),
            Vec2::new(stall.area.center().x, stall.area.y() + stall.area.h()),
        );
        widgets.show(plate, app.is_home(stall.trade));
        widgets.show((plate, Inner::Alert), app.is_calling(stall.trade));
        let below = 0.45 * widgets.size(plate).y * widgets.scale_of(plate);
        widgets.centre_on(plate, app.viewport.to_window(feet) + Vector2::new(0.0, below));
    }
    widgets.text(Part::HubGold, app.gold());
    widgets.text(Part::HubLevel, strings.fill(Phrase::Level, [app.level().number.into()]));
    let honbaek = app.unlocks().shrine.then(|| app.outfit().honbaek(&app.assets.content));
    widgets.say(Part::HubHonbaekRow, Part::HubHonbaek, honbaek);
    widgets.show(Part::HubBag, app.is_stocked(Shelf::Bag));
    widgets.show((Part::HubBag, Inner::Alert), app.hub.has_better_gear);
    let has_news = app.suspended().is_some() || !app.has_seen(Topic::Shelf(Shelf::Grounds));
    widgets.show(Part::HubHunt, app.is_stocked(Shelf::Grounds));
    widgets.show((Part::HubHunt, Inner::Alert), has_news);
    widgets.picture((Part::HubHunt, Inner::Picture), Some(&app.assets.art[Picture::EmblemHunt]));
    widgets.show(Part::HubGrove, app.unlocks().grove);
    widgets.show((Part::HubGrove, Inner::Alert), app.saves.profile().grove().is_none());
    widgets.picture((Part::HubGrove, Inner::Picture), Some(&app.assets.art[Picture::EmblemGrove]));
    widgets.show(Part::HubModes, app.unlocks().grove || app.is_stocked(Shelf::Grounds));
    let fight = strings.fill(Phrase::HubFight, [app.next_fight().to_string().into()]);
    widgets.text((Part::HubFight, Inner::Label), fight);
    grey_out(app, &[Part::HubFight], widgets);
}

pub(super) fn way_in(app: &App, button: Part, widgets: &mut Widgets) {
    widgets.show(button, app.unlocks().hub);
    widgets.show((button, Inner::Alert), !app.hub.errands.is_empty());
}
