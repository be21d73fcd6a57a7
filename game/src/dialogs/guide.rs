//! A guide's line, and the hand that points at its control.

use crate::{
    context::Context,
    navigation::{FocusTarget, Manifest, Panel, PanelOptions, PointerEvent, Transition},
    services::assets::{ContentKey, Guide, Sound},
    ui::{AnyWidget, Button, Label, Ui, widgets},
};
use fyrox::core::{
    algebra::{Matrix3, Vector2},
    math::Rect,
};
use strum::IntoEnumIterator;

widgets! {
    struct GuideWidgets in "guide", Fit::Panel {
        guide_panel: AnyWidget,
        guide_text: Label,
        guide_ok: Button,
        guide_skip: Button,
        guide_mark: AnyWidget,
        guide_hand: AnyWidget,
    }
}

mod text {
    crate::services::assets::messages! {
        TOAST_GUIDES_OFF,
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<GuideWidgets>().messages(text::ALL);
}

/// How far the mark stands out from the control, and the panel from the hand.
const MARGIN: f32 = 7.0;

pub struct GuideDialog {
    widgets: GuideWidgets,
    pub guide: Guide,
    /// What it points at, in physical pixels. It moves when the window is resized.
    pub anchor: Option<Rect<f32>>,
}

impl GuideDialog {
    pub fn open(guide: Guide, ctx: &mut Context) -> Transition {
        ctx.player.mark_seen([ContentKey::Guide(guide)]);
        ctx.audio.play(Sound::Notice);
        Transition::open(Self { widgets: ctx.layouts.widgets(), guide, anchor: None })
    }
}

impl Panel for GuideDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn options(&self) -> PanelOptions {
        PanelOptions { is_unasked: true, is_see_through: true, ..Default::default() }
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let w = &self.widgets;
        ui.text(w.guide_text, ctx.strings().guide_line(self.guide));
        let Some(control) = self.anchor else { return };
        let (scale, window) = (ui.scale_at(w.guide_mark), ui.0.screen_size());
        ui.resize(w.guide_mark, (control.size / scale).add_scalar(2.0 * MARGIN).map(f32::round));
        ui.centre_on(w.guide_mark, control.center());

        // The hand and the panel line up from the control towards the middle of the window.
        let inwards = if control.center().y > window.y / 2.0 { -1.0 } else { 1.0 };
        let beyond = |distance: f32| {
            control.center() + Vector2::new(0.0, inwards * (control.h() / 2.0 + distance * scale))
        };
        let (hand, panel) = (ui.size(w.guide_hand), ui.size(w.guide_panel));
        let bob = MARGIN * (ctx.clock * 5.0).sin().abs();
        let centre = beyond(hand.y / 2.0 + bob) / scale;
        let turn = Matrix3::new_rotation(if inwards < 0.0 { std::f32::consts::PI } else { 0.0 });
        ui.transform(
            w.guide_hand,
            turn.prepend_translation(&(-hand / 2.0)).append_translation(&centre),
        );
        let has_room = (0.0..window.y).contains(&beyond(hand.y + MARGIN + panel.y).y);
        let across =
            (control.w() / 2.0).max(scale * hand.x / 2.0) + scale * (2.0 * MARGIN + panel.x / 2.0);
        let beside =
            control.center() + Vector2::x() * across.copysign(window.x / 2.0 - control.center().x);
        let is_beside = !has_room && window.x > window.y;
        ui.centre_on(
            w.guide_panel,
            if is_beside { beside } else { beyond(hand.y + MARGIN + panel.y / 2.0) },
        );
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        if button == self.widgets.guide_skip {
            ctx.player
                .mark_seen(Guide::iter().filter(|guide| guide.has_line()).map(ContentKey::Guide));
            ctx.toast(text::TOAST_GUIDES_OFF);
        }
        Transition::Close
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        Some(self.widgets.guide_ok.into())
    }

    /// A press on what it points at goes through.
    fn press(&mut self, event: &PointerEvent, _: &mut Context) -> Transition {
        match self.anchor {
            Some(anchor) if anchor.contains(event.pixel) => {
                Transition::Close.then(Transition::Tap(event.pixel))
            }
            _ => Transition::Stay,
        }
    }
}
