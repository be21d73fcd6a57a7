//! Capturing a monster, and summoning one that was captured.

use super::{Combat, Turn, effects::Cast};
use crate::{
    Event, Fixed, Monster, Rank, Refusal, Role, Source, Vec2,
    content::{Scope, Stat},
    require,
};

impl Combat {
    /// Whether a capture has its chance against this monster now.
    pub fn can_capture(&self, monster: &Monster) -> bool {
        let rules = &self.kit.rules;
        let is_weak = match monster.rank {
            Rank::Boss => {
                self.kit.boss_beaten && monster.condition.phase == rules.champions.thresholds.len()
            }
            _ => monster.health <= monster.max_health * rules.capture.hp_share.fixed(),
        };
        let is_open = !monster.is_shielded() && !monster.condition.traits.is_buried;
        self.kit.capture && monster.role == Role::Marcher && is_open && is_weak
    }

    pub fn can_summon(&self) -> bool {
        self.kit.summon.is_some() && !self.has_summoned
    }
}

impl Turn<'_> {
    pub(super) fn arm_capture(&mut self, on: bool) -> Result<(), Refusal> {
        if on {
            require(self.kit.capture, Refusal::NotReady)?;
            require(self.combat.hand.can_pay(self.kit.rules.capture_mana()), Refusal::NoMana)?;
        }
        self.combat.capture_armed = on;
        Ok(())
    }

    pub(super) fn capture(&mut self, finger: Vec2) -> Result<(), Refusal> {
        self.combat.capture_armed = false;
        require(self.kit.capture, Refusal::NotReady)?;
        let slack = self.battle.setup.tuning.tap_slack();
        // In a crowd, the finger means the one that can be taken.
        let weak = |monster: &Monster| monster.is_foe() && self.combat.can_capture(monster);
        let index = (self.battle.monster_under(finger, slack, weak))
            .or_else(|| self.battle.monster_under(finger, slack, Monster::is_foe))
            .ok_or(Refusal::NoTarget)?;
        self.combat.hand.pay(self.kit.rules.capture_mana())?;
        let target = self.monster(index);
        require(self.combat.can_capture(target), Refusal::TooStrong)?;
        let (monster, species, at) = (target.id, target.condition.species, target.centre());
        if self.battle.random.chance(self.combat.stat(Scope::Taps, Stat::CaptureChance).as_f32()) {
            self.combat.spoils.captures[species] += 1;
            self.emit(Event::Captured { monster, at });
            self.kill(index);
        } else {
            self.emit(Event::Escaped { at });
        }
        Ok(())
    }

    pub(super) fn summon(&mut self, at: Vec2) -> Result<(), Refusal> {
        let id = self.kit.summon.as_ref().filter(|_| self.combat.can_summon());
        let index = id.and_then(|id| self.kit.species_index(id).ok()).ok_or(Refusal::NotReady)?;
        let (species, rules) = (&self.kit.bestiary[index], &self.kit.rules.capture);
        let power =
            if species.rank == Rank::Normal { Fixed::ONE } else { rules.champion_power.fixed() };
        let cast = Cast { power, ..self.cast_from_warden(Source::Summon, at) };
        self.combat.has_summoned = true;
        self.emit(Event::Summoned { at: cast.at });
        self.call_allies(rules.summons.of(species.behaviour), Some(index), cast);
        Ok(())
    }
}
