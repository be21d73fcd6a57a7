//! `packs.json`: the level packs that the player has added, and their stars.

use castle_rules::{
    Best, PackId, Settlement, StageId, Whole,
    pack::{Pack, Text},
    text_file::{FileKind, Unreadable, parse_versioned},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shelf {
    version: Whole<1, VERSION>,
    /// The newest first.
    pub packs: Vec<PackLabel>,
    /// Also of packs that are not on the shelf: the game's own, and those played with `--pack`.
    bests: BTreeMap<PackId, BTreeMap<StageId, BTreeMap<u32, Best>>>,
}

/// All that the list shows of a pack, so that it need not be read for that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PackLabel {
    pub id: PackId,
    pub name: Text,
    pub author: String,
    /// Each with its number of rounds.
    stages: Vec<(StageId, Whole<0, 99>)>,
    pub fingerprint: String,
}

impl PackLabel {
    pub fn of(pack: &Pack) -> Self {
        let file = &pack.file;
        let stages =
            file.stages.iter().map(|it| (it.id.clone(), Whole::clamped(it.rounds.len() as u32)));
        Self {
            id: file.id.clone(),
            name: file.name.clone(),
            author: file.author.clone(),
            stages: stages.collect(),
            fingerprint: pack.fingerprint(),
        }
    }

    pub fn rounds(&self) -> impl Iterator<Item = (&StageId, u32)> {
        self.stages.iter().flat_map(|(stage, rounds)| (1..=rounds.get()).map(move |it| (stage, it)))
    }
}

impl Shelf {
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Unreadable> {
        parse_versioned(name, bytes, FileKind::Shelf, VERSION)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a shelf is plain data") + "\n"
    }

    /// The name that the pack itself is stored under.
    pub fn file_of(id: &PackId) -> String {
        format!("pack-{id}.pack")
    }

    pub fn find(&self, id: &PackId) -> Option<&PackLabel> {
        self.packs.iter().find(|it| it.id == *id)
    }

    /// In place of any with its id, whose stars stay.
    pub fn put(&mut self, label: PackLabel) {
        self.packs.retain(|it| it.id != label.id);
        self.packs.insert(0, label);
    }

    /// With its stars.
    pub fn remove(&mut self, id: &PackId) {
        self.packs.retain(|it| it.id != *id);
        self.bests.remove(id);
    }

    pub fn best(&self, pack: &PackId, stage: &StageId, round: u32) -> Option<Best> {
        self.bests.get(pack)?.get(stage)?.get(&round).copied()
    }

    pub fn stars(&self, label: &PackLabel) -> u32 {
        let bests = label.rounds().filter_map(|(stage, round)| self.best(&label.id, stage, round));
        bests.map(|it| it.stars.get()).sum()
    }

    pub fn record(&mut self, pack: &PackId, settlement: &Settlement) {
        if settlement.stars > 0 && !settlement.god_mode {
            let stage = self.bests.entry(pack.clone()).or_default().entry(settlement.stage.clone());
            let best = stage.or_default().entry(settlement.round).or_default();
            best.stars = best.stars.max(Whole::clamped(settlement.stars));
            best.score = best.score.max(Whole::clamped(settlement.score));
        }
    }
}
