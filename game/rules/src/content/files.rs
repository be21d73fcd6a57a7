//! Reads the rules files.

use super::{Arsenal, Content};
use crate::{Problem, text_file::parse_json};

impl Content {
    pub const CAMPAIGN_FILE: &str = "rules/campaign.json";
    pub(super) const MONSTERS_FILE: &str = "rules/monsters.json";
    pub(super) const BATTLE_FILE: &str = "rules/battle.json";
    pub(super) const GROWTH_FILE: &str = "rules/growth.json";
    pub(super) const BOTS_FILE: &str = "rules/bots.json";
    pub(super) const COMBAT_FILE: &str = "rules/combat.json";
    pub(super) const WARDENS_FILE: &str = "rules/wardens.json";
    pub(super) const CARDS_FILE: &str = "rules/cards.json";
    pub(super) const WEAPONS_FILE: &str = "rules/weapons.json";
    pub(super) const PASSIVES_FILE: &str = "rules/passives.json";
    pub(super) const SOULS_FILE: &str = "rules/souls.json";
    pub(super) const REWARDS_FILE: &str = "rules/rewards.json";
    pub(super) const ITEMS_FILE: &str = "rules/items.json";
    pub(super) const GEAR_FILE: &str = "rules/gear.json";
    pub(super) const HUB_FILE: &str = "rules/hub.json";
    pub(super) const ACHIEVEMENTS_FILE: &str = "rules/achievements.json";
    pub const HUNT_FILE: &str = "rules/hunt.json";
    pub const GROVE_FILE: &str = "rules/grove.json";

    /// What [`Content::parse`] asks for, relative to the data folder.
    pub const FILES: &[&str] = &[
        Self::CAMPAIGN_FILE,
        Self::MONSTERS_FILE,
        Self::BATTLE_FILE,
        Self::GROWTH_FILE,
        Self::BOTS_FILE,
        Self::COMBAT_FILE,
        Self::WARDENS_FILE,
        Self::CARDS_FILE,
        Self::WEAPONS_FILE,
        Self::PASSIVES_FILE,
        Self::SOULS_FILE,
        Self::REWARDS_FILE,
        Self::ITEMS_FILE,
        Self::GEAR_FILE,
        Self::HUB_FILE,
        Self::ACHIEVEMENTS_FILE,
        Self::HUNT_FILE,
        Self::GROVE_FILE,
    ];
    /// `read` gives the bytes of each of [`Content::FILES`].
    pub fn parse(read: impl Fn(&str) -> Result<Vec<u8>, Problem>) -> Result<Self, Vec<Problem>> {
        let mut problems = Vec::new();
        // Every file is read before giving up, so that one run reports them all.
        macro_rules! parse_all {
            ($($value:ident: $name:expr,)*) => {
                $(let $value = read($name)
                    .and_then(|bytes| parse_json($name, &bytes))
                    .map_err(|problem| problems.push(problem));)*
                let ($(Ok($value),)*) = ($($value,)*) else { return Err(problems) };
            };
        }
        parse_all! {
            campaign: Self::CAMPAIGN_FILE,
            bestiary: Self::MONSTERS_FILE,
            tuning: Self::BATTLE_FILE,
            growth: Self::GROWTH_FILE,
            bots: Self::BOTS_FILE,
            combat: Self::COMBAT_FILE,
            wardens: Self::WARDENS_FILE,
            cards: Self::CARDS_FILE,
            weapons: Self::WEAPONS_FILE,
            passives: Self::PASSIVES_FILE,
            souls: Self::SOULS_FILE,
            rewards: Self::REWARDS_FILE,
            items: Self::ITEMS_FILE,
            gear: Self::GEAR_FILE,
            hub: Self::HUB_FILE,
            achievements: Self::ACHIEVEMENTS_FILE,
            hunt: Self::HUNT_FILE,
            grove: Self::GROVE_FILE,
        }
        let arsenal = Arsenal { wardens, cards, weapons, passives, souls };
        let content = Self {
            campaign,
            bestiary,
            tuning,
            bots,
            growth,
            combat,
            arsenal,
            rewards,
            items,
            gear,
            hub,
            achievements,
            hunt,
            grove,
            pack: None,
        };
        content.validated()
    }
}
