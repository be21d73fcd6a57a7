//! A gauge over whatever scene was there, while the next screen is on its way.

use crate::{
    context::Context,
    navigation::{FocusTarget, Manifest, Panel, PanelMotion, PanelOptions, Screen},
    ui::{AnyWidget, Bar, Ui, widgets},
};
use fyrox::graph::SceneGraph;

widgets! {
    struct LoadingWidgets in "loading", Fit::Edges {
        loading_gauge: Bar,
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<LoadingWidgets>();
}

pub struct LoadingScreen {
    widgets: LoadingWidgets,
    /// From 0 to 1. `None` shows no gauge, for when there is only a curtain to wait behind.
    pub progress: Option<f32>,
}

impl LoadingScreen {
    pub fn new(progress: Option<f32>, ctx: &Context) -> Self {
        Self { widgets: ctx.layouts.widgets(), progress }
    }
}

impl Screen for LoadingScreen {}

impl Panel for LoadingScreen {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { motion: PanelMotion::Fast, ..Default::default() }
    }

    fn present(&self, ui: &mut Ui, _: &Context) {
        for child in ui.0.node(self.widgets.root).children().to_vec() {
            ui.show(child, self.progress.is_some());
        }
        ui.fill(self.widgets.loading_gauge, self.progress.unwrap_or(0.0));
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        None
    }
}
