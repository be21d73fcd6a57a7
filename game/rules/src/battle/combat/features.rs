//! The stage's features: when they start, and what their ground does.

use super::{Turn, effects::Cast, runs_out};
use crate::{
    Event, FeatureSite, Kit, Refusal, Source,
    content::{FeatureStart, Footing},
    require,
};

/// One for each of the layout's features. Timers count the ticks that are left.
#[derive(Clone, Debug)]
pub struct FeatureState {
    /// An index into the features of the kit's rules.
    pub rules: usize,
    pub start: FeatureStart,
    /// Until it can start again.
    pub wait: u32,
    active: u32,
}

impl FeatureState {
    pub(super) fn new(site: &FeatureSite, kit: &Kit) -> Option<Self> {
        let rules = kit.rules.features.iter().position(|it| it.id == site.id)?;
        let start = kit.rules.features[rules].start;
        let wait = if let FeatureStart::Clock(every) = start { every.ticks() } else { 0 };
        Some(Self { rules, start, wait, active: 0 })
    }

    pub fn is_active(&self) -> bool {
        self.active > 0 || self.start == FeatureStart::Always
    }

    /// Whether the player can start it now.
    pub fn is_ready(&self) -> bool {
        matches!(self.start, FeatureStart::Tap(_)) && self.wait == 0
    }

    /// From 0, just after a start, to 1.
    pub fn readiness(&self) -> f32 {
        1.0 - self.wait as f32 / self.period().max(1) as f32
    }

    fn period(&self) -> u32 {
        match self.start {
            FeatureStart::Tap(period) | FeatureStart::Clock(period) => period.ticks(),
            FeatureStart::Always => 0,
        }
    }
}

impl Turn<'_> {
    pub(super) fn use_feature(&mut self, site: usize) -> Result<(), Refusal> {
        let is_ready = self.combat.features.get(site).is_some_and(FeatureState::is_ready);
        require(is_ready, Refusal::NotReady)?;
        self.start_feature(site);
        Ok(())
    }

    pub(super) fn tend_features(&mut self) {
        for site in 0..self.combat.features.len() {
            let state = &mut self.combat.features[site];
            runs_out(&mut state.active);
            if runs_out(&mut state.wait) && matches!(state.start, FeatureStart::Clock(_)) {
                self.start_feature(site);
            }
        }
    }

    fn start_feature(&mut self, site: usize) {
        let state = &mut self.combat.features[site];
        let rules = &self.kit.rules.features[state.rules];
        (state.wait, state.active) = (state.period(), rules.seconds.ticks());
        let FeatureSite { at, aim, .. } = self.battle.layout.features[site];
        self.emit(Event::FeatureStarted { site });
        self.run(&rules.effects, Cast::new(Source::Field, at.into(), aim.into()));
    }

    /// Of the active feature that the monster stands on.
    pub(super) fn footing_of(&self, index: usize) -> Option<Footing> {
        let monster = self.monster(index);
        let sites = self.combat.features.iter().zip(&self.battle.layout.features);
        let mut under = sites.filter(|(state, site)| {
            state.is_active()
                && !monster.condition.traits.flies
                && monster.ground.distance(site.at.into()) <= site.radius.into()
        });
        under.find_map(|(state, _)| self.kit.rules.features[state.rules].ground)
    }
}
