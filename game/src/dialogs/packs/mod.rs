//! Custom Levels: the list of level packs, and how one is added, entered and passed on.

mod actions;
mod list;
mod text;

pub use actions::{enter, go_within, is_installed, open_file, watch};
pub use list::PackListDialog;

use crate::navigation::Manifest;

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<list::PackListWidgets>().messages(text::ALL);
}
