//! Consumables.

use super::{Combat, Turn};
use crate::{Event, Refusal, Source, content::Effect, require};

impl Combat {
    /// How many are left of this one of the kit's supplies.
    pub fn supply_left(&self, supply: usize) -> u32 {
        self.kit.supplies.get(supply).map_or(0, |it| it.count - self.spoils.used[supply])
    }

    pub fn can_use(&self, supply: usize) -> Result<(), Refusal> {
        require(self.supply_left(supply) > 0 && self.supply_wait == 0, Refusal::NotReady)?;
        require(!self.warden.is_silenced(), Refusal::Silenced)?;
        let helps = |effect: &Effect| match effect {
            Effect::Heal(_) | Effect::HealShare(_) => self.warden.hp < self.warden.max_hp,
            Effect::Mana(_) => !self.hand.can_pay(self.kit.rules.max_mana()),
            _ => !matches!(effect, Effect::Show { .. }),
        };
        require(self.kit.supplies[supply].effects.iter().any(helps), Refusal::NoNeed)
    }
}

impl Turn<'_> {
    pub(super) fn use_supply(&mut self, supply: usize) -> Result<(), Refusal> {
        self.combat.can_use(supply)?;
        self.combat.spoils.used[supply] += 1;
        self.combat.supply_wait = self.kit.supply_cooldown.ticks();
        self.emit(Event::Used { supply });
        let cast = self.cast_from_warden(Source::Relic, self.combat.warden.at);
        self.run(&self.kit.supplies[supply].effects, cast);
        Ok(())
    }
}
