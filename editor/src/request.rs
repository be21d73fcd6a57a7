use crate::{document::Kind, edits::MarkerPreset, problems::Culprit, round_column::Column};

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
    Simulate,
    /// `None` plays the open map, or the round last played.
    Play(Option<u32>),
}
