//! The rules, tested against the shipped numbers in `data/rules/`.

mod armoury;
mod battle;
mod bosses;
mod campaign;
mod cards;
mod files;
mod gauge;
mod lab;
mod monsters;
mod profile;
mod properties;
mod replay;
mod souls;
mod support;
mod warden;
mod weapons;
