//! From what a profile owns and has chosen to what it takes into a battle.

use super::{OwnedWeapon, Profile};
use crate::{
    Content, Difficulty, Gear, Loadout, RoundId, SoulChoice, SpeciesId, WeaponChoice, Whole,
    content::{GearSlot, Soul, Stat, Wearer},
};

fn is_open(wearer: Wearer, slot: GearSlot, soul_slots: u32) -> bool {
    wearer == Wearer::Warden || (slot as u32) < soul_slots
}

impl Profile {
    /// The chosen one, or else the first that has come.
    pub fn soul<'a>(&self, content: &'a Content) -> Option<&'a Soul> {
        let mut souls =
            content.arsenal().souls().iter().filter(|soul| self.has_soul(content, soul));
        souls.clone().find(|soul| Some(&soul.id) == self.armoury.soul.as_ref()).or(souls.next())
    }

    /// A soul's slots open with its level.
    pub fn has_gear_slot(&self, content: &Content, wearer: Wearer, slot: GearSlot) -> bool {
        is_open(wearer, slot, self.soul_gear_slots(content))
    }

    fn soul_gear_slots(&self, content: &Content) -> u32 {
        let level = self.soul(content).map(|soul| self.armoury.soul_level(content, &soul.id));
        level.map_or(0, |level| content.arsenal().soul_growth(level).gear_slots.get())
    }

    /// What is worn in open slots, without the affixes and sets that the rules no longer have.
    pub(super) fn active_gear(&self, content: &Content) -> Vec<Gear> {
        let (rules, worn) = (content.gear(), self.bag.worn.iter().map(|it| it.gear.clone()));
        let known = |mut gear: Gear| {
            gear.affixes.retain(|id| rules.affix(id).is_some());
            Gear { set: gear.set.filter(|id| rules.set(id).is_some()), ..gear }
        };
        let slots = self.soul_gear_slots(content);
        worn.filter(|it| is_open(it.wearer, it.slot, slots)).map(known).collect()
    }

    /// With those that gear adds.
    pub fn weapon_slots(&self, content: &Content, loadout: &Loadout) -> usize {
        let boons = loadout.boons(content, Difficulty::Normal).unwrap_or_default();
        let more = Stat::WeaponSlots.under(&boons).floor() as usize;
        self.unlocks(content).weapon_slots.saturating_add(more).min(crate::Kit::MAX_SLOTS)
    }

    /// What goes into this round: the player's choices, as far as they are unlocked and owned.
    pub fn loadout(&self, content: &Content, round: RoundId) -> Loadout {
        let (arsenal, armoury, unlocks) = (content.arsenal(), &self.armoury, self.unlocks(content));
        let warden = self.warden(content);

        let free_cards = arsenal.cards().iter().filter(|card| card.is_starter());
        let mut deck =
            armoury.deck.clone().unwrap_or(free_cards.map(|card| card.id.clone()).collect());
        deck.retain(|id| {
            unlocks.cards && arsenal.card(id).is_some_and(|card| self.has_card(content, card))
        });
        deck.truncate(arsenal.deck_size());

        let mounted = armoury.mounted.clone().unwrap_or(vec![(warden.weapon.clone(), 0)]);
        let weapons = mounted.into_iter().filter_map(|(id, mount)| {
            let OwnedWeapon { level, evolved, role, .. } =
                arsenal.weapon(&id).and(self.weapon(content, &id))?;
            Some(WeaponChoice { id, level, evolved, role, mount })
        });
        let worn = armoury
            .worn
            .iter()
            .filter(|id| arsenal.passive(id).is_some() && armoury.has_passive(id));

        let gear = self.active_gear(content);
        let set_pieces = self.own_set(content, Wearer::Soul).map_or(0, |set| set.pieces_in(&gear));
        let soul = self.soul(content).map(|soul| SoulChoice {
            id: soul.id.clone(),
            level: Whole::clamped(armoury.soul_level(content, &soul.id)),
            set_pieces: Whole::clamped(if armoury.sandbox { u32::MAX } else { set_pieces }),
        });
        let can_summon = |id: &SpeciesId| armoury.can_summon(content, id);
        let hub = content.hub();
        let ranks = hub.blessings.iter().map(|it| (it.id.clone(), self.blessing_rank(it)));
        let curses =
            hub.curses.iter().filter(|it| unlocks.curses && self.house.curses.contains(&it.id));
        let relics = content.rewards().relics.iter().filter(|relic| self.has_relic(&relic.id));
        let mut loadout = Loadout {
            warden: Some(warden.id.clone()),
            xp: self.xp(),
            deck,
            weapons: weapons.collect(),
            passives: worn.take(unlocks.passive_slots).cloned().collect(),
            soul,
            gauge: unlocks.gauge,
            capture: unlocks.capture,
            boss_beaten: self.has_reached(content, round),
            summon: armoury.summon.clone().filter(can_summon),
            card_ranks: armoury.card_ranks.clone(),
            relics: relics.map(|relic| relic.id.clone()).collect(),
            gear,
            blessings: ranks
                .filter(|(_, rank)| *rank > 0)
                .map(|(id, rank)| (id, Whole::clamped(rank)))
                .collect(),
            curses: curses.map(|curse| curse.id.clone()).collect(),
            supplies: self.supplies(content),
            loot: unlocks.gear,
        };
        if loadout.weapons.len() > unlocks.weapon_slots.min(crate::Kit::MAX_SLOTS) {
            let room = self.weapon_slots(content, &loadout);
            loadout.weapons.truncate(room);
        }
        loadout
    }
}
