//! A round of the campaign: monsters march on the castle.

mod advice;
mod lessons;
mod mode;
mod open;
mod paint;
mod prepare;
mod stage_view;
mod storm;
mod verdict;
mod works;

use crate::navigation::{Manifest, ToRound};
use castle_rules::RoundId;

pub fn declare(manifest: &mut Manifest) {
    let stages = 1..=manifest.content.campaign().stages.len() as u32;
    manifest
        .widgets::<prepare::PrepareWidgets>()
        .scenes(stages.map(|it| ToRound::Play(RoundId::new(it, 1))));
}
