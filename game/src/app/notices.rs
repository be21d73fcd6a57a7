//! What the game is telling or asking the player, over whichever screen is up.

use super::{Browsing, CopyList};
use crate::{assets::Guide, storage::KeptCopy};
use castle_rules::{Gain, Order, RoundId, Save};
use std::collections::VecDeque;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    RoundCard(RoundId),
    Settings(Tab),
    /// With whether the page of cards and skills is open.
    Controls(bool),
    /// A shop, the bag, the loadout, the help or the hunt's grounds.
    Shelves(Browsing),
    /// The cards of a first clear.
    Reward,
    /// The choices of a level in a hunt.
    LevelUp,
    Copies(CopyList),
    /// Another window has the save.
    Elsewhere,
    Guide(Guide),
    Ask(Question),
    Tell(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    General,
    Battle,
    Save,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    Restart,
    LeaveForMap,
    LeaveForTitle,
    GiveUp,
    Reset,
    QuitUnsaved,
    Import(Box<Save>),
    Restore(Box<Save>),
    DeleteCopy(KeptCopy),
    /// An order that cannot be taken back, or only with many clicks.
    Confirm(Order),
}

/// Messages that show one after another, each for its own time.
#[derive(Debug)]
pub(crate) struct Queue<T = String>(VecDeque<(T, f32)>);

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T: PartialEq> Queue<T> {
    fn push(&mut self, message: T, seconds: f32) {
        if self.0.iter().all(|(queued, _)| *queued != message) {
            self.0.push_back((message, seconds));
        }
    }

    fn advance(&mut self, dt: f32) {
        self.0.pop_front_if(|(_, seconds)| {
            *seconds -= dt;
            *seconds <= 0.0
        });
    }

    pub fn showing(&self) -> Option<&T> {
        self.0.front().map(|(message, _)| message)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Notices {
    /// The last is on top, and the only one that shows.
    pub dialogs: Vec<Dialog>,
    pub toasts: Queue,
    pub errors: Queue,
    /// A battle's announcements. They wait while it is paused.
    pub banners: Queue,
    /// These two show only between battles, where they cover no monster.
    pub items: Queue<Gain>,
    pub achievements: Queue<Gain>,
}

impl Notices {
    const TOAST_SECONDS: f32 = 2.0;
    const ERROR_SECONDS: f32 = 3.0;
    const ITEM_SECONDS: f32 = 3.0;
    const ACHIEVEMENT_SECONDS: f32 = 5.0;

    pub(super) fn announce(&mut self, gain: Gain) {
        match gain {
            Gain::Achievement(_) => self.achievements.push(gain, Self::ACHIEVEMENT_SECONDS),
            _ => self.items.push(gain, Self::ITEM_SECONDS),
        }
    }

    /// Returns each gain whose turn has just come.
    pub(super) fn advance_gains(&mut self, dt: f32) -> Vec<Gain> {
        let queues = [
            (&mut self.items, Self::ITEM_SECONDS),
            (&mut self.achievements, Self::ACHIEVEMENT_SECONDS),
        ];
        let begin = |(queue, whole): (&mut Queue<Gain>, f32)| {
            let fresh = queue.0.front().filter(|(_, left)| *left == whole).map(|it| it.0.clone());
            queue.advance(dt);
            fresh
        };
        queues.into_iter().filter_map(begin).collect()
    }

    pub fn toast(&mut self, text: String) {
        self.toasts.push(text, Self::TOAST_SECONDS);
    }

    pub fn error(&mut self, text: String) {
        self.errors.push(text, Self::ERROR_SECONDS);
    }

    pub fn raise_banner(&mut self, text: String, seconds: f32) {
        self.banners.push(text, seconds);
    }

    pub(super) fn advance(&mut self, dt: f32, battle_dt: f32) {
        self.toasts.advance(dt);
        self.errors.advance(dt);
        self.banners.advance(battle_dt);
    }
}
