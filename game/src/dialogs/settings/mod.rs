//! The settings, and the panels that open from them: key bindings and kept copies of the save.

mod bindings;
mod copies;
mod dialog;
mod save_files;
mod text;

pub use dialog::SettingsDialog;
pub use save_files::PausedBattle;

use crate::navigation::Manifest;

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<dialog::SettingsWidgets>().messages(text::ALL);
    manifest.widgets::<copies::CopiesWidgets>().widgets::<bindings::BindingsWidgets>();
}
