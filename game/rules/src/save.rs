//! A profile with its suspended hunt and round: what is exported, imported and kept as a copy.

use crate::{
    Problem, Profile, Replay, Snapshot, Whole,
    text_file::{FileKind, Unreadable, parse_json, parse_versioned},
};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// A Night Hunt that waits to be taken up again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SuspendedHunt {
    /// The profile keeps it once the hunt is paid for, which voids this.
    pub ticket: u32,
    pub replay: Replay,
    /// Without one that fits, playing the replay again restores the hunt. Versions before 3 have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub snapshot: Option<Snapshot>,
}

impl SuspendedHunt {
    pub fn of(run: &crate::Run, ticket: u32) -> Self {
        Self { ticket, replay: run.suspend(), snapshot: run.snapshot() }
    }
}

/// The document in `hunt.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HuntFile {
    version: Whole<1, { HuntFile::VERSION }>,
    pub hunt: Option<SuspendedHunt>,
}

impl HuntFile {
    /// It rises with the replay's, so that an older game leaves a newer hunt alone.
    const VERSION: u32 = 3;

    pub fn new(hunt: Option<SuspendedHunt>) -> Self {
        Self { version: Whole::clamped(Self::VERSION), hunt }
    }

    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        let file: Self = parse_versioned(name, bytes, FileKind::Hunt, Self::VERSION)?;
        file.checked(name).map_err(Unreadable::Damaged)
    }

    fn checked(self, name: &str) -> Result<Self, Problem> {
        let Some(hunt) = self.hunt else { return Ok(Self::new(None)) };
        if hunt.replay.setup().hunt.is_none() {
            return Err(Problem::new(name, "its replay is not of a hunt"));
        }
        Ok(Self::new(Some(SuspendedHunt { replay: hunt.replay.checked(name)?, ..hunt })))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay is plain data") + "\n"
    }
}

/// A profile's document, with two more keys: the whole of `hunt.json`, and an interrupted round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub profile: Profile,
    /// `None` where the document lacks that key.
    pub hunt_file: Option<HuntFile>,
    /// As far as it got. It has not been paid for.
    pub round: Option<Replay>,
}

impl Save {
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Extra {
            suspended_hunt: Option<HuntFile>,
            suspended_round: Option<Replay>,
        }

        let profile = Profile::parse(name, bytes)?;
        let check_round = |round: Replay| match round.setup().hunt {
            Some(_) => Err(Problem::new(name, "it is of a hunt").at_node("suspended_round")),
            None => round.checked(name),
        };
        let save = parse_json::<Extra>(name, bytes).and_then(|extra| {
            let hunt_file = extra.suspended_hunt.map(|file| file.checked(name)).transpose()?;
            Ok(Self {
                profile,
                hunt_file,
                round: extra.suspended_round.map(check_round).transpose()?,
            })
        });
        save.map_err(Unreadable::Damaged)
    }

    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct SaveJson<'a> {
            #[serde(flatten)]
            profile: &'a Profile,
            /// On one line, as its commands run into thousands.
            #[serde(skip_serializing_if = "Option::is_none")]
            suspended_hunt: Option<Box<RawValue>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            suspended_round: Option<Box<RawValue>>,
        }

        let hunt = self.hunt_file.as_ref().map(to_raw_value).transpose();
        let round = self.round.as_ref().map(to_raw_value).transpose();
        let [suspended_hunt, suspended_round] =
            [hunt, round].map(|it| it.expect("a replay is plain data"));
        let document = SaveJson { profile: &self.profile, suspended_hunt, suspended_round };
        serde_json::to_string_pretty(&document).expect("a profile is plain data") + "\n"
    }

    /// Unless the profile has already been paid for it.
    pub fn hunt(&self) -> Option<&SuspendedHunt> {
        self.hunt_file.as_ref()?.hunt.as_ref().filter(|it| !self.profile.has_paid_hunt(it.ticket))
    }
}
