//! `web` and `dist`: the game as players get it.

mod archive;
mod cargo;
pub mod dist;
mod mac_app;
mod notices;
mod program;
mod server;
mod site;
pub mod web;

pub use site::Site;

use crate::output::write;
use anyhow::{Context, Result};
use std::{collections::BTreeMap, fs, path::Path};

/// Contents by path, with `/` between folders on every system.
type Files = BTreeMap<String, Vec<u8>>;

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Without the hidden files that editors and systems leave behind.
fn read_folder(folder: &Path) -> Result<Files> {
    let entries = walkdir::WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    let mut files = Files::new();
    for entry in entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.insert(slashed(entry.path().strip_prefix(folder)?), read(entry.path())?);
        }
    }
    Ok(files)
}

fn megabytes(bytes: usize) -> String {
    format!("{:.2} MB", bytes as f64 / 1e6)
}
