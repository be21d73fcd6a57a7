//! A folder for each screen. It owns its state, its widgets, its strings and its drawing.

pub mod battle;
pub mod ending;
pub mod grove;
pub mod hub;
pub mod loading;
pub mod map;
pub mod title;

use crate::navigation::Manifest;

pub const ALL: &[fn(&mut Manifest)] = &[
    title::declare,
    loading::declare,
    map::declare,
    hub::declare,
    battle::declare,
    ending::declare,
    grove::declare,
];
