//! What a player can bring to a battle: wardens, cards, weapons, passives and souls.

use super::{
    Count, Effect, Matchups, Modifier, Perk, SchemaLink, Upgrade, WeaponRole,
    effect::{Length, Period},
    is_default,
};
use crate::{CardId, Id, PassiveId, Real, RoleId, RoundId, SoulId, WardenId, WeaponId, Whole};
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
    /// The round whose clear gives it. Without one, it is sold from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<RoundId>,
    /// Gold. The cards with no price and no `after` are the first deck.
    #[serde(default)]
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
    /// The round whose clear gives it. Without one, it is sold from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<RoundId>,
    /// For both its forms.
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: Matchups,
    /// Its id is the weapon's.
    pub base: Form,
    /// With the top level and a chest, this evolves it.
    pub passive: PassiveId,
    pub evolved: Form,
    /// One for each level from the second, as far as the fork.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub upgrades: Vec<Upgrade>,
    /// At the next level, the player chooses one of these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roles: Option<[WeaponRole; 2]>,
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
    /// How many monsters it fires at, at once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub targets: Count,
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

    /// The first level that belongs to a role.
    pub fn fork_level(&self) -> Option<u32> {
        self.roles.as_ref().map(|_| self.upgrades.len() as u32 + 2)
    }

    pub fn role(&self, id: &RoleId) -> Option<&WeaponRole> {
        self.roles.iter().flatten().find(|role| role.id == *id)
    }

    /// Those of every level from the second. Without a role, the weapon follows its first.
    pub fn path(&self, role: Option<&RoleId>) -> impl Iterator<Item = &Upgrade> + use<'_> {
        let role = role.and_then(|id| self.role(id)).or(self.roles.iter().flatten().next());
        self.upgrades.iter().chain(role.into_iter().flat_map(|it| &it.upgrades))
    }

    /// With every upgrade up to this level.
    pub fn upgraded(&self, level: u32, role: Option<&RoleId>, evolved: bool) -> Form {
        let mut form = self.form(evolved).clone();
        for upgrade in self.path(role).take(level.saturating_sub(1) as usize) {
            upgrade.apply(&mut form);
        }
        form
    }

    pub(super) fn check_upgrades(&self) -> Result<(), String> {
        let roles = self.roles.iter().flatten().map(|role| Some(&role.id));
        for role in roles.chain(self.roles.is_none().then_some(None)) {
            let (path, steps) = (Vec::from_iter(self.path(role)), Self::TOP_LEVEL as usize - 1);
            let has_any = !path.is_empty() || role.is_some();
            if has_any && (path.len() != steps || role.is_some() && self.upgrades.len() == steps) {
                let with = role.map(|id| format!(" with the role `{id}`")).unwrap_or_default();
                return Err(format!(
                    "it needs {steps} upgrades{with}, one for each level from the second, and a \
                     role needs at least one of them; it has {}",
                    path.len()
                ));
            }
            for mut form in [self.base.clone(), self.evolved.clone()] {
                for (upgrade, level) in path.iter().zip(2..) {
                    let before = form.clone();
                    upgrade.apply(&mut form);
                    if form == before {
                        return Err(format!(
                            "the upgrade of level {level} changes nothing in `{}`",
                            form.id
                        ));
                    }
                }
                Effect::check(&form.effects)?;
            }
        }
        Ok(())
    }
}

impl Card {
    /// Whether it is in the first deck.
    pub fn is_starter(&self) -> bool {
        self.after.is_none() && self.price.get() == 0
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
