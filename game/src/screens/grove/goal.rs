//! The next goal in words, and the way to it.

use super::{
    pages::PageSource,
    state::{GroveAction, GrovePage},
    text,
};
use crate::services::assets::ContentKey;
use castle_rules::grove::{Crop, Goal, GroveCommand};

/// For how long the hand shows the way, once the first tier has been left behind.
const POINTING_SECONDS: f32 = 6.0;

impl PageSource<'_> {
    pub fn goal_text(self) -> String {
        let strings = self.strings;
        if let Some(absence) = &self.state.session.absence {
            return strings
                .fill(text::GOAL_CATCHING_UP, [absence.seconds_owed().div_ceil(60).into()]);
        }
        match self.state.goal {
            Goal::Place => strings.get(text::GOAL_PLACE),
            Goal::Save(mana) => strings.fill(text::GOAL_SAVE, [mana.into()]),
            Goal::Train(tier) => strings.fill(text::GOAL_TRAIN, [tier.into()]),
            Goal::Do(GroveCommand::Widen) => strings.get(text::GOAL_WIDEN),
            Goal::Do(GroveCommand::Tend(plot)) if self.grove.crop(self.on, plot) == Crop::Ripe => {
                strings.get(text::GOAL_HARVEST)
            }
            Goal::Do(GroveCommand::Tend(_)) => strings.get(text::GOAL_SOW),
            Goal::Do(GroveCommand::Select(party)) => {
                strings.fill(text::GOAL_PARTY, [party.get().into()])
            }
            Goal::Do(GroveCommand::Build(it)) => {
                strings.fill(text::GOAL_BUILD, [strings.name(ContentKey::Building(it)).into()])
            }
            Goal::Do(GroveCommand::CallTier(tier)) => {
                let key =
                    if tier > self.grove.tier() { text::GOAL_CALL } else { text::GOAL_RETREAT };
                strings.fill(key, [tier.into()])
            }
            Goal::Do(_) => strings.get(text::GOAL_RECRUIT),
        }
    }

    /// What the hand should point at: the first of these that a button in sight does. Empty while
    /// it rests.
    pub fn way_to_goal(self) -> Vec<GroveAction> {
        let (state, show) = (self.state, |page| GroveAction::Show(Some(page)));
        let is_fresh = self.ctx.clock - state.pointed_at < POINTING_SECONDS;
        let is_busy =
            state.session.absence.is_some() || matches!(state.page, Some(GrovePage::Report(_)));
        if is_busy || !(is_fresh || self.grove.tier() == 1) || state.is_unattended(self.ctx) {
            return Vec::new();
        }
        let command = match &state.goal {
            Goal::Do(command) => command.clone(),
            Goal::Place => GroveCommand::Place(state.ghost),
            Goal::Save(_) | Goal::Train(_) => return Vec::new(),
        };
        let pages = match command {
            GroveCommand::Build(it) => {
                vec![show(GrovePage::Build(Some(it))), show(GrovePage::FIRST_BUILD)]
            }
            GroveCommand::Select(party) => {
                vec![GroveAction::Party(party), show(GrovePage::Parties)]
            }
            GroveCommand::CallTier(_) => vec![show(GrovePage::Waves)],
            _ => Vec::new(),
        };
        [GroveAction::Command(command)].into_iter().chain(pages).collect()
    }
}
