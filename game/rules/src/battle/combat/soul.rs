//! The soul's skill and its resonance.

use super::{Turn, effects::Cast, runs_out};
use crate::{
    Companion, Event, Fixed, Refusal, Source, Vec2,
    content::{Scope, Stat},
    require,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SoulState {
    /// From 0 to 100.
    pub resonance: Fixed,
    /// Ticks of resonance left.
    pub resonant: u32,
    /// From 1, just after the skill, down to 0 when it is ready.
    pub wait: f32,
    /// Whether an extreme yin has stretched the next skill.
    pub far_reach: bool,
    /// What is left of the cooldown, in ticks at the usual rate.
    cooldown: f64,
}

impl SoulState {
    pub fn is_ready(&self) -> bool {
        self.cooldown <= 0.0
    }
}

impl Turn<'_> {
    pub(super) fn use_soul(&mut self, at: Vec2) -> Result<(), Refusal> {
        let soul = self.kit.soul.as_ref().ok_or(Refusal::NotReady)?;
        require(self.combat.soul.is_ready(), Refusal::NotReady)?;
        self.combat.soul.cooldown = soul.growth.cooldown.ticks().into();
        self.cast_skill(soul, at);
        Ok(())
    }

    pub(super) fn cast_skill(&mut self, soul: &Companion, at: Vec2) {
        let far = std::mem::take(&mut self.combat.soul.far_reach);
        let cast = Cast {
            power: soul.growth.power.fixed(),
            against: soul.against,
            reach: if far { self.kit.rules.gauge.far_reach.as_f32() } else { 1.0 },
            ..self.cast_from_warden(Source::Soul, at)
        };
        self.emit(Event::SoulUsed);
        let resonant = if self.combat.soul.resonant > 0 { &soul.resonant[..] } else { &[] };
        soul.skill.iter().chain(resonant).for_each(|effects| self.run(effects, cast));
    }

    /// Called for each kill.
    pub(super) fn feed_soul(&mut self, xp: u32) {
        if self.kit.soul.is_none() {
            return;
        }
        let (rules, full) = (&self.kit.rules.resonance, Fixed::from(100));
        let earned = Fixed::from(xp) * self.combat.stat(Scope::Soul, Stat::SoulXp);
        self.combat.spoils.soul_xp += earned;
        let gain = rules.per_kill.fixed() * self.combat.stat(Scope::Soul, Stat::Resonance);
        let soul = &mut self.combat.soul;
        if soul.resonant == 0 {
            soul.resonance = (soul.resonance + gain).min(full);
            if soul.resonance == full {
                soul.resonant = rules.seconds.ticks();
                self.combat.refresh_stats();
                self.emit(Event::Resonated);
            }
        }
    }

    pub(super) fn tend_soul(&mut self) {
        let Some(companion) = &self.kit.soul else { return };
        // The stat sets the rate, so that yin helps for as long as it lasts.
        let rate = 1.0 / f64::from(self.combat.stat(Scope::Soul, Stat::Cooldown)).max(0.01);
        let soul = &mut self.combat.soul;
        soul.cooldown = (soul.cooldown - rate).max(0.0);
        soul.wait = soul.cooldown as f32 / companion.growth.cooldown.ticks() as f32;
        if soul.resonant > 0 {
            let ended = runs_out(&mut soul.resonant);
            let full = self.kit.rules.resonance.seconds.ticks();
            soul.resonance = Fixed::new(100.0 * f64::from(soul.resonant) / f64::from(full));
            if ended {
                self.combat.refresh_stats();
            }
        }
    }
}
