//! A simple player, for tests and balance. It knows only what the screen shows.

use super::{Building, Crop, Grove, GroveCommand, Odds, PartyNumber, Patrol, Setting};
use strum::IntoEnumIterator;

/// The mana that it leaves for the barrier.
const CUSHION: u32 = 3;
const PARTIES: usize = 4;

impl Grove {
    /// Steps in once: tends the plants, builds, widens, fills four parties, two to a side, and
    /// calls the next tier when it looks safe for all of them.
    pub fn keep(&mut self, on: Setting) {
        for plot in 0..on.glade.plots().len() as u8 {
            if self.crop(on, plot) == Crop::Ripe {
                self.attempt(on, GroveCommand::Tend(plot));
            }
            self.attempt(on, GroveCommand::Tend(plot));
        }
        for building in Building::iter().take(2) {
            if self.attempt(on, GroveCommand::Build(building)) {
                let site = self.site_near(on, 0).map_or(GroveCommand::Cancel, GroveCommand::Place);
                self.attempt(on, site);
            }
        }
        let parties = || PartyNumber::all().take(PARTIES);
        for (party, side) in parties().zip([Patrol::West, Patrol::East].into_iter().cycle()) {
            self.attempt(on, GroveCommand::Select(party));
            while self.mana > CUSHION && !self.is_full(on.rules, party) {
                if !self.attempt(on, GroveCommand::Recruit)
                    && !self.attempt(on, GroveCommand::Widen)
                {
                    break;
                }
            }
            let is_alone = self.members(party).count() == self.villagers.len();
            self.attempt(
                on,
                GroveCommand::Assign(party, if is_alone { Patrol::Everywhere } else { side }),
            );
        }
        let [now, next] = [0, 1].map(|up| self.worst_odds(on, self.tier() + up));
        if now == Some(Odds::Deadly) {
            self.attempt(on, GroveCommand::CallTier(self.tier() - 1));
        } else if next == Some(Odds::Safe) && parties().all(|it| self.is_full(on.rules, it)) {
            self.attempt(on, GroveCommand::CallTier(self.tier() + 1));
        }
    }

    fn attempt(&mut self, on: Setting, command: GroveCommand) -> bool {
        self.command(on, &command).is_ok()
    }
}
