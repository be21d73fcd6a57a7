//! Notices what a text editor, a file manager or the Asset Browser does to a folder.

use fyrox::core::{
    log::Log,
    notify::{Event, EventKind, event::ModifyKind},
    watcher::FileSystemWatcher,
};
use std::{iter, path::Path, time::Duration};

/// `None` where the system refuses to watch. Files are then read again at each edit and request.
pub struct Watcher(Option<FileSystemWatcher>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Written,
    /// Or renamed.
    Deleted,
}

impl Watcher {
    pub fn new(folder: &Path) -> Self {
        let warn =
            |error: &_| Log::warn(format!("{} cannot be watched: {error}", folder.display()));
        Self(FileSystemWatcher::new(folder, Duration::from_secs(1)).inspect_err(warn).ok())
    }

    /// The greatest since the last call. Reading a file is none.
    pub fn change(&self) -> Option<Change> {
        let change = |event: Event| match event.kind {
            EventKind::Access(_) => None,
            EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)) => Some(Change::Deleted),
            _ => Some(Change::Written),
        };
        iter::from_fn(|| self.0.as_ref()?.try_get_event()).filter_map(change).max()
    }
}
