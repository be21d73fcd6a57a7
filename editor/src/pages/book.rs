//! What the pages edit: a pack, or the campaign.

use crate::{
    campaign::NamedCampaign,
    request::{Cursor, Request},
};
use castle_rules::{
    RoundId,
    content::{Round, RoundChampion},
    pack::{PackFile, PackMonster},
};

/// Stages are given by their place, from 0.
pub trait Book: Clone + 'static {
    fn rounds(&self, stage: usize) -> &[Round];
    fn rounds_mut(&mut self, stage: usize) -> &mut Vec<Round>;
    /// The species that it adds to the game's.
    fn monsters(&self) -> &[PackMonster];
    /// Before rounds of the stage change places, so that each stays as it is.
    fn loosen(&mut self, stage: usize);
    fn set_champion(&mut self, id: RoundId, champion: Option<RoundChampion>);
    /// After an edit of the round's groups, so that it has as many monsters as they ask for.
    fn recount(&mut self, id: RoundId, before: &Self);
    /// `name` is that of its step of undo.
    fn into_request(self, name: String, cursor: Cursor) -> Request;
}

fn round_of(pack: &mut PackFile, id: RoundId) -> &mut Round {
    &mut pack.stages[id.stage as usize - 1].rounds[id.round as usize - 1]
}

impl Book for PackFile {
    fn rounds(&self, stage: usize) -> &[Round] {
        &self.stages[stage].rounds
    }

    fn rounds_mut(&mut self, stage: usize) -> &mut Vec<Round> {
        &mut self.stages[stage].rounds
    }

    fn monsters(&self) -> &[PackMonster] {
        &self.monsters
    }

    /// A pack's rounds take nothing from their places.
    fn loosen(&mut self, _: usize) {}

    fn set_champion(&mut self, id: RoundId, champion: Option<RoundChampion>) {
        round_of(self, id).champion = champion;
    }

    fn recount(&mut self, id: RoundId, _: &Self) {
        round_of(self, id).monsters = None;
    }

    fn into_request(self, name: String, cursor: Cursor) -> Request {
        Request::EditPack(name, Box::new(self), cursor)
    }
}

impl Book for NamedCampaign {
    fn rounds(&self, stage: usize) -> &[Round] {
        &self.campaign.stages[stage].rounds
    }

    fn rounds_mut(&mut self, stage: usize) -> &mut Vec<Round> {
        &mut self.campaign.stages[stage].rounds
    }

    fn monsters(&self) -> &[PackMonster] {
        &[]
    }

    fn loosen(&mut self, stage: usize) {
        self.campaign.take_off_schedule(stage as u32 + 1);
    }

    fn set_champion(&mut self, id: RoundId, champion: Option<RoundChampion>) {
        self.campaign.set_champion(id, champion);
    }

    fn recount(&mut self, id: RoundId, before: &Self) {
        self.campaign.recount(id, &before.campaign);
    }

    fn into_request(self, name: String, cursor: Cursor) -> Request {
        Request::EditCampaign(name, Box::new(self), cursor)
    }
}
