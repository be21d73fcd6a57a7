//! The banner that announces an outcome before the result.

use super::result::ResultPanel;
use crate::{
    context::Context,
    navigation::{FocusTarget, Music, Panel, PanelMotion, PanelOptions, Transition, Update},
    services::assets::{MessageKey, Picture},
    ui::{AnyWidget, Icon, Label, Ui, widgets},
};

widgets! {
    struct BannerWidgets in "round-clear", Fit::Edges {
        clear_banner: AnyWidget,
        clear_picture: Icon,
        clear_text: Label,
    }
}

pub struct BannerLook {
    pub text: MessageKey,
    pub picture: Picture,
    pub seconds: f32,
    /// How far above its usual place it stands, in interface pixels.
    pub lift: f32,
}

/// Nothing skips it.
pub struct OutcomeBanner {
    widgets: BannerWidgets,
    look: BannerLook,
    age: f32,
    result: Option<ResultPanel>,
}

impl OutcomeBanner {
    pub fn open(look: BannerLook, result: ResultPanel, ctx: &Context) -> Transition {
        Transition::overlay(Self {
            widgets: ctx.layouts.widgets(),
            look,
            age: 0.0,
            result: Some(result),
        })
    }
}

impl Panel for OutcomeBanner {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { motion: PanelMotion::Fast, ..Default::default() }
    }

    fn update(&mut self, update: &Update, _: &mut Context) -> Transition {
        self.age += update.dt;
        self.result
            .take_if(|_| self.age >= self.look.seconds)
            .map_or(Transition::Stay, Transition::overlay)
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let spring = (-self.age * 7.0).exp() * (self.age * 13.0).cos();
        let banner = self.widgets.clear_banner;
        let lift = self.look.lift.min(ui.0[banner].actual_local_position().y);
        ui.offset(banner, 0.0, -260.0 * spring - lift);
        ui.text(self.widgets.clear_text, ctx.strings().get(self.look.text));
        ui.picture(self.widgets.clear_picture, &ctx.assets.art[self.look.picture]);
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        None
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }

    /// So that the fanfare or the lament is heard.
    fn music(&self, _: &Context) -> Option<Music> {
        Some(Music::Silence)
    }
}
