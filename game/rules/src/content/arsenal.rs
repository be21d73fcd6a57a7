//! What a player can bring to a battle: wardens, cards, weapons, passives and souls.

use super::{
    Effect, Matchups, Modifier, Perk, SchemaLink,
    effect::{Length, Period},
    is_default,
};
use crate::{CardId, Id, PassiveId, Real, RoundId, SoulId, WardenId, WeaponId, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub type Price = Whole<0, 1_000_000>;
pub type SoulLevel = Whole<1, 100>;

/// `rules/wardens.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wardens {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// The first is the one that a new player has.
    pub wardens: Vec<Warden>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Warden {
    pub id: WardenId,
    /// The round whose clear brings this warden.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<RoundId>,
    /// Comes free with the warden.
    pub weapon: WeaponId,
    pub perk: Perk,
}

/// `rules/cards.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cards {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// The round whose clear brings cards.
    pub after: RoundId,
    pub deck_size: Whole<1, 32>,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub id: CardId,
    /// Mana.
    pub cost: Whole<0, 10>,
    /// Gold. The cards that cost none are the first deck.
    pub price: Price,
    #[serde(default)]
    pub aim: Aim,
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: Matchups,
    pub sound: Id,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    #[default]
    Monster,
    Ground,
    /// It needs no aiming.
    Warden,
}

/// `rules/weapons.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weapons {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// Each clear of one of these rounds brings a weapon slot.
    pub slots_after: Vec<RoundId>,
    pub levels: [WeaponLevel; 8],
    pub weapons: Vec<Weapon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeaponLevel {
    /// Gold to reach this level from the one before.
    pub price: Price,
    /// Multiplies listed damage.
    pub power: Real<1, 100>,
    /// Multiplies the cooldown.
    pub cooldown: Real<10, 10>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// For both its forms.
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: Matchups,
    /// Its id is the weapon's.
    pub base: Form,
    /// With the top level and a chest, this evolves it.
    pub passive: PassiveId,
    pub evolved: Form,
}

/// A weapon before or after its evolution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Form {
    pub id: WeaponId,
    pub sound: Id,
    /// It fires at the landed monster within this range that is nearest the gate, but first at those
    /// that it is good against.
    pub range: Length,
    pub cooldown: Period,
    pub effects: Vec<Effect>,
}

/// `rules/passives.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Passives {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// Each clear of one of these rounds brings a passive slot.
    pub slots_after: Vec<RoundId>,
    pub passives: Vec<Passive>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Passive {
    pub id: PassiveId,
    pub price: Price,
    pub perk: Perk,
}

/// `rules/souls.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Souls {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// What souls have from each of these levels on. It starts at level 1, and rises.
    pub growth: Vec<SoulGrowth>,
    /// The level from which a skill has its `added` effects.
    pub added_from: SoulLevel,
    /// The level from which set pieces count.
    pub sets_from: SoulLevel,
    /// The level from which a skill has its `ultimate` in resonance.
    pub ultimate_from: SoulLevel,
    pub souls: Vec<Soul>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SoulGrowth {
    pub level: SoulLevel,
    pub gear_slots: Whole<1, 5>,
    pub cooldown: Period,
    /// Multiplies listed damage.
    pub power: Real<1, 100>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Soul {
    pub id: SoulId,
    /// The round whose clear brings this soul.
    pub after: RoundId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: Matchups,
    pub sound: Id,
    pub skill: Vec<Effect>,
    pub(crate) added: Vec<Effect>,
    pub(crate) ultimate: Vec<Effect>,
    /// With three pieces of its set.
    pub(crate) three_pieces: Vec<Modifier>,
    /// Joins the skill in resonance, with all five pieces.
    pub(crate) five_pieces: Vec<Effect>,
}

impl Weapon {
    pub const TOP_LEVEL: u32 = 8;

    pub fn id(&self) -> &WeaponId {
        &self.base.id
    }

    pub fn form(&self, evolved: bool) -> &Form {
        if evolved { &self.evolved } else { &self.base }
    }
}

impl Soul {
    pub(crate) fn effect_lists(&self) -> [&[Effect]; 4] {
        [&self.skill, &self.added, &self.ultimate, &self.five_pieces]
    }
}

impl Perk {
    pub(crate) fn effect_lists(&self) -> impl Iterator<Item = &[Effect]> {
        self.triggers.iter().map(|trigger| trigger.effects.as_slice())
    }
}

/// The five files above, with ways to look things up.
#[derive(Clone, Debug)]
pub struct Arsenal {
    pub(crate) wardens: Wardens,
    pub(crate) cards: Cards,
    pub(crate) weapons: Weapons,
    pub(crate) passives: Passives,
    pub(crate) souls: Souls,
}

impl Arsenal {
    pub fn wardens(&self) -> &[Warden] {
        &self.wardens.wardens
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards.cards
    }

    pub fn weapons(&self) -> &[Weapon] {
        &self.weapons.weapons
    }

    pub fn passives(&self) -> &[Passive] {
        &self.passives.passives
    }

    pub fn souls(&self) -> &[Soul] {
        &self.souls.souls
    }

    pub fn warden(&self, id: &WardenId) -> Option<&Warden> {
        self.wardens().iter().find(|warden| warden.id == *id)
    }

    pub fn card(&self, id: &CardId) -> Option<&Card> {
        self.cards().iter().find(|card| card.id == *id)
    }

    pub fn weapon(&self, id: &WeaponId) -> Option<&Weapon> {
        self.weapons().iter().find(|weapon| weapon.id() == id)
    }

    pub fn passive(&self, id: &PassiveId) -> Option<&Passive> {
        self.passives().iter().find(|passive| passive.id == *id)
    }

    pub fn soul(&self, id: &SoulId) -> Option<&Soul> {
        self.souls().iter().find(|soul| soul.id == *id)
    }

    pub fn deck_size(&self) -> usize {
        self.cards.deck_size.get() as usize
    }

    /// `level` starts at 1.
    pub fn weapon_level(&self, level: u32) -> Option<&WeaponLevel> {
        self.weapons.levels.get(level.checked_sub(1)? as usize)
    }

    /// The row of the growth table that a soul of this level has reached.
    pub fn soul_growth(&self, level: u32) -> &SoulGrowth {
        let table = &self.souls.growth;
        table.iter().rfind(|row| row.level.get() <= level).unwrap_or(&table[0])
    }
}
