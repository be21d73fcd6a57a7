//! How an entry looks in its cell.

use super::{
    catalog::{Catalog, ShopEntry},
    facts::{key_of_entry, name_of_entry},
    kind::ShopKind,
    widgets::ShopCell,
};
use crate::{
    services::assets::{ContentKey, Guide, Picture},
    ui::{Tile, Ui, balance_icon},
};
use castle_rules::{
    Order,
    content::{Twist, Wearer},
};
use fyrox::core::{algebra::Vector2, color::Color};

const NOT_OWNED: Color = Color::opaque(120, 110, 118);

impl<'a> Catalog<'a> {
    /// `is_waiting` is for what has found no room in the bag.
    pub fn present_cell(
        &self,
        cell: ShopCell,
        entry: ShopEntry<'a>,
        is_waiting: bool,
        size: Vector2<f32>,
        ui: &mut Ui,
    ) {
        /// What the name and the button's edges take.
        const ROUND_PICTURE: Vector2<f32> = Vector2::new(14.0, 42.0);
        ui.resize(cell.face, Vector2::repeat((size - ROUND_PICTURE).min().round()));
        let text_size = (size.x / 8.0).floor().clamp(12.0, 15.0);
        ui.text_size(cell.name, text_size);
        let room = (size.x - ROUND_PICTURE.x) / text_size;
        ui.text_on_two_lines(cell.name, name_of_entry(self, entry), room);
        self.tile(entry).show(cell.picture, cell.rim, ui);
        // What is on sale keeps its colours, and shows its price.
        let is_on_sale =
            matches!(entry, ShopEntry::Card(_) | ShopEntry::Weapon(_) | ShopEntry::Passive(_))
                && matches!(self.kind, ShopKind::Resident(_))
                && !self.is_to_come(entry);
        let is_locked_away = matches!(entry, ShopEntry::Gear(owned) if self.is_locked_away(owned));
        let is_dim = !self.owns(entry) && !is_on_sale || is_waiting || is_locked_away;
        for icon in [cell.picture, cell.rim] {
            ui.tint(icon, if is_dim { NOT_OWNED } else { Color::WHITE });
        }
        ui.show(cell.tick, self.is_taken(entry));
        ui.optional_text(cell.badge, cell.badge_text, self.badge(entry));
        let is_better = matches!(entry, ShopEntry::Gear(owned) if self.outfit.is_improvement(self.content, &owned.gear));
        let mut good_buys =
            self.ctx.player.good_buys.iter().filter(|_| matches!(self.kind, ShopKind::Resident(_)));
        let is_marked = is_better || good_buys.any(|(_, order)| entry.is_bought_by(order));
        ui.show(cell.alert, is_marked);
        let is_weapon = matches!(entry, ShopEntry::Weapon(_));
        let suits = entry.matchups().and_then(|it| self.content.suits(it, is_weapon, &self.roster));
        let arrow =
            suits.map(|is_good| if is_good { Picture::MarkGood } else { Picture::MarkPoor });
        ui.picture(cell.matchup, arrow.filter(|_| !is_marked).map(|it| &self.ctx.assets.art[it]));
        let has_price = matches!(entry, ShopEntry::Ware(_)) || is_on_sale && !self.owns(entry);
        let price = purchase(entry)
            .filter(|_| has_price)
            .map(|it| self.outfit.cost(self.content, &it).gold);
        let round = entry.comes_after().filter(|_| self.is_to_come(entry)).map(|it| it.to_string());
        ui.optional_text(cell.price, cell.label, round.or(price.map(|it| it.to_string())));
    }

    pub fn tile(&self, entry: ShopEntry<'a>) -> Tile<'a> {
        let (art, content, outfit) = (&self.ctx.assets.art, self.content, self.outfit);
        let picture = match entry {
            ShopEntry::Gear(owned) => return Tile::of_gear(&self.ctx.assets, &owned.gear),
            ShopEntry::Achievement(achievement) => return Tile::of_achievement(art, achievement),
            ShopEntry::Species(species) => art.species(&species.id),
            ShopEntry::Page(page) => art.species(&page.figure),
            ShopEntry::Help(key) => &art[help_icon(key)],
            ShopEntry::Slot(wearer, slot) if !outfit.has_gear_slot(content, wearer, slot) => {
                &art[Picture::IconLock]
            }
            ShopEntry::Outfit(Wearer::Soul) => outfit
                .soul(content)
                .map_or(&art[Picture::IconSoul], |it| art.of(ContentKey::Soul(&it.id))),
            ShopEntry::Preset(place) => {
                match outfit.preset(content, place).and_then(|it| it.warden) {
                    Some(warden) => art.of(ContentKey::Warden(&warden)),
                    None => &art[Picture::IconScroll],
                }
            }
            _ => art.of(key_of_entry(self, entry)),
        };
        Tile { picture, rim: None }
    }

    /// A card's cost, a level or a rank, or how many there are.
    fn badge(&self, entry: ShopEntry) -> Option<u32> {
        let (content, outfit) = (self.content, self.outfit);
        match entry {
            ShopEntry::Card(card) => Some(card.cost.get()),
            ShopEntry::Weapon(weapon) => Some(outfit.weapon(content, weapon.id())?.level.get()),
            ShopEntry::Soul(soul) => {
                self.owns(entry).then(|| outfit.armoury().soul_level(content, &soul.id))
            }
            ShopEntry::Gear(owned) => Some(owned.gear.level.get()),
            ShopEntry::Stack(item, count) => (item.stack() > 1).then_some(count),
            ShopEntry::Ware(item) => Some(outfit.count_of(&item.id)).filter(|&count| count > 0),
            ShopEntry::Blessing(blessing) => {
                Some(outfit.blessing_rank(blessing)).filter(|&rank| rank > 0)
            }
            ShopEntry::Preset(place) => Some(place as u32 + 1),
            _ => None,
        }
    }
}

fn purchase(entry: ShopEntry) -> Option<Order> {
    Some(match entry {
        ShopEntry::Card(card) => Order::BuyCard(card.id.clone()),
        ShopEntry::Passive(passive) => Order::BuyPassive(passive.id.clone()),
        ShopEntry::Weapon(weapon) => Order::Forge(weapon.id().clone()),
        ShopEntry::Ware(item) => Order::BuyItem(item.id.clone()),
        _ => return None,
    })
}

fn help_icon(key: ContentKey) -> Picture {
    match key {
        ContentKey::Guide(guide) => match guide {
            Guide::Damage => Picture::IconSword,
            Guide::Waves => Picture::WavePlain,
            Guide::Flick => Picture::SkillFlick,
            Guide::Kinds => Picture::MarkGood,
            Guide::Warden => Picture::IconHeart,
            Guide::Block => Picture::IconShield,
            Guide::Statuses => Picture::MarkPoison,
            Guide::Intents => Picture::MarkAttack,
            Guide::Bosses => Picture::MarkCrown,
            Guide::Cards => Picture::IconCards,
            Guide::Weapons => Picture::IconAnvil,
            Guide::Hub => Picture::IconHouse,
            Guide::Relics => Picture::IconRelic,
            Guide::Gear => Picture::IconArmour,
            Guide::Consumables => Picture::IconPotion,
            Guide::Bag => Picture::IconBag,
            Guide::Shrine => Picture::IconShrine,
            Guide::Curses => Picture::IconCurse,
            Guide::Hunt => Picture::EmblemHunt,
            Guide::Grove => Picture::EmblemGrove,
            Guide::Harder => Picture::IconTrophy,

            Guide::Passives => Picture::IconCharm,
            Guide::Souls => Picture::IconSoul,
            Guide::Gauge => Picture::IconTaegeuk,
            Guide::Capture => Picture::IconCapture,
            Guide::Summon => Picture::IconSummon,
        },
        ContentKey::Balance(balance) => balance_icon(Some(balance)),
        ContentKey::Twist(Twist::Wind) => Picture::IconWind,
        ContentKey::Twist(Twist::Fog) => Picture::IconFog,
        _ => Picture::IconFlank,
    }
}
