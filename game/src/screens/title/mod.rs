//! The first screen.

use crate::{
    context::Context,
    dialogs::{
        packs::{self, PackListDialog},
        prompt::{ConfirmDialog, MessageDialog, Stakes, WaitDialog},
        settings::SettingsDialog,
    },
    level::TITLE_FILE,
    navigation::{
        Destination, FocusTarget, Manifest, OpenError, Panel, PanelOptions, SceneFiles, Screen,
        ToMap, ToRound, ToTitle, Transition, Update,
    },
    services::{assets::shared_text, saves::SaveStatus, task::Task},
    ui::{AnyWidget, Button, Icon, Label, LabelButton, Ui, widgets, window_of},
};
use castle_rules::{Content, Replay, Run};
use fyrox::scene::graph::Graph;
use std::sync::Arc;

widgets! {
    struct TitleWidgets in "title", Fit::Edges {
        logo: Icon,
        title_buttons: AnyWidget,
        resume_round: LabelButton,
        start: Button,
        custom_levels: Button,
        title_settings: Button,
        quit: Button,
        version: Label,
    }
}

mod text {
    crate::services::assets::messages! {
        ASK_QUIT_UNSAVED,
        RESUME_ROUND(round),
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<TitleWidgets>().messages(text::ALL).scenes([ToTitle]);
}

impl Destination for ToTitle {
    fn scene(&self, _: &Content) -> SceneFiles {
        SceneFiles::new(TITLE_FILE, None)
    }

    fn open(&self, _: &Graph, ctx: &mut Context) -> Result<Box<dyn Screen>, OpenError> {
        Ok(Box::new(TitleScreen { widgets: ctx.layouts.widgets() }))
    }
}

pub struct TitleScreen {
    widgets: TitleWidgets,
}

impl TitleScreen {
    /// The logo is above the buttons, or beside them where they would meet.
    fn arrange(&self, ui: &mut Ui) {
        /// What the file leaves above the logo, and below the buttons.
        const MARGINS: [f32; 2] = [34.0, 40.0];
        let (w, window) = (&self.widgets, window_of(ui.0, self.widgets.root));
        let (logo, buttons) = (ui.size(w.logo), ui.size(w.title_buttons));
        let is_low = window.y < MARGINS[0] + logo.y + buttons.y + MARGINS[1];
        let apart = f32::from(is_low && window.x > logo.x + buttons.x);
        let gap = (window.x - logo.x - buttons.x).min(60.0) / 3.0;
        let (spare, lift) = ((window.y - logo.y) / 2.0, (window.y - buttons.y) / 2.0 - MARGINS[1]);
        ui.offset(w.logo, apart * -(buttons.x + gap) / 2.0, apart * (spare - MARGINS[0]));
        ui.offset(w.title_buttons, apart * (logo.x + gap) / 2.0, apart * -lift);
    }
}

/// A save may come from a computer that had a pack which this one lacks.
fn waiting_round(ctx: &Context) -> Option<&Replay> {
    let is_at_hand =
        |it: &&Replay| it.setup().pack.as_ref().is_none_or(|id| packs::is_installed(id, ctx));
    ctx.player.saves.round().filter(is_at_hand)
}

/// It is played again to where it stood, which takes a moment.
fn resume_round(ctx: &mut Context) -> Transition {
    let Some(replay) = waiting_round(ctx).cloned() else { return Transition::Stay };
    let pack = replay.setup().pack.clone();
    let work = async move { Run::restore(replay) };
    let task = Task::spawn(&ctx.assets.loader.resources().task_pool(), work);
    WaitDialog::open(task, ctx, move |run, ctx| match run {
        Ok(run) => packs::go_within(pack, Arc::new(ToRound::Resume(Box::new(run))), ctx),
        Err(cause) => MessageDialog::open(shared_text::CANNOT_OPEN, cause, ctx),
    })
}

impl Screen for TitleScreen {}

impl Panel for TitleScreen {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { hides_under_dialogs: true, ..Default::default() }
    }

    fn update(&mut self, update: &Update, ctx: &mut Context) -> Transition {
        let is_due = ctx.player.recent.pack.is_some() && update.is_in_front && !update.is_leaving;
        if is_due { PackListDialog::open(ctx) } else { Transition::Stay }
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let w = &self.widgets;
        ui.picture(w.logo, ctx.assets.art.logo(&ctx.strings().language));
        let waiting = waiting_round(ctx).map(|it| it.setup().round.to_string());
        ui.choose(w.start, waiting.is_none());
        let offer = waiting.map(|round| ctx.strings().fill(text::RESUME_ROUND, [round.into()]));
        ui.optional_text(*w.resume_round, w.resume_round.label, offer);
        self.arrange(ui);
        ui.show(w.quit, cfg!(not(target_arch = "wasm32")));
        ui.text(w.version, concat!("v", env!("CARGO_PKG_VERSION")));
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let w = &self.widgets;
        match button {
            _ if button == w.start => {
                Transition::go(ToMap(ctx.player.profile().frontier(ctx.campaign()).stage))
            }
            _ if button == *w.resume_round => resume_round(ctx),
            _ if button == w.custom_levels => PackListDialog::open(ctx),
            _ if button == w.title_settings => SettingsDialog::open(None, ctx),
            _ if button == w.quit => quit(ctx),
            _ => Transition::Stay,
        }
    }

    fn first_focus(&self, ctx: &Context) -> Option<FocusTarget> {
        let w = &self.widgets;
        Some(waiting_round(ctx).map_or(w.start, |_| *w.resume_round).into())
    }
}

fn quit(ctx: &mut Context) -> Transition {
    ctx.player.saves.flush();
    if ctx.player.saves.status() != SaveStatus::Unsaved {
        return Transition::Quit;
    }
    ConfirmDialog::open(ctx.strings().get(text::ASK_QUIT_UNSAVED), Stakes::High, ctx, |_| {
        Transition::Quit
    })
}
