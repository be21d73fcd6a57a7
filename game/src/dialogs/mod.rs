//! The panels that open over any screen, each a type with its own state and widgets.

pub mod card_reward;
pub mod guide;
pub mod packs;
pub mod prompt;
pub mod round_card;
pub mod settings;
pub mod shop;
pub mod story;

use crate::navigation::Manifest;

/// A later one is drawn over an earlier one.
pub const ALL: &[fn(&mut Manifest)] = &[
    card_reward::declare,
    round_card::declare,
    shop::declare,
    story::declare,
    packs::declare,
    settings::declare,
    guide::declare,
    prompt::declare,
];
