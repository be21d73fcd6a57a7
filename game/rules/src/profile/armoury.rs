//! What a player owns of wardens, cards, weapons, passives and souls, and has chosen of it.

use super::{Profile, Tally};
use crate::{
    CardId, Content, Level, PassiveId, RoleId, Settlement, SoulId, SpeciesId, WardenId, WeaponId,
    Whole,
    content::{Card, CastleWork, Passive, Soul, Warden, Weapon},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Ids that the rules no longer know are kept, and never looked up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Armoury {
    pub(super) warden: Option<WardenId>,
    pub(super) soul: Option<SoulId>,
    pub(super) summon: Option<SpeciesId>,
    /// Until the player changes it, it is the free cards.
    pub(super) deck: Option<Vec<CardId>>,
    /// Each with its mount. Until the player changes them, it is the warden's weapon.
    pub(super) mounted: Option<Vec<(WeaponId, usize)>>,
    pub(super) worn: Vec<PassiveId>,
    pub(super) cards: BTreeSet<CardId>,
    /// A card that is not listed has rank 1.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) card_ranks: BTreeMap<CardId, Whole<1, 99>>,
    /// For each first clear whose card is still to be chosen, the cards on offer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) offers: Vec<Vec<CardId>>,
    pub(super) passives: BTreeSet<PassiveId>,
    pub(super) weapons: BTreeMap<WeaponId, OwnedWeapon>,
    pub(super) soul_xp: BTreeMap<SoulId, Tally>,
    /// How many of each species have been captured.
    pub(super) codex: BTreeMap<SpeciesId, Tally>,
    pub(super) chests: Tally,
    /// Lifts every lock and price. It is never saved.
    #[serde(skip)]
    pub(super) sandbox: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnedWeapon {
    pub level: Whole<1, { Weapon::TOP_LEVEL }>,
    pub evolved: bool,
    /// One that passed its fork before version 7 has none, until its owner chooses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<RoleId>,
    /// The gold that a refund gives back, whatever the prices are by then.
    pub paid: Whole<0, { u32::MAX }>,
}

impl Armoury {
    pub(super) fn collect(&mut self, settlement: &Settlement) {
        self.chests.add(settlement.chests);
        if let Some((soul, xp)) = &settlement.soul_xp {
            self.soul_xp.entry(soul.clone()).or_default().add(*xp);
        }
        for (species, count) in &settlement.captures {
            self.record_captures(species, *count);
        }
    }

    pub(super) fn record_captures(&mut self, species: &SpeciesId, count: u32) {
        self.codex.entry(species.clone()).or_default().add(count);
        self.summon.get_or_insert_with(|| species.clone());
    }

    pub fn chests(&self) -> u32 {
        self.chests.get()
    }

    pub fn captures(&self, species: &SpeciesId) -> u32 {
        self.codex.get(species).map_or(self.sandbox.into(), |count| count.get())
    }

    pub(super) fn can_summon(&self, content: &Content, species: &SpeciesId) -> bool {
        content.rank_of(species).is_some() && self.captures(species) > 0
    }

    pub fn has_passive(&self, id: &PassiveId) -> bool {
        self.sandbox || self.passives.contains(id)
    }

    pub fn soul_level(&self, content: &Content, id: &SoulId) -> u32 {
        Level::of(self.soul_xp.get(id).map_or(0, |xp| xp.get()), content).number
    }

    /// Whether everything is on offer, for nothing.
    pub fn is_sandbox(&self) -> bool {
        self.sandbox
    }
}

impl Profile {
    pub fn armoury(&self) -> &Armoury {
        &self.armoury
    }

    pub fn has_warden(&self, content: &Content, warden: &Warden) -> bool {
        warden.after.is_none_or(|round| self.has_reached(content, round))
    }

    pub fn has_card(&self, content: &Content, card: &Card) -> bool {
        self.armoury.sandbox
            || card.is_starter()
            || self.armoury.cards.contains(&card.id)
            || card.after.is_some_and(|round| self.has_reached(content, round))
    }

    /// Whether it is owned or for sale, and not still to come.
    pub fn knows_card(&self, content: &Content, card: &Card) -> bool {
        card.after.is_none() || self.has_card(content, card)
    }

    pub fn knows_weapon(&self, content: &Content, weapon: &Weapon) -> bool {
        weapon.after.is_none() || self.weapon(content, weapon.id()).is_some()
    }

    /// A passive is sold once a weapon that it evolves has come.
    pub fn knows_passive(&self, content: &Content, passive: &Passive) -> bool {
        let mut partners = content.arsenal().weapons().iter().filter(|it| it.passive == passive.id);
        self.armoury.has_passive(&passive.id)
            || partners.clone().next().is_none()
            || partners.any(|weapon| self.knows_weapon(content, weapon))
    }

    /// From back to front. A sandbox lends no castle.
    pub fn castle<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a CastleWork> {
        content.rewards().castle.iter().filter(|it| self.has_cleared(content.campaign(), it.after))
    }

    pub fn has_soul(&self, content: &Content, soul: &Soul) -> bool {
        self.has_reached(content, soul.after)
    }

    pub fn warden<'a>(&self, content: &'a Content) -> &'a Warden {
        let chosen = self.armoury.warden.as_ref().and_then(|id| content.arsenal().warden(id));
        chosen.filter(|it| self.has_warden(content, it)).unwrap_or(&content.arsenal().wardens()[0])
    }

    /// `None` until it has been bought or given, or has come with a warden. It has no role that the
    /// rules have not.
    pub fn weapon(&self, content: &Content, id: &WeaponId) -> Option<OwnedWeapon> {
        let weapon = content.arsenal().weapon(id);
        let brings_it = |it: &Warden| it.weapon == *id && self.has_warden(content, it);
        let is_free = || {
            self.armoury.sandbox
                || weapon.and_then(|it| it.after).is_some_and(|it| self.has_reached(content, it))
                || content.arsenal().wardens().iter().any(brings_it)
        };
        let stored = self.armoury.weapons.get(id).cloned();
        let owned = stored.or_else(|| is_free().then(OwnedWeapon::default))?;
        let role = owned.role.filter(|role| weapon.is_some_and(|it| it.role(role).is_some()));
        Some(OwnedWeapon { role, ..owned })
    }

    /// Whether its next step is to choose a role.
    pub fn is_at_fork(&self, content: &Content, weapon: &Weapon) -> bool {
        let owned = self.weapon(content, weapon.id()).filter(|it| it.role.is_none());
        owned.zip(weapon.fork_level()).is_some_and(|(it, fork)| it.level.get() + 1 >= fork)
    }

    /// From 1; 0 for a card that is not owned.
    pub fn card_rank(&self, content: &Content, card: &Card) -> u32 {
        let rank = self.armoury.card_ranks.get(&card.id).map_or(1, |rank| rank.get());
        if self.has_card(content, card) { rank } else { 0 }
    }

    /// The cards of the oldest reward that is still to be chosen.
    pub fn card_offer<'a>(&self, content: &'a Content) -> Vec<&'a Card> {
        let mut offers = self.armoury.offers.iter().map(|offer| self.worthwhile(content, offer));
        offers.find(|cards| !cards.is_empty()).unwrap_or_default()
    }

    /// Those of these cards that choosing would still add or raise.
    pub(super) fn worthwhile<'a>(&self, content: &'a Content, ids: &[CardId]) -> Vec<&'a Card> {
        let cards = ids.iter().filter_map(|id| content.arsenal().card(id));
        let top = content.rewards().top_card_rank();
        cards.filter(|card| self.card_rank(content, card) < top).collect()
    }
}
