//! Keeps input that was meant for one thing from acting on the next.

use super::bindings::InputButton;
use fyrox::core::algebra::Vector2;

/// A hand that presses more often than this is still busy with what it was doing.
const PAUSE_SECONDS: f32 = 0.6;
const DOUBLE_SECONDS: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// With how far, in pixels, the second half of a double tap may stray.
    Pointer {
        at: Vector2<f32>,
        slack: f32,
    },
    Button(InputButton),
}

impl Press {
    fn repeats(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Pointer { at, slack }, Self::Pointer { at: before, .. }) => {
                (at - before).norm() <= slack
            }
            _ => self == earlier,
        }
    }
}

/// What a press would act on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PressTarget<Panel, Button> {
    pub panel: Panel,
    /// A button that does the same thing each time, such as a volume step.
    pub repeating: Option<Button>,
}

pub struct PressFilter<Panel, Button> {
    locked_until: f32,
    /// The last press that counted, or the last of a run of them that went on into a new panel.
    last: Option<(Press, PressTarget<Panel, Button>, f32)>,
    last_in_battle: f32,
}

impl<Panel, Button> Default for PressFilter<Panel, Button> {
    fn default() -> Self {
        Self { locked_until: 0.0, last: None, last_in_battle: f32::NEG_INFINITY }
    }
}

impl<Panel: PartialEq, Button: PartialEq> PressFilter<Panel, Button> {
    /// A panel has opened that the player did not ask for.
    pub fn lock(&mut self, now: f32) {
        self.locked_until = now + PAUSE_SECONDS;
    }

    /// The player has stopped the battle, perhaps with one hand while the other goes on tapping.
    pub fn lock_if_busy(&mut self) {
        self.locked_until = self.locked_until.max(self.last_in_battle + PAUSE_SECONDS);
    }

    /// In a battle every tap counts.
    pub fn note_battle_press(&mut self, now: f32) {
        (self.last, self.last_in_battle, self.locked_until) = (None, now, 0.0);
    }

    pub fn is_locked(&self, now: f32) -> bool {
        now < self.locked_until
    }

    /// Whether any press at all would count.
    pub fn is_ready(&self, now: f32) -> bool {
        !self.is_locked(now)
            && self.last.as_ref().is_none_or(|(.., then)| now - then >= DOUBLE_SECONDS)
    }

    /// For a press that chooses nothing, such as one that moves the focus.
    pub fn admits_move(&mut self, now: f32) -> bool {
        let is_locked = self.is_locked(now);
        if is_locked {
            self.lock(now);
        } else {
            self.last = None;
        }
        !is_locked
    }

    pub fn admits(&mut self, press: Press, aimed: PressTarget<Panel, Button>, now: f32) -> bool {
        let first = self
            .last
            .take()
            .filter(|(first, _, then)| press.repeats(*first) && now - then < DOUBLE_SECONDS);
        match first {
            _ if self.is_locked(now) => self.lock(now),
            // The first half has opened or closed a panel, which waits for the hand to pause.
            Some((_, before, _)) if before.panel != aimed.panel => {
                self.last = Some((press, before, now))
            }
            Some((_, before, _)) if aimed.repeating.is_none() || before != aimed => {}
            _ => {
                self.last = Some((press, aimed, now));
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted(
        filter: &mut PressFilter<u8, u8>,
        presses: &[(f32, f32, u8, Option<u8>)],
    ) -> Vec<bool> {
        let admits = |&(now, x, panel, repeating): &_| {
            let press = Press::Pointer { at: Vector2::new(x, 0.0), slack: 20.0 };
            filter.admits(press, PressTarget { panel, repeating }, now)
        };
        presses.iter().map(admits).collect()
    }

    #[test]
    fn only_the_second_half_of_a_double_click_is_dropped_and_only_where_the_meaning_changes() {
        let on = |button| [0.0, 0.2, 0.4, 0.9].map(|now| (now, 0.0, 1, button));
        assert_eq!(admitted(&mut PressFilter::default(), &on(None)), [true, false, true, true]);
        assert_eq!(admitted(&mut PressFilter::default(), &on(Some(7))), [true; 4]);
        let apart = [(0.0, 0.0, 1, None), (0.1, 21.0, 1, None)];
        assert_eq!(admitted(&mut PressFilter::default(), &apart), [true; 2]);
    }

    #[test]
    fn a_run_of_clicks_stops_at_the_panel_that_it_opens() {
        let run = [(0.0, 1), (0.3, 2), (0.6, 2), (0.9, 2), (1.4, 2)]
            .map(|(now, panel)| (now, 0.0, panel, None));
        assert_eq!(admitted(&mut PressFilter::default(), &run), [true, false, false, false, true]);
    }

    #[test]
    fn a_lock_lasts_until_the_hand_has_paused_wherever_it_presses() {
        let mut filter = PressFilter::default();
        filter.lock(0.0);
        let run = [0.5, 1.0, 1.5, 2.2].map(|now| (now, 100.0 * now, 1, Some(1)));
        assert_eq!(admitted(&mut filter, &run), [false, false, false, true]);
    }
}
