//! What the game is telling or asking the player, over whichever screen is up.

use super::Browsing;
use castle_rules::{Profile, RoundId};
use std::collections::VecDeque;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    RoundCard(RoundId),
    Settings(Tab),
    /// With whether the page of cards and skills is open.
    Controls(bool),
    Loadout(Browsing),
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
    Reset,
    Import(Box<Profile>),
}

/// Messages that show one after another, each for its own time.
#[derive(Debug, Default)]
pub(crate) struct Queue(VecDeque<(String, f32)>);

impl Queue {
    fn push(&mut self, text: String, seconds: f32) {
        if self.0.iter().all(|(queued, _)| *queued != text) {
            self.0.push_back((text, seconds));
        }
    }

    fn advance(&mut self, dt: f32) {
        self.0.pop_front_if(|(_, seconds)| {
            *seconds -= dt;
            *seconds <= 0.0
        });
    }

    pub fn showing(&self) -> Option<&str> {
        self.0.front().map(|(text, _)| text.as_str())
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
}

impl Notices {
    const TOAST_SECONDS: f32 = 2.0;
    const ERROR_SECONDS: f32 = 3.0;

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
