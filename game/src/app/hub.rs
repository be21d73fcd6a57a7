//! The shaman's house: who is home, and the ways in and out.

use super::{App, Counter, Destination, Screen};
use crate::{assets::Topic, audio::Sound, level::Stall, scripts::Trade};
use castle_rules::{Id, Order, RoundId, Unlocks, Vec2};
use fyrox::core::algebra::Vector2;

#[derive(Default)]
pub(crate) struct Hub {
    /// Empty on any other screen.
    pub stalls: Vec<Stall>,
    /// The round that the player was about to play.
    pub(super) way_out: Option<RoundId>,
    /// Which line the resident at the open counter says.
    pub line: u32,
    /// Whether the player could buy an upgrade, and whether the bag holds better gear.
    pub can_shop: bool,
    pub has_better_gear: bool,
}

/// What a profile remembers a guide or a resident by.
pub(super) fn memory_of(topic: Topic) -> Option<Id> {
    Id::try_from(topic.key()).ok()
}

impl App {
    pub fn unlocks(&self) -> Unlocks {
        match self.launch.is_sandbox() {
            true => Unlocks::from_rounds(&self.assets.content, |_| true),
            false => self.profile.get().unlocks(&self.assets.content),
        }
    }

    pub fn is_home(&self, trade: Trade) -> bool {
        Counter::Resident(trade).shelves().iter().any(|&shelf| self.is_stocked(shelf))
    }

    pub fn has_seen(&self, topic: Topic) -> bool {
        memory_of(topic).is_none_or(|id| self.profile.get().has_seen(&id))
    }

    pub(super) fn mark_seen(&mut self, topics: impl IntoIterator<Item = Topic<'static>>) {
        let unseen: Vec<_> =
            topics.into_iter().filter(|&it| !self.has_seen(it)).filter_map(memory_of).collect();
        if !unseen.is_empty() {
            let written = self
                .profile
                .change(move |profile| unseen.iter().for_each(|id| profile.mark_seen(id.clone())));
            self.report_write(written);
        }
    }

    pub(super) fn enter_hub(&mut self) {
        let goes_on =
            self.screen == Screen::Result && self.fight.as_ref().is_some_and(|it| it.is_won());
        let round = if goes_on { self.next_round() } else { self.fight_round() };
        self.hub.way_out = round.filter(|&id| self.is_open(id));
        self.go(Destination::Hub);
    }

    /// Where the hub's Fight button leads.
    pub fn next_fight(&self) -> RoundId {
        let (campaign, profile) = (self.campaign(), self.profile.get());
        let open = || campaign.plans().map(|plan| plan.id).filter(|&id| self.is_open(id));
        let unbeaten = || open().find(|&id| profile.best(campaign, id, self.difficulty).is_none());
        self.hub.way_out.or_else(unbeaten).or_else(|| open().last()).unwrap_or(RoundId::FIRST)
    }

    pub(super) fn resident_at(&self, at: Vec2) -> Option<Trade> {
        let touched =
            self.hub.stalls.iter().filter(|it| it.area.contains(Vector2::new(at.x, at.y)));
        touched.map(|stall| stall.trade).find(|&trade| self.is_home(trade))
    }

    pub(super) fn visit(&mut self, trade: Trade) {
        let topic = Topic::Resident(trade);
        self.hub.line = if self.has_seen(topic) { self.hub.line % Trade::LINES + 1 } else { 0 };
        self.mark_seen([topic]);
        self.audio.play(Sound::Greet);
        self.open_counter(Counter::Resident(trade));
    }

    /// Too slow for every frame, so it is called whenever the profile has changed.
    pub(super) fn look_for_errands(&mut self) {
        let (content, profile) = (&self.assets.content, self.profile.get());
        let mut spendthrift = profile.clone();
        spendthrift.spend_greedily(content);
        let funds =
            |it: &castle_rules::Profile| (it.gold(), it.honbaek(content), it.armoury().chests());
        self.hub.can_shop = profile.unlocks(content).hub && funds(&spendthrift) != funds(profile);
        self.hub.has_better_gear = profile.clone().order(content, &Order::WearBest).is_ok();
    }
}
