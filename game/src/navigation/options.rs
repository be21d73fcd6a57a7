//! What a panel tells the plugin about itself.

use crate::ui::Button;

#[derive(Clone, Copy, Debug)]
pub struct PanelOptions {
    pub input: InputMode,
    /// It opens under a hand that may be busy, so it takes no press until that has paused.
    pub is_unasked: bool,
    /// What lies under it stays in sight, even a panel that would hide.
    pub is_see_through: bool,
    /// Its text and buttons would stick out from behind a dialog.
    pub hides_under_dialogs: bool,
    /// It stays open when the screen changes.
    pub outlives_screen: bool,
    /// Cards are offered and gains announced here, where they cover no monster.
    pub is_between_battles: bool,
    /// Seconds from its opening until a guide may point at it.
    pub guide_delay: f32,
    pub motion: PanelMotion,
}

impl Default for PanelOptions {
    fn default() -> Self {
        Self {
            input: InputMode::Menu,
            is_unasked: false,
            is_see_through: false,
            hides_under_dialogs: false,
            outlives_screen: false,
            is_between_battles: false,
            guide_delay: 0.3,
            motion: PanelMotion::Idle,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMode {
    /// Directions move the focus, and the second half of a double click is dropped.
    Menu,
    /// Every press counts, and directions aim.
    Aiming,
    /// Likewise, but directions walk, while the mouse may go on aiming.
    Walking,
}

/// How much it moves while it is left alone, which decides the frame rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelMotion {
    Idle,
    /// Slowly, but people watch it.
    Watched,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonRole {
    /// A double click counts once.
    Single,
    /// It does the same thing each time, as a volume step does, so every click counts.
    Repeating,
    /// It is never clicked: the panel follows its press and its release.
    Dragged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    OfScene,
    Boss,
    Silence,
}

/// Something on the field that can be chosen like a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hotspot {
    /// With the number, it is the name that screen readers and the browser tests get.
    pub kind: &'static str,
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusTarget {
    Button(Button),
    Hotspot(Hotspot),
}

impl From<Button> for FocusTarget {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}
