//! The rules files stay the only truth: the table writes each edit at once, and shows what it
//! reads back. So Play needs no save, and edits made in a text editor are never overwritten.

use castle_game::tooling::{mounted, read_file, write_atomically};
use castle_rules::{
    Content, Problem, Rank, SpeciesId, StageId,
    content::{Campaign, Round},
    text_file::parse_json,
};

use fyrox::core::{log::Log, watcher::FileSystemWatcher};
use std::{iter, time::Duration};

fn read(file: &str) -> Result<Vec<u8>, Problem> {
    read_file(&mounted(file)).map_err(|problem| Problem::new(file, problem.cause))
}

/// Unchecked, so that a round with a problem can still be shown and put right.
pub fn read_campaign() -> Result<Campaign, Problem> {
    parse_json(Content::CAMPAIGN_FILE, &read(Content::CAMPAIGN_FILE)?)
}

pub fn change_round(
    stage: &StageId,
    number: u32,
    change: impl FnOnce(&mut Round),
) -> Result<(), Problem> {
    let refuse = |cause| Problem::new(Content::CAMPAIGN_FILE, cause);
    let mut campaign = read_campaign()?;
    let found = campaign.stages.iter_mut().find(|other| other.id == *stage);
    let round = found.and_then(|stage| stage.rounds.get_mut(number as usize - 1));
    change(round.ok_or_else(|| refuse(format!("`{stage}` no longer has a round {number}")))?);
    write_atomically(&mounted(Content::CAMPAIGN_FILE), campaign.to_json().as_bytes())
        .map_err(|error| refuse(format!("it cannot be written: {error}")))
}

pub struct Rules {
    bytes: Vec<Result<Vec<u8>, Problem>>,
    pub campaign: Option<Campaign>,
    pub content: Result<Content, Vec<Problem>>,
    /// Only of a pack: its content, sound or not.
    pub unchecked: Option<Content>,
}

impl Rules {
    pub fn read() -> Self {
        Self {
            bytes: Self::bytes(),
            campaign: read_campaign().ok(),
            content: Content::parse(read),
            unchecked: None,
        }
    }

    pub fn of_pack(game: &Content, pack: &castle_rules::pack::PackFile) -> Self {
        let unchecked = game.with_unchecked_pack(pack).ok();
        let campaign = unchecked.as_ref().map(|it| it.campaign().clone());
        Self { bytes: Vec::new(), campaign, content: game.with_pack(pack), unchecked }
    }

    /// Returns whether any file had changed.
    pub fn refresh(&mut self) -> bool {
        let has_changed = Self::bytes() != self.bytes;
        if has_changed {
            *self = Self::read();
        }
        has_changed
    }

    /// `None` while the rules have problems.
    pub fn ordinary_species(&self) -> Option<Vec<SpeciesId>> {
        let content = self.content.as_ref().ok()?;
        Some(
            content
                .species()
                .filter(|id| content.rank_of(id) == Some(Rank::Normal))
                .cloned()
                .collect(),
        )
    }

    fn bytes() -> Vec<Result<Vec<u8>, Problem>> {
        Content::FILES.iter().map(|file| read(file)).collect()
    }
}

/// `None` where the system refuses to watch. The rules are then read again at each edit and request.
pub struct RulesWatcher(Option<FileSystemWatcher>);

impl RulesWatcher {
    pub fn new() -> Self {
        let watcher = FileSystemWatcher::new(mounted("rules"), Duration::from_secs(1));
        Self(
            watcher
                .inspect_err(|error| Log::warn(format!("data/rules cannot be watched: {error}")))
                .ok(),
        )
    }

    /// Since the last call. Reading a file is no change.
    pub fn has_seen_a_change(&self) -> bool {
        iter::from_fn(|| self.0.as_ref()?.try_get_event()).filter(|it| !it.kind.is_access()).count()
            > 0
    }
}
