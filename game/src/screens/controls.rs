//! The panel of key and gamepad bindings.

use super::{Inner, Part, Widgets, button::Look};
use crate::{
    app::App,
    assets::{Phrase, Strings},
    input::{Action, Device, PadButton, Switch},
};

/// Each action with its buttons for the keyboard and the gamepad.
const ROWS: [(Action, [Part; 2]); 14] = {
    use Part::*;
    [
        (Action::Tap, [TapKey, TapPad]),
        (Action::Up, [UpKey, UpPad]),
        (Action::Down, [DownKey, DownPad]),
        (Action::Left, [LeftKey, LeftPad]),
        (Action::Right, [RightKey, RightPad]),
        (Action::NextTarget, [TargetKey, TargetPad]),
        (Action::Speed, [SpeedKey, SpeedPad]),
        (Action::Pause, [PauseKey, PausePad]),
        (Action::FirstCard, [FirstCardKey, FirstCardPad]),
        (Action::SecondCard, [SecondCardKey, SecondCardPad]),
        (Action::ThirdCard, [ThirdCardKey, ThirdCardPad]),
        (Action::Soul, [SoulKey, SoulPad]),
        (Action::Capture, [CaptureKey, CapturePad]),
        (Action::Summon, [SummonKey, SummonPad]),
    ]
};

fn cells() -> impl Iterator<Item = (Action, Device, Part)> {
    ROWS.into_iter().flat_map(|(action, [key, pad])| {
        [(action, Device::Keyboard, key), (action, Device::Gamepad, pad)]
    })
}

/// The binding that a button of this panel changes.
pub(crate) fn binding_of(button: Part) -> Option<(Action, Device)> {
    cells().find(|(.., part)| *part == button).map(|(action, device, _)| (action, device))
}

pub(super) fn controls(app: &App, of_skills: bool, widgets: &mut Widgets) {
    widgets.show(Part::BasicControls, !of_skills);
    widgets.show(Part::SkillControls, of_skills);
    let strings = app.strings();
    let awaited = app.controls.rebinding.map(|(action, device, _)| (action, device));
    for (action, device, button) in cells() {
        let is_awaited = awaited == Some((action, device));
        let name = switch_name(app.settings().bindings.switch(action, device), strings);
        widgets.look(button, if is_awaited { Look::Own } else { Look::Plain });
        widgets.text((button, Inner::Label), if is_awaited { "?" } else { &name });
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
