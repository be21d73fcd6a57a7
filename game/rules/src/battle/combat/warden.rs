//! The warden's stats, and everything that hurts or protects the warden and the castle.

use super::{Combat, Turn, effects::Cast, runs_out};
use crate::{
    Event, Fixed, Kit, Layout, Outcome, Shared, Source, Vec2,
    content::{Boost, Moment, Scope, Stat, Stats},
};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

pub(super) const MAX_BOOSTS: usize = 32;

/// Timers count the ticks that are left.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct WardenState {
    /// The middle of the body.
    pub at: Vec2,
    pub level: u32,
    pub hp: Fixed,
    pub max_hp: Fixed,
    pub block: Fixed,
    pub down: u32,
    pub invulnerable: u32,
    pub attack_up: u32,
    pub ethereal: bool,
    pub frozen: bool,
    block_ticks: u32,
    xp_gained: u32,
}

impl WardenState {
    pub(super) fn new(kit: &Kit, layout: &Layout) -> Self {
        const HALF_HEIGHT: f32 = 50.0;
        let over_gate = Vec2::from(layout.gate) - Vec2::new(0.0, HALF_HEIGHT);
        let at = layout.warden.map_or(over_gate, Vec2::from).inside_field(0.0);
        Self { at, level: kit.level.get(), ..Self::default() }
    }

    /// Whether cards cannot be played.
    pub fn is_silenced(&self) -> bool {
        self.down > 0 || self.frozen
    }
}

impl Combat {
    /// Called after anything that adds or removes a modifier.
    pub(super) fn refresh_stats(&mut self) {
        let (kit, rules) = (&*self.kit, &self.kit.rules);
        let (level, mut base) = (self.warden.level, Stats::neutral());
        base[Stat::MaxHp] = rules.warden.at_level(level, |it| it.hp);
        base[Stat::Attack] = rules.warden.at_level(level, |it| it.attack);
        base[Stat::Defence] = rules.warden.at_level(level, |it| it.defence);
        base[Stat::MonsterDefence] = kit.monster_defence.fixed();
        base[Stat::CritChance] = rules.hits.crit_chance.fixed();
        base[Stat::CritDamage] = rules.hits.crit_damage.fixed();
        base[Stat::CaptureChance] = rules.capture.chance.fixed();

        let modifiers = (kit.perks().map(|perk| &perk.modifiers))
            .chain(kit.soul.iter().map(|soul| &soul.modifiers))
            .chain(self.boosts.iter().map(|(boost, _)| &boost.modifiers))
            .chain(self.gauge.balance.map(|balance| &rules.band(balance).modifiers))
            .chain((self.soul.resonant > 0).then_some(&rules.resonance.modifiers))
            .flatten();
        for scope in Scope::iter() {
            let stats = &mut self.stats[scope as usize];
            *stats = base.modified(scope, modifiers.clone());
            if self.warden.attack_up > 0 {
                stats[Stat::Attack] = stats[Stat::Attack] * rules.statuses.attack_up_times.fixed();
            }
        }
        // The share of HP stays, so that a passing bonus neither wounds nor heals.
        let max_hp = self.stat(Scope::Taps, Stat::MaxHp).max(Fixed::ONE);
        if max_hp != self.warden.max_hp && self.warden.hp > Fixed::ZERO {
            let share = f64::from(self.warden.hp) / f64::from(self.warden.max_hp);
            self.warden.hp = Fixed::new(share * f64::from(max_hp)).clamp(Fixed::new(0.001), max_hp);
        }
        self.warden.max_hp = max_hp;
    }
}

impl Turn<'_> {
    pub(super) fn trigger(&mut self, moment: Moment, cast: Cast) {
        let triggers = self.kit.perks().flat_map(|perk| &perk.triggers);
        for trigger in triggers.filter(|trigger| trigger.on == moment) {
            self.run(&trigger.effects, cast);
        }
    }

    pub(super) fn boost(&mut self, boost: &Shared<Boost>) {
        let boosts = &mut self.combat.boosts;
        boosts.retain(|(other, _)| !other.is_same(boost));
        if boosts.len() < MAX_BOOSTS {
            boosts.push((boost.clone(), boost.seconds.ticks().max(1)));
        }
        self.combat.refresh_stats();
    }

    pub(super) fn gain_block(&mut self, amount: Fixed) {
        self.combat.warden.block += amount;
        self.combat.warden.block_ticks = self.kit.rules.hits.block_seconds.ticks();
    }

    pub(super) fn heal(&mut self, amount: Fixed) {
        let warden = &mut self.combat.warden;
        let amount = amount.min(warden.max_hp - warden.hp);
        if warden.down == 0 && amount > Fixed::ZERO {
            warden.hp += amount;
            self.emit(Event::Healed { amount });
        }
    }

    pub(super) fn gain_xp(&mut self, xp: u32) {
        let warden = &mut self.combat.warden;
        warden.xp_gained = warden.xp_gained.saturating_add(xp);
        let earned = (Fixed::from(warden.xp_gained) * self.kit.stat(Stat::Xp)).floor();
        let reached = self.kit.next_levels.iter().filter(|&&at| at <= earned).count();
        let level = self.kit.level.get() + reached as u32;
        if level > warden.level {
            warden.level = level;
            self.combat.refresh_stats();
            self.emit(Event::LevelledUp(level));
        }
    }

    /// What is left of a blow to the castle or the warden after every protection.
    pub(super) fn soak(&mut self, blow: Fixed) -> Fixed {
        if blow == Fixed::ZERO {
            return blow;
        }
        let warden = &mut self.combat.warden;
        let cancelled = warden.invulnerable > 0 || std::mem::take(&mut warden.ethereal);
        let rest = if cancelled { Fixed::ZERO } else { blow - warden.block.take(blow) };
        if rest == Fixed::ZERO {
            self.emit(Event::Soaked);
        } else {
            self.sink_gauge(self.kit.rules.gauge.per_hit.get());
            self.trigger(Moment::Hurt, self.cast_from_warden(Source::Relic, self.combat.warden.at));
        }
        rest
    }

    pub(super) fn hurt_warden(&mut self, power: Fixed, attack: Fixed) {
        if self.combat.warden.down > 0 || self.is_spared() {
            return;
        }
        let dodge = self.combat.stat(Scope::Taps, Stat::Dodge);
        // No chance is drawn without it, or replays from before the stat would diverge.
        if dodge > Fixed::ZERO && self.battle.random.chance(dodge.as_f32()) {
            return self.emit(Event::Dodged);
        }
        let defence = self.combat.stat(Scope::Taps, Stat::Defence);
        let damage = self.soak(self.kit.rules.damage(power, attack, defence, Fixed::ONE));
        if damage > Fixed::ZERO {
            self.combat.warden.hp.take(damage);
            self.emit(Event::WardenHurt { damage });
            if self.combat.warden.hp == Fixed::ZERO {
                self.combat.warden.down =
                    self.hastened(self.kit.rules.warden.down_seconds.ticks().into());
                if let Some(hunt) = &mut self.combat.hunt {
                    hunt.end(Outcome::WardenFell);
                }
                self.emit(Event::WardenDown);
            }
        }
    }

    /// A wait of the warden's own, after the warden's speed.
    pub(super) fn hastened(&self, ticks: Fixed) -> u32 {
        let speed = f64::from(self.combat.stat(Scope::Taps, Stat::Speed)).max(0.01);
        Fixed::new(f64::from(ticks) / speed).ceil().max(1)
    }

    pub(super) fn tend_warden(&mut self) {
        runs_out(&mut self.combat.supply_wait);
        let Combat { warden, boosts, .. } = &mut *self.combat;
        runs_out(&mut warden.invulnerable);
        if runs_out(&mut warden.block_ticks) {
            warden.block = Fixed::ZERO;
        }
        if runs_out(&mut warden.down) {
            warden.hp = warden.max_hp;
            self.battle.events.push(Event::WardenRose);
        }
        let before = boosts.len();
        boosts.retain_mut(|(_, ticks)| !runs_out(ticks));
        if runs_out(&mut warden.attack_up) || boosts.len() != before {
            self.combat.refresh_stats();
        }
    }
}
