//! What a player owns for Normal and has chosen of it, and what their progress has unlocked.

use super::{Amount, Profile};
use crate::{
    CardId, Content, Level, Loadout, PassiveId, RoundId, Settlement, SoulChoice, SoulId, SpeciesId,
    WardenId, WeaponChoice, WeaponId, Whole,
    content::{Card, Soul, Warden, Weapon},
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
    pub(super) passives: BTreeSet<PassiveId>,
    pub(super) weapons: BTreeMap<WeaponId, OwnedWeapon>,
    pub(super) soul_xp: BTreeMap<SoulId, Amount>,
    /// How many of each species have been captured.
    pub(super) codex: BTreeMap<SpeciesId, Amount>,
    pub(super) chests: Amount,
    /// Lifts every lock and price. It is never saved.
    #[serde(skip)]
    pub(super) sandbox: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OwnedWeapon {
    pub level: Whole<1, { Weapon::TOP_LEVEL }>,
    pub evolved: bool,
    /// The gold that a refund gives back, whatever the prices are by then.
    pub paid: Whole<0, { u32::MAX }>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unlocks {
    pub cards: bool,
    pub weapon_slots: usize,
    pub passive_slots: usize,
    pub souls: bool,
    pub gauge: bool,
    pub capture: bool,
}

impl Unlocks {
    /// What clearing the rounds that `count` brings.
    pub fn from_rounds(content: &Content, counts: impl Fn(RoundId) -> bool) -> Self {
        let (arsenal, combat) = (content.arsenal(), content.combat());
        let slots = |rounds: &[RoundId]| rounds.iter().filter(|&&round| counts(round)).count();
        Self {
            cards: counts(arsenal.cards.after),
            weapon_slots: slots(&arsenal.weapons.slots_after),
            passive_slots: slots(&arsenal.passives.slots_after),
            souls: arsenal.souls().iter().any(|soul| counts(soul.after)),
            gauge: counts(combat.gauge.after),
            capture: counts(combat.capture.after),
        }
    }

    /// Whether there is anything to choose before a round.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl Armoury {
    pub(super) fn collect(&mut self, settlement: &Settlement) {
        let add =
            |total: &mut Amount, more| *total = Whole::clamped(total.get().saturating_add(more));
        add(&mut self.chests, settlement.chests);
        if let Some((soul, xp)) = &settlement.soul_xp {
            add(self.soul_xp.entry(soul.clone()).or_default(), *xp);
        }
        for (species, count) in &settlement.captures {
            add(self.codex.entry(species.clone()).or_default(), *count);
            self.summon.get_or_insert_with(|| species.clone());
        }
    }

    pub fn chests(&self) -> u32 {
        self.chests.get()
    }

    pub fn captures(&self, species: &SpeciesId) -> u32 {
        self.codex.get(species).map_or(self.sandbox.into(), |count| count.get())
    }

    pub fn has_card(&self, card: &Card) -> bool {
        self.sandbox || card.price.get() == 0 || self.cards.contains(&card.id)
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

    fn has_reached(&self, content: &Content, after: RoundId) -> bool {
        self.armoury.sandbox || self.has_cleared(content.campaign(), after)
    }

    pub fn unlocks(&self, content: &Content) -> Unlocks {
        Unlocks::from_rounds(content, |round| self.has_reached(content, round))
    }

    pub fn has_warden(&self, content: &Content, warden: &Warden) -> bool {
        warden.after.is_none_or(|round| self.has_reached(content, round))
    }

    pub fn has_soul(&self, content: &Content, soul: &Soul) -> bool {
        self.has_reached(content, soul.after)
    }

    pub fn warden<'a>(&self, content: &'a Content) -> &'a Warden {
        let chosen = self.armoury.warden.as_ref().and_then(|id| content.arsenal().warden(id));
        chosen.filter(|it| self.has_warden(content, it)).unwrap_or(&content.arsenal().wardens()[0])
    }

    /// `None` until it has been bought, or has come with a warden.
    pub fn weapon(&self, content: &Content, id: &WeaponId) -> Option<OwnedWeapon> {
        let brings_it = |it: &Warden| it.weapon == *id && self.has_warden(content, it);
        let is_free = self.armoury.sandbox || content.arsenal().wardens().iter().any(brings_it);
        self.armoury.weapons.get(id).copied().or(is_free.then(OwnedWeapon::default))
    }

    /// What goes into this round: the player's choices, as far as they are unlocked and owned.
    pub fn loadout(&self, content: &Content, round: RoundId) -> Loadout {
        let (arsenal, armoury, unlocks) = (content.arsenal(), &self.armoury, self.unlocks(content));
        let warden = self.warden(content);

        let free_cards = arsenal.cards().iter().filter(|card| card.price.get() == 0);
        let mut deck =
            armoury.deck.clone().unwrap_or(free_cards.map(|card| card.id.clone()).collect());
        deck.retain(|id| {
            unlocks.cards && arsenal.card(id).is_some_and(|card| armoury.has_card(card))
        });
        deck.truncate(arsenal.deck_size());

        let mounted = armoury.mounted.clone().unwrap_or(vec![(warden.weapon.clone(), 0)]);
        let weapons = mounted.into_iter().filter_map(|(id, mount)| {
            let OwnedWeapon { level, evolved, .. } =
                arsenal.weapon(&id).and(self.weapon(content, &id))?;
            Some(WeaponChoice { id, level, evolved, mount })
        });
        let worn = armoury
            .worn
            .iter()
            .filter(|id| arsenal.passive(id).is_some() && armoury.has_passive(id));

        let mut souls = arsenal.souls().iter().filter(|soul| self.has_soul(content, soul));
        let chosen = souls.clone().find(|soul| Some(&soul.id) == armoury.soul.as_ref());
        let soul = chosen.or(souls.next()).map(|soul| SoulChoice {
            id: soul.id.clone(),
            level: Whole::clamped(armoury.soul_level(content, &soul.id)),
            set_pieces: Whole::clamped(if armoury.sandbox { u32::MAX } else { 0 }),
        });
        let can_summon = |id: &SpeciesId| content.rank_of(id).is_some() && armoury.captures(id) > 0;
        Loadout {
            warden: Some(warden.id.clone()),
            xp: self.xp(),
            deck,
            weapons: weapons.take(unlocks.weapon_slots).collect(),
            passives: worn.take(unlocks.passive_slots).cloned().collect(),
            soul,
            gauge: unlocks.gauge,
            capture: unlocks.capture,
            boss_beaten: self.has_reached(content, round),
            summon: armoury.summon.clone().filter(can_summon),
        }
    }
}
