//! Chooses what a resident says, from how far the player has got and what they have just done.

use crate::services::assets::{Occasion, Remark, Story, Trade};
use castle_rules::{Battle, Outcome, RoundId};

/// None of it is saved.
#[derive(Debug, Default)]
pub struct Gossip {
    /// How the last round went, and who has had their say on it.
    news: Option<(Occasion, Vec<Trade>)>,
    /// The keys of all that has been said, the latest last.
    said: Vec<String>,
    /// Who spoke last, and the key of their words.
    pub latest: Option<(Trade, String)>,
}

impl Gossip {
    /// Of a round that the player has fought to its end.
    pub fn hear_of(&mut self, battle: &Battle) {
        let occasion = match battle.outcome() {
            Some(Outcome::Cleared) => (battle.arrivals() == 0).then_some(Occasion::Flawless),
            _ if battle.champion().is_some() => Some(Occasion::LostToChampion),
            _ => Some(Occasion::Lost),
        };
        self.news = occasion.map(|it| (it, Vec::new()));
    }

    /// Words for the occasion, or else for the last round, or else the newest that are unheard, or
    /// else those that were heard longest ago.
    pub fn speak(
        &mut self,
        story: &Story,
        trade: Trade,
        occasion: Occasion,
        has_cleared: impl Fn(RoundId) -> bool,
    ) {
        let news =
            self.news.as_mut().filter(|it| occasion == Occasion::Any && !it.1.contains(&trade));
        let news = news.map(|(news, heard)| {
            heard.push(trade);
            *news
        });
        let loss = news.filter(|&it| it == Occasion::LostToChampion).map(|_| Occasion::Lost);
        let fits =
            |it: &&Remark| it.from.is_none_or(&has_cleared) && !it.until.is_some_and(&has_cleared);
        let staleness = |it: &&Remark| {
            (self.said.iter().position(|key| *key == it.key(trade)), std::cmp::Reverse(it.from))
        };
        let best = |when| {
            story
                .remarks(trade)
                .iter()
                .filter(fits)
                .filter(|it| it.when == when)
                .min_by_key(staleness)
        };
        let remark =
            [news, loss, Some(occasion), Some(Occasion::Any)].into_iter().flatten().find_map(best);
        self.latest = remark.map(|it| (trade, it.key(trade)));
        if let Some((_, key)) = &self.latest {
            self.said.retain(|it| it != key);
            self.said.push(key.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resident_follows_progress_and_losses_and_repeats_only_when_all_is_said() {
        let story = r#"{"pages": [], "remarks": {"gumiho": [
            {"id": "chat"}, {"id": "old", "until": "1-5"}, {"id": "new", "from": "1-5"},
            {"id": "later", "from": "2-1"}, {"id": "pity", "when": "lost"}, {"id": "thanks", "when": "bought"}
        ]}}"#;
        let (story, mut gossip) = (serde_json::from_str(story).unwrap(), Gossip::default());
        gossip.news = Some((Occasion::LostToChampion, Vec::new()));
        let said = [Occasion::Bought, Occasion::Any, Occasion::Any, Occasion::Any, Occasion::Any]
            .map(|it| {
                gossip.speak(&story, Trade::Gumiho, it, |round| round.stage == 1);
                gossip.latest.clone().unwrap().1.replace("resident-gumiho-", "")
            });
        assert_eq!(said, ["thanks", "pity", "new", "chat", "new"]);
        gossip.speak(&story, Trade::Reaper, Occasion::Any, |_| true);
        assert_eq!(gossip.latest, None);
    }
}
