//! Mana, the deck and the hand.

use super::{Turn, effects::Cast, runs_out};
use crate::{
    Event, Fixed, Kit, Monster, Refusal, Source, Vec2,
    content::{Aim, Moment, Scope, Stat},
    random::Random,
    require,
};
use serde::{Deserialize, Serialize};

/// Cards are indexes into the kit's deck.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hand {
    pub cards: [Option<usize>; Hand::SLOTS],
    /// For each slot, the ticks until its next card, and how many that wait began with.
    pub waits: [(u32, u32); Hand::SLOTS],
    pile: Vec<usize>,
    discards: Vec<usize>,
    /// Mana, in ticks of waiting, so that it comes back without rounding.
    pub(super) charge: Fixed,
    charge_per_mana: Fixed,
    max_mana: Fixed,
}

impl Hand {
    pub(crate) const SLOTS: usize = 3;

    pub(super) fn new(kit: &Kit, random: &mut Random) -> Self {
        let charge_per_mana = Fixed::from(kit.rules.hand.mana_seconds.ticks());
        let max_mana = Fixed::from(kit.rules.max_mana());
        let mut hand = Self {
            cards: Default::default(),
            waits: Default::default(),
            pile: Vec::with_capacity(kit.deck.len()),
            discards: (0..kit.deck.len()).collect(),
            charge: charge_per_mana * max_mana,
            charge_per_mana,
            max_mana,
        };
        hand.cards = std::array::from_fn(|_| hand.draw(random));
        hand
    }

    /// With the part of the next one that has come back.
    pub fn mana(&self) -> f32 {
        (f64::from(self.charge) / f64::from(self.charge_per_mana)) as f32
    }

    pub fn can_pay(&self, mana: u32) -> bool {
        self.charge >= self.charge_per_mana * mana.into()
    }

    pub(super) fn pay(&mut self, mana: u32) -> Result<(), Refusal> {
        require(self.can_pay(mana), Refusal::NoMana)?;
        self.charge -= self.charge_per_mana * mana.into();
        Ok(())
    }

    pub(super) fn gain(&mut self, mana: Fixed) {
        self.add_charge(self.charge_per_mana * mana);
    }

    pub(super) fn lose(&mut self, mana: Fixed) {
        self.charge.take(self.charge_per_mana * mana);
    }

    fn add_charge(&mut self, ticks: Fixed) {
        self.charge = (self.charge + ticks).min(self.charge_per_mana * self.max_mana);
    }

    fn draw(&mut self, random: &mut Random) -> Option<usize> {
        if self.pile.is_empty() {
            self.pile.append(&mut self.discards);
            random.shuffle(&mut self.pile);
        }
        self.pile.pop()
    }
}

impl Turn<'_> {
    pub(super) fn play_card(&mut self, slot: usize, at: Vec2) -> Result<(), Refusal> {
        let held = self.combat.hand.cards.get(slot).copied().flatten().ok_or(Refusal::NotReady)?;
        let (card, rules) = (&self.kit.deck[held], &self.kit.rules.hand);
        require(!self.combat.warden.is_silenced(), Refusal::Silenced)?;
        require(self.combat.hand.can_pay(card.cost.get()), Refusal::NoMana)?;
        let cast = match card.aim {
            Aim::Warden => self.cast_from_warden(Source::Card, self.combat.warden.at),
            Aim::Ground => self.cast_from_warden(Source::Card, at),
            Aim::Monster => {
                // A clone takes the card like the real one, and wastes it.
                let open = |it: &Monster| {
                    let is_hidden = it.is_shielded() || it.condition.traits.is_out_of_reach();
                    it.is_clone() && it.is_there() || it.is_foe() && !is_hidden
                };
                let target = self.battle.monster_under(at, rules.reach.as_f32(), open);
                let cast = self.cast_from_warden(Source::Card, at);
                Cast { direct: true, ..self.aimed(cast, target.ok_or(Refusal::NoTarget)?) }
            }
        };
        let mut wait = Fixed::from(rules.redraw_seconds.ticks()) * self.stat(cast, Stat::Cooldown);
        let mut ranked = Cast { against: card.against, ..cast };
        if let Some(rank) = self.kit.card_ranks.get(held) {
            (ranked.power, ranked.reach) = (rank.power.fixed(), rank.reach.as_f32());
            wait = wait * rank.cooldown.fixed();
        }
        let wait = self.hastened(wait);
        let hand = &mut self.combat.hand;
        hand.pay(card.cost.get())?;
        hand.cards[slot] = None;
        hand.waits[slot] = (wait, wait);
        hand.discards.push(held);
        self.emit(Event::Played { card: held });
        self.run(&card.effects, ranked);
        self.trigger(Moment::Card, cast);
        if let Some(clone) = cast.target.filter(|&index| self.monster(index).is_clone()) {
            self.vanish(clone);
        }
        Ok(())
    }

    pub(super) fn tend_hand(&mut self) {
        let rate = self.combat.stat(Scope::Cards, Stat::ManaRate);
        let hand = &mut self.combat.hand;
        hand.add_charge(rate);
        for slot in 0..Hand::SLOTS {
            if runs_out(&mut hand.waits[slot].0) {
                hand.cards[slot] = hand.draw(&mut self.battle.random);
                self.battle.events.push(Event::Drew { slot });
            }
        }
    }
}
