//! A hunt's whole state, so that resuming need not play it again.

use super::Battle;
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};
use std::hash::Hasher;

/// Raise it when a type of the battle's state changes. Older snapshots are then passed over, and
/// their hunts are played again from their replays.
const LAYOUT: u64 = 1;

/// Packed, as text. It only saves time: the replay beside it says all that it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Snapshot(String);

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hasher = fnv::FnvHasher::with_key(LAYOUT);
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}

impl Snapshot {
    /// `None` for a round.
    pub(crate) fn of(battle: &Battle) -> Option<Self> {
        battle.hunt()?;
        let mut bytes = postcard::to_allocvec(battle).ok()?;
        bytes.extend(checksum(&bytes));
        Some(Self(STANDARD.encode(bytes)))
    }

    /// `None` if it is damaged, or of another layout.
    pub(crate) fn restore(&self) -> Option<Battle> {
        let bytes = STANDARD.decode(&self.0).ok()?;
        let (state, _) =
            bytes.split_last_chunk().filter(|(state, sum)| checksum(state) == **sum)?;
        let mut battle: Battle = postcard::from_bytes(state).ok()?;
        battle.combat.as_mut()?.relink_boosts();
        Some(battle)
    }
}

/// For what comes from the rules files. Those types leave keys out, which only JSON can express.
pub(super) mod as_json {
    use crate::text_file::parse_json;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    pub fn serialize<S: Serializer>(value: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&serde_json::to_string(value).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'de, T: de::DeserializeOwned, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        parse_json("snapshot", String::deserialize(from)?.as_bytes()).map_err(de::Error::custom)
    }
}
