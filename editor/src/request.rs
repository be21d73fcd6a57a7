use crate::{
    campaign::NamedCampaign, document::Kind, edits::MarkerPreset, problems::Culprit,
    round_column::Column,
};
use castle_rules::pack::{OwnFile, PackFile};
use std::path::PathBuf;
use strum_macros::Display;

/// What a dialog asks for a path for.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    NewPack { name: String, author: String, from: u32, rounds: String },
    OpenPack,
    AddFile,
    ExportPack,
    ExportProject { is_web: bool },
}

impl Errand {
    pub fn new_pack() -> Self {
        Self::NewPack { name: String::new(), author: String::new(), from: 1, rounds: "3".into() }
    }
}

/// The panel's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
pub enum Page {
    #[default]
    Rounds,
    Waves,
    Monsters,
    Loadout,
    Files,
    Pack,
    Stage,
}

/// What those pages are turned to. Each counts from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub page: Page,
    pub round: usize,
    pub wave: usize,
    pub group: usize,
    pub monster: usize,
}

/// What a designer asked for in the panel or the menu. Stages and rounds go by their numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    ShowPanel,
    Open(Kind, u32),
    AskForNewStage,
    NewStage {
        name: String,
        korean: String,
    },
    CheckAll,
    Show(Culprit),

    Snap(bool),
    Arrange(MarkerPreset),
    SetMarkerRound(u32),
    AddZone,
    AddMount,
    DeleteSelected,

    SetCell {
        round: u32,
        column: Column,
        text: String,
    },
    Ask(Errand),
    Run(Errand, PathBuf),
    /// The open pack as it is to be, with the name of the step and where the pages then turn to.
    EditPack(String, Box<PackFile>, Cursor),
    EditCampaign(String, Box<NamedCampaign>, Cursor),
    Turn(Cursor),
    SetBackdrop(OwnFile),
    PlaceProp(OwnFile),
    CopyCode,

    Simulate,
    /// `None` plays the open map, or the round last played.
    Play(Option<u32>),
}
