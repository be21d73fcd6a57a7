//! The one place where the bytes of a file become text and typed values.

use crate::{Problem, Whole};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use std::{borrow::Cow, collections::BTreeMap};
use strum::IntoEnumIterator;
use strum_macros::{Display, EnumIter};

/// The largest text file that is read: rules, strings, saves and replays alike.
pub const MAX_BYTES: u64 = 32 << 20;

/// Refuses a file by its length alone, so that a huge one is never read.
pub fn check_size(name: &str, bytes: u64) -> Result<(), Problem> {
    if bytes > MAX_BYTES {
        let cause = format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(Problem::new(name, cause));
    }
    Ok(())
}

/// UTF-8, or whichever Unicode form a byte order mark names.
pub fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, Problem> {
    check_size(name, bytes.len() as u64)?;
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(Problem::new(name, "the file is not UTF-8 text; save it as UTF-8")),
    }
}

pub fn parse_json<T: DeserializeOwned>(name: &str, bytes: &[u8]) -> Result<T, Problem> {
    let text = decode(name, bytes)?;
    let mut reader = serde_json::Deserializer::from_str(&text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let problem = json_problem(name, error.inner());
        match error.path().to_string().trim_end_matches(['.', '?']) {
            "" => problem,
            path => problem.at_node(path),
        }
    })?;
    reader.end().map_err(|error| json_problem(name, &error))?;
    Ok(value)
}

fn json_problem(name: &str, error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    Problem::new(name, message.trim_end_matches(&position)).at_line(error.line().max(1))
}

/// Why a document that carries a `version` could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Damaged(Problem),
    /// It may be perfectly good, so it must be left alone.
    #[error(transparent)]
    Newer(Problem),
}

/// The files that the game writes. All are JSON with a `version`, so people mix them up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
pub enum FileKind {
    #[strum(to_string = "a save")]
    Save,
    #[strum(to_string = "a replay")]
    Replay,
    #[strum(to_string = "a suspended hunt")]
    Hunt,
    #[strum(to_string = "a settings file")]
    Settings,
    #[strum(to_string = "part of a level pack")]
    Pack,
    #[strum(to_string = "a list of level packs")]
    Shelf,
}

impl FileKind {
    /// By a key that every version of that kind has, and no other kind.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let keys: BTreeMap<String, IgnoredAny> = parse_json("", bytes).ok()?;
        Self::iter().find(|kind| {
            keys.contains_key(match kind {
                Self::Save => "cleared",
                Self::Replay => "commands",
                Self::Hunt => "hunt",
                Self::Settings => "music_volume",
                Self::Pack => "author",
                Self::Shelf => "packs",
            })
        })
    }
}

/// Reads a document of this kind whose `version` is at most `supported`.
pub fn parse_versioned<T: DeserializeOwned>(
    name: &str,
    bytes: &[u8],
    kind: FileKind,
    supported: u32,
) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    #[serde(expecting = "a document with a `version`")]
    struct Header {
        version: Whole<1, { u32::MAX }>,
    }

    if let Some(other) = FileKind::of(bytes).filter(|&found| found != kind) {
        return Err(Unreadable::Damaged(Problem::new(name, format!("it is {other}, not {kind}"))));
    }
    let version = parse_json::<Header>(name, bytes).map_err(Unreadable::Damaged)?.version.get();
    if version > supported {
        let cause = format!(
            "it comes from a newer version of the game (format {version}; this one reads up to \
             {supported})"
        );
        return Err(Unreadable::Newer(Problem::new(name, cause)));
    }
    parse_json(name, bytes).map_err(Unreadable::Damaged)
}

/// As a person would lay it out: whatever fits a line stays on one, such as a round.
pub(crate) fn compact_json(value: &impl serde::Serialize) -> String {
    let formatter = json_pretty_compact::PrettyCompactFormatter::new().with_max_line_length(160);
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), formatter);
    value.serialize(&mut serializer).expect("it is plain data");
    String::from_utf8(serializer.into_inner()).expect("JSON is UTF-8") + "\n"
}
