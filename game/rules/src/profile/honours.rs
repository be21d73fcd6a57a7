//! Relics and achievements.

use super::{Gain, Profile, Tally};
use crate::{
    AchievementId, Content, Difficulty, Level, Rank, RelicId, Settlement, StageId,
    content::{Feat, Measure},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Honours {
    relics: BTreeSet<RelicId>,
    /// The elites that have given theirs.
    elites: BTreeMap<StageId, BTreeSet<Difficulty>>,
    achievements: BTreeSet<AchievementId>,
    feats: BTreeMap<Feat, Tally>,
}

impl Honours {
    pub fn collect(&mut self, settlement: &Settlement) {
        let feats = Feat::iter().zip(settlement.feats).filter(|(_, count)| *count > 0);
        feats.for_each(|(feat, count)| self.count(feat, count));
    }

    pub fn count(&mut self, feat: Feat, count: u32) {
        let total = self.feats.entry(feat).or_default();
        match feat {
            Feat::Curses => *total = Tally::clamped(count).max(*total),
            _ => total.add(count),
        }
    }
}

impl Profile {
    pub fn has_relic(&self, id: &RelicId) -> bool {
        self.honours.relics.contains(id)
    }

    pub fn has_achievement(&self, id: &AchievementId) -> bool {
        self.honours.achievements.contains(id)
    }

    pub fn measure(&self, content: &Content, measure: Measure) -> u32 {
        let (campaign, arsenal) = (content.campaign(), content.arsenal());
        let count = match measure {
            Measure::Feat(feat) => return self.honours.feats.get(&feat).map_or(0, |it| it.get()),
            Measure::Stars(difficulty) => return self.total_stars(campaign, difficulty),
            Measure::Level => return Level::of(self.xp(), content).number,
            Measure::Blessings => {
                return content.hub().blessings.iter().map(|it| self.blessing_rank(it)).sum();
            }
            Measure::SetPieces => {
                let worn = self.active_gear(content);
                return content
                    .gear()
                    .sets
                    .iter()
                    .map(|set| set.pieces_in(&worn))
                    .max()
                    .unwrap_or(0);
            }
            Measure::Clears(on) => {
                campaign.plans().filter_map(|it| self.best(campaign, it.id, on)).count()
            }
            Measure::Codex => content.species().filter(|id| self.armoury.captures(id) > 0).count(),
            Measure::Relics => {
                content.rewards().relics.iter().filter(|it| self.has_relic(&it.id)).count()
            }
            Measure::Cards => {
                arsenal.cards().iter().filter(|card| self.has_card(content, card)).count()
            }
            Measure::Evolutions => {
                let owned = arsenal.weapons().iter().filter_map(|it| self.weapon(content, it.id()));
                owned.filter(|weapon| weapon.evolved).count()
            }
        };
        count as u32
    }

    pub(super) fn claim_relics(&mut self, content: &Content, gains: &mut Vec<Gain>) {
        let (campaign, rewards) = (content.campaign(), content.rewards());
        let elites =
            campaign.plans().filter(|it| matches!(it.champion, Some((_, Rank::MiniBoss, _))));
        for plan in elites {
            for difficulty in Difficulty::REWARDED {
                let is_new = self.has_earned_rewards(campaign, plan.id, difficulty)
                    && self
                        .honours
                        .elites
                        .entry(plan.stage.id.clone())
                        .or_default()
                        .insert(difficulty);
                match rewards.relics.iter().find(|relic| !self.has_relic(&relic.id)) {
                    _ if !is_new => {}
                    Some(relic) => {
                        self.honours.relics.insert(relic.id.clone());
                        gains.push(Gain::Relic(relic.id.clone()));
                    }
                    None => {
                        self.gold.add(rewards.relic_gold.get());
                        gains.push(Gain::Gold(rewards.relic_gold.get()));
                    }
                }
            }
        }
    }

    pub(super) fn claim_achievements(&mut self, content: &Content, gains: &mut Vec<Gain>) {
        for it in content.achievements() {
            if !self.has_achievement(&it.id) && self.measure(content, it.count) >= it.at_least.get()
            {
                self.honours.achievements.insert(it.id.clone());
                self.gold.add(it.reward.gold.get());
                self.house.gifts.add(it.reward.honbaek.get());
                self.receive(content, &it.reward.items);
                gains.push(Gain::Achievement(it.id.clone()));
            }
        }
    }
}
