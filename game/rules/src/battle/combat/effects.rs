//! Carries out [`Effect`]s, for whoever holds them.

use super::Turn;
use crate::{
    Event, Fixed, Monster, Phase, Rank, Role, Source, Vec2,
    content::{Area, Count, Effect, Matchups, Origin, Seconds, Stat, Status},
};
use serde::{Deserialize, Serialize};

/// Of effects in one tick. Real play stays far below; shots that each burst over a whole crowd
/// would otherwise fill the memory with events.
pub(super) const BUDGET: usize = 200_000;

/// Who runs a list of effects, from where, and at what.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Cast {
    pub source: Source,
    pub from: Vec2,
    pub at: Vec2,
    /// An index into the battle's monsters, so it holds only until the next sweep.
    pub target: Option<usize>,
    /// Whether the player picked this very target.
    pub direct: bool,
    /// Multiplies listed damage, as a weapon's level does.
    pub power: Fixed,
    /// Multiplies areas and ranges.
    pub reach: f32,
    pub stroke: Stroke,
    pub against: Matchups,
}

/// How a hit comes, which some traits care about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Stroke {
    Blow,
    Shot,
    Area,
}

impl Cast {
    pub fn new(source: Source, from: Vec2, at: Vec2) -> Self {
        Self {
            source,
            from,
            at,
            target: None,
            direct: false,
            power: Fixed::ONE,
            reach: 1.0,
            stroke: Stroke::Blow,
            against: Matchups::default(),
        }
    }

    pub fn origin(&self, origin: Origin) -> Vec2 {
        match origin {
            Origin::Caster => self.from,
            Origin::Spot => self.at,
        }
    }

    /// A card's rank strengthens its block and healing too.
    fn card_power(&self) -> Fixed {
        if self.source == Source::Card { self.power } else { Fixed::ONE }
    }

    /// Weapons and the field leave monsters in the air alone. Only an area reaches underground.
    pub fn touches(&self, monster: &Monster) -> bool {
        let (state, has_landed) = (&monster.condition.traits, monster.phase == Phase::Walking);
        let digs = self.stroke == Stroke::Area && state.is_buried && monster.is_foe();
        (monster.is_exposed() || digs)
            && match self.source {
                Source::Weapon(_) => has_landed && state.is_open_to(self.against),
                Source::Field => has_landed && !state.flies,
                _ => true,
            }
    }
}

impl Turn<'_> {
    pub(super) fn cast_from_warden(&self, source: Source, at: Vec2) -> Cast {
        Cast::new(source, self.combat.warden.at, self.battle.confine(at, 0.0))
    }

    pub(super) fn aimed(&self, cast: Cast, index: usize) -> Cast {
        Cast { at: self.monster(index).centre(), target: Some(index), direct: false, ..cast }
    }

    pub(super) fn stat(&self, cast: Cast, stat: Stat) -> Fixed {
        self.combat.stat(cast.source.scope(), stat)
    }

    /// A length after the stat that stretches it.
    pub(super) fn stretched(&self, length: f32, cast: Cast, stat: Stat) -> f32 {
        length * self.stat(cast, stat).as_f32() * cast.reach
    }

    pub(super) fn lasting(&self, seconds: Seconds, cast: Cast) -> u32 {
        (Fixed::from(seconds.ticks()) * self.stat(cast, Stat::Duration)).ceil().max(1)
    }

    /// How many shots or allies come.
    pub(super) fn volley(&self, count: Count, cast: Cast) -> u32 {
        Count::clamped(count.get().saturating_add(self.stat(cast, Stat::Extra).floor())).get()
    }

    pub(super) fn run(&mut self, effects: &[Effect], cast: Cast) {
        self.budget = self.budget.saturating_sub(effects.len().max(1));
        if self.budget == 0 {
            return;
        }
        let was_alive = cast.target.filter(|&index| self.monster(index).is_foe());
        for effect in effects {
            match effect {
                Effect::Area(area) => self.burst(area, cast),
                Effect::Shoot(shot) => self.shoot(shot, cast),
                Effect::Patch(patch) => self.lay_patch(patch, cast),
                Effect::Ally(ally) => self.call_allies(ally, None, cast),
                Effect::Each { count, effects } => self.run_on_threats(*count, effects, cast),
                Effect::Chance { share, effects } => {
                    if self.battle.random.chance(share.as_f32()) {
                        self.run(effects, cast);
                    }
                }
                Effect::IfKilled(effects) => {
                    let victim = was_alive.map(|index| self.monster(index));
                    if victim.is_some_and(|it| !it.is_there() && it.role == Role::Marcher) {
                        self.run(effects, cast);
                    }
                }
                Effect::Status(Status::AttackUp) => {
                    self.combat.warden.attack_up =
                        self.kit.rules.statuses.attack_up_seconds.ticks();
                    self.combat.refresh_stats();
                }
                Effect::Block(amount) => self.gain_block(amount.fixed() * cast.card_power()),
                Effect::Heal(amount) => self.heal(amount.fixed() * cast.card_power()),
                Effect::HealShare(share) => self.heal(self.combat.warden.max_hp * share.fixed()),
                Effect::Mana(amount) => self.combat.hand.gain(amount.fixed()),
                Effect::Yang(amount) => self.move_gauge(*amount),
                Effect::Boost(boost) => self.boost(boost),
                Effect::Invulnerable(seconds) => {
                    let ticks = &mut self.combat.warden.invulnerable;
                    *ticks = seconds.ticks().max(*ticks);
                }
                Effect::Ethereal => self.combat.warden.ethereal = true,
                Effect::Coins(coins) => {
                    let amount = (Fixed::from(coins.get()) * self.stat(cast, Stat::Coins)).floor();
                    self.earn(amount, cast.at);
                }
                Effect::ClearShots => self.dismiss(|monster| monster.role == Role::Shot),
                &Effect::Show { look, radius } => {
                    self.emit(Event::Burst {
                        look,
                        at: cast.at,
                        radius: radius.as_f32(),
                        angle: 0.0,
                    });
                }
                _ => {
                    if let Some(index) = cast.target.filter(|&index| self.monster(index).is_foe()) {
                        self.afflict(index, effect, cast);
                    }
                }
            }
        }
    }

    /// The effects that need a target.
    fn afflict(&mut self, index: usize, effect: &Effect, cast: Cast) {
        let is_harmless = matches!(effect, Effect::Reveal(_));
        if let Some(by) = (!is_harmless).then(|| self.trait_in_the_way(index, cast)).flatten() {
            if matches!(effect, Effect::Damage(_)) {
                self.show_turned_hit(by, index, cast.source);
            }
            return;
        }
        let (rules, target) = (&self.kit.rules, self.monster(index));
        let is_ordinary = target.rank == Rank::Normal;
        match *effect {
            Effect::Damage(power) => self.hit(index, power.fixed(), cast),
            _ if target.is_shielded() => {}
            Effect::Status(Status::Poison) => {
                let condition = self.condition(index);
                condition.poisoner = Some(cast.source);
                if condition.poison == 0 {
                    condition.poison_clock = 0;
                }
                condition.poison = rules.statuses.poison_seconds.ticks();
            }
            Effect::Status(Status::Stun) => {
                self.condition(index).stun = rules.statuses.stun_seconds.ticks();
            }
            Effect::Slow { speed, seconds } => {
                let ticks = self.lasting(seconds, cast);
                let condition = self.condition(index);
                if condition.slow == 0 || speed.as_f32() <= condition.slow_speed {
                    (condition.slow, condition.slow_speed) = (ticks, speed.as_f32());
                }
            }
            Effect::Weaken { defence, seconds } => {
                let ticks = self.lasting(seconds, cast);
                let condition = self.condition(index);
                if condition.weak == 0 || defence.fixed() >= condition.lost_defence {
                    (condition.weak, condition.lost_defence) = (ticks, defence.fixed());
                }
            }
            Effect::Charm(seconds) => self.condition(index).charm = self.lasting(seconds, cast),
            Effect::Push(length) if target.phase == Phase::Walking => {
                let share = if is_ordinary { 1.0 } else { rules.champions.push_share.as_f32() };
                let distance = length.as_f32() * self.stat(cast, Stat::Push).as_f32() * share;
                let monster = &mut self.battle.monsters[index];
                match self.combat.hunt {
                    Some(_) => monster.recoil = monster.recoil.max(distance),
                    None => monster.jump(-distance, &self.battle.setup.tuning),
                }
            }
            Effect::Hurl if is_ordinary && target.phase == Phase::Walking && !self.is_hunt() => {
                self.battle.hurl(index);
            }
            Effect::Reveal(seconds) => self.traits(index).revealed = self.lasting(seconds, cast),
            Effect::Execute(share)
                if is_ordinary && target.health <= target.max_health * share.fixed() =>
            {
                self.wound(index, target.health, cast.source);
            }
            Effect::Convert if is_ordinary => {
                let (species, at) = (target.condition.species, target.centre());
                self.kill(index);
                self.call_allies(&rules.capture.turncoat, Some(species), Cast { at, ..cast });
            }
            _ => {}
        }
    }

    fn burst(&mut self, area: &Area, cast: Cast) {
        let (cast, centre) = (Cast { stroke: Stroke::Area, ..cast }, cast.origin(area.around));
        let radius = self.stretched(area.radius.as_f32(), cast, Stat::Area);
        let angle = area.arc.map_or(0.0, |_| (cast.at - cast.from).angle());
        self.emit(Event::Burst { look: area.look, at: centre, radius, angle });
        let facing = Vec2::from_angle(angle);
        let least_cosine = area.arc.map(|arc| Vec2::from_angle(arc.as_f32().to_radians() / 2.0).x);
        self.run_on_all(&area.effects, cast, area.most, |monster| {
            let way = monster.centre() - centre;
            let ahead = way.dot(facing);
            cast.touches(monster)
                && way.length() <= radius + monster.radius
                && least_cosine.is_none_or(|cosine| ahead >= cosine * way.length())
        });
    }

    /// Looking at a monster is far cheaper than an effect, but not free.
    pub(super) fn pay_for_looks(&mut self, monsters: usize) {
        self.budget = self.budget.saturating_sub(monsters / 64);
    }

    pub(super) fn run_on_all(
        &mut self,
        effects: &[Effect],
        cast: Cast,
        most: Option<Count>,
        counts: impl Fn(&Monster) -> bool,
    ) {
        // The caps keep taps worth their while against a dozen monsters, not against hundreds.
        let mut room = most.filter(|_| !self.is_hunt()).map_or(u32::MAX, Count::get);
        self.pay_for_looks(self.battle.monsters.len());
        for index in 0..self.battle.monsters.len() {
            if room > 0 && counts(self.monster(index)) {
                room -= 1;
                self.run(effects, self.aimed(cast, index));
            }
        }
    }

    fn run_on_threats(&mut self, count: Count, effects: &[Effect], cast: Cast) {
        let mut chosen = [None; Count::MOST as usize];
        for place in 0..count.get() as usize {
            let is_new = |it: &Monster| cast.touches(it) && !chosen.contains(&Some(it.id));
            let Some(index) = self.least(is_new, |it| it.ticks_to_gate) else { break };
            chosen[place] = Some(self.monster(index).id);
            self.run(effects, self.aimed(cast, index));
        }
    }
}
