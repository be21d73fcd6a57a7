//! The hub's residents and the tabs of their shops, which strings and saves know by name.

use super::guide::Guide;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumIter, EnumString, IntoStaticStr, VariantNames};

/// Which of the hub's five residents a node is.
#[derive(
    Visit,
    Reflect,
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Deserialize,
    TypeUuidProvider,
    AsRefStr,
    EnumIter,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5b2f0c94-7a1d-4e68-b3c5-0d9e8f6a4c21")]
#[serde(variant_identifier, rename_all = "snake_case")]
pub enum Trade {
    #[default]
    Grandmother,
    Gumiho,
    Blacksmith,
    Reaper,
    Shrine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ShopTab {
    Wardens,
    Cards,
    Weapons,
    Passives,
    Souls,
    Consumables,
    /// All gear, at the blacksmith's.
    Forge,
    Bag,
    Worn,
    Presets,
    Relics,
    Codex,
    Achievements,
    Curses,
    Blessings,
    Grounds,
    Help,
    Story,
}

impl Trade {
    pub fn tabs(self) -> &'static [ShopTab] {
        use ShopTab::*;
        match self {
            Self::Grandmother => &[Wardens, Souls, Presets, Relics, Codex, Achievements, Story],
            Self::Gumiho => &[Cards, Passives, Consumables],
            Self::Blacksmith => &[Weapons, Forge],
            Self::Reaper => &[Curses],
            Self::Shrine => &[Blessings],
        }
    }
}

impl ShopTab {
    /// Of the system that brings it; `None` if it is there from the start.
    pub fn guide(self) -> Option<Guide> {
        Some(match self {
            Self::Wardens | Self::Codex | Self::Help | Self::Story => return None,
            Self::Achievements => Guide::Hub,
            Self::Cards => Guide::Cards,
            Self::Weapons => Guide::Weapons,
            Self::Passives => Guide::Passives,
            Self::Souls | Self::Presets => Guide::Souls,
            Self::Consumables => Guide::Consumables,
            Self::Forge | Self::Bag | Self::Worn => Guide::Gear,
            Self::Relics => Guide::Relics,
            Self::Curses => Guide::Curses,
            Self::Blessings => Guide::Shrine,
            Self::Grounds => Guide::Hunt,
        })
    }
}
