//! The pages of the help. Some also show once by themselves, as a line that points at a control.

use castle_rules::Unlocks;
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Guide {
    Damage,
    Waves,
    Flick,
    Kinds,
    Warden,
    Block,
    Statuses,
    Intents,
    Bosses,
    Cards,
    Hub,
    Weapons,
    Relics,
    Gear,
    Passives,
    Consumables,
    Souls,
    Gauge,
    Capture,
    Summon,
    Bag,
    Shrine,
    Curses,
    Harder,
    Hunt,
    Grove,
}

impl Guide {
    /// Whether these unlocks include its system; `None` if that is there from the start.
    pub fn is_unlocked(self, unlocks: Unlocks) -> Option<bool> {
        Some(match self {
            Self::Cards => unlocks.cards,
            Self::Hub => unlocks.hub,
            Self::Weapons => unlocks.weapon_slots > 0,
            Self::Relics => unlocks.relics,
            Self::Gear => unlocks.gear,
            Self::Passives => unlocks.passive_slots > 0,
            Self::Consumables | Self::Bag => unlocks.consumables,
            Self::Souls => unlocks.souls,
            Self::Gauge => unlocks.gauge,
            Self::Capture | Self::Summon => unlocks.capture,
            Self::Shrine => unlocks.shrine,
            Self::Curses => unlocks.curses,
            Self::Harder => unlocks.harder,
            Self::Hunt => unlocks.hunt,
            Self::Grove => unlocks.grove,
            _ => return None,
        })
    }

    /// Whether its system arrives later, and so has a line.
    pub fn has_line(self) -> bool {
        self.is_unlocked(Unlocks::default()).is_some()
    }
}
