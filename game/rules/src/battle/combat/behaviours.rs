//! What each monster does in a tick: its statuses, its behaviour, its intents and the round's twist.

use super::{Combat, Turn, runs_out};
use crate::{
    Event, FIELD_SIZE, Fixed, Kit, Monster, Phase, Rank, Role, Source, TICKS_PER_SECOND,
    content::{Behaviour, Intent, Scope, Species, Stat, TrickKind, Twist},
};

/// A swarm counts its neighbours this often.
const SWARM_TICKS: u32 = 20;

/// The share of its route that a flanker skips.
pub fn head_start(kit: &Kit, monster: &Monster) -> Option<f32> {
    let twists = &kit.rules.twists;
    let its_turn = (monster.id.0 + 1).is_multiple_of(twists.flank_every.get() as usize);
    (kit.twist == Some(Twist::Flank) && monster.rank == Rank::Normal && its_turn)
        .then(|| twists.flank_start.as_f32())
}

impl Combat {
    /// Ticks until its next intent, throw, blink, summons, cure, gift or dig, if it has any of those.
    pub fn ticks_to_act(&self, monster: &Monster) -> Option<u32> {
        use Behaviour::{Ranged, Summoner, Teleport};
        let (species, condition) = (self.species(monster), &monster.condition);
        let (traits, state) = (&species.traits, &condition.traits);
        if condition.intent.is_some() || matches!(species.behaviour, Teleport | Ranged | Summoner) {
            return Some(condition.action);
        }
        let every = traits.heal.as_ref().map(|it| it.every);
        let every = every.or(traits.give_shield.as_ref().map(|it| it.every)).map(|it| it.ticks());
        let digs = traits.burrow.as_ref().map(|_| state.burrow_wait);
        every.map(|ticks| ticks - state.clock % ticks).or(digs)
    }
}

impl<'a> Turn<'a> {
    pub(super) fn species(&self, index: usize) -> &'a Species {
        &self.kit.bestiary[self.monster(index).condition.species]
    }

    pub(super) fn attack_of(&self, index: usize) -> Fixed {
        let is_up = self.monster(index).condition.attack_up > 0;
        let factor =
            if is_up { self.kit.rules.statuses.attack_up_times.fixed() } else { Fixed::ONE };
        let of_wave = self.combat.hunt.as_ref().map_or(Fixed::ZERO, |hunt| hunt.wave_attack());
        (self.kit.monster_attack.fixed() + of_wave)
            * factor
            * self.combat.stat(Scope::Taps, Stat::MonsterAttack)
    }

    /// Sets up one of the round's monsters as it appears.
    pub(super) fn set_up_monster(&mut self, index: usize, species: usize) {
        self.condition(index).species = species;
        self.take_traits(index);
        self.ready(index);
        if self.monster(index).rank == Rank::Boss {
            self.raise_guard(index);
        }
    }

    /// Starts the wait for its next action.
    pub(super) fn ready(&mut self, index: usize) {
        let (rules, species) = (&self.kit.rules, self.species(index));
        let condition = self.condition(index);
        let intents = species.intents_in(condition.phase);
        condition.intent =
            intents.iter().cycle().nth(condition.intents_done % intents.len().max(1)).copied();
        condition.action = match species.behaviour {
            _ if condition.intent.is_some() => rules.champions.intent_every.ticks(),
            Behaviour::Teleport => rules.monsters.teleport_every.ticks(),
            Behaviour::Ranged => rules.monsters.ranged_every.ticks(),
            Behaviour::Summoner => rules.monsters.summon_every.ticks(),
            Behaviour::Swarm => SWARM_TICKS,
            Behaviour::Chase | Behaviour::FastChase => 0,
        };
    }

    pub(super) fn think(&mut self) {
        let twists = &self.kit.rules.twists;
        let until_calm = twists.gust_every.ticks() - self.battle.tick % twists.gust_every.ticks();
        self.combat.is_gusting =
            self.kit.twist == Some(Twist::Wind) && until_calm <= twists.gust_seconds.ticks();
        for turret in &mut self.combat.turrets {
            turret.jammer = None;
        }
        for index in 0..self.battle.monsters.len() {
            if !self.monster(index).is_foe() {
                continue;
            }
            if self.monster(index).rank == Rank::Boss || self.species(index).trick.is_some() {
                self.tend_boss(index);
            }
            self.follow_traits(index);
            if !self.monster(index).is_foe() {
                continue;
            }
            self.battle.monsters[index].pace = self.pace_of(index);
            self.feel_twist(index);
            let monster = self.monster(index);
            if monster.phase == Phase::Walking
                && !monster.is_held()
                && monster.condition.guard == 0
                && !monster.condition.traits.is_out_of_reach()
                && self.is_engaged(index)
                && runs_out(&mut self.condition(index).action)
            {
                self.act(index);
                self.ready(index);
            }
            self.wear_statuses(index);
        }
    }

    fn pace_of(&self, index: usize) -> f32 {
        let (rules, species) = (&self.kit.rules, self.species(index));
        let condition = &self.monster(index).condition;
        use TrickKind::{Clones, Mounds, Pounce};
        if condition.stun > 0 || matches!(condition.trick, Some(Clones | Mounds | Pounce)) {
            return 0.0;
        }
        let when = |holds: bool, factor: f32| if holds { factor } else { 1.0 };
        let phase = species.phases.as_ref().map(|phases| phases[condition.phase].speed.as_f32());
        species.speed.as_f32()
            * self.combat.stat(Scope::Taps, Stat::MonsterSpeed).as_f32()
            * phase.unwrap_or(1.0)
            * when(
                species.behaviour == Behaviour::FastChase,
                rules.monsters.fast_chase_speed.as_f32(),
            )
            * (1.0 + condition.swarm_mates as f32 * rules.monsters.swarm_speed_each.as_f32())
            * when(condition.slow > 0, condition.slow_speed)
            * when(condition.attack_up > 0, rules.statuses.attack_up_times.as_f32())
            * when(self.combat.is_gusting, rules.twists.gust_speed.as_f32())
            * when(condition.charm > 0, -rules.statuses.charmed_speed.as_f32())
            * self.pace_of_traits(index)
            * self.footing_of(index).map_or(1.0, |it| it.speed.as_f32())
    }

    fn feel_twist(&mut self, index: usize) {
        let (twists, monster) = (&self.kit.rules.twists, &mut self.battle.monsters[index]);
        match self.kit.twist {
            Some(Twist::Fog) => {
                monster.condition.fogged = monster.ground.y < twists.fog_line.as_f32()
            }
            Some(Twist::Wind)
                if monster.role == Role::Marcher && monster.phase == Phase::Falling =>
            {
                // One whole swing, so that it starts and ends over its landing.
                let fall = self.battle.setup.tuning.fall_seconds.ticks() as f32;
                let turn = (monster.ticks_in_phase + 1) as f32 / fall * std::f32::consts::TAU;
                monster.shift.x = libm::sinf(turn) * twists.wind_sway.as_f32();
            }
            _ => {}
        }
        self.keep_in_field(index);
    }

    /// Takes back as much of its sideways shift as would carry it out of reach.
    pub(super) fn keep_in_field(&mut self, index: usize) {
        let monster = &mut self.battle.monsters[index];
        if monster.shift.x != 0.0 && self.combat.hunt.is_none() {
            let x = match monster.phase {
                Phase::Walking => {
                    monster
                        .route_position(
                            &self.battle.paths[monster.landing.zone],
                            &self.battle.setup.tuning,
                        )
                        .x
                }
                _ => monster.landing.spot.x,
            };
            monster.shift.x =
                (x + monster.shift.x).clamp(monster.radius, FIELD_SIZE - monster.radius) - x;
        }
    }

    fn act(&mut self, index: usize) {
        let rules = &self.kit.rules.monsters;
        if let Some(intent) = self.monster(index).condition.intent {
            self.condition(index).intents_done += 1;
            return self.carry_out(index, intent);
        }
        match self.species(index).behaviour {
            Behaviour::Ranged | Behaviour::Summoner if self.is_thronged() => {}
            Behaviour::Teleport => self.spring(index, rules.teleport_distance.as_f32()),
            Behaviour::Swarm => {
                let me = self.monster(index);
                let mates = self.battle.monsters.iter().filter(|other| {
                    other.id != me.id
                        && other.is_prey()
                        && other.condition.species == me.condition.species
                        && other.ground.distance(me.ground) <= rules.swarm_radius.as_f32()
                });
                let mates = mates.take(rules.swarm_neighbours.get() as usize).count();
                self.condition(index).swarm_mates = mates as u32;
            }
            Behaviour::Ranged => self.throw_shot(index, rules.ranged_power.fixed()),
            Behaviour::Summoner => self.call_minion(index),
            Behaviour::Chase | Behaviour::FastChase => {}
        }
    }

    fn carry_out(&mut self, index: usize, intent: Intent) {
        let rules = &self.kit.rules;
        match intent {
            Intent::Attack(power) => self.throw_shot(index, power.fixed()),
            Intent::Block(amount) => {
                let condition = self.condition(index);
                condition.block += amount.fixed();
                condition.block_ticks = rules.hits.block_seconds.ticks();
            }
            Intent::Summon => self.call_minion(index),
            Intent::Buff => {
                for monster in self.battle.monsters.iter_mut().filter(|monster| monster.is_foe()) {
                    monster.condition.attack_up = rules.statuses.attack_up_seconds.ticks();
                }
                self.emit(Event::Enraged { at: self.monster(index).centre() });
            }
            Intent::Trick => self.begin_trick(index),
        }
    }

    fn wear_statuses(&mut self, index: usize) {
        let it = self.condition(index);
        for timer in [&mut it.stun, &mut it.attack_up, &mut it.slow, &mut it.weak, &mut it.charm] {
            runs_out(timer);
        }
        if runs_out(&mut it.block_ticks) {
            it.block = Fixed::ZERO;
        }
        if it.poison == 0 {
            return;
        }
        it.poison -= 1;
        it.poison_clock += 1;
        let (due, source) = (it.poison_clock.is_multiple_of(TICKS_PER_SECOND), it.poisoner);
        let monster = self.monster(index);
        if due && !monster.is_shielded() {
            let damage = self.poison_damage();
            self.emit(Event::Poisoned { monster: monster.id, damage, at: monster.centre() });
            self.wound(index, damage, source.unwrap_or(Source::Tap));
        }
    }
}
