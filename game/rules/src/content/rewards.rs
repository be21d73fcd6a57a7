//! `rules/rewards.json`: what a clear brings besides gold and XP, and the harder difficulties.

use super::{Difficulty, Perk, Price, SchemaLink};
use crate::{Real, RelicId, RoundId, Whole, WorkId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rewards {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    /// How many cards a first clear offers.
    pub(crate) card_choices: Whole<1, { Rewards::MAX_CHOICES }>,
    /// The numbers, within a stage, of the rounds that offer them. Without it, all do.
    #[serde(default)]
    pub(crate) card_choice_rounds: Option<Vec<Whole<1, 99>>>,
    /// Gold for each rank of a card, from the second. A rank without a price is not sold.
    #[serde(default)]
    pub(crate) card_rank_prices: Vec<Price>,
    /// What is added to the castle as the campaign goes on, from back to front.
    #[serde(default)]
    pub castle: Vec<CastleWork>,
    /// Choosing a card that one has gives it the next of these. A new card has the first.
    pub(crate) card_ranks: Vec<CardRank>,
    /// The round whose clear brings relics.
    pub(crate) relics_after: RoundId,
    /// Elites give them in this order.
    pub relics: Vec<Relic>,
    /// What an elite gives once every relic is owned.
    pub(crate) relic_gold: Price,
    pub(crate) honbaek_per_star: Whole<0, 10_000>,
    /// The round whose clear brings Heroic and Nightmare.
    pub(crate) harder_after: RoundId,
    /// Without it, the game offers no Easy.
    #[serde(default)]
    easy: Option<Hardship>,
    heroic: Hardship,
    nightmare: Hardship,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CardRank {
    /// Multiplies listed damage, block and healing.
    pub power: Real<1, 100>,
    /// Multiplies areas and ranges.
    pub reach: Real<10, 10>,
    /// Multiplies the wait for the next card.
    pub cooldown: Real<10, 10>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    pub id: RelicId,
    pub perk: Perk,
}

/// A tower, a banner or a defender. It is only to be seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CastleWork {
    pub id: WorkId,
    /// The round whose clear builds it.
    pub after: RoundId,
    /// Where its foot stands, across and down from the gate. A twin stands on the other side.
    pub at: (Real<0, 2000>, Real<0, 400>),
}

/// How a difficulty differs from Normal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hardship {
    pub perk: Perk,
    /// Added to the level of the gear that drops.
    pub item_levels: Whole<0, 100>,
}

impl Rewards {
    /// With every bonus.
    pub(crate) const MAX_CHOICES: u32 = 4;

    /// `rank` starts at 1. Past the table's end it is the last.
    pub fn card_rank(&self, rank: u32) -> CardRank {
        self.card_ranks[rank.clamp(1, self.top_card_rank()) as usize - 1]
    }

    /// Whether this round's first clear offers cards.
    pub fn offers_cards(&self, id: RoundId) -> bool {
        self.card_choice_rounds.as_ref().is_none_or(|all| all.iter().any(|it| it.get() == id.round))
    }

    pub fn top_card_rank(&self) -> u32 {
        self.card_ranks.len() as u32
    }

    pub(crate) fn relic(&self, id: &RelicId) -> Option<&Relic> {
        self.relics.iter().find(|relic| relic.id == *id)
    }

    pub(crate) fn hardship(&self, difficulty: Difficulty) -> Option<&Hardship> {
        match difficulty {
            Difficulty::Classic | Difficulty::Normal => None,
            Difficulty::Easy => self.easy.as_ref(),
            Difficulty::Heroic => Some(&self.heroic),
            Difficulty::Nightmare => Some(&self.nightmare),
        }
    }
}
