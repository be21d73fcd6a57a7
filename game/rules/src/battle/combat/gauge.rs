//! Yin and yang.

use super::{Turn, runs_out};
use crate::{
    Event, Fixed, Kit, Monster, Source, TICKS_PER_SECOND,
    content::{Balance, Moment, Scope, Stat},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gauge {
    /// From 0 to 100.
    pub yang: Fixed,
    /// `None` between the bands, and for a warden without the gauge.
    pub balance: Option<Balance>,
    /// The ticks that an extreme has left. The gauge stands still meanwhile.
    pub extreme: u32,
}

impl Gauge {
    pub(super) fn new(kit: &Kit) -> Self {
        let yang = kit.rules.gauge.start.fixed();
        let balance = kit.rules.balance_at(yang).filter(|it| kit.gauge && !it.is_extreme());
        Self { yang, balance, extreme: 0 }
    }
}

impl Turn<'_> {
    pub(super) fn move_gauge(&mut self, by: Fixed) {
        let gauge = &mut self.combat.gauge;
        if self.kit.gauge && gauge.extreme == 0 {
            gauge.yang = (gauge.yang + by).clamp(Fixed::ZERO, 100.into());
        }
    }

    pub(super) fn sink_gauge(&mut self, by: f64) {
        let stability = f64::from(self.combat.stat(Scope::Taps, Stat::Stability)).max(0.01);
        self.move_gauge(Fixed::new(-by / stability));
    }

    pub(super) fn tend_gauge(&mut self) {
        let (rules, gauge) = (&self.kit.rules, &mut self.combat.gauge);
        if runs_out(&mut gauge.extreme) {
            gauge.yang = rules.gauge.start.fixed();
        }
        if !self.kit.gauge || gauge.extreme > 0 {
            return;
        }
        let balance = rules.balance_at(gauge.yang);
        if balance != gauge.balance {
            gauge.balance = balance;
            self.combat.refresh_stats();
            if let Some(balance) = balance {
                self.enter(balance);
            }
        }
        self.sink_gauge(rules.gauge.sink_per_second.get() / f64::from(TICKS_PER_SECOND));
    }

    fn enter(&mut self, balance: Balance) {
        self.emit(Event::Turned(balance));
        if balance.is_extreme() {
            self.combat.gauge.extreme = self.kit.rules.gauge.extreme_seconds.ticks();
        }
        let cast = self.cast_from_warden(Source::Tap, self.combat.warden.at);
        self.run(&self.kit.rules.band(balance).effects, cast);
        let cast = self.cast_from_warden(Source::Relic, cast.at);
        match balance {
            Balance::ExtremeYang => self.trigger(Moment::ExtremeYang, cast),
            Balance::ExtremeYin => self.trigger(Moment::ExtremeYin, cast),
            _ => {}
        }
        match (balance, &self.kit.soul) {
            (Balance::ExtremeYang, Some(soul)) => {
                let threat = self.least(Monster::is_exposed, |monster| monster.ticks_to_gate);
                let ahead = self.battle.ahead_of(self.combat.warden.at);
                self.cast_skill(soul, threat.map_or(ahead, |index| self.monster(index).centre()));
            }
            (Balance::ExtremeYin, Some(_)) => self.combat.soul.far_reach = true,
            _ => {}
        }
    }
}
