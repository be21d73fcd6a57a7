//! What the Grove's one panel shows.

mod buildings;
mod content;
mod parties;
mod reading;
mod strip;

pub use content::{PageContent, PageSource, ROW};
