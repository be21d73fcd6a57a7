//! The end of a battle, and paying for it exactly once.

use super::{App, flow::Trigger};
use crate::{audio::Sound, view::GOLD};
use castle_rules::{Best, Gain, Outcome, Settlement};

/// What was settled, kept for the result screen.
pub(crate) struct Receipt {
    pub settlement: Settlement,
    pub best_before: Option<Best>,
    /// Of a hunt.
    pub best_seconds_before: u32,
    pub gains: Vec<Gain>,
}

impl App {
    pub(super) fn unbanked(&self) -> Option<Settlement> {
        let fight =
            self.fight.as_ref().filter(|f| f.receipt.is_none() && f.run.is_played_by_hand())?;
        Some(Settlement::of(fight.run.battle(), &self.assets.content))
    }

    pub fn take_verdict(&mut self) {
        let Some(battle) = self.running_fight().map(|fight| fight.run.battle()) else { return };
        let (gate, Some(outcome)) = (battle.layout().gate.into(), battle.outcome()) else { return };
        self.settle();
        if self.hunt().is_some() {
            let is_won = outcome == Outcome::Cleared;
            self.audio.play(if is_won { Sound::Dawn } else { Sound::Defeat });
            if let Some(warden) = self.combat().map(|it| it.warden.at).filter(|_| is_won) {
                self.effects.celebrate(warden);
                self.effects.flash(GOLD, 2.0);
            }
            self.drop_fingers();
            self.fire(Trigger::HuntEnded);
        } else if outcome == Outcome::Cleared {
            self.audio.play(Sound::RoundClear);
            self.effects.celebrate(gate);
            self.fire(Trigger::Won);
        } else {
            self.audio.play(Sound::Defeat);
            self.fire(Trigger::Lost);
        }
    }

    /// A round that is left counts as lost, and a hunt waits to be resumed.
    pub(super) fn leave_fight(&mut self) {
        let battle = self.fight.as_ref().map(|fight| fight.run.battle());
        if battle.is_some_and(|it| it.hunt().is_some() && it.outcome().is_none()) {
            self.suspend();
        } else {
            self.settle();
        }
    }

    /// Pays for the battle as it stands, in the write that records it. A second call does nothing.
    fn settle(&mut self) {
        let round = self.fight_round();
        let Some(fight) = self.fight.as_ref().filter(|fight| fight.receipt.is_none()) else {
            return;
        };
        let content = &self.assets.content;
        let settlement = Settlement::of(fight.run.battle(), content);
        let best = |id| self.saves.profile().best(content.campaign(), id, settlement.difficulty);
        let (best_before, paid) = (round.and_then(best), settlement.clone());
        let record = self.hunt().map(|hunt| self.saves.profile().hunt_record(&hunt.plan.ground));
        let best_seconds_before = record.map_or(0, |it| it.best_seconds.get());
        let ticket = self.is_hunting_by_hand().then_some(fight.ticket);
        let gains = match fight.run.is_played_by_hand() {
            false => Vec::new(),
            // A sandbox's things are not the profile's, so there is nowhere for loot to go.
            true if self.launch.is_sandbox() => self.earn(move |profile, _| {
                profile.settle(&paid);
                Vec::new()
            }),
            true => self.earn(move |profile, content| match ticket {
                Some(ticket) => profile.claim_hunt(content, &paid, ticket),
                None => profile.claim(content, &paid),
            }),
        };
        // After the profile, so that a crash in between leaves a void file and not an unpaid hunt.
        if ticket.is_some() {
            self.saves.set_hunt(None);
        }
        if let Some(fight) = &mut self.fight {
            fight.receipt = Some(Receipt { settlement, best_before, best_seconds_before, gains });
        }
    }
}
