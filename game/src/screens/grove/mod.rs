//! The Grove: an idle village round a great tree, in a window or as a strip.

mod actions;
mod feedback;
mod flying;
mod goal;
mod lane;
mod pages;
mod paint;
mod screen;
mod state;
mod text;
mod toolbar;
mod wording;

#[cfg(test)]
pub use screen::GroveScreen;

use crate::navigation::{Manifest, ToGrove};

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<toolbar::GroveWidgets>().messages(text::ALL).scenes([ToGrove::default()]);
}
