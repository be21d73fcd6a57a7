//! What a monster's traits do as time passes. `reactions` has what they do when it is hit.

use super::{Dash, TraitState, Turn, runs_out};
use crate::{
    Event, Fixed, Monster, Phase, Source, TICKS_PER_SECOND,
    content::{Length, TraitKind},
};

/// An aura is renewed this often, and lingers for two of those.
const PULSE_TICKS: u32 = 15;
/// How fast a flier rises, in units a tick.
const CLIMB: f32 = 4.0;
/// The most that swelling or feasting adds to a monster's first HP.
const MOST_GROWTH: u32 = 3;
/// The share of its first radius that each doubling of its HP adds.
const GIRTH: f32 = 0.2;

impl Turn<'_> {
    pub(super) fn traits(&mut self, index: usize) -> &mut TraitState {
        &mut self.condition(index).traits
    }

    /// Gives a newcomer what its species says.
    pub(super) fn take_traits(&mut self, index: usize) {
        let species = self.species(index);
        *self.traits(index) = TraitState::of(species);
        self.combat.has_feasters |= species.traits.feast.is_some();
        self.battle.monsters[index].radius *= species.size.map_or(1.0, |it| it.as_f32());
    }

    /// `on` is the monster that it acts on, which may be itself.
    pub(super) fn announce(&mut self, kind: TraitKind, index: usize, on: usize) {
        let (monster, at) = (self.monster(index).id, self.monster(on).centre());
        self.emit(Event::TraitActed { kind, monster, at });
    }

    /// What they multiply its speed by.
    pub(super) fn pace_of_traits(&self, index: usize) -> f32 {
        let (traits, state) = (&self.species(index).traits, &self.monster(index).condition.traits);
        if state.heap > 0 || state.dash == Dash::WindingUp {
            return 0.0;
        }
        let factors = [
            traits.burrow.as_ref().filter(|_| state.is_buried).map(|it| it.speed.as_f32()),
            traits
                .charge
                .as_ref()
                .filter(|_| state.dash == Dash::Running)
                .map(|it| it.speed.as_f32()),
            traits.enrage.as_ref().filter(|_| state.is_enraged).map(|it| it.speed.as_f32()),
            (state.hastened > 0).then_some(state.haste_speed),
            (state.loot > 0).then_some(-1.0),
        ];
        factors.into_iter().flatten().product()
    }

    pub(super) fn follow_traits(&mut self, index: usize) {
        let (traits, state) = (&self.species(index).traits, self.traits(index));
        let TraitState { withdrawn, hastened, covered, revealed, crash_wait, .. } = state;
        for timer in [withdrawn, hastened, covered, revealed, crash_wait] {
            runs_out(timer);
        }
        let monster = &mut self.battle.monsters[index];
        if monster.phase != Phase::Walking {
            return;
        }
        if let Some(fly) = &traits.fly {
            monster.hover = (monster.hover + CLIMB).min(fly.height.as_f32());
        }
        if monster.condition.traits.heap > 0 {
            return self.lie_in_heap(index);
        }
        if self.monster(index).is_held() {
            self.stop_charge(index);
        } else {
            self.traits(index).clock += 1;
            self.change_form(index);
            if self.is_engaged(index) {
                self.spread_auras(index);
            }
        }
        self.mend_or_dwindle(index);
    }

    fn lie_in_heap(&mut self, index: usize) {
        let Some(revive) = &self.species(index).traits.revive else { return };
        if runs_out(&mut self.traits(index).heap) {
            let monster = &mut self.battle.monsters[index];
            monster.set_health((monster.max_health * revive.hp.fixed()).max(Fixed::new(0.001)));
            self.announce(TraitKind::Revive, index, index);
        }
    }

    /// The traits that turn it from one state into another.
    fn change_form(&mut self, index: usize) {
        let traits = &self.species(index).traits;
        if runs_out(&mut self.traits(index).shield_wait) {
            self.traits(index).has_shield = true;
            self.announce(TraitKind::Shield, index, index);
        }
        if let Some(burrow) = &traits.burrow
            && runs_out(&mut self.traits(index).burrow_wait)
        {
            let state = self.traits(index);
            state.is_buried ^= true;
            state.burrow_wait = if state.is_buried { burrow.seconds } else { burrow.every }.ticks();
            self.announce(TraitKind::Burrow, index, index);
        }
        if let Some(charge) = &traits.charge
            && (self.is_engaged(index) || self.traits(index).dash != Dash::Resting)
            && runs_out(&mut self.traits(index).dash_wait)
        {
            let state = self.traits(index);
            let (dash, seconds) = match state.dash {
                Dash::Resting => (Dash::WindingUp, charge.wind_up),
                Dash::WindingUp => (Dash::Running, charge.seconds),
                Dash::Running => (Dash::Resting, charge.every),
            };
            (state.dash, state.dash_wait) = (dash, seconds.ticks());
            if dash == Dash::WindingUp {
                self.announce(TraitKind::Charge, index, index);
            }
        }
        let monster = self.monster(index);
        let is_wounded = |it: &Monster, share: Fixed| it.health < it.max_health * share;
        if traits.enrage.as_ref().is_some_and(|it| is_wounded(monster, it.below.fixed()))
            && !std::mem::replace(&mut self.traits(index).is_enraged, true)
        {
            self.announce(TraitKind::Enrage, index, index);
        }
        let is_home = self.monster(index).steps == 0.0 && !self.is_hunt();
        if is_home && std::mem::take(&mut self.traits(index).loot) > 0 {
            self.announce(TraitKind::Thief, index, index);
        }
    }

    fn mend_or_dwindle(&mut self, index: usize) {
        let (traits, monster) = (&self.species(index).traits, self.monster(index));
        if !monster.ticks_in_phase.is_multiple_of(PULSE_TICKS) {
            return;
        }
        let pulse = Fixed::new(f64::from(PULSE_TICKS) / f64::from(TICKS_PER_SECOND));
        let is_sick = monster.condition.poison > 0 || monster.condition.stun > 0;
        if let Some(regenerate) = traits.regenerate.as_ref().filter(|_| !is_sick) {
            self.mend(index, regenerate.per_second.fixed() * pulse);
        }
        if let Some(swell) = &traits.swell {
            let share = swell.shrink_per_second.fixed() * pulse;
            let spare = share.min(self.monster(index).condition.traits.growth);
            self.grow(index, Fixed::ZERO - spare);
            self.wound(index, self.first_health(index) * (share - spare), Source::Field);
        }
    }

    /// By this share of its full HP, though never back into an earlier phase.
    fn mend(&mut self, index: usize, share: Fixed) {
        let monster = self.monster(index);
        let health = (monster.health + monster.max_health * share).min(self.ceiling(monster));
        self.battle.monsters[index].set_health(health);
    }

    fn first_health(&self, index: usize) -> Fixed {
        let monster = self.monster(index);
        let times = f64::from(Fixed::ONE + monster.condition.traits.growth);
        Fixed::new(f64::from(monster.max_health) / times)
    }

    /// Adds this share of its first HP, and with that to its size.
    pub(super) fn grow(&mut self, index: usize, share: Fixed) {
        let (first, monster) = (self.first_health(index), &mut self.battle.monsters[index]);
        let before = monster.condition.traits.growth;
        let after = (before + share).clamp(Fixed::ZERO, MOST_GROWTH.into());
        let gain = first * (after - before);
        monster.condition.traits.growth = after;
        monster.radius *= (1.0 + GIRTH * after.as_f32()) / (1.0 + GIRTH * before.as_f32());
        monster.max_health += gain;
        monster.set_health((monster.health + gain).max(Fixed::new(0.001)));
    }

    /// The traits that act on others.
    fn spread_auras(&mut self, index: usize) {
        let (traits, state) = (&self.species(index).traits, self.monster(index).condition.traits);
        if state.is_buried {
            return;
        }
        let is_due = |ticks: u32| state.clock.is_multiple_of(ticks);
        if let Some(heal) = traits.heal.as_ref().filter(|it| is_due(it.every.ticks())) {
            self.for_neighbours(index, heal.radius, |turn, other| {
                if turn.monster(other).health < turn.ceiling(turn.monster(other)) {
                    turn.mend(other, heal.hp.fixed());
                    turn.announce(TraitKind::Heal, index, other);
                }
            });
        }
        if let Some(haste) = traits.haste.as_ref().filter(|_| is_due(PULSE_TICKS)) {
            self.for_neighbours(index, haste.radius, |turn, other| {
                let state = turn.traits(other);
                (state.hastened, state.haste_speed) = (2 * PULSE_TICKS, haste.speed.as_f32());
            });
        }
        if let Some(cover) = traits.cover.as_ref().filter(|_| is_due(PULSE_TICKS)) {
            self.traits(index).covered = 2 * PULSE_TICKS;
            self.for_neighbours(index, cover.radius, |turn, other| {
                turn.traits(other).covered = 2 * PULSE_TICKS;
            });
        }
        if let Some(gift) = traits.give_shield.as_ref().filter(|it| is_due(it.every.ticks())) {
            self.give_shield(index, gift.radius);
        }
        if let Some(jam) = &traits.jam {
            self.jam(index, jam.radius.as_f32());
        }
        if let Some(drain) = traits.drain.as_ref().filter(|_| is_due(TICKS_PER_SECOND)) {
            self.combat.hand.lose(drain.mana_per_second.fixed());
            self.announce(TraitKind::Drain, index, index);
        }
    }

    /// The others that stand within this radius of it.
    pub(super) fn for_neighbours(
        &mut self,
        index: usize,
        radius: Length,
        mut act: impl FnMut(&mut Self, usize),
    ) {
        let (at, count) = (self.monster(index).ground, self.battle.monsters.len());
        self.pay_for_looks(count);
        for other in (0..count).filter(|&other| other != index) {
            let it = self.monster(other);
            if self.budget == 0 {
                return;
            }
            if it.is_prey() && it.ground.distance(at) <= radius.as_f32() {
                self.budget -= 1;
                act(self, other);
            }
        }
    }

    fn give_shield(&mut self, index: usize, radius: Length) {
        let (at, mut nearest) = (self.monster(index).ground, (f32::INFINITY, None));
        self.for_neighbours(index, radius, |turn, other| {
            let distance = turn.monster(other).ground.distance(at);
            let is_giver = turn.species(other).traits.give_shield.is_some();
            if !is_giver && !turn.traits(other).has_shield && distance < nearest.0 {
                nearest = (distance, Some(other));
            }
        });
        if let Some(other) = nearest.1 {
            self.traits(other).has_shield = true;
            self.announce(TraitKind::GiveShield, index, other);
        }
    }

    fn jam(&mut self, index: usize, radius: f32) {
        let (id, at) = (self.monster(index).id, self.monster(index).centre());
        let free = self.combat.turrets.iter_mut().filter(|it| it.jammer.is_none());
        let nearest = free.min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at)));
        if let Some(turret) = nearest.filter(|it| it.at.distance(at) <= radius) {
            turret.jammer = Some(id);
        }
    }
}
