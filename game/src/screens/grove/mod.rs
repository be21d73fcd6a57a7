//! The frame round the Grove: its tally, its toolbar and its one panel.

mod folk;
mod page;
mod reading;
mod words;
mod works;

pub(crate) use words::{news_line, objection};

use super::{Inner, Part, Widgets, button::Look};
use crate::{
    app::{App, Panel, Wish},
    assets::{Phrase, Picture},
    view::party_color,
};
use castle_rules::grove::{Building, Decree, Odds};
use fyrox::{core::algebra::Vector2, gui::UserInterface};
use page::{Cell, Page, ROW, Source};

pub(super) const CELLS: [Part; 2 * ROW] = {
    use Part::*;
    [
        GroveCell1,
        GroveCell2,
        GroveCell3,
        GroveCell4,
        GroveCell5,
        GroveCell6,
        GroveCell7,
        GroveCell8,
        GroveCell9,
        GroveCell10,
        GroveCell11,
        GroveCell12,
    ]
};
pub(super) const CHOICES: [Part; 2] = [Part::GroveChoice1, Part::GroveChoice2];
/// Each with the panel that it opens.
const TOOLS: [(Part, Panel); 6] = [
    (Part::GroveParties, Panel::Parties),
    (Part::GroveBuild, Panel::Build(Some(Building::Dismantler))),
    (Part::GroveWaves, Panel::Waves),
    (Part::GroveStore, Panel::Store(None)),
    (Part::GroveLog, Panel::Log(0)),
    (Part::GroveHelp, Panel::Guide(0)),
];
/// Set here and not in the `.ui` file, so that the title need not wait for the Grove's atlas.
pub(super) const ICONS: [(Part, Picture); 9] = [
    (Part::GroveRecruit, Picture::GroveRecruit),
    (Part::GroveWiden, Picture::GroveWiden),
    (Part::GroveParties, Picture::GroveParties),
    (Part::GroveBuild, Picture::GroveBuild),
    (Part::GroveWaves, Picture::GroveWaves),
    (Part::GroveStore, Picture::GroveStore),
    (Part::GroveLog, Picture::GroveLog),
    (Part::GroveHelp, Picture::GroveGuide),
    (Part::GroveLeave, Picture::GroveLeave),
];
/// In interface pixels, between the parts and round them.
const GAP: f32 = 5.0;

/// The button of the toolbar that a panel belongs to.
fn tool_of(panel: &Panel) -> Part {
    match panel {
        Panel::Guide(_) => Part::GroveHelp,
        Panel::Parties | Panel::Party | Panel::Villager(..) | Panel::Transfer(_) => {
            Part::GroveParties
        }
        Panel::Build(_) => Part::GroveBuild,
        Panel::Waves => Part::GroveWaves,
        Panel::Store(_) | Panel::Stock(_) => Part::GroveStore,
        Panel::Log(_) => Part::GroveLog,
    }
}

/// `None` for a button of another screen.
pub(crate) fn wish_of(app: &App, button: Part) -> Option<Wish> {
    let source = Source::of(app)?;
    if let Some((_, panel)) = TOOLS.into_iter().find(|(tool, _)| *tool == button) {
        let is_open = source.stay.panel.as_ref().map(tool_of) == Some(button);
        return Some(Wish::Show((!is_open).then_some(panel)));
    }
    if let Some(place) = CELLS.iter().position(|&cell| cell == button) {
        return source.page()?.cells.into_iter().nth(place)??.wish;
    }
    if let Some(place) = CHOICES.iter().position(|&choice| choice == button) {
        return Some(source.page()?.choices.into_iter().nth(place)?.1);
    }
    Some(match button {
        Part::GroveRecruit => Wish::Decree(Decree::Recruit),
        Part::GroveWiden => Wish::Decree(Decree::Widen),
        Part::GroveClose => Wish::Show(None),
        Part::GroveStrip => Wish::ToggleStrip,
        Part::GroveLeave => Wish::Leave,
        _ => return None,
    })
}

/// Where keys and the gamepad begin.
pub(crate) fn first_in_grove(app: &App) -> Part {
    match app.stay.as_ref().map(|stay| (stay.grove.placing(), &stay.panel)) {
        Some((Some(_), _) | (_, Some(Panel::Guide(_) | Panel::Waves))) => CHOICES[0],
        Some((_, Some(Panel::Log(_)))) => Part::GroveClose,
        Some((_, Some(_))) => CELLS[0],
        _ => Part::GroveRecruit,
    }
}

/// The lowest row of pixels that the lane may use.
pub(crate) fn grove_floor(app: &App, ui: &UserInterface) -> f32 {
    let sheet = fyrox::graph::SceneGraph::node(ui, app.interface.sheet(super::Sheet::Grove));
    let (height, tools) = (
        ui.screen_size().y - sheet.margin().bottom * sheet.visual_transform().m11,
        app.interface.bounds(ui, Part::GroveTools).h(),
    );
    if app.is_strip_shaped(ui) { height } else { height - 1.15 * tools }
}

pub(super) fn grove(app: &App, widgets: &mut Widgets) {
    let Some(source) = Source::of(app) else { return };
    let Source { grove, on, rules, strings, art, .. } = source;
    for (button, icon) in ICONS {
        widgets.picture((button, Inner::Picture), Some(&art[icon]));
    }
    widgets.picture(Part::GroveManaIcon, Some(&art[Picture::GroveMana]));
    widgets.picture(Part::GroveFolkIcon, Some(&art[Picture::GroveRecruit]));
    widgets.picture(Part::GroveTierIcon, Some(&art[Picture::GroveWaves]));
    widgets.picture(Part::GroveFlag, Some(&art[Picture::Pennant]));
    widgets.text(Part::GroveMana, format!("{}/{}", grove.mana(), grove.most_mana(on)));
    let folk = match grove.rebirth_in(on) {
        Some(seconds) => super::clock_text(seconds),
        None => format!("{}/{}", grove.villagers().len(), grove.room(on)),
    };
    widgets.text(Part::GroveFolk, folk);
    widgets.text(Part::GroveTier, strings.fill(Phrase::GroveTier, [grove.tier().into()]));
    widgets.tint(Part::GroveFlag, party_color(grove.selected()));
    widgets.text(Part::GroveParty, source.party_name(grove.selected()));

    for (button, price) in [
        (Part::GroveRecruit, rules.tree.villager_price),
        (Part::GroveWiden, rules.tree.widen_price),
    ] {
        widgets.text((button, Inner::BadgeText), price);
        super::grey_out(app, &[button], widgets);
    }
    let open = source.stay.panel.as_ref().map(tool_of);
    for (tool, _) in TOOLS {
        widgets.look(tool, if open == Some(tool) { Look::Own } else { Look::Plain });
    }
    widgets.show((Part::GroveWaves, Inner::Alert), source.stay.odds[1] == Some(Odds::Safe));
    widgets.show(Part::GroveStrip, cfg!(not(target_arch = "wasm32")));
    let shape = if app.is_strip() { Picture::GroveWindow } else { Picture::GroveStrip };
    widgets.picture((Part::GroveStrip, Inner::Picture), Some(&art[shape]));

    let page = source.page();
    widgets.show(Part::GrovePanel, page.is_some());
    page.into_iter().for_each(|page| panel(app, page, widgets));
    arrange(app.is_strip_shaped(widgets.ui), widgets);
}

/// In a strip all is along the top. In a window the toolbar is under the lane.
fn arrange(is_strip: bool, widgets: &mut Widgets) {
    let scale = widgets.scale_of(Part::GroveTools);
    let sheet =
        fyrox::graph::SceneGraph::node(widgets.ui, widgets.interface.sheet(super::Sheet::Grove));
    let window = widgets.ui.screen_size() / scale - Vector2::new(0.0, sheet.margin().bottom);
    let [tally, corner, tools, panel] =
        [Part::GroveTally, Part::GroveCorner, Part::GroveTools, Part::GrovePanel]
            .map(|it| widgets.size(it));
    let (tools_at, panel_at) = if is_strip {
        ((tally.x + 2.0 * GAP, GAP), (window.x - corner.x - panel.x - 2.0 * GAP, 2.0))
    } else {
        let is_beside_tally = window.x > tally.x + panel.x + 3.0 * GAP;
        let top = if is_beside_tally { corner.y } else { tally.y } + 2.0 * GAP;
        let left =
            if is_beside_tally { window.x - panel.x - GAP } else { (window.x - panel.x) / 2.0 };
        (((window.x - tools.x) / 2.0, window.y - tools.y - GAP), (left, top))
    };
    for (part, size, (x, y)) in
        [(Part::GroveTools, tools, tools_at), (Part::GrovePanel, panel, panel_at)]
    {
        widgets.centre_on(part, (Vector2::new(x, y) + size / 2.0) * scale);
    }
}

fn panel(app: &App, page: Page, widgets: &mut Widgets) {
    widgets.text(Part::GroveTitle, page.title);
    widgets.text(Part::GroveFacts, page.facts.join("\n"));
    widgets.show(Part::GroveFirstRow, !page.cells.is_empty());
    widgets.show(Part::GroveSecondRow, page.cells.len() > ROW);
    for (place, button) in CELLS.into_iter().enumerate() {
        let shown = page.cells.get(place).and_then(Option::as_ref);
        widgets.show(button, shown.is_some());
        shown.into_iter().for_each(|it| cell(button, it, widgets));
    }
    widgets.show(Part::GroveChoices, !page.choices.is_empty());
    for (place, button) in CHOICES.into_iter().enumerate() {
        let choice = page.choices.get(place);
        widgets.say(button, (button, Inner::Label), choice.map(|(label, _)| label));
        let look = match choice {
            Some((_, wish)) if app.why_not_granted(wish).is_some() => Look::Disabled,
            _ if place == 0 => Look::Own,
            _ => Look::Plain,
        };
        widgets.look(button, look);
    }
}

fn cell(button: Part, cell: &Cell, widgets: &mut Widgets) {
    let look = if cell.is_chosen { Look::Own } else { Look::Plain };
    widgets.look(button, if cell.wish.is_some() { look } else { Look::Bare });
    widgets.picture((button, Inner::Picture), Some(cell.picture));
    widgets.tint((button, Inner::Picture), cell.tint);
    widgets.say((button, Inner::Badge), (button, Inner::BadgeText), cell.badge);
    widgets.say((button, Inner::Price), (button, Inner::Label), cell.label.as_ref());
    widgets.show((button, Inner::Tick), cell.is_ticked);
}
