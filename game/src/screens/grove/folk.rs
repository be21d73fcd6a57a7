//! The pages of parties, villagers and the waves that they face.

use super::{
    page::{Cell, Page, Source, flowing, two_rows},
    words::{piece_line, villager_name},
};
use crate::{
    app::{Panel, Wish},
    assets::{Phrase, Picture, Topic},
    view::{party_color, tenths},
};
use castle_rules::{
    Fixed,
    content::Virtue,
    grove::{Building, Decree, Odds, PartyNumber, Patrol, Piece, Slot, Villager, VillagerId},
};
use strum::IntoEnumIterator;

impl<'a> Source<'a> {
    pub fn party_name(self, party: PartyNumber) -> String {
        self.strings.fill(Phrase::GroveParty, [party.get().into()])
    }

    fn verdict(self, odds: Option<Odds>) -> String {
        self.strings.get(match odds {
            Some(Odds::Safe) => Phrase::GroveSafe,
            Some(Odds::Risky) => Phrase::GroveRisky,
            Some(Odds::Deadly) => Phrase::GroveDeadly,
            None => Phrase::GroveUnguarded,
        })
    }

    fn pennant(self, party: PartyNumber) -> Cell<'a> {
        let (count, most) = (self.grove.members(party).count(), self.rules.villagers.per_party);
        Cell {
            tint: party_color(party),
            badge: Some(party.get()),
            label: (count > 0).then(|| format!("{count}/{most}")),
            ..Cell::of(&self.art[Picture::Pennant])
        }
    }

    pub fn parties(self) -> Page<'a> {
        let cell = |party| Cell {
            is_chosen: party == self.grove.selected(),
            wish: Some(Wish::Party(party)),
            ..self.pennant(party)
        };
        Page {
            title: self.strings.get(Phrase::GroveParties),
            cells: flowing(PartyNumber::all().map(cell)),
            facts: vec![self.strings.get(Phrase::GrovePartiesHelp)],
            choices: Vec::new(),
        }
    }

    pub fn party(self) -> Page<'a> {
        let (number, art) = (self.grove.selected(), self.art);
        let (party, walked) = (self.grove.party(number), self.grove.patrol_of(self.on, number));
        let duty = match walked == party.patrol {
            true => self.strings.explain(Topic::Patrol(walked)),
            false => self.strings.get(Phrase::GroveArenaGone),
        };
        let member = |it: &Villager| {
            let cell = Cell { badge: Some(it.level.get()), ..Cell::of(art.villager(it.id, None)) };
            cell.opening(Panel::Villager(it.id, None), &None)
        };
        let patrol = |it| {
            let picture = match it {
                Patrol::West => &art[Picture::IconLeft],
                Patrol::East => &art[Picture::IconRight],
                Patrol::Home => &art[Picture::EmblemGrove],
                Patrol::Arena => art.building(Building::Arena, false),
                _ => &art[Picture::GroveWiden],
            };
            Cell::of(picture).decreeing(Decree::Assign(number, it), it == walked)
        };
        let state = match self.grove.odds(self.on, number, self.grove.tier()) {
            None => self.strings.get(Phrase::GrovePartyEmpty),
            _ if party.is_resting => self.strings.get(Phrase::GroveResting),
            odds => self
                .strings
                .fill(Phrase::GroveOdds, [self.grove.tier().into(), self.verdict(odds).into()]),
        };
        Page {
            title: self.party_name(number),
            cells: two_rows(Patrol::iter().map(patrol), self.grove.members(number).map(member)),
            facts: vec![duty, state],
            choices: vec![
                self.order(Phrase::GroveRecruit, Decree::Recruit),
                self.link(Phrase::GroveParties, Panel::Parties),
            ],
        }
    }

    /// An empty slot shows the first set's piece, dimmed.
    pub fn garment(self, slot: Slot, piece: Option<&Piece>) -> Cell<'a> {
        let set = piece.map_or(&self.rules.gear.sets[0].id, |piece| &piece.set);
        let cell =
            Cell { badge: piece.map(|it| it.level.get()), ..Cell::of(self.art.kit(set, slot)) };
        cell.dimmed_unless(piece.is_some())
    }

    pub fn villager(self, villager: &Villager, chosen: Option<Slot>) -> Page<'a> {
        let (strings, rules, id) = (self.strings, self.rules, villager.id);
        let cell = |slot| {
            self.garment(slot, villager.worn(slot))
                .opening(Panel::Villager(id, Some(slot)), &self.stay.panel)
        };
        let [most, attack, defence] =
            [Virtue::Hp, Virtue::Attack, Virtue::Defence].map(|it| villager.stat(rules, it));
        let stats =
            [villager.hp(rules), most, attack, defence].map(|it| tenths(it).to_string().into());
        let last = match chosen {
            Some(slot) => piece_line(strings, rules, slot, villager.worn(slot)),
            None => strings
                .fill(Phrase::GroveXp, [villager.xp.into(), villager.xp_needed(rules).into()]),
        };
        let level = strings.fill(Phrase::Level, [villager.level.get().into()]);
        Page {
            title: format!("{}  {level}", villager_name(strings, id)),
            cells: flowing(rules.gear.slots.iter().map(|rule| cell(rule.slot))),
            facts: vec![strings.fill(Phrase::GroveStats, stats), last],
            choices: vec![
                (self.party_name(villager.party), Wish::Party(villager.party)),
                self.link(Phrase::GroveTransfer, Panel::Transfer(id)),
            ],
        }
    }

    pub fn transfer(self, id: VillagerId) -> Page<'a> {
        let (name, own) =
            (villager_name(self.strings, id), self.grove.villager(id).map(|it| it.party));
        let cell =
            |party| self.pennant(party).decreeing(Decree::Transfer(id, party), Some(party) == own);
        Page {
            facts: vec![self.strings.fill(Phrase::GroveTransferHelp, [name.as_str().into()])],
            title: name,
            cells: flowing(PartyNumber::all().map(cell)),
            choices: vec![self.link(Phrase::GroveBack, Panel::Villager(id, None))],
        }
    }

    pub fn waves(self) -> Page<'a> {
        let (strings, tier) = (self.strings, self.grove.tier());
        let monsters = |tier| {
            let wave = self.rules.wave(tier).into_iter().enumerate();
            wave.map(move |(place, it)| Cell {
                badge: (place == 0).then_some(tier),
                ..Cell::of(self.art.species(&it.species))
            })
        };
        let line = |tier: u32, odds| {
            let wave = self.rules.wave(tier);
            let hp = wave.iter().map(|it| it.hp).max().unwrap_or(Fixed::ZERO).ceil();
            let attack = wave.iter().map(|it| it.attack.get()).max().unwrap_or(0);
            strings.fill(
                Phrase::GroveWave,
                [tier.into(), hp.into(), attack.into(), self.verdict(odds).into()],
            )
        };
        let is_rich = tier >= self.rules.last_listed_tier();
        let call = |tier: u32| {
            (strings.fill(Phrase::GroveCall, [tier.into()]), Wish::Decree(Decree::CallTier(tier)))
        };
        Page {
            title: strings.get(Phrase::GroveWaves),
            cells: two_rows(monsters(tier), monsters(tier + 1)),
            facts: vec![
                line(tier, self.stay.odds[0]),
                line(tier + 1, self.stay.odds[1]),
                strings.get(if is_rich { Phrase::GroveManastone } else { Phrase::GroveWavesHelp }),
            ],
            choices: [tier + 1, tier - 1].into_iter().filter(|&it| it > 0).map(call).collect(),
        }
    }
}
