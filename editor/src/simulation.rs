//! Bots play every round of a stage on Normal, with the usual loadout, on a thread of their own.

use crate::review::Review;
use castle_rules::{BotKind, Content, Difficulty, Layout, Outcome, Pilot, RoundId, Run};
use std::{
    collections::BTreeMap,
    sync::mpsc::{Receiver, TryRecvError, channel},
};

pub const BOTS: [BotKind; 2] = [BotKind::Casual, BotKind::Expert];
/// With the seeds from 1 up, so that `xtask simulate --seed` can show any one of them.
pub const BATTLES: u32 = 50;

/// The percentage that each of [`BOTS`] wins.
pub type WinRates = [u32; BOTS.len()];

/// Dropping it stops the thread, after the round that it is on.
pub struct Simulation {
    /// What is being played, to tell when the results no longer hold.
    pub stage: u32,
    pub layout: Layout,
    results: Option<Receiver<(u32, WinRates)>>,
    /// By round.
    pub rates: BTreeMap<u32, WinRates>,
    /// Of the round that the panel marks.
    pub review: Option<Review>,
}

impl Simulation {
    pub fn start(content: Content, stage: u32, layout: Layout) -> Self {
        let (sender, results) = channel();
        let field = layout.clone();
        std::thread::spawn(move || {
            content.campaign().stage_plans(stage).try_for_each(|plan| {
                let setup = content.usual_setup(plan.id, Difficulty::Normal)?;
                let rate = |bot| {
                    let pilot = Pilot::Bot(content.bot_skill(bot));
                    let wins = (1..=BATTLES).filter(|&seed| {
                        let run = Run::new(setup.clone(), field.clone(), seed.into(), pilot);
                        run.is_ok_and(|mut run| run.finish().outcome == Outcome::Cleared)
                    });
                    100 * wins.count() as u32 / BATTLES
                };
                sender.send((plan.id.round, BOTS.map(rate))).ok()
            })
        });
        Self { stage, layout, results: Some(results), rates: BTreeMap::new(), review: None }
    }

    pub fn update(&mut self, content: Option<&Content>, round: u32) {
        let id = RoundId::new(self.stage, round);
        self.review.take_if(|it| it.round != id);
        if let Some(content) = content {
            self.review
                .get_or_insert_with(|| Review::start(content.clone(), id, self.layout.clone()))
                .update();
        }
        while let Some(results) = &self.results {
            match results.try_recv() {
                Ok((round, rates)) => _ = self.rates.insert(round, rates),
                Err(TryRecvError::Disconnected) => self.results = None,
                Err(TryRecvError::Empty) => break,
            }
        }
    }

    pub fn is_running(&self) -> bool {
        self.results.is_some() || self.review.as_ref().is_some_and(Review::is_busy)
    }
}
