//! The panel of key and gamepad bindings.

use super::text;
use crate::{
    context::Context,
    navigation::{FocusTarget, Panel, Transition, Update},
    services::{
        assets::Sound,
        input::{Bindings, Device, InputAction, InputButton, Press},
    },
    ui::{AnyWidget, Button, Label, LabelButton, Ui, widgets},
};
use fyrox::gui::UserInterface;

/// A pad has no key to spare for cancelling, so the wait ends by itself.
const WAIT_SECONDS: f32 = 5.0;

widgets! {
    struct BindingsWidgets in "controls", Fit::Panel {
        tap_key: LabelButton,
        tap_pad: LabelButton,
        up_key: LabelButton,
        up_pad: LabelButton,
        down_key: LabelButton,
        down_pad: LabelButton,
        left_key: LabelButton,
        left_pad: LabelButton,
        right_key: LabelButton,
        right_pad: LabelButton,
        target_key: LabelButton,
        target_pad: LabelButton,
        speed_key: LabelButton,
        speed_pad: LabelButton,
        pause_key: LabelButton,
        pause_pad: LabelButton,
        controls_help: Label,
        first_card_key: LabelButton,
        first_card_pad: LabelButton,
        second_card_key: LabelButton,
        second_card_pad: LabelButton,
        third_card_key: LabelButton,
        third_card_pad: LabelButton,
        soul_key: LabelButton,
        soul_pad: LabelButton,
        capture_key: LabelButton,
        capture_pad: LabelButton,
        summon_key: LabelButton,
        summon_pad: LabelButton,
        flick_key: LabelButton,
        flick_pad: LabelButton,
        feature_key: LabelButton,
        feature_pad: LabelButton,
        basic_controls: AnyWidget,
        skill_controls: AnyWidget,
        other_controls: Button,
        default_controls: Button,
        controls_close: Button,
    }
}

pub struct BindingsDialog {
    widgets: BindingsWidgets,
    /// Whether the page of cards and skills is open.
    shows_skills: bool,
    /// The binding that the next key or button replaces, and until when.
    awaited: Option<(InputAction, Device, f32)>,
}

impl BindingsDialog {
    pub fn open(ctx: &Context) -> Transition {
        Transition::open(Self {
            widgets: ctx.layouts.widgets(),
            shows_skills: false,
            awaited: None,
        })
    }

    fn cells(&self) -> impl Iterator<Item = (InputAction, Device, LabelButton)> + use<> {
        use InputAction::*;
        let w = &self.widgets;
        let rows = [
            (Tap, w.tap_key, w.tap_pad),
            (Up, w.up_key, w.up_pad),
            (Down, w.down_key, w.down_pad),
            (Left, w.left_key, w.left_pad),
            (Right, w.right_key, w.right_pad),
            (NextTarget, w.target_key, w.target_pad),
            (Speed, w.speed_key, w.speed_pad),
            (Pause, w.pause_key, w.pause_pad),
            (FirstCard, w.first_card_key, w.first_card_pad),
            (SecondCard, w.second_card_key, w.second_card_pad),
            (ThirdCard, w.third_card_key, w.third_card_pad),
            (Soul, w.soul_key, w.soul_pad),
            (Capture, w.capture_key, w.capture_pad),
            (Summon, w.summon_key, w.summon_pad),
            (Flick, w.flick_key, w.flick_pad),
            (Feature, w.feature_key, w.feature_pad),
        ];
        rows.into_iter().flat_map(|(action, key, pad)| {
            [(action, Device::Keyboard, key), (action, Device::Gamepad, pad)]
        })
    }
}

impl Panel for BindingsDialog {
    fn root(&self) -> AnyWidget {
        self.widgets.root
    }

    fn update(&mut self, _: &Update, ctx: &mut Context) -> Transition {
        self.awaited.take_if(|(.., until)| ctx.clock > *until);
        Transition::Stay
    }

    fn present(&self, ui: &mut Ui, ctx: &Context) {
        let (w, awaited) =
            (&self.widgets, self.awaited.map(|(action, device, _)| (action, device)));
        ui.show(w.basic_controls, !self.shows_skills);
        ui.show(w.skill_controls, self.shows_skills);
        for (action, device, button) in self.cells() {
            let is_awaited = awaited == Some((action, device));
            ui.choose(*button, is_awaited);
            ui.text(
                button.label,
                if is_awaited { "?".into() } else { ctx.binding_name(action, device) },
            );
        }
        let help = match awaited {
            Some((_, Device::Keyboard)) => text::AWAIT_KEY,
            Some((_, Device::Gamepad)) => text::AWAIT_BUTTON,
            None => text::CONTROLS_HELP,
        };
        ui.text(w.controls_help, ctx.strings().get(help));
    }

    fn click(&mut self, button: Button, ctx: &mut Context) -> Transition {
        match self.cells().find(|(.., cell)| **cell == button) {
            Some((action, device, _)) => {
                self.awaited = Some((action, device, ctx.clock + WAIT_SECONDS))
            }
            None if button == self.widgets.other_controls => self.shows_skills ^= true,
            None if button == self.widgets.default_controls => {
                ctx.player
                    .saves
                    .change_settings(|settings| settings.bindings = Bindings::default());
            }
            None if button == self.widgets.controls_close => return Transition::Close,
            None => {}
        }
        Transition::Stay
    }

    fn first_focus(&self, _: &Context) -> Option<FocusTarget> {
        let first =
            if self.shows_skills { self.widgets.first_card_key } else { self.widgets.tap_key };
        Some((*first).into())
    }

    /// Any press ends the wait, and a click also counts as usual.
    fn intercept(
        &mut self,
        press: Press,
        _: &UserInterface,
        ctx: &mut Context,
    ) -> Option<Transition> {
        let ((action, device, _), Press::Button(button)) = (self.awaited.take()?, press) else {
            return None;
        };
        if button.device() == device && button != InputButton::ESCAPE {
            ctx.audio.play(Sound::Click);
            ctx.player.saves.change_settings(|settings| settings.bindings.bind(action, button));
        }
        Some(Transition::Stay)
    }
}
