//! What the Grove's one panel shows.

mod buildings;
mod content;
mod parties;
mod reading;

pub use content::{PageContent, PageSource, ROW};
