//! What fights by itself: weapons, allies and patches of ground.

use super::{
    Combat, Turn,
    effects::{Cast, Stroke},
    runs_out,
};
use crate::{
    Event, Fixed, Layout, Monster, MonsterId, MountedWeapon, Phase, Point, Shared, Source,
    TICKS_PER_SECOND, Vec2,
    battle::snapshot::as_json,
    content::{Ally, Count, Patch, Scope, Stat},
};
use serde::{Deserialize, Serialize};

pub(super) const MAX_PATCHES: usize = 64;
pub(super) const MAX_ALLIES: usize = 32;
/// More ticks than any walk to the gate takes.
const PREFERENCE: f32 = 100_000.0;

/// A weapon on its mount.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turret {
    /// The middle of the weapon.
    pub at: Vec2,
    pub frozen: bool,
    /// The monster that keeps it from firing.
    pub jammer: Option<MonsterId>,
    pub ticks_since_firing: u32,
    /// Ticks until it may fire.
    pub cooldown: u32,
    /// What its level in a hunt multiplies areas and ranges by.
    pub(super) reach: f32,
    /// How many monsters it fires at, at once.
    pub(super) aims: u32,
}

/// A [`Patch`] that has been laid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LaidPatch {
    #[serde(with = "as_json")]
    pub patch: Shared<Patch>,
    pub at: Vec2,
    pub radius: f32,
    pub age: u32,
    pub ticks_left: u32,
    cast: Cast,
}

/// An [`Ally`] that has been called.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fighter {
    #[serde(with = "as_json")]
    pub ally: Shared<Ally>,
    /// What it looks like, as an index into the kit's bestiary, if it was a monster.
    pub species: Option<usize>,
    pub at: Vec2,
    /// `at` a tick ago.
    pub previous: Vec2,
    pub ticks_left: u32,
    pub ticks_since_striking: u32,
    cast: Cast,
}

impl Turret {
    /// How far above its mount a weapon's middle is.
    pub const HEIGHT: f32 = 36.0;

    /// The middle of a weapon that stands on this mount.
    pub fn above(mount: Point) -> Vec2 {
        Vec2::from(mount) - Vec2::new(0.0, Self::HEIGHT)
    }

    pub(super) fn new(weapon: &MountedWeapon, layout: &Layout, warden: Vec2) -> Self {
        let mount = weapon.mount.checked_rem(layout.mounts.len()).map(|index| layout.mounts[index]);
        Self::placed(mount.map_or(warden, Self::above))
    }

    pub(super) fn placed(at: Vec2) -> Self {
        Self {
            at,
            frozen: false,
            jammer: None,
            ticks_since_firing: u32::MAX,
            cooldown: 0,
            reach: 1.0,
            aims: 1,
        }
    }
}

impl Combat {
    /// How far from its turret a weapon sees now.
    pub fn range_of(&self, weapon: &MountedWeapon) -> f32 {
        weapon.form.range.as_f32() * self.stat(Scope::Weapons, Stat::Range).as_f32()
    }
}

impl Turn<'_> {
    pub(super) fn fire_weapons(&mut self) {
        for (index, weapon) in self.kit.weapons.iter().enumerate() {
            let turret = &mut self.combat.turrets[index];
            turret.ticks_since_firing = turret.ticks_since_firing.saturating_add(1);
            runs_out(&mut turret.cooldown);
            if turret.cooldown > 0
                || turret.frozen
                || turret.jammer.is_some()
                || self.combat.warden.down > 0
            {
                continue;
            }
            let Turret { at: from, reach, aims, .. } = *turret;
            let range = self.combat.range_of(weapon) * reach;
            let cast =
                Cast { against: weapon.against, ..Cast::new(Source::Weapon(index), from, from) };
            let in_sight = |it: &Monster| {
                cast.touches(it)
                    && !it.condition.fogged
                    && it.centre().distance(from) <= range + it.radius
            };
            let is_hunt = self.is_hunt();
            let turn = |it: &Monster| match it.condition.traits {
                state if state.lures => it.ticks_to_gate - 2.0 * PREFERENCE,
                // What is about to touch a hunt's warden cannot wait.
                state if weapon.against.good.contains(state.kind) && !is_hunt => {
                    it.ticks_to_gate - PREFERENCE
                }
                _ => it.ticks_to_gate,
            };
            let Some(target) = self.least(in_sight, turn) else { continue };
            let cast =
                Cast { power: weapon.level.power.fixed(), reach, ..self.aimed(cast, target) };
            let wait = Fixed::from(weapon.form.cooldown.ticks()) * weapon.level.cooldown.fixed();
            let cooldown = (wait * self.stat(cast, Stat::Cooldown)).ceil();
            let turret = &mut self.combat.turrets[index];
            (turret.cooldown, turret.ticks_since_firing) = (cooldown, 0);
            self.emit(Event::Fired { weapon: index, at: self.monster(target).centre() });
            self.run(&weapon.form.effects, cast);
            for _ in 1..aims {
                let Some(other) = self.any_of(in_sight) else { break };
                self.run(&weapon.form.effects, self.aimed(cast, other));
            }
            let mut served = [self.monster(target).id; Count::MOST as usize];
            for place in 1..weapon.form.targets.get() as usize {
                let is_next = |it: &Monster| in_sight(it) && !served.contains(&it.id);
                let Some(other) = self.least(is_next, turn) else { break };
                served[place] = self.monster(other).id;
                self.run(&weapon.form.effects, self.aimed(cast, other));
            }
        }
    }

    /// By chance, so that a weapon's further shots spread over the crowd.
    fn any_of(&mut self, counts: impl Fn(&Monster) -> bool) -> Option<usize> {
        let count = self.battle.monsters.len();
        let first = self.battle.random.index(count);
        (first..count).chain(0..first).find(|&index| counts(self.monster(index)))
    }

    pub(super) fn lay_patch(&mut self, patch: &Shared<Patch>, cast: Cast) {
        if self.combat.patches.len() < MAX_PATCHES {
            self.combat.patches.push(LaidPatch {
                patch: patch.clone(),
                at: cast.at,
                radius: self.stretched(patch.radius.as_f32(), cast, Stat::Area),
                age: 0,
                ticks_left: self.lasting(patch.seconds, cast),
                cast: Cast { stroke: Stroke::Area, ..cast },
            });
        }
    }

    pub(super) fn work_patches(&mut self) {
        for index in 0..self.combat.patches.len() {
            let mut laid = self.combat.patches[index].clone();
            let step = laid.patch.drift.as_f32() / TICKS_PER_SECOND as f32;
            if let Some(prey) = (step > 0.0).then(|| self.nearest_prey(laid.at)).flatten() {
                laid.at = laid.at.towards(self.monster(prey).centre(), step);
            }
            if laid.age.is_multiple_of(laid.patch.every.ticks()) {
                let stands_on = |it: &Monster| {
                    laid.cast.touches(it)
                        && it.phase == Phase::Walking
                        && !it.condition.traits.flies
                        && it.centre().distance(laid.at) <= laid.radius + it.radius / 2.0
                };
                self.run_on_all(
                    &laid.patch.effects,
                    Cast { from: laid.at, ..laid.cast },
                    laid.patch.most,
                    stands_on,
                );
            }
            laid.age += 1;
            laid.ticks_left -= 1;
            self.combat.patches[index] = laid;
        }
        self.combat.patches.retain(|laid| laid.ticks_left > 0);
    }

    pub(super) fn call_allies(&mut self, ally: &Shared<Ally>, species: Option<usize>, cast: Cast) {
        const RING: f32 = 70.0;
        let count = self.volley(ally.count, cast);
        for place in (0..count).take(MAX_ALLIES - self.combat.allies.len()) {
            let side = Vec2::from_angle(std::f32::consts::TAU * place as f32 / count as f32);
            let away = if count > 1 { RING * cast.reach } else { 0.0 };
            let at = self.battle.confine(cast.at + side * away, 0.0);
            self.combat.allies.push(Fighter {
                ally: ally.clone(),
                species,
                at,
                previous: at,
                ticks_left: self.lasting(ally.seconds, cast),
                ticks_since_striking: u32::MAX,
                cast: Cast { stroke: Stroke::Blow, ..cast },
            });
        }
    }

    pub(super) fn lead_allies(&mut self) {
        for index in 0..self.combat.allies.len() {
            let mut fighter = self.combat.allies[index].clone();
            fighter.previous = fighter.at;
            fighter.ticks_left -= 1;
            fighter.ticks_since_striking = fighter.ticks_since_striking.saturating_add(1);
            if let Some(index) = self.nearest_prey(fighter.at) {
                let (prey, ally) = (self.monster(index), &fighter.ally);
                let range = self.stretched(ally.range.as_f32(), fighter.cast, Stat::Range);
                let distance = prey.centre().distance(fighter.at);
                let step = ally.speed.as_f32() / TICKS_PER_SECOND as f32;
                if distance > range + prey.radius {
                    fighter.at = fighter.at.towards(prey.centre(), step);
                } else if distance < prey.radius + range.min(prey.radius) / 2.0 {
                    // It steps out towards home, where the monster does not hide it.
                    let home = self.combat.origin() + self.battle.layout.gate.into();
                    fighter.at = fighter.at.towards(home, step);
                }
                if distance <= range + prey.radius
                    && fighter.ticks_since_striking >= ally.every.ticks()
                {
                    fighter.ticks_since_striking = 0;
                    self.run(
                        &ally.effects,
                        self.aimed(Cast { from: fighter.at, ..fighter.cast }, index),
                    );
                }
            }
            self.combat.allies[index] = fighter;
        }
        self.combat.allies.retain(|fighter| fighter.ticks_left > 0);
    }
}
