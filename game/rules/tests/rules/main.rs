//! The rules, tested against the shipped numbers in `data/rules/`.

mod battle;
mod campaign;
mod files;
mod profile;
mod properties;
mod replay;
mod support;
