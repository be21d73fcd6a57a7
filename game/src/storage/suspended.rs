//! `hunt.json`: the Night Hunt that is waiting to be taken up again.

use super::store::Document;
use castle_rules::{
    Replay, Whole,
    text_file::{Unreadable, parse_versioned},
};
use serde::{Deserialize, Serialize};

/// It rises with the replay's, so that an older game leaves a newer hunt alone.
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Suspended {
    version: Whole<VERSION, VERSION>,
    pub hunt: Option<SuspendedHunt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SuspendedHunt {
    /// The profile keeps it once the hunt is paid for, which voids this file.
    pub ticket: u32,
    /// Playing it again is what restores the hunt.
    pub replay: Replay,
}

impl Document for Suspended {
    const NAME: &str = "hunt";

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        let Self { version, hunt } = parse_versioned(name, bytes, VERSION)?;
        let checked = hunt.map(|SuspendedHunt { ticket, replay }| {
            if replay.setup().hunt.is_none() {
                return Err(castle_rules::Problem::new(name, "its replay is not of a hunt"));
            }
            Ok(SuspendedHunt { ticket, replay: replay.checked(name)? })
        });
        Ok(Self { version, hunt: checked.transpose().map_err(Unreadable::Damaged)? })
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay is plain data") + "\n"
    }
}
