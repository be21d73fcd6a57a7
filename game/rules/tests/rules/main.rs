//! The rules, tested against the shipped numbers in `data/rules/`.

mod armoury;
mod bag;
mod battle;
mod boons;
mod bosses;
mod campaign;
mod cards;
mod files;
mod gauge;
mod gear;
mod grove;
mod hub;
mod hunt;
mod hunt_runs;
mod lab;
mod ledger;
mod monsters;
mod profile;
mod properties;
mod replay;
mod rewards;
mod souls;
mod support;
mod warden;
mod weapons;
