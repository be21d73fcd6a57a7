//! The panel of key and gamepad bindings.

use super::{Part, Widgets, button::Look};
use crate::{
    app::App,
    assets::{Phrase, Strings},
    input::{Action, Device, PadButton, Switch},
};

/// Each action with its button and label for the keyboard, and those for the gamepad.
const ROWS: [(Action, [(Part, Part); 2]); 8] = {
    use Part::*;
    [
        (Action::Tap, [(TapKey, TapKeyName), (TapPad, TapPadName)]),
        (Action::Up, [(UpKey, UpKeyName), (UpPad, UpPadName)]),
        (Action::Down, [(DownKey, DownKeyName), (DownPad, DownPadName)]),
        (Action::Left, [(LeftKey, LeftKeyName), (LeftPad, LeftPadName)]),
        (Action::Right, [(RightKey, RightKeyName), (RightPad, RightPadName)]),
        (Action::NextTarget, [(TargetKey, TargetKeyName), (TargetPad, TargetPadName)]),
        (Action::Speed, [(SpeedKey, SpeedKeyName), (SpeedPad, SpeedPadName)]),
        (Action::Pause, [(PauseKey, PauseKeyName), (PausePad, PausePadName)]),
    ]
};

fn cells() -> impl Iterator<Item = (Action, Device, (Part, Part))> {
    ROWS.into_iter().flat_map(|(action, [key, pad])| {
        [(action, Device::Keyboard, key), (action, Device::Gamepad, pad)]
    })
}

/// The binding that a button of this panel changes.
pub(crate) fn binding_of(button: Part) -> Option<(Action, Device)> {
    cells().find(|(.., (part, _))| *part == button).map(|(action, device, _)| (action, device))
}

pub(super) fn controls(app: &App, widgets: &mut Widgets) {
    let strings = app.strings();
    let awaited = app.controls.rebinding.map(|(action, device, _)| (action, device));
    for (action, device, (button, label)) in cells() {
        let is_awaited = awaited == Some((action, device));
        let name = switch_name(app.settings().bindings.switch(action, device), strings);
        widgets.look(button, if is_awaited { Look::Own } else { Look::Plain });
        widgets.text(label, if is_awaited { "?" } else { &name });
    }
    let help = match awaited {
        Some((_, Device::Keyboard)) => Phrase::AwaitKey,
        Some((_, Device::Gamepad)) => Phrase::AwaitButton,
        None => Phrase::ControlsHelp,
    };
    widgets.text(Part::ControlsHelp, strings.get(help));
}

/// What is printed on it, on a US keyboard or an Xbox pad.
pub(super) fn switch_name(switch: Switch, strings: &Strings) -> String {
    const LONGEST: usize = 11;
    match switch {
        Switch::Key(code) => {
            let name = format!("{code:?}").replace("Numpad", "Num").replace("Control", "Ctrl");
            let bare =
                ["Key", "Digit", "Arrow"].into_iter().find_map(|kind| name.strip_prefix(kind));
            format!("{:.LONGEST$}", bare.unwrap_or(&name))
        }
        Switch::Pad(PadButton::Up) => strings.get(Phrase::PadUp),
        Switch::Pad(PadButton::Down) => strings.get(Phrase::PadDown),
        Switch::Pad(PadButton::Left) => strings.get(Phrase::PadLeft),
        Switch::Pad(PadButton::Right) => strings.get(Phrase::PadRight),
        Switch::Pad(button) => button.as_ref().to_owned(),
    }
}
