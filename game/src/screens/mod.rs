//! Menus and the HUD: Fyrox widgets from `data/ui/`, filled in from the game's state.

mod arms;
mod broken;
mod button;
mod controls;
mod dialogs;
mod facts;
mod files;
mod frame;
mod gains;
mod gear_facts;
mod grove;
mod guide;
mod hub;
mod hud;
mod hunt;
mod interface;
mod menus;
mod parts;
mod result;
mod shelves;
mod tiles;
mod widgets;

pub(crate) use broken::BrokenScreen;
pub use button::FrameButton;
pub(crate) use controls::binding_of;
pub(crate) use dialogs::{COPY_ROWS, DIFFICULTIES};
pub(crate) use files::SheetFiles;
pub use frame::Frame;
pub(crate) use gains::CHOICES;
pub(crate) use grove::{first_in_grove, grove_floor, news_line, objection, wish_of};
pub(crate) use hub::plate_of;
pub(crate) use hud::present_hud;
pub(crate) use hunt::hunt_panels;
pub(crate) use interface::Interface;
use parts::Inner;
pub(crate) use parts::{Part, Sheet};
pub(crate) use result::{LOOT, stars_stamped};
pub(crate) use shelves::{CELLS, OFFERS, tab_of};

use crate::{
    app::{App, Dialog, Screen},
    assets::Phrase,
    storage::SaveStatus,
};
use button::Look;
use fyrox::{
    core::math::Rect,
    graph::SceneGraph,
    gui::{UserInterface, constructor::WidgetConstructorContainer},
};
use strum::IntoEnumIterator;
use widgets::Widgets;

pub(crate) fn register_widgets(constructors: &WidgetConstructorContainer) {
    constructors.add::<Frame>();
    constructors.add::<FrameButton>();
}

/// The sheet that stays in sight under any panel.
fn back_sheet(screen: Screen) -> Sheet {
    match screen {
        Screen::Title => Sheet::Title,
        Screen::Loading => Sheet::Loading,
        Screen::RoundSelect => Sheet::RoundSelect,
        Screen::Hub => Sheet::Hub,
        Screen::Preparing => Sheet::Prepare,
        Screen::Playing | Screen::Paused | Screen::RoundClear | Screen::Result => Sheet::Hud,
        Screen::Ending => Sheet::Ending,
        Screen::Grove => Sheet::Grove,
    }
}

/// The only sheet whose buttons work.
pub(crate) fn front_sheet(app: &App) -> Sheet {
    app.notices.dialogs.last().map_or(sheet_of_screen(app.screen), sheet_of_dialog)
}

pub(crate) fn sheet_of_screen(screen: Screen) -> Sheet {
    match screen {
        Screen::Paused => Sheet::Pause,
        Screen::RoundClear => Sheet::RoundClear,
        Screen::Result => Sheet::Result,
        _ => back_sheet(screen),
    }
}

pub(crate) fn sheet_of_dialog(dialog: &Dialog) -> Sheet {
    match dialog {
        Dialog::RoundCard(_) => Sheet::RoundCard,
        Dialog::Settings(_) => Sheet::Settings,
        Dialog::Controls(_) => Sheet::Controls,
        Dialog::Shelves(_) => Sheet::Loadout,
        Dialog::Reward | Dialog::LevelUp => Sheet::Reward,
        Dialog::Copies(_) => Sheet::Copies,
        Dialog::Guide(_) => Sheet::Guide,
        Dialog::Ask(_) | Dialog::Tell(_) | Dialog::Elsewhere => Sheet::Prompt,
    }
}

/// Brings every sheet in sight up to date, except the HUD, which its script does.
pub(crate) fn present(app: &App, ui: &mut UserInterface) {
    let (back, front) = (back_sheet(app.screen), front_sheet(app));
    // Their logo, text and buttons would stick out from behind a panel.
    let gives_way = matches!(back, Sheet::Title | Sheet::Prepare | Sheet::Hub);
    let under = if front == Sheet::Guide { sheet_of_screen(app.screen) } else { front };
    let shown = [if gives_way { under } else { back }, under, front, Sheet::Notices];
    for sheet in Sheet::iter() {
        ui.node_mut(app.interface.sheet(sheet)).set_visibility(shown.contains(&sheet));
    }
    let curtain = ui.node_mut(app.interface.curtain);
    if curtain.opacity() != Some(app.curtain) {
        curtain
            .set_visibility(app.curtain > 0.0)
            .set_opacity(Some(app.curtain))
            .invalidate_visual();
    }

    let focused = app.controls.device.and_then(|_| app.focused(ui));
    app.interface.mark_focus(ui, focused.map(|(_, bounds)| bounds));

    let widgets = &mut app.interface.widgets(ui);
    let is_locked = app.controls.filter.is_locked(app.clock) && !app.is_in_battle();
    widgets.touch(&app.touched_buttons().collect::<Vec<_>>(), is_locked.then_some(front));
    match app.screen {
        Screen::Title => menus::title(app, widgets),
        Screen::Loading => widgets.fill(Part::LoadingGauge, app.loading_progress()),
        Screen::RoundSelect => menus::round_select(app, widgets),
        Screen::Hub => hub::hub(app, widgets),
        Screen::Preparing => menus::prepare(app, widgets),
        Screen::RoundClear => result::round_clear(app, widgets),
        Screen::Result => result::result(app, widgets),
        Screen::Ending => menus::ending(app, widgets),
        Screen::Paused => {
            widgets.show(Part::PauseBag, app.has_bag_in_battle());
            hunt::pause(app, widgets);
        }
        Screen::Grove => grove::grove(app, widgets),
        Screen::Playing => {}
    }
    match app.notices.dialogs.last() {
        Some(&Dialog::RoundCard(id)) => dialogs::round_card(app, id, widgets),
        Some(&Dialog::Settings(tab)) => dialogs::settings(app, tab, widgets),
        Some(&Dialog::Controls(of_skills)) => controls::controls(app, of_skills, widgets),
        Some(&Dialog::Shelves(browsing)) => shelves::shelves(app, browsing, widgets),
        Some(Dialog::Copies(list)) => dialogs::copies(app, list, widgets),
        Some(Dialog::Elsewhere) => dialogs::elsewhere(app, widgets),
        Some(Dialog::Reward) => gains::reward(app, widgets),
        Some(Dialog::LevelUp) => hunt::level_up(app, widgets),
        Some(&Dialog::Guide(it)) => guide::guide(app, it, widgets),
        Some(Dialog::Ask(question)) => dialogs::question(app, question, widgets),
        Some(Dialog::Tell(text)) => dialogs::message(app, text, widgets),
        None => {}
    }
    widgets.say(Part::Mode, Part::ModeText, hud::mode(app));
    let above_mode = widgets.size(Part::WardenPlate).y + widgets.size(Part::Build).y;
    widgets.shift(Part::Mode, above_mode);
    widgets.say(Part::Toast, Part::ToastText, app.notices.toasts.showing());
    // Clear of the map's header and the clock, or else of a panel's ribbon.
    widgets.shift(Part::Toast, if under == back { 0.0 } else { -64.0 });
    gains::notices(app, widgets);
    widgets.say(Part::Error, Part::ErrorText, app.notices.errors.showing());
    let sign = match app.saves.status() {
        SaveStatus::Unsaved => Some(Phrase::SignUnsaved),
        SaveStatus::Blocked => Some(Phrase::SignBlocked),
        SaveStatus::Sandbox => Some(Phrase::SignSandbox),
        _ => None,
    };
    widgets.say(Part::Sign, Part::SignText, sign.map(|it| app.strings().get(it)));
    let sign_height = widgets.size(Part::Sign).y * widgets.scale_of(Part::Sign);
    widgets.keep_above(back, sign_height);
}

/// The widgets that the field must not lie under.
pub(crate) fn keep_clear(app: &App, ui: &UserInterface) -> Vec<Rect<f32>> {
    let parts: &[Part] = match back_sheet(app.screen) {
        Sheet::Hud => &[
            Part::CastleColumn,
            Part::WardenPlate,
            Part::ClockPlate,
            Part::ControlColumn,
            Part::Hand,
            Part::Skills,
        ],
        Sheet::Prepare => &[Part::PreparePlate, Part::PrepareButtons],
        Sheet::Hub => &[Part::HubTally, Part::HubModes, Part::HubButtons],
        Sheet::RoundSelect => {
            &[Part::MapHeader, Part::MapHub, Part::MapHome, Part::MapSettings, Part::MapTally]
        }
        _ => &[],
    };
    let shown = parts.iter().filter(|&&part| ui.node(app.interface.part(part)).visibility());
    shown.map(|&part| app.interface.bounds(ui, part)).collect()
}

fn grey_out(app: &App, buttons: &[Part], widgets: &mut Widgets) {
    for &button in buttons {
        widgets
            .look(button, if app.why_not(button).is_some() { Look::Disabled } else { Look::Own });
    }
}

fn clock_text(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
