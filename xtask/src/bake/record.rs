//! What the last bake made of each source, so that the next leaves alone what has not changed.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fs, path::Path};

pub const FILE: &str = "baked.json";

/// Of some bytes. It need only tell an edited file from the one before.
pub fn fingerprint<B: AsRef<[u8]>>(pieces: impl IntoIterator<Item = B>) -> String {
    let mut sum = flate2::Crc::new();
    pieces.into_iter().for_each(|it| sum.update(it.as_ref()));
    format!("{:08x}-{}", sum.sum(), sum.amount())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub source: String,
    /// By their paths in the data folder.
    pub made: BTreeMap<String, String>,
}

impl Entry {
    pub fn holds(&self, source: &str, data: &Path) -> bool {
        let is_there = |(file, print): (&String, &String)| {
            fs::read(data.join(file)).is_ok_and(|bytes| fingerprint([bytes]) == *print)
        };
        self.source == source && self.made.iter().all(is_there)
    }
}

/// By each source's path in the art folder.
#[derive(Debug, Default, PartialEq)]
pub struct Record(pub BTreeMap<String, Entry>);

impl Record {
    /// One that is missing, or that a merge has spoilt, only costs a whole bake.
    pub fn read(art: &Path) -> Self {
        let bytes = fs::read(art.join(FILE)).unwrap_or_default();
        Self(serde_json::from_slice(&bytes).unwrap_or_default())
    }

    /// A source to a line, so that two people's bakes merge.
    pub fn write(&self, art: &Path) -> Result<()> {
        let text = serde_json::to_string(&self.0)?.replace("}},", "}},\n") + "\n";
        crate::output::write(&art.join(FILE), text.as_bytes())
    }
}
