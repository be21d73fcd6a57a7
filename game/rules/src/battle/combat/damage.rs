//! From a hit on a monster to its death and what that gives.

use super::{Combat, Turn, effects::Cast};
use crate::{
    Event, Fixed, Monster, Rank, Role, Source,
    content::{Moment, Scope, Stat, TrickKind},
};

impl Combat {
    pub(crate) fn defence_of(&self, monster: &Monster) -> Fixed {
        let condition = &monster.condition;
        let own = self.kit.bestiary.get(condition.species).map(|species| species.defence.fixed());
        let lost = if condition.weak > 0 { condition.lost_defence } else { Fixed::ZERO };
        let all = self.stat(Scope::Taps, Stat::MonsterDefence);
        (all + own.unwrap_or_default() - lost).max(Fixed::ZERO)
    }

    /// What a tap without a crit would deal.
    pub(crate) fn tap_damage(&self, monster: &Monster) -> Fixed {
        let power = self.kit.rules.hits.tap_power.fixed();
        self.damage_to(monster, power, Scope::Taps, Fixed::ONE)
    }

    pub(crate) fn damage_to(
        &self,
        monster: &Monster,
        power: Fixed,
        scope: Scope,
        crit: Fixed,
    ) -> Fixed {
        let (power, attack) =
            (power * self.stat(scope, Stat::Power), self.stat(scope, Stat::Attack));
        let damage = self.kit.rules.damage(power, attack, self.defence_of(monster), crit);
        let species = self.kit.bestiary.get(monster.condition.species);
        match species.and_then(|it| it.toughness) {
            Some(toughness) => Fixed::new(f64::from(damage) / toughness.get()),
            None => damage,
        }
    }
}

impl Turn<'_> {
    pub(super) fn hit(&mut self, index: usize, power: Fixed, cast: Cast) {
        let (source, target) = (cast.source, self.monster(index));
        let (monster, at) = (target.id, target.centre());
        if target.is_shielded() || !(cast.direct || target.is_exposed()) {
            return self.emit(Event::Deflected { source, at });
        }
        let crit = self.battle.random.chance(self.stat(cast, Stat::CritChance).as_f32());
        let factor = if crit { self.stat(cast, Stat::CritDamage) } else { Fixed::ONE };
        let matchup =
            self.kit.rules.matchup(cast.against, self.monster(index).condition.traits.kind);
        let power = power * cast.power * matchup;
        let full = self.combat.damage_to(self.monster(index), power, source.scope(), factor);
        let damage = full - self.condition(index).block.take(full);
        self.battle.trace_hit(at);
        if self.monster(index).condition.trick == Some(TrickKind::Clones) {
            self.unmask(index);
        }
        if damage == Fixed::ZERO {
            return self.emit(Event::Deflected { source, at });
        }
        self.emit(Event::Struck { monster, damage, crit, source, at });
        self.wound(index, damage, source);
    }

    /// Takes HP, as far as a boss's next threshold.
    pub(super) fn wound(&mut self, index: usize, damage: Fixed, source: Source) {
        let target = self.monster(index);
        // The reward of a trick that this very hit has solved may have killed it.
        if !target.is_there() || target.condition.traits.heap > 0 {
            return;
        }
        let floor = self.threshold(target, target.condition.phase);
        let health = (target.health - damage).max(floor.unwrap_or_default()).min(target.health);
        self.combat.spoils.credit(source, self.battle.monsters[index].health - health);
        self.battle.monsters[index].set_health(health);
        match floor {
            Some(floor) if health <= floor => self.change_phase(index),
            None if health == Fixed::ZERO => self.fall(index),
            _ => {}
        }
    }

    /// The HP at which this phase of a boss ends; `None` for the last, and for other monsters.
    pub(super) fn threshold(&self, monster: &Monster, phase: usize) -> Option<Fixed> {
        let share = self.kit.rules.champions.thresholds.get(phase)?;
        (monster.rank == Rank::Boss).then(|| monster.max_health * share.fixed())
    }

    /// The most HP that it can be healed to: never back into an earlier phase.
    pub(super) fn ceiling(&self, monster: &Monster) -> Fixed {
        let earlier = monster.condition.phase.checked_sub(1);
        earlier.and_then(|phase| self.threshold(monster, phase)).unwrap_or(monster.max_health)
    }

    /// At once and for good, with no last word from its traits.
    pub(super) fn kill(&mut self, index: usize) {
        self.recover_loot(index);
        let victim = self.monster(index);
        let (id, rank, at) = (victim.id, victim.rank, victim.centre());
        if victim.role != Role::Marcher {
            return self.vanish(index);
        }
        self.condition(index).gone = true;
        self.battle.count_kill(index);
        self.dismiss(|extra| extra.condition.owner == Some(id));
        if self.is_hunt() {
            if !self.leave_drops(index) {
                return;
            }
        } else if rank != Rank::Normal {
            self.combat.spoils.chests += 1;
            self.emit(Event::Chest { at });
        }
        let xp = self.kit.kill_xp[rank];
        self.feed_soul(xp);
        self.gain_xp(xp);
        self.move_gauge(self.kit.rules.gauge.per_kill.fixed());
        self.drop_loot(rank, at);
        if !std::mem::replace(&mut self.combat.is_avenging, true) {
            self.trigger(Moment::Kill, self.cast_from_warden(Source::Relic, at));
            self.combat.is_avenging = false;
        }
    }
}
