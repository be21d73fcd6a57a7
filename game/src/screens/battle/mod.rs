//! Battles. A round and a hunt are two modes of one screen, which has the HUD, the pause menu and
//! the result.

mod banner;
mod hud;
mod hunt;
mod mode;
mod paint;
mod pause;
mod result;
mod round;
mod screen;
mod text;

use crate::navigation::Manifest;

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<hud::HudWidgets>().messages(text::ALL);
    round::declare(manifest);
    hunt::declare(manifest);
    manifest
        .widgets::<banner::BannerWidgets>()
        .widgets::<pause::PauseWidgets>()
        .widgets::<result::ResultWidgets>();
}
