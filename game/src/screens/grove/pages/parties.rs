//! The pages of parties, villagers and the waves that they face.

use super::content::{PageCell, PageContent, PageSource, flowing, two_rows};
use crate::{
    render::tenths,
    screens::grove::{
        paint::party_color,
        state::{GroveAction, GrovePage},
        text,
        wording::{piece_line, villager_name},
    },
    services::assets::{ContentKey, Picture, shared_text},
};
use castle_rules::{
    Fixed,
    content::Virtue,
    grove::{Building, GroveCommand, Odds, PartyNumber, Patrol, Piece, Slot, Villager, VillagerId},
};
use strum::IntoEnumIterator;

impl<'a> PageSource<'a> {
    pub fn party_name(self, party: PartyNumber) -> String {
        self.strings.fill(text::GROVE_PARTY, [party.get().into()])
    }

    fn verdict(self, odds: Option<Odds>) -> String {
        self.strings.get(match odds {
            Some(Odds::Safe) => text::GROVE_SAFE,
            Some(Odds::Risky) => text::GROVE_RISKY,
            Some(Odds::Deadly) => text::GROVE_DEADLY,
            None => text::GROVE_UNGUARDED,
        })
    }

    fn pennant(self, party: PartyNumber) -> PageCell<'a> {
        let (count, most) = (self.grove.members(party).count(), self.rules.villagers.per_party);
        PageCell {
            tint: party_color(party),
            badge: Some(party.get()),
            label: (count > 0).then(|| format!("{count}/{most}")),
            ..PageCell::of(&self.art[Picture::Pennant])
        }
    }

    pub fn parties(self) -> PageContent<'a> {
        let cell = |party| PageCell {
            is_chosen: party == self.grove.selected(),
            action: Some(GroveAction::Party(party)),
            ..self.pennant(party)
        };
        PageContent {
            title: self.strings.get(text::GROVE_PARTIES),
            cells: flowing(PartyNumber::all().map(cell)),
            facts: vec![self.strings.get(text::GROVE_PARTIES_HELP)],
            choices: Vec::new(),
        }
    }

    pub fn party(self) -> PageContent<'a> {
        let (number, art) = (self.grove.selected(), self.art);
        let (party, walked) = (self.grove.party(number), self.grove.patrol_of(self.on, number));
        let duty = match walked == party.patrol {
            true => self.strings.explain(ContentKey::Patrol(walked)),
            false => self.strings.get(text::GROVE_ARENA_GONE),
        };
        let member = |it: &Villager| {
            let cell =
                PageCell { badge: Some(it.level.get()), ..PageCell::of(art.villager(it.id, None)) };
            cell.opening(GrovePage::Villager(it.id, None), &None)
        };
        let patrol = |it| {
            let picture = match it {
                Patrol::West => &art[Picture::IconLeft],
                Patrol::East => &art[Picture::IconRight],
                Patrol::Home => &art[Picture::EmblemGrove],
                Patrol::Arena => art.building(Building::Arena, false),
                _ => &art[Picture::GroveWiden],
            };
            PageCell::of(picture).commanding(GroveCommand::Assign(number, it), it == walked)
        };
        let state = match self.grove.odds(self.on, number, self.grove.tier()) {
            None => self.strings.get(text::GROVE_PARTY_EMPTY),
            _ if party.is_resting => self.strings.get(text::GROVE_RESTING),
            odds => self
                .strings
                .fill(text::GROVE_ODDS, [self.grove.tier().into(), self.verdict(odds).into()]),
        };
        PageContent {
            title: self.party_name(number),
            cells: two_rows(Patrol::iter().map(patrol), self.grove.members(number).map(member)),
            facts: vec![duty, state],
            choices: vec![
                self.order(text::GROVE_RECRUIT, GroveCommand::Recruit),
                self.link(text::GROVE_PARTIES, GrovePage::Parties),
            ],
        }
    }

    /// An empty slot shows the first set's piece, dimmed.
    pub fn garment(self, slot: Slot, piece: Option<&Piece>) -> PageCell<'a> {
        let set = piece.map_or(&self.rules.gear.sets[0].id, |piece| &piece.set);
        let cell = PageCell {
            badge: piece.map(|it| it.level.get()),
            ..PageCell::of(self.art.kit(set, slot))
        };
        cell.dimmed_unless(piece.is_some())
    }

    pub fn villager(self, villager: &Villager, chosen: Option<Slot>) -> PageContent<'a> {
        let (strings, rules, id) = (self.strings, self.rules, villager.id);
        let cell = |slot| {
            self.garment(slot, villager.worn(slot))
                .opening(GrovePage::Villager(id, Some(slot)), &self.state.page)
        };
        let [most, attack, defence] =
            [Virtue::Hp, Virtue::Attack, Virtue::Defence].map(|it| villager.stat(rules, it));
        let stats =
            [villager.hp(rules), most, attack, defence].map(|it| tenths(it).to_string().into());
        let last = match chosen {
            Some(slot) => piece_line(strings, rules, slot, villager.worn(slot)),
            None => {
                strings.fill(text::GROVE_XP, [villager.xp.into(), villager.xp_needed(rules).into()])
            }
        };
        let level = strings.fill(shared_text::LEVEL, [villager.level.get().into()]);
        PageContent {
            title: format!("{}  {level}", villager_name(strings, id)),
            cells: flowing(rules.gear.slots.iter().map(|rule| cell(rule.slot))),
            facts: vec![strings.fill(text::GROVE_STATS, stats), last],
            choices: vec![
                (self.party_name(villager.party), GroveAction::Party(villager.party)),
                self.link(text::GROVE_TRANSFER, GrovePage::Transfer(id)),
            ],
        }
    }

    pub fn transfer(self, id: VillagerId) -> PageContent<'a> {
        let (name, own) =
            (villager_name(self.strings, id), self.grove.villager(id).map(|it| it.party));
        let cell = |party| {
            self.pennant(party).commanding(GroveCommand::Transfer(id, party), Some(party) == own)
        };
        PageContent {
            facts: vec![self.strings.fill(text::GROVE_TRANSFER_HELP, [name.as_str().into()])],
            title: name,
            cells: flowing(PartyNumber::all().map(cell)),
            choices: vec![self.link(text::GROVE_BACK, GrovePage::Villager(id, None))],
        }
    }

    pub fn waves(self) -> PageContent<'a> {
        let (strings, tier) = (self.strings, self.grove.tier());
        let monsters = |tier| {
            let wave = self.rules.wave(tier).into_iter().enumerate();
            wave.map(move |(place, it)| PageCell {
                badge: (place == 0).then_some(tier),
                ..PageCell::of(self.art.species(&it.species))
            })
        };
        let line = |tier: u32, odds| {
            let wave = self.rules.wave(tier);
            let hp = wave.iter().map(|it| it.hp).max().unwrap_or(Fixed::ZERO).ceil();
            let attack = wave.iter().map(|it| it.attack.get()).max().unwrap_or(0);
            strings.fill(
                text::GROVE_WAVE,
                [tier.into(), hp.into(), attack.into(), self.verdict(odds).into()],
            )
        };
        let is_rich = tier >= self.rules.last_listed_tier();
        let call = |tier: u32| {
            (
                strings.fill(text::GROVE_CALL, [tier.into()]),
                GroveAction::Command(GroveCommand::CallTier(tier)),
            )
        };
        PageContent {
            title: strings.get(text::GROVE_WAVES),
            cells: two_rows(monsters(tier), monsters(tier + 1)),
            facts: vec![
                line(tier, self.state.odds.0[0]),
                line(tier + 1, self.state.odds.0[1]),
                strings.get(if is_rich { text::GROVE_MANASTONE } else { text::GROVE_WAVES_HELP }),
            ],
            choices: [tier + 1, tier - 1].into_iter().filter(|&it| it > 0).map(call).collect(),
        }
    }
}
