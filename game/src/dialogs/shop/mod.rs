//! The panel of tabs and cells: each resident's shop, the loadout, the bag, the help and the hunt's
//! grounds.

mod actions;
mod catalog;
mod cells;
mod changes;
mod details;
mod dialog;
mod facts;
mod gear_facts;
mod kind;
mod layout;
mod measures;
mod orders;
mod preview;
mod ranking;
mod slots;
mod sort;
mod text;
mod upgrades;
mod widgets;

pub use catalog::ShopBattle;
pub use dialog::ShopDialog;
pub use kind::ShopKind;
pub use orders::give_order;

use crate::navigation::Manifest;

pub fn declare(manifest: &mut Manifest) {
    manifest.widgets::<widgets::ShopWidgets>().messages(text::ALL);
}
