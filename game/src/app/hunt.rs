//! Night Hunt from the game's side: choosing a ground, the choice at each level, and suspending.

use super::{App, Bout, Browsing, Counter, Destination, Dialog, Screen, Shelf, flow::Trigger};
use crate::{
    assets::{Guide, Phrase, Topic},
    audio::Sound,
};
use castle_rules::{Command, Hunt, SuspendedHunt};

/// The ticks that one update plays again while a hunt is resumed: few enough to keep the gauge moving.
const CATCH_UP_TICKS: u32 = 300;

impl App {
    pub fn hunt(&self) -> Option<&Hunt> {
        self.fight.as_ref()?.run.battle().hunt()
    }

    pub fn is_hunting_by_hand(&self) -> bool {
        self.hunt().is_some() && self.fight.as_ref().is_some_and(|it| it.run.is_played_by_hand())
    }

    /// `number` starts at 1.
    pub fn is_ground_open(&self, number: u32) -> bool {
        self.launch.is_sandbox()
            || self.saves.profile().is_ground_open(&self.assets.content, number)
    }

    /// The number of the hunt's ground in today's rules, which an old replay may no longer have.
    pub(super) fn fight_ground(&self) -> Option<u32> {
        self.assets.content.hunt().ground_number(&self.hunt()?.plan.ground.id)
    }

    /// That of the suspended hunt, the player's choice, or else the last that is open.
    pub fn next_ground(&self) -> u32 {
        let rules = self.assets.content.hunt();
        let open = || (1..=rules.grounds.len() as u32).rfind(|&it| self.is_ground_open(it));
        let suspended =
            self.suspended().and_then(|it| rules.ground_number(&it.replay.setup().stage));
        let chosen = self.hub.ground.filter(|&it| self.is_ground_open(it));
        suspended.or(chosen).or_else(open).unwrap_or(1)
    }

    pub(super) fn open_grounds(&mut self) {
        self.mark_seen([Topic::Guide(Guide::Hunt), Topic::Shelf(Shelf::Grounds)]);
        let (counter, shelf) = (Counter::Hunt, Shelf::Grounds);
        let entry = self.next_ground() as usize - 1;
        let (page, entry) = (entry / crate::screens::CELLS.len(), Some(entry));
        self.notices.dialogs.push(Dialog::Shelves(Browsing { counter, shelf, page, entry }));
    }

    /// The ground whose details show, or else the one that is ticked.
    fn ground_in_view(&self) -> u32 {
        let looked_at =
            self.browsing().filter(|it| it.shelf == Shelf::Grounds).and_then(|it| it.entry);
        looked_at.map_or_else(|| self.next_ground(), |entry| entry as u32 + 1)
    }

    pub fn offers_resume(&self) -> bool {
        self.suspended().is_some() && self.ground_in_view() == self.next_ground()
    }

    pub(super) fn why_no_hunt(&self) -> Option<String> {
        match self.suspended() {
            _ if self.offers_resume() => None,
            _ if !self.is_ground_open(self.ground_in_view()) => {
                Some(self.strings().get(Phrase::WhyGroundLocked))
            }
            Some(hunt) => {
                let ground = self.strings().name(Topic::Ground(&hunt.replay.setup().stage));
                Some(self.strings().fill(Phrase::WhyHuntWaits, [ground.into()]))
            }
            None => None,
        }
    }

    /// A suspended hunt comes before a new one, which would take its file.
    pub fn hunt_on(&self, ground: u32) -> Destination {
        Destination::Battle(match self.suspended().filter(|_| self.launch.bot.is_none()) {
            Some(hunt) => Bout::Resumed(Box::new(hunt.clone())),
            None => Bout::Hunt(ground),
        })
    }

    pub fn suspended(&self) -> Option<&SuspendedHunt> {
        self.saves.hunt()
    }

    /// Stores the player's hunt as it stands, if one is under way.
    pub(super) fn suspend(&mut self) {
        let is_under_way = |it: &&super::Fight| it.receipt.is_none() && self.is_hunting_by_hand();
        let Some(fight) = self.fight.as_ref().filter(is_under_way) else { return };
        let stored = self.suspended().map(|it| (it.ticket, it.replay.ticks()));
        if stored != Some((fight.ticket, fight.run.battle().tick())) {
            let hunt = SuspendedHunt { ticket: fight.ticket, replay: fight.run.suspend() };
            self.saves.set_hunt(Some(hunt));
        }
    }

    pub(super) fn advance_hunt(&mut self) {
        let Some(fight) = self.fight.as_mut().filter(|_| self.travel.is_none()) else { return };
        if self.screen == Screen::Loading {
            fight.caught_up = fight.run.catch_up(CATCH_UP_TICKS);
            if fight.caught_up == 1.0 {
                fight.god_mode = fight.run.battle().is_in_god_mode();
                if fight.run.has_diverged() {
                    let kept = self.saves.keep_hunt_as_damaged().ok();
                    let kept =
                        kept.map(|file| self.strings().fill(Phrase::SaveKept, [file.into()]));
                    self.tell(Phrase::HuntDiverged, kept.unwrap_or_default());
                }
                self.fire(Trigger::BattleReady);
                self.pause();
            }
        } else if fight.awaits_choice() && self.is_in_battle() {
            self.drop_fingers();
            // A key that was held for walking must not run through the choices.
            self.controls.steering_age = f32::NEG_INFINITY;
            self.audio.play(Sound::LevelUp);
            self.notices.dialogs.push(Dialog::LevelUp);
            self.suspend();
        }
    }

    pub(super) fn choose_level(&mut self, place: usize) {
        let is_offered = self.hunt().is_some_and(|hunt| place < hunt.build.offer.len());
        if let Some(fight) = self.fight.as_mut().filter(|_| is_offered) {
            fight.answer(Command::Choose(place as u8));
            self.notices.dialogs.pop();
            // The next level may be due at once.
            self.controls.filter.lock(self.clock);
        }
    }

    pub(super) fn give_up(&mut self) {
        self.fight.iter_mut().for_each(|fight| fight.answer(Command::GiveUp));
        self.fire(Trigger::Resume);
    }
}
