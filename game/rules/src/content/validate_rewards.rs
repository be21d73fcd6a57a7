//! The checks of [`super::validate`] for rewards, items, gear, the hub and achievements.

use super::{Content, GearSlot, Goods, Rarity, SetOwner, Wearer, validate::Checker};
use crate::{Fixed, Kit, unknown};
use strum::IntoEnumIterator;

impl Checker<'_> {
    pub(super) fn check_rewards(&mut self, content: &Content) {
        let Content { rewards, items, gear, hub, .. } = content;
        self.check_ids(Content::REWARDS_FILE, rewards.relics.iter().map(|it| it.id.as_str()));
        self.check_ids(Content::ITEMS_FILE, items.items.iter().map(|it| it.id.as_str()));
        self.check_ids(Content::GEAR_FILE, gear.affixes.iter().map(|it| it.id.as_str()));
        self.check_ids(Content::GEAR_FILE, gear.sets.iter().map(|it| it.id.as_str()));
        self.check_ids(Content::HUB_FILE, hub.blessings.iter().map(|it| it.id.as_str()));
        self.check_ids(Content::HUB_FILE, hub.curses.iter().map(|it| it.id.as_str()));
        let achievements = content.achievements();
        self.check_ids(Content::ACHIEVEMENTS_FILE, achievements.iter().map(|it| it.id.as_str()));

        let consumables = items.items.iter().filter(|item| item.price().is_some()).count();
        for (file, list, length, lengths) in [
            (Content::REWARDS_FILE, "card_ranks", rewards.card_ranks.len(), 1..=99),
            (Content::REWARDS_FILE, "relics", rewards.relics.len(), 0..=99),
            (Content::ITEMS_FILE, "consumables", consumables, 0..=Kit::MAX_SUPPLIES),
            (Content::GEAR_FILE, "stage_levels", gear.stage_levels.len(), 1..=100),
            (Content::GEAR_FILE, "levels", gear.levels.len(), 1..=100),
            (Content::HUB_FILE, "curses", hub.curses.len(), 0..=32),
        ] {
            if !lengths.contains(&length) {
                let cause = format!("there must be from {} to {}", lengths.start(), lengths.end());
                self.refuse_in(file, list, cause);
            }
        }
        for achievement in achievements {
            let (file, id) = (Content::ACHIEVEMENTS_FILE, achievement.id.as_str());
            self.check_goods(content, file, id, &achievement.reward.items);
        }
        self.check_gear(content);
        self.check_sets(content);
    }

    fn check_gear(&mut self, content: &Content) {
        let (gear, file) = (content.gear(), Content::GEAR_FILE);
        let shares: f64 = gear.rarities.iter().map(|rarity| rarity.share.get()).sum();
        if Fixed::new(shares) != Fixed::ONE {
            self.refuse_in(
                file,
                "rarities",
                format!("the shares add up to {}, not 1", Fixed::new(shares)),
            );
        }
        if gear.stage_levels.iter().any(|level| level.get() > gear.top_level()) {
            self.refuse_in(file, "stage_levels", format!("`levels` ends at {}", gear.top_level()));
        }
        for level in &gear.levels {
            self.check_goods(content, file, "levels", &level.fee.materials);
        }
        for goods in gear.rarities.iter().flat_map(|it| [&it.fee.materials, &it.scrap]) {
            self.check_goods(content, file, "rarities", goods);
        }
        for (wearer, slot) in
            Wearer::iter().flat_map(|it| GearSlot::iter().map(move |slot| (it, slot)))
        {
            let lacks_affixes = |&rarity: &Rarity| {
                let pool =
                    gear.affixes.iter().filter(|it| it.fits(wearer, slot) && it.rarity <= rarity);
                pool.count() < gear.rarity(rarity).affixes.get() as usize
            };
            if let Some(rarity) = Rarity::iter().find(lacks_affixes) {
                let [rarity, wearer, slot]: [&str; 3] = [rarity.into(), wearer.into(), slot.into()];
                let cause =
                    format!("too few of them fit {rarity} gear for the {wearer}'s {slot} slot");
                self.refuse_in(file, "affixes", cause);
            }
        }
    }

    fn check_sets(&mut self, content: &Content) {
        let arsenal = content.arsenal();
        for set in &content.gear().sets {
            let mut refuse = |cause: String| self.refuse_in(Content::GEAR_FILE, &set.id, cause);
            match &set.owner {
                SetOwner::Warden(id) if arsenal.warden(id).is_none() => {
                    refuse(unknown("warden", id));
                }
                SetOwner::Soul(id) if arsenal.soul(id).is_none() => {
                    refuse(unknown("soul", id));
                }
                _ => {}
            }
            let weapons = set.bonuses.iter().filter_map(|bonus| bonus.weapon.as_ref());
            for bonus in weapons.filter(|bonus| arsenal.weapon(&bonus.id).is_none()) {
                refuse(unknown("weapon", &bonus.id));
            }
        }
    }

    fn check_goods(&mut self, content: &Content, file: &str, at: &str, goods: &Goods) {
        for id in goods.keys().filter(|id| content.items().item(id).is_none()) {
            self.refuse_in(file, at, format!("there is no item `{id}` in {}", Content::ITEMS_FILE));
        }
    }
}
