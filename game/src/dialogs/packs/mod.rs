//! Custom Levels: the list of level packs, and how one is added, entered and passed on.

mod actions;
mod list;

pub use actions::{enter, open_file, watch};
pub use list::PackListDialog;

use crate::navigation::Manifest;

mod text {
    crate::services::assets::messages! {
        PACKS_HELP,
        PACK_FACTS(author, rounds),
        PACK_REFUSED(cause),
        PACK_NOT_STORED(cause),
        PACK_ADDED(name),
        PACK_ALREADY_THERE(name),
        PACK_CODE_COPIED,
        PACK_NOT_COPIED,
        PACK_CLIPBOARD,
        PACK_NOTHING_TO_PASTE,
        ASK_UPDATE_PACK(old, new),
        ASK_REMOVE_PACK(name),
        WHY_SHIPPED_PACK,
        WHY_NO_CODE,
    }
}

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<list::PackListWidgets>().messages(text::ALL);
}
