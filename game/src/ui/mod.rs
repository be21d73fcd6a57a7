//! Widgets: the `.ui` files, typed handles into them, and words that several screens share. It knows
//! no screen.

mod binding;
mod button;
mod columns;
mod frame;
mod groups;
mod interface;
mod layouts;
mod low_layout;
mod running_text;
mod scale;
mod setters;
mod syllables;
mod tile;
mod wording;

pub(crate) use binding::widgets;
pub use binding::{AnyWidget, Bar, Bind, Binder, Button, Fit, Icon, Label, WidgetSet};
pub use button::{ButtonStyle, FrameButton, PressState};
pub use columns::Columns;
pub use frame::Frame;
pub use groups::{AlertButton, AlertIconButton, IconButton, LabelButton};
pub use interface::{Interface, fill_window};
pub use layouts::{
    LayoutFiles, LayoutRequest, UiLayouts, bounds_in_sight, bounds_of, button_at, window_of,
};
#[cfg(test)]
pub use running_text::overflows;
pub use scale::Scaling;
pub use setters::Ui;
pub use syllables::font_with_only;
pub use tile::{Tile, balance_icon};
pub use wording::{
    button_name, capitalised, change_text, clock_text, curses_text, ems, first_causes, gear_kind,
    in_lines, level_text, modifier_name, modifier_text, prize_text, shortened, stronger_text,
};
