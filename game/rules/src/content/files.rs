//! Reads the rules files.

use super::{Arsenal, Content};
use crate::{Problem, text_file::parse_json};

/// Files that only work together, each with its shipped bytes.
type Group = &'static [(&'static str, &'static [u8])];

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
    const COMBAT_GROUP: Group = &[
        (Self::COMBAT_FILE, include_bytes!("../../../../data/rules/combat.json")),
        (Self::WARDENS_FILE, include_bytes!("../../../../data/rules/wardens.json")),
        (Self::CARDS_FILE, include_bytes!("../../../../data/rules/cards.json")),
        (Self::WEAPONS_FILE, include_bytes!("../../../../data/rules/weapons.json")),
        (Self::PASSIVES_FILE, include_bytes!("../../../../data/rules/passives.json")),
        (Self::SOULS_FILE, include_bytes!("../../../../data/rules/souls.json")),
    ];
    const REWARDS_GROUP: Group = &[
        (Self::REWARDS_FILE, include_bytes!("../../../../data/rules/rewards.json")),
        (Self::ITEMS_FILE, include_bytes!("../../../../data/rules/items.json")),
        (Self::GEAR_FILE, include_bytes!("../../../../data/rules/gear.json")),
        (Self::HUB_FILE, include_bytes!("../../../../data/rules/hub.json")),
        (Self::ACHIEVEMENTS_FILE, include_bytes!("../../../../data/rules/achievements.json")),
    ];
    const HUNT_GROUP: Group =
        &[(Self::HUNT_FILE, include_bytes!("../../../../data/rules/hunt.json"))];
    const GROVE_GROUP: Group =
        &[(Self::GROVE_FILE, include_bytes!("../../../../data/rules/grove.json"))];

    /// `read` gives the bytes of each of [`Content::FILES`]. Rules that have none of the six
    /// files of combat, none of the five of rewards and the hub, no hunt or no Grove, get the
    /// shipped ones.
    pub fn parse(read: impl Fn(&str) -> Result<Vec<u8>, Problem>) -> Result<Self, Vec<Problem>> {
        let groups = [Self::COMBAT_GROUP, Self::REWARDS_GROUP, Self::HUNT_GROUP, Self::GROVE_GROUP];
        let groups =
            groups.map(
                |group| {
                    if group.iter().all(|(name, _)| read(name).is_err()) { group } else { &[] }
                },
            );
        let [_, has_borrowed_rewards, ..] = groups.map(|group| !group.is_empty());
        let borrowed = groups.concat();
        let read = |name: &str| match borrowed.iter().find(|(file, _)| *file == name) {
            Some((_, shipped)) => Ok(shipped.to_vec()),
            None => read(name),
        };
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
        let mut content = Self {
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
            has_grove: true,
            has_borrowed_rewards,
        };
        // The shipped hunt and Grove give up what the other files lack.
        let (name, shipped) = Self::HUNT_GROUP[0];
        if parse_json(name, shipped).as_ref() == Ok(&content.hunt) {
            content.trim_hunt();
        }
        let (name, shipped) = Self::GROVE_GROUP[0];
        if parse_json(name, shipped).as_ref() == Ok(&content.grove) {
            content.has_grove = content.grove_faults().is_empty();
        }
        content.validated()
    }
}
