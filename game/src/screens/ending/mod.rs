//! What follows the campaign's last round.

use crate::{
    context::Context,
    level::ENDING_FILE,
    navigation::{
        Destination, FocusTarget, Manifest, OpenError, Panel, PanelMotion, PanelOptions,
        SceneFiles, Screen, ToEnding, ToTitle, Transition, back_to_map,
    },
    ui::{AnyWidget, Button, Label, Ui, widgets},
};
use castle_rules::Content;
use fyrox::scene::graph::Graph;

widgets! {
    struct EndingWidgets in "ending", Fit::Panel {
        ending_stars: Label,
        ending_map: Button,
        ending_home: Button,
    }
}

mod text {
    crate::services::assets::messages! {
        ENDING_STARS(stars, total),
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<EndingWidgets>().messages(text::ALL).scenes([ToEnding]);
}

impl Destination for ToEnding {
    fn scene(&self, _: &Content) -> SceneFiles {
        SceneFiles::new(ENDING_FILE, Some("ending"))
    }

    fn open(&self, _: &Graph, ctx: &mut Context) -> Result<Box<dyn Screen>, OpenError> {
        Ok(Box::new(EndingScreen { widgets: ctx.layouts.widgets() }))
    }
}

struct EndingScreen {
    widgets: EndingWidgets,
}

impl Screen for EndingScreen {}

impl Panel for EndingScreen {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { motion: PanelMotion::Watched, ..Default::default() }
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (earned, total) = ctx.player.stars();
        ui.text(
            self.widgets.ending_stars,
            ctx.strings().fill(text::ENDING_STARS, [earned.into(), total.into()]),
        );
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        if button == self.widgets.ending_home { Transition::go(ToTitle) } else { back_to_map(ctx) }
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.ending_map.into())
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Click(self.widgets.ending_map)
    }
}
