//! How a monster's traits answer a hit, the gate and its death.

use super::{
    Dash, Turn,
    effects::{Cast, Stroke},
    runs_out,
};
use crate::{
    Event, Fixed, Phase, Role, Source, Vec2,
    content::{MonsterKind, Period, Scope, Stat, TraitKind},
};
use serde::{Deserialize, Serialize};

pub(super) const MAX_FUSES: usize = 64;
/// So that a chain of bombs can be watched, and never recurses.
const FUSE_TICKS: u32 = 10;

/// A dead bomb that is about to go off.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Fuse {
    at: Vec2,
    species: usize,
    ticks_left: u32,
}

impl Turn<'_> {
    pub(super) fn foil(&mut self, kind: TraitKind, index: usize) {
        let (monster, at) = (self.monster(index).id, self.monster(index).centre());
        self.emit(Event::TraitFoiled { kind, monster, at });
    }

    pub(super) fn break_shield(&mut self, index: usize) {
        let shield = self.species(index).traits.shield.as_ref();
        if std::mem::take(&mut self.traits(index).has_shield) {
            let wait = shield.and_then(|it| it.regrows_after);
            self.traits(index).shield_wait = wait.map_or(0, Period::ticks);
            self.foil(TraitKind::Shield, index);
        }
    }

    pub(super) fn unearth(&mut self, index: usize) {
        let burrow = self.species(index).traits.burrow.as_ref();
        if std::mem::take(&mut self.traits(index).is_buried) {
            self.traits(index).burrow_wait = burrow.map_or(0, |it| it.every.ticks());
            self.stun(index, self.kit.rules.statuses.stun_seconds.ticks());
            self.foil(TraitKind::Burrow, index);
        }
    }

    pub(super) fn stop_charge(&mut self, index: usize) {
        let Some(charge) = &self.species(index).traits.charge else { return };
        let state = self.traits(index);
        if std::mem::take(&mut state.dash) != Dash::Resting {
            state.dash_wait = charge.every.ticks();
            self.foil(TraitKind::Charge, index);
        }
    }

    pub(super) fn stun(&mut self, index: usize, ticks: u32) {
        let stun = &mut self.condition(index).stun;
        *stun = ticks.max(*stun);
    }

    /// The trait that takes this hit in the monster's place. One that the hit undoes is undone.
    pub(super) fn trait_in_the_way(&mut self, index: usize, cast: Cast) -> Option<TraitKind> {
        let is_wide = cast.stroke == Stroke::Area || cast.source == Source::Field;
        if is_wide {
            self.unearth(index);
        }
        if is_wide || cast.against.good.contains(MonsterKind::Shielded) {
            self.break_shield(index);
        }
        let state = *self.traits(index);
        // A hunt has no flick, and a build may have no area, so there a shield takes one hit.
        if self.is_hunt() {
            self.break_shield(index);
        }
        match () {
            _ if state.heap > 0 => Some(TraitKind::Revive),
            _ if state.is_buried => Some(TraitKind::Burrow),
            _ if state.has_shield => Some(TraitKind::Shield),
            _ if state.withdrawn > 0 => Some(TraitKind::Shell),
            _ if state.lures && cast.stroke == Stroke::Shot && !is_wide => Some(TraitKind::Lure),
            _ => None,
        }
    }

    pub(super) fn show_turned_hit(&mut self, by: TraitKind, index: usize, source: Source) {
        match by {
            TraitKind::Lure => self.announce(by, index, index),
            _ => self.emit(Event::Deflected { source, at: self.monster(index).centre() }),
        }
    }

    /// Lets its traits answer a tap. Returns whether the tap goes on to hit it.
    pub(super) fn takes_tap(&mut self, index: usize, cast: Cast) -> bool {
        let (traits, force) = (&self.species(index).traits, self.stat(cast, Stat::Force));
        if self.traits(index).heap > 0 {
            self.foil(TraitKind::Revive, index);
            self.die(index);
            return false;
        }
        // No chance is drawn without the stat, or replays from before it would diverge.
        if force > Fixed::ZERO && self.battle.random.chance(force.as_f32()) {
            self.lay_open(index);
            return true;
        }
        let in_the_way = self.trait_in_the_way(index, cast);
        let is_upright = self.monster(index).condition.stun == 0;
        if let Some(shell) = traits.shell.as_ref().filter(|_| is_upright)
            && std::mem::replace(&mut self.traits(index).withdrawn, shell.seconds.ticks()) == 0
        {
            self.announce(TraitKind::Shell, index, index);
        }
        if let Some(by) = in_the_way {
            self.show_turned_hit(by, index, Source::Tap);
            return false;
        }
        if self.traits(index).dash == Dash::WindingUp {
            self.stun(index, self.kit.rules.statuses.stun_seconds.ticks());
        }
        self.prick(index);
        if let Some(leap) = traits.leap.as_ref().filter(|_| is_upright) {
            self.spring(index, leap.distance.as_f32());
        }
        if let Some(swell) = &traits.swell {
            self.grow(index, swell.per_tap.fixed() * cast.power);
            self.announce(TraitKind::Swell, index, index);
        }
        traits.swell.is_none()
    }

    /// Out of its shield, its shell and the ground.
    pub(super) fn lay_open(&mut self, index: usize) {
        self.break_shield(index);
        self.unearth(index);
        if std::mem::take(&mut self.traits(index).withdrawn) > 0 {
            self.foil(TraitKind::Shell, index);
        }
    }

    /// Returns whether it has thorns.
    pub(super) fn prick(&mut self, index: usize) -> bool {
        let Some(thorns) = &self.species(index).traits.thorns else { return false };
        self.combat.finger.numb = thorns.seconds.ticks();
        self.announce(TraitKind::Thorns, index, index);
        true
    }

    pub(super) fn spring(&mut self, index: usize, distance: f32) {
        if self.is_hunt() {
            return self.leap_at_warden(index, distance);
        }
        let (monster, tuning) = (&mut self.battle.monsters[index], &self.battle.setup.tuning);
        let Some(path) = self.battle.paths.get(monster.landing.zone) else { return };
        let from = monster.centre();
        if monster.phase == Phase::Walking && monster.spring(distance, path, tuning) {
            self.emit(Event::Blinked { from, to: self.monster(index).centre() });
        }
    }

    /// At the gate, or at a hunt's warden. Returns whether it took gold, and so does no harm this time.
    pub(super) fn steals(&mut self, index: usize) -> bool {
        let (thief, stage) = (&self.species(index).traits.thief, self.battle.setup.round.stage);
        let state = self.traits(index);
        if let Some(thief) = thief.as_ref().filter(|_| !state.has_stolen) {
            let gold = thief.gold.get().saturating_mul(stage);
            (state.has_stolen, state.loot) = (true, gold);
            self.combat.spoils.stolen = self.combat.spoils.stolen.saturating_add(gold);
            self.announce(TraitKind::Thief, index, index);
        }
        self.traits(index).loot > 0
    }

    /// The ward strips a monster bare as it hurls it, so that none can be left that nothing hurts.
    pub(super) fn strip(&mut self, index: usize) {
        self.break_shield(index);
        self.grow(index, Fixed::ZERO - self.monster(index).condition.traits.growth);
        self.stop_charge(index);
        self.traits(index).is_buried = false;
    }

    /// It has lost its last HP.
    pub(super) fn fall(&mut self, index: usize) {
        let is_down = self.monster(index).phase == Phase::Walking;
        // No hand could crush all of a hunt's heaps, so there each rises only once.
        let is_spent =
            std::mem::replace(&mut self.traits(index).has_fallen, true) && self.is_hunt();
        match self.species(index).traits.revive.as_ref().filter(|_| is_down && !is_spent) {
            Some(revive) => {
                self.traits(index).heap = revive.seconds.ticks();
                self.condition(index).poison = 0;
                self.announce(TraitKind::Revive, index, index);
            }
            None => self.die(index),
        }
    }

    fn die(&mut self, index: usize) {
        let (traits, victim) = (&self.species(index).traits, self.monster(index));
        let (at, species, is_marcher) =
            (victim.centre(), victim.condition.species, victim.role == Role::Marcher);
        if traits.bomb.is_some() && self.combat.fuses.len() < MAX_FUSES {
            self.combat.fuses.push(Fuse { at, species, ticks_left: FUSE_TICKS });
        }
        self.kill(index);
        // A brood has none of its own, or a species that lets out itself would never end.
        if is_marcher {
            self.let_out_brood(index);
        }
        if self.combat.has_feasters {
            self.feed_feasters(at);
        }
    }

    fn feed_feasters(&mut self, death: Vec2) {
        self.pay_for_looks(self.battle.monsters.len());
        for index in 0..self.battle.monsters.len() {
            if self.budget > 0
                && self.monster(index).is_prey()
                && let Some(feast) = &self.species(index).traits.feast
                && self.monster(index).centre().distance(death) <= feast.radius.as_f32()
            {
                self.budget -= 1;
                self.grow(index, feast.hp.fixed());
                let monster = self.monster(index).id;
                self.emit(Event::TraitActed { kind: TraitKind::Feast, monster, at: death });
            }
        }
    }

    /// A thief that is killed on the run gives back its loot, and as much again.
    pub(super) fn recover_loot(&mut self, index: usize) {
        let (loot, at) =
            (std::mem::take(&mut self.traits(index).loot), self.monster(index).centre());
        if loot > 0 {
            self.combat.spoils.stolen -= loot.min(self.combat.spoils.stolen);
            self.earn(loot, at);
            self.foil(TraitKind::Thief, index);
        }
    }

    pub(super) fn burn_fuses(&mut self) {
        for place in 0..self.combat.fuses.len() {
            let Fuse { at, species, .. } = self.combat.fuses[place];
            if runs_out(&mut self.combat.fuses[place].ticks_left)
                && let Some(bomb) = &self.kit.bestiary[species].traits.bomb
            {
                self.run(&bomb.effects, Cast::new(Source::Field, at, at));
            }
        }
        self.combat.fuses.retain(|fuse| fuse.ticks_left > 0);
    }

    /// In a second.
    pub(super) fn poison_damage(&self) -> Fixed {
        let rules = &self.kit.rules.statuses;
        let attack = self.combat.stat(Scope::Taps, Stat::Attack);
        rules.poison_per_second.fixed() + attack * rules.poison_attack_share.fixed()
    }
}
