//! The next thing worth doing. It follows from how the Grove stands, so nothing of it is stored.

use super::{Building, Crop, Grove, GroveCommand, GroveError, Odds, PartyNumber, Setting};

/// Enough to hold the first waves while the player learns the rest.
const FIRST_VILLAGERS: usize = 3;
/// Parties that are worth filling: one more for each tier, up to this.
const MOST_PARTIES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// The building that has been paid for needs a spot.
    Place,
    Do(GroveCommand),
    /// For this much mana.
    Save(u32),
    /// Until this tier is safe.
    Train(u32),
}

impl Grove {
    /// `odds` are those against this tier and the next, which take too long to work out here.
    pub fn goal(&self, on: Setting, [now, next]: [Option<Odds>; 2]) -> Goal {
        if self.placing().is_some() {
            return Goal::Place;
        }
        let plots = || (0..on.glade.plots().len() as u8).map(|plot| (plot, self.crop(on, plot)));
        let tend = |wanted| {
            plots().find(|(_, crop)| *crop == wanted).map(|(plot, _)| GroveCommand::Tend(plot))
        };
        let Some(command) = self.wish(on, now, next, tend(Crop::Bare)) else {
            return Goal::Train(self.tier() + 1);
        };
        let command = match self.refusal(on, &command) {
            Some(GroveError::NoRoom | GroveError::NoSite) => GroveCommand::Widen,
            _ => command,
        };
        match self.refusal(on, &command) {
            None => Goal::Do(command),
            Some(GroveError::NeedsMana(price)) => {
                tend(Crop::Ripe).or(tend(Crop::Bare)).map_or(Goal::Save(price), Goal::Do)
            }
            Some(_) => Goal::Train(self.tier() + 1),
        }
    }

    fn wish(
        &self,
        on: Setting,
        now: Option<Odds>,
        next: Option<Odds>,
        sowing: Option<GroveCommand>,
    ) -> Option<GroveCommand> {
        let (tier, lacks) = (self.tier(), |building| self.site(building).is_none());
        let parties = PartyNumber::all().take(MOST_PARTIES.min(tier as usize));
        let short = parties.into_iter().find(|&party| !self.is_full(on.rules, party));
        let recruit = short.map(|party| match self.is_full(on.rules, self.selected()) {
            true => GroveCommand::Select(party),
            false => GroveCommand::Recruit,
        });
        let build = |building, from_tier| {
            (lacks(building) && tier >= from_tier).then_some(GroveCommand::Build(building))
        };
        let wishes = [
            (now == Some(Odds::Deadly) && tier > 1).then(|| GroveCommand::CallTier(tier - 1)),
            recruit.clone().filter(|_| self.villagers.len() < FIRST_VILLAGERS),
            sowing.filter(|_| self.plants.is_empty() && tier == 1),
            build(Building::Dismantler, 1),
            build(Building::Workshop, 1),
            recruit,
            (next == Some(Odds::Safe)).then(|| GroveCommand::CallTier(tier + 1)),
            build(Building::Cage, 2),
            build(Building::Arena, 3),
        ];
        wishes.into_iter().flatten().next()
    }
}
