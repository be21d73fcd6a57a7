//! Minions, tokens and shots: monsters that are not the round's own.

use super::{Role, Token, Turn, condition::Motion, runs_out};
use crate::{
    Battle, Event, Fixed, Monster, MonsterId, Rank, TICKS_PER_SECOND, Vec2, content::TraitKind,
};

/// Beyond this many at once, no more come.
pub const MAX_EXTRAS: usize = 256;

impl Turn<'_> {
    /// Adds one, and lets `shape` finish it. A minion starts at its maker's feet, and any other
    /// round `middle`.
    fn conjure(
        &mut self,
        maker: usize,
        role: Role,
        health: Fixed,
        middle: Vec2,
        shape: impl FnOnce(&mut Monster),
    ) {
        let battle = &mut *self.battle;
        let (first_id, extras) =
            (battle.setup.spawns.len(), &battle.monsters[battle.monsters().len()..]);
        let free = (0..MAX_EXTRAS)
            .map(|step| (self.combat.next_extra + step) % MAX_EXTRAS)
            .find(|slot| extras.iter().all(|extra| extra.id.0 != first_id + slot));
        let Some(slot) = free else { return };
        self.combat.next_extra = slot + 1;

        let (maker, id) = (&battle.monsters[maker], MonsterId(first_id + slot));
        let mut extra = Monster::new(id, Rank::Normal, health, maker.landing, &battle.setup.tuning);
        extra.role = role;
        extra.condition.owner = Some(maker.id);
        extra.condition.species = maker.condition.species;
        extra.stand_at(maker.ground);
        shape(&mut extra);
        if !extra.is_foe() {
            extra.stand_at(battle.feet(extra.radius, middle));
        }
        battle.events.push(Event::Conjured { monster: id, role, at: extra.centre() });
        battle.monsters.push(extra);
        battle.extras += 1;
    }

    pub(super) fn count_owned(&self, owner: usize, counts: impl Fn(Role) -> bool) -> u32 {
        let owner = Some(self.monster(owner).id);
        let extras = self.battle.monsters[self.battle.monsters().len()..].iter();
        extras.filter(|it| it.is_there() && it.condition.owner == owner && counts(it.role)).count()
            as u32
    }

    pub(super) fn owner_of(&self, index: usize) -> Option<usize> {
        self.battle.index_of(self.monster(index).condition.owner?)
    }

    pub(super) fn call_minion(&mut self, summoner: usize) {
        let (kit, maker) = (self.kit, self.monster(summoner));
        let minion = kit.bestiary[maker.condition.species].minion.as_ref();
        let Some(species) = minion.and_then(|id| kit.species_index(id).ok()) else { return };
        let others = self.count_owned(summoner, |role| role == Role::Minion);
        if others >= kit.rules.monsters.minions_each.get() || maker.role != Role::Marcher {
            return;
        }
        let (walked, spacing) = (maker.distance_walked(&self.battle.setup.tuning), maker.radius);
        let (count, middle) = (self.battle.monsters.len(), maker.centre());
        let health = self.combat.hunt.as_ref().map_or(kit.minion_hp(), |it| it.minion_hp(kit));
        self.conjure(summoner, Role::Minion, health, middle, |minion| {
            minion.radius *= kit.rules.monsters.minion_size.as_f32();
            minion.condition.species = species;
            // Left and right in turn, so that none hides behind its summoner.
            let side = if others.is_multiple_of(2) { 1.0 } else { -1.0 };
            minion.shift.x = side * (spacing + minion.radius * (others / 2 * 2 + 1) as f32);
        });
        if let Some(minion) = self.battle.monsters.get_mut(count) {
            match self.combat.hunt {
                Some(_) => minion.stand_at(minion.ground + minion.shift),
                None => minion.jump(walked, &self.battle.setup.tuning),
            }
            self.take_traits(count);
            self.keep_in_field(count);
            self.ready(count);
        }
    }

    /// They spill out in a ring, and make for the route from there.
    pub(super) fn let_out_brood(&mut self, parent: usize) {
        let (kit, maker) = (self.kit, self.monster(parent));
        let Some(brood) = &self.species(parent).traits.brood else { return };
        let Ok(species) = kit.species_index(&brood.species) else { return };
        let (steps, stray, ring, middle) = (maker.steps, maker.stray, maker.radius, maker.centre());
        let ordinary =
            self.combat.hunt.as_ref().map_or(kit.ordinary_hp(), |it| it.hp_of(Rank::Normal));
        self.announce(TraitKind::Brood, parent, parent);
        if self.is_thronged() {
            return;
        }
        for place in 0..brood.count.get() {
            let way =
                Vec2::from_angle(std::f32::consts::TAU * place as f32 / brood.count.get() as f32);
            let newcomer = self.battle.monsters.len();
            let health = (ordinary * brood.hp.fixed()).max(Fixed::new(0.001));
            self.conjure(parent, Role::Minion, health, middle, |minion| {
                minion.radius *= brood.size.as_f32();
                (minion.condition.species, minion.condition.owner) = (species, None);
                (minion.steps, minion.stray) = (steps, stray + way * ring);
                minion.stand_at(minion.ground + way * ring);
            });
            if newcomer < self.battle.monsters.len() {
                self.take_traits(newcomer);
                self.ready(newcomer);
            }
        }
    }

    pub(super) fn throw_shot(&mut self, thrower: usize, power: Fixed) {
        let (rules, from) = (&self.kit.rules, self.monster(thrower).centre());
        let attack = self.attack_of(thrower);
        let motion = match &self.combat.hunt {
            Some(hunt) => Motion::Straight(hunt.shot_step(self.combat.warden.at - from)),
            None => Motion::Approach(rules.monsters.shot_speed.as_f32() / TICKS_PER_SECOND as f32),
        };
        self.conjure(thrower, Role::Shot, Fixed::ONE, from, |shot| {
            shot.radius = rules.champions.token_radius.as_f32();
            shot.condition.owner = None;
            shot.condition.payload = (power, attack);
            shot.condition.motion = motion;
        });
    }

    /// A token that is `Still` or on its `Approach` starts `at`; any other, where its motion says.
    pub(super) fn place_token(
        &mut self,
        boss: usize,
        token: Token,
        taps: u32,
        motion: Motion,
        at: Vec2,
    ) {
        let radius = match token {
            Token::Clone | Token::Gate => self.monster(boss).radius,
            _ => self.kit.rules.champions.token_radius.as_f32(),
        };
        let at = self.anchor(boss, motion).unwrap_or(at);
        self.conjure(boss, Role::Token(token), taps.into(), at, |extra| {
            (extra.radius, extra.condition.motion) = (radius, motion);
        });
    }

    /// Where a token that follows its boss is now.
    fn anchor(&self, boss: usize, motion: Motion) -> Option<Vec2> {
        let (rules, boss) = (&self.kit.rules.champions, self.monster(boss));
        match motion {
            Motion::Circle(start) => {
                let seconds = self.battle.tick as f32 / TICKS_PER_SECOND as f32;
                let angle = start + rules.token_turn.as_f32().to_radians() * seconds;
                let distance = boss.radius + 1.5 * rules.token_radius.as_f32();
                Some(boss.centre() + Vec2::from_angle(angle) * distance)
            }
            Motion::Beside(offset) => Some(boss.centre() + offset),
            _ => None,
        }
    }

    pub(super) fn move_extras(&mut self) {
        for index in self.battle.monsters().len()..self.battle.monsters.len() {
            let extra = self.monster(index);
            if extra.is_foe() || !extra.is_there() {
                continue;
            }
            let (motion, owner, mut at) =
                (extra.condition.motion, self.owner_of(index), extra.centre());
            let mut ticks_to_go = owner.map_or(0.0, |owner| self.monster(owner).ticks_to_gate);
            if let Motion::Approach(step) = motion {
                let goal =
                    owner.map_or(self.combat.warden.at, |owner| self.monster(owner).centre());
                let goal = self.battle.confine(goal, extra.radius);
                at = at.towards(goal, step);
                ticks_to_go = at.distance(goal) / step;
            }
            if let Motion::Roll(step) = motion {
                at = at.towards(self.gate(), step);
            }
            let at = owner.and_then(|owner| self.anchor(owner, motion)).unwrap_or(at);
            let ground = self.battle.feet(extra.radius, at);
            let extra = &mut self.battle.monsters[index];
            extra.previous = (extra.ground, extra.height);
            extra.ground = ground;
            extra.ticks_in_phase += 1;
            extra.ticks_to_gate = ticks_to_go;
            runs_out(&mut extra.condition.action);
            if matches!(motion, Motion::Approach(_)) && ticks_to_go < 1.0 {
                let (power, attack) = extra.condition.payload;
                self.vanish(index);
                match owner {
                    Some(boss) => self.absorb_shade(boss),
                    None => self.hurt_warden(power, attack),
                }
            } else if self.is_hunt() {
                self.follow_hunt(index);
            }
        }
    }

    /// Or a hunt's warden.
    pub(super) fn gate(&self) -> Vec2 {
        self.combat.origin() + self.battle.layout.gate.into()
    }

    pub(super) fn vanish(&mut self, index: usize) {
        let extra = self.monster(index);
        let (monster, role, at) = (extra.id, extra.role, extra.centre());
        self.condition(index).gone = true;
        self.emit(Event::Vanished { monster, role, at });
        match role {
            Role::Token(Token::Ice(Some(weapon))) => self.combat.turrets[weapon].frozen = false,
            Role::Token(Token::Ice(None)) => self.combat.warden.frozen = false,
            _ => {}
        }
    }

    pub(super) fn dismiss(&mut self, counts: impl Fn(&Monster) -> bool) {
        for index in self.battle.monsters().len()..self.battle.monsters.len() {
            if self.monster(index).is_there() && counts(self.monster(index)) {
                self.vanish(index);
            }
        }
    }

    pub(super) fn sweep(&mut self) {
        let monsters = &mut self.battle.monsters;
        monsters.retain(Monster::is_there);
        self.battle.extras =
            monsters.iter().rev().take_while(|it| it.role != Role::Marcher).count();
    }
}

impl Battle {
    /// The `ground` that puts a body's centre here, or as near as keeps all of it in the field.
    fn feet(&self, radius: f32, centre: Vec2) -> Vec2 {
        self.confine(centre, radius) + Vec2::new(0.0, radius)
    }
}
