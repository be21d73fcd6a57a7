//! `rules/items.json`: the bag, and all that goes in it but gear.

use super::{ByRank, Effect, Price, SchemaLink, effect::Seconds};
use crate::{Id, ItemId, Real, RoundId, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How many things a kill drops on average.
pub(crate) type DropRate = Real<0, 8>;
/// How many of each item.
pub type Goods = BTreeMap<ItemId, Whole<1, 999>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Items {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// A stack or a piece of gear takes one. What finds none waits for one.
    pub(crate) bag_slots: Whole<1, 360>,
    /// The round whose clear brings consumables.
    pub(crate) consumables_after: RoundId,
    /// From one consumable to the next in a battle.
    pub(crate) cooldown: Seconds,
    pub(crate) material_drops: ByRank<DropRate>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: ItemId,
    pub kind: ItemKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum ItemKind {
    /// Sold in the shop, and used in battle.
    Consumable { stack: Whole<1, 99>, price: Price, sound: Id, effects: Vec<Effect> },
    /// For the blacksmith. `weight` is how often it drops, beside the others.
    Material { stack: Whole<1, 999>, weight: Whole<0, 1000> },
    /// Comes with the clear of this round, and cannot be dropped.
    Key { after: RoundId },
}

impl Item {
    /// The most that one slot holds.
    pub fn stack(&self) -> u32 {
        match self.kind {
            ItemKind::Consumable { stack, .. } => stack.get(),
            ItemKind::Material { stack, .. } => stack.get(),
            ItemKind::Key { .. } => 1,
        }
    }

    /// `None` unless it is a consumable.
    pub fn price(&self) -> Option<u32> {
        match self.kind {
            ItemKind::Consumable { price, .. } => Some(price.get()),
            _ => None,
        }
    }

    pub fn effects(&self) -> &[Effect] {
        match &self.kind {
            ItemKind::Consumable { effects, .. } => effects,
            _ => &[],
        }
    }

    pub(crate) fn drop_weight(&self) -> f32 {
        match self.kind {
            ItemKind::Material { weight, .. } => weight.get() as f32,
            _ => 0.0,
        }
    }
}

impl Items {
    pub fn bag_slots(&self) -> usize {
        self.bag_slots.get() as usize
    }

    pub fn item(&self, id: &ItemId) -> Option<&Item> {
        self.items.iter().find(|item| item.id == *id)
    }
}
