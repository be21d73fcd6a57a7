//! The cloud on which monsters that have appeared wait for the rest of their wave.

use super::{Battle, Event, Setup, Spawn};
use crate::{
    Fixed, TICKS_PER_SECOND,
    content::{MAX_WAVES, StormRules},
};
use std::ops::Range;

/// So that a tap meant for a falling monster does not call the next wave down.
const CALL_PAUSE: u32 = TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Storm {
    rules: StormRules,
    /// Each wave's place in the setup's spawns.
    waves: Vec<Range<usize>>,
    /// Indexes into the spawns, in the order of their drops.
    order: Vec<usize>,
    /// How many waves have begun to drop.
    pub broken: usize,
    since_break: u32,
    since_last_drop: u32,
    /// Ticks until the next wave breaks, counted once the one before has left the cloud.
    pub countdown: u32,
    /// What the countdown began with.
    pub full_countdown: u32,
}

impl Storm {
    /// `None` for a battle without waves. Fails, with the cause, if they do not fit the spawns.
    pub(super) fn new(setup: &Setup) -> Result<Option<Self>, String> {
        if setup.waves.is_empty() {
            return Ok(None);
        }
        let rules = setup.kit.as_ref().and_then(|kit| kit.rules.storm.clone());
        let rules = rules.ok_or("waves need the rules of a storm")?;
        let total: u64 = setup.waves.iter().map(|wave| u64::from(wave.monsters.get())).sum();
        if setup.waves.len() > MAX_WAVES || total != setup.spawns.len() as u64 {
            return Err(format!("up to {MAX_WAVES} waves must hold all the monsters, and no more"));
        }
        let waves = Vec::from_iter(setup.waves.iter().scan(0, |end, wave| {
            let start = std::mem::replace(end, *end + wave.monsters.get() as usize);
            Some(start..*end)
        }));
        let mut order = Vec::from_iter(0..setup.spawns.len());
        for wave in &waves {
            order[wave.clone()].sort_by_key(|&index| setup.spawns[index].delay);
        }
        let mut storm = Self {
            rules,
            waves,
            order,
            broken: 0,
            since_break: 0,
            since_last_drop: CALL_PAUSE,
            countdown: 0,
            full_countdown: 0,
        };
        storm.start_countdown(setup, 0);
        Ok(Some(storm))
    }

    /// How many monsters the broken waves hold.
    fn released(&self) -> usize {
        self.broken.checked_sub(1).map_or(0, |last| self.waves[last].end)
    }

    /// The tick at which the last of the next wave appears.
    fn gathered_at(&self, setup: &Setup) -> Option<u32> {
        Some(setup.spawns[self.waves.get(self.broken)?.end - 1].tick)
    }

    /// Ticks for which the next wave must still be shown.
    fn least_countdown(&self, setup: &Setup, tick: u32) -> u32 {
        let gathered = self.gathered_at(setup).unwrap_or(0);
        gathered.saturating_add(self.rules.warning_seconds.ticks()).saturating_sub(tick)
    }

    fn start_countdown(&mut self, setup: &Setup, tick: u32) {
        let wait = setup.waves.get(self.broken).map_or(0, |wave| wave.wait);
        self.countdown = wait.max(self.least_countdown(setup, tick));
        self.full_countdown = self.countdown;
    }
}

impl Battle {
    pub fn storm(&self) -> Option<&Storm> {
        self.storm.as_ref()
    }

    /// Whether a wave is still leaving the cloud.
    pub fn is_wave_dropping(&self) -> bool {
        self.storm().is_some_and(|storm| self.spawned < storm.released())
    }

    /// What the cloud shows: the rest of the wave that is dropping, or else the next. Those whose
    /// `tick` is yet to come have not appeared.
    pub fn on_the_cloud(&self) -> impl Iterator<Item = &Spawn> + Clone {
        let waiting = self.storm().map_or(&[][..], |storm| {
            let wave = storm.broken - usize::from(self.is_wave_dropping());
            storm.waves.get(wave).map_or(&[], |wave| &storm.order[self.spawned..wave.end])
        });
        waiting.iter().map(|&index| &self.setup.spawns[index])
    }

    /// Those that have left the cloud, or without one have appeared. A hunt has no such list.
    pub fn dropped(&self) -> impl Iterator<Item = &Spawn> {
        (0..self.spawned.min(self.setup.spawns.len()))
            .map(|place| &self.setup.spawns[self.drop_order(place)])
    }

    pub(super) fn drop_order(&self, place: usize) -> usize {
        self.storm().map_or(place, |storm| storm.order[place])
    }

    /// The gold for calling the next wave down now. `None` while that cannot be done.
    pub fn call_reward(&self) -> Option<u32> {
        let storm = self.storm().filter(|it| it.since_last_drop >= CALL_PAUSE)?;
        let is_whole = storm.gathered_at(&self.setup)? <= self.tick && !self.is_wave_dropping();
        let seconds = f64::from(storm.countdown) / f64::from(TICKS_PER_SECOND);
        let rate = storm.rules.gold_per_second.get() * f64::from(self.setup.round.stage);
        is_whole.then(|| Fixed::new(seconds * rate).ceil())
    }

    /// Returns its reward.
    pub(super) fn call_wave(&mut self) -> Option<u32> {
        let reward = self.call_reward()?;
        self.storm.as_mut()?.countdown = 0;
        Some(reward)
    }

    pub(super) fn brew_storm(&mut self) {
        let (is_dropping, is_field_empty) = (self.is_wave_dropping(), self.monsters.is_empty());
        let Some(storm) = &mut self.storm else { return };
        storm.since_break += 1;
        storm.since_last_drop += 1;
        let Some(wave) = self.setup.waves.get(storm.broken).filter(|_| !is_dropping) else {
            return;
        };
        storm.countdown = storm.countdown.saturating_sub(1);
        if is_field_empty && storm.broken > 0 {
            let least = storm.least_countdown(&self.setup, self.tick);
            storm.countdown = storm.countdown.min(storm.rules.longest_lull.ticks().max(least));
        }
        if storm.countdown == 0 {
            (storm.broken, storm.since_break) = (storm.broken + 1, 0);
            self.events.push(Event::WaveBroke { is_big: wave.is_big });
        }
    }

    /// Counts off the next monster whose time has come, and returns its index in the spawns.
    pub(super) fn take_due_spawn(&mut self) -> Option<usize> {
        let index =
            (self.spawned < self.setup.spawns.len()).then(|| self.drop_order(self.spawned))?;
        let spawn = &self.setup.spawns[index];
        let is_due = match &self.storm {
            Some(storm) => self.spawned < storm.released() && spawn.delay <= storm.since_break,
            None => spawn.tick <= self.tick,
        };
        self.spawned += usize::from(is_due);
        if let Some(storm) = self.storm.as_mut().filter(|_| is_due) {
            storm.since_last_drop = 0;
            if self.spawned == storm.released() {
                storm.start_countdown(&self.setup, self.tick);
            }
        }
        is_due.then_some(index)
    }
}
