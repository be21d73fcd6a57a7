//! The shaman's house: who is home, and the ways in and out.

use super::{App, Counter, Destination, Screen, Shelf};
use crate::{
    assets::{Guide, Topic},
    audio::Sound,
    level::Stall,
    scripts::Trade,
};
use castle_rules::{Id, Order, RoundId, Unlocks, Vec2};
use fyrox::core::algebra::Vector2;

#[derive(Default)]
pub(crate) struct Hub {
    /// Empty on any other screen.
    pub stalls: Vec<Stall>,
    /// The round that the player was about to play.
    pub(super) way_out: Option<RoundId>,
    /// The ground that was last picked for a hunt.
    pub(super) ground: Option<u32>,
    /// Which line the resident at the open counter says.
    pub line: u32,
    /// The shelves with an upgrade that the player can afford.
    pub errands: Vec<Shelf>,
    pub has_better_gear: bool,
}

/// Those that a resident adds after the hub has opened, each with a guide that points the way.
const LATE_SHELVES: [Shelf; 4] =
    [Shelf::Passives, Shelf::Consumables, Shelf::Curses, Shelf::Blessings];

/// What a profile remembers a guide or a resident by.
pub(super) fn memory_of(topic: Topic) -> Option<Id> {
    Id::try_from(topic.key()).ok()
}

impl App {
    pub fn unlocks(&self) -> Unlocks {
        match self.launch.is_sandbox() {
            true => Unlocks::from_rounds(&self.assets.content, |_| true),
            false => self.saves.profile().unlocks(&self.assets.content),
        }
    }

    pub fn is_home(&self, trade: Trade) -> bool {
        Counter::Resident(trade).shelves().iter().any(|&shelf| self.is_stocked(shelf))
    }

    pub fn has_seen(&self, topic: Topic) -> bool {
        memory_of(topic).is_none_or(|id| self.saves.profile().has_seen(&id))
    }

    pub(super) fn mark_seen(&mut self, topics: impl IntoIterator<Item = Topic<'static>>) {
        let unseen: Vec<_> =
            topics.into_iter().filter(|&it| !self.has_seen(it)).filter_map(memory_of).collect();
        if !unseen.is_empty() {
            self.saves
                .change_profile(|profile| unseen.into_iter().for_each(|id| profile.mark_seen(id)));
        }
    }

    pub(super) fn enter_hub(&mut self) {
        let goes_on =
            self.screen == Screen::Result && self.fight.as_ref().is_some_and(|it| it.is_won());
        let round = if goes_on { self.next_round() } else { self.fight_round() };
        self.hub.way_out = round.filter(|&id| self.is_open(id));
        // A win has opened the next ground.
        self.hub.ground.take_if(|_| goes_on);
        self.mark_seen([Topic::Guide(Guide::Hub)]);
        self.go(Destination::Hub);
    }

    /// Where the hub's Fight button leads.
    pub fn next_fight(&self) -> RoundId {
        let (campaign, profile) = (self.campaign(), self.saves.profile());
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

    pub(super) fn is_new(&self, counter: Counter, shelf: Shelf) -> bool {
        matches!(counter, Counter::Resident(_))
            && LATE_SHELVES.contains(&shelf)
            && self.is_stocked(shelf)
            && !self.has_seen(Topic::Shelf(shelf))
    }

    /// Whether it is marked: for being new, or for holding something better.
    pub fn calls(&self, counter: Counter, shelf: Shelf) -> bool {
        match counter {
            Counter::Resident(_) => {
                self.is_new(counter, shelf) || self.hub.errands.contains(&shelf)
            }
            _ => shelf == Shelf::Bag && self.hub.has_better_gear,
        }
    }

    pub fn is_calling(&self, trade: Trade) -> bool {
        let counter = Counter::Resident(trade);
        !self.has_seen(Topic::Resident(trade))
            || counter.shelves().iter().any(|&shelf| self.calls(counter, shelf))
    }

    /// Whoever has found a shelf needs no guide to it.
    pub(super) fn note_shelf(&mut self, counter: Counter, shelf: Shelf) {
        if self.is_new(counter, shelf) {
            self.mark_seen(
                shelf.guide().map(Topic::Guide).into_iter().chain([Topic::Shelf(shelf)]),
            );
        }
    }

    /// Too slow for every frame, so it is called on each arrival, reward and order.
    pub(super) fn look_for_errands(&mut self) {
        let (content, profile) = (&self.assets.content, self.saves.profile());
        let shelf_of = |order: &Order| match order {
            Order::BuyCard(_) => Shelf::Cards,
            Order::BuyPassive(_) => Shelf::Passives,
            Order::Forge(_) | Order::Evolve(_) => Shelf::Weapons,
            Order::Bless(_) => Shelf::Blessings,
            _ => Shelf::Forge,
        };
        self.hub.errands = profile.affordable_upgrades(content).iter().map(shelf_of).collect();
        self.hub.has_better_gear = profile.denial(content, &Order::WearBest).is_none();
    }
}
