//! Puts a shelf in the order that was chosen.

use super::{
    catalog::{Catalog, ShopEntry},
    sort::Sort,
};

impl Catalog<'_> {
    pub fn sort(&self, entries: &mut [ShopEntry]) {
        let (content, outfit) = (self.content, self.outfit);
        let rank = |&entry: &ShopEntry| match (self.view.sort, entry) {
            (Sort::Arrival, _) => (0, 0.0),
            _ if !self.owns(entry) => (u32::MAX, 0.0),
            (Sort::Slot, ShopEntry::Gear(it)) => {
                (1 + 8 * it.gear.wearer as u32 + it.gear.slot as u32, it.gear.worth(content.gear()))
            }
            (_, ShopEntry::Gear(it)) => (1, it.gear.worth(content.gear())),
            (Sort::Strength, ShopEntry::Card(it)) => (0, outfit.card_rank(content, it).into()),
            (Sort::Strength, ShopEntry::Weapon(it)) => (
                0,
                outfit
                    .weapon(content, it.id())
                    .map_or(0, |it| it.level.get() + u32::from(it.evolved))
                    .into(),
            ),
            (_, ShopEntry::Card(it)) => (0, content.fit(it.against, false, &self.roster)),
            (_, ShopEntry::Weapon(it)) => (0, content.fit(it.against, true, &self.roster)),
            _ => (0, 0.0),
        };
        entries.sort_by(|a, b| {
            let (a, b) = (rank(a), rank(b));
            a.0.cmp(&b.0).then(b.1.total_cmp(&a.1))
        });
    }
}
