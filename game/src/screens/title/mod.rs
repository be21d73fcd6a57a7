//! The first screen.

use crate::{
    context::Context,
    dialogs::{
        packs::PackListDialog,
        prompt::{ConfirmDialog, Stakes},
        settings::SettingsDialog,
    },
    level::TITLE_FILE,
    navigation::{
        Destination, FocusTarget, Manifest, OpenError, Panel, PanelOptions, SceneFiles, Screen,
        ToMap, ToTitle, Transition, Update,
    },
    services::saves::SaveStatus,
    ui::{AnyWidget, Button, Icon, Label, Ui, widgets},
};
use castle_rules::Content;
use fyrox::scene::graph::Graph;

widgets! {
    struct TitleWidgets in "title", Fit::Edges {
        logo: Icon,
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
        ui.show(w.quit, cfg!(not(target_arch = "wasm32")));
        ui.text(w.version, concat!("v", env!("CARGO_PKG_VERSION")));
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        let w = &self.widgets;
        match button {
            _ if button == w.start => {
                Transition::go(ToMap(ctx.player.profile().frontier(ctx.campaign()).stage))
            }
            _ if button == w.custom_levels => PackListDialog::open(ctx),
            _ if button == w.title_settings => SettingsDialog::open(None, ctx),
            _ if button == w.quit => quit(ctx),
            _ => Transition::Stay,
        }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.start.into())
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
