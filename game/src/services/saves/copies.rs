//! Files that were displaced or found damaged, kept under numbered names.

use super::storage::Storage;
use castle_rules::Save;
use std::{cmp::Reverse, io};
use strum::IntoEnumIterator;
use strum_macros::{Display, EnumIter};

/// The middle of a copy's name, as in `profile.replaced-2.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Reason {
    Replaced,
    Damaged,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptCopy {
    pub file: String,
    pub number: u32,
    /// `None` for a file that can only be exported.
    pub save: Option<Box<Save>>,
}

fn parse_name(file: &str) -> Option<(&str, Reason, u32)> {
    let (document, rest) = file.strip_suffix(".json")?.split_once('.')?;
    let (reason, number) = rest.split_once('-')?;
    Some((document, Reason::iter().find(|it| it.to_string() == reason)?, number.parse().ok()?))
}

/// Has `write` store these bytes under the name that it returns, unless a copy already holds them.
/// The newest copy has the highest number.
pub fn keep_copy(
    storage: &mut dyn Storage,
    (document, reason): (&str, Reason),
    bytes: &[u8],
    write: impl FnOnce(&mut dyn Storage, &str) -> io::Result<()>,
) -> io::Result<String> {
    let mut newest = 0;
    for name in storage.names()? {
        if let Some((.., number)) =
            parse_name(&name).filter(|it| (it.0, it.1) == (document, reason))
        {
            if storage.read(&name).is_ok_and(|kept| kept.as_deref() == Some(bytes)) {
                return Ok(name);
            }
            newest = number.max(newest);
        }
    }
    let name = format!("{document}.{reason}-{}.json", u64::from(newest) + 1);
    write(storage, &name).map(|()| name)
}

/// Saves that can be restored come first, and the newest first.
pub fn list_copies(storage: &dyn Storage) -> Vec<KeptCopy> {
    let read = |file: String| {
        let (_, reason, number) = parse_name(&file)?;
        let bytes = storage.read(&file).ok().flatten().filter(|_| reason == Reason::Replaced);
        let save = bytes.and_then(|bytes| Save::parse(&file, &bytes).ok()).map(Box::new);
        Some(KeptCopy { file, number, save })
    };
    let mut copies: Vec<_> =
        storage.names().unwrap_or_default().into_iter().filter_map(read).collect();
    copies.sort_by_key(|copy| (copy.save.is_none(), Reverse(copy.number), copy.file.clone()));
    copies
}
