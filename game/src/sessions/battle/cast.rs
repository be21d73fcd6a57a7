//! Everyone in a battle as they are shown. It follows the rules, and nothing of it reaches them.

use super::{
    actor::{Actor, Hit, Props, stand_of},
    crowd::Crowd,
};
use crate::{
    render::{Cue, Particle},
    services::assets::{Assets, Clip, Picture, Rig, Sound},
};
use castle_rules::{Battle, Monster, MonsterId, Rank, Vec2};
use std::collections::HashMap;

/// More would hide the living.
const MOST_DYING: usize = 48;
/// A weapon turns to a monster this many times its range away.
const WATCH: f32 = 1.3;

/// A clip that plays once, with its seconds so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gesture(Option<(Clip, f32)>);

impl Gesture {
    pub fn begin(&mut self, clip: Clip) {
        self.0 = Some((clip, 0.0));
    }

    pub fn cue(self, rig: &Rig) -> Option<Cue> {
        self.0.and_then(|(clip, age)| Cue::during(age, clip, rig))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Aim {
    /// On the canvas, from the weapon.
    pub way: Vec2,
    pub has_target: bool,
}

#[derive(Debug, Default)]
pub struct Cast {
    /// Each with the update that last found it.
    living: HashMap<usize, (Actor, u32)>,
    updates: u32,
    pub dying: Vec<Actor>,
    pub warden: Gesture,
    pub soul: Gesture,
    /// For each of the kit's weapons.
    aims: Vec<Aim>,
}

impl Cast {
    pub fn actor(&self, id: MonsterId) -> Option<&Actor> {
        self.living.get(&id.0).map(|(actor, _)| actor)
    }

    pub fn hit(&mut self, id: MonsterId, hit: Hit) {
        self.living.entry(id.0).and_modify(|(actor, _)| actor.take(hit));
    }

    pub fn act(&mut self, id: MonsterId) {
        self.living.entry(id.0).and_modify(|(actor, _)| actor.act());
    }

    /// It is gone without a death, as into the gourd.
    pub fn remove(&mut self, id: MonsterId) {
        self.living.remove(&id.0);
    }

    pub fn kill(&mut self, id: MonsterId) {
        let has_room = |it: &Actor| it.rank != Rank::Normal || self.dying.len() < MOST_DYING;
        if let Some(mut actor) = self.living.remove(&id.0).map(|it| it.0).filter(has_room) {
            actor.die();
            self.dying.push(actor);
        }
    }

    pub fn is_champion_dying(&self) -> bool {
        self.dying.iter().any(|it| it.rank != Rank::Normal)
    }

    pub fn aim(&self, weapon: usize) -> Aim {
        self.aims
            .get(weapon)
            .copied()
            .unwrap_or(Aim { way: Vec2::new(1.0, -0.4), has_target: false })
    }

    /// At once, as it fires.
    pub fn point(&mut self, weapon: usize, way: Vec2) {
        if let Some(aim) = self.aims.get_mut(weapon) {
            aim.way = way;
        }
    }

    pub fn advance(
        &mut self,
        battle: &Battle,
        crowd: &Crowd,
        assets: &Assets,
        dt: f32,
        props: &mut Props,
    ) {
        self.updates += 1;
        for monster in battle.targets() {
            let Some(species) = battle.species_of(monster) else { continue };
            if monster.condition.traits.heap > 0 {
                self.kill(monster.id);
                continue;
            }
            let ground = crowd.spread.apply(monster.ground + crowd.offset(monster.id));
            let stand = stand_of(ground - Vec2::new(0.0, monster.height), crowd.radius(monster));
            let fresh = || (Actor::new(monster, species.clone(), stand, battle), 0);
            let entry = self.living.entry(monster.id.0).or_insert_with(fresh);
            // A minion hands its number on.
            if entry.0.species != *species {
                *entry = fresh();
            }
            entry.1 = self.updates;
            if entry.0.advance(
                (monster, stand),
                battle,
                assets.rigs.get(species.as_str()),
                dt,
                props,
            ) {
                stamp(&entry.0, crowd, props);
            }
        }
        self.living.retain(|_, (_, update)| *update == self.updates);
        self.disguise_clones(battle);
        self.dying.retain_mut(|actor| {
            if actor.advance_dying(assets.rigs.get(actor.species.as_str()), dt) {
                stamp(actor, crowd, props);
            }
            actor.is_dying()
        });
        for (_, age) in [&mut self.warden, &mut self.soul].into_iter().flat_map(|it| &mut it.0) {
            *age += dt;
        }
        self.turn_weapons(battle, crowd, dt);
    }

    /// Only her shadow may tell her from them.
    fn disguise_clones(&mut self, battle: &Battle) {
        for clone in battle.targets().iter().filter(|it| it.is_clone()) {
            let Some(real) = clone.condition.owner.and_then(|it| self.actor(it)).cloned() else {
                continue;
            };
            self.living.entry(clone.id.0).and_modify(|(it, _)| {
                (it.moment, it.scars) = (real.moment, real.scars);
                it.stand.is_mirrored = real.stand.is_mirrored;
            });
        }
    }

    /// A hunt's weapons are not seen.
    fn turn_weapons(&mut self, battle: &Battle, crowd: &Crowd, dt: f32) {
        /// Until then it keeps to the line of its shot.
        const RECOIL_TICKS: u32 = 18;
        let Some(combat) = battle.combat().filter(|_| battle.hunt().is_none()) else { return };
        self.aims = Vec::from_iter((0..combat.turrets.len()).map(|it| self.aim(it)));
        for ((weapon, turret), aim) in
            combat.kit.weapons.iter().zip(&combat.turrets).zip(&mut self.aims)
        {
            let reach = WATCH * combat.range_of(weapon);
            let is_near = |it: &Monster| it.is_foe() && it.centre().distance(turret.at) < reach;
            let target = battle.foremost(is_near);
            aim.has_target = target.is_some();
            if let Some(target) = target.filter(|_| turret.ticks_since_firing > RECOIL_TICKS) {
                let way = crowd.spread.apply(crowd.centre(target)) - crowd.spread.apply(turret.at);
                aim.way = aim.way.lerp(way, (9.0 * dt).min(1.0));
            }
        }
    }
}

/// One beat of a champion's entrance or death.
fn stamp(actor: &Actor, crowd: &Crowd, props: &mut Props) {
    let (at, size) = (crowd.spread.undo(actor.stand.feet), actor.stand.height / 200.0);
    props.effects.shake(8.0 * size);
    for side in [-1.0, -0.55, 0.55, 1.0] {
        let dust = Particle::new(Picture::FxPuff, at + Vec2::new(50.0 * side * size, -8.0), 0.45);
        props.effects.add(dust.scale(size, 0.3).velocity(Vec2::new(190.0 * side, -25.0)));
    }
    props.audio.play(Sound::Stamp);
}
