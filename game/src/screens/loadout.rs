//! The loadout panel: shelves of things to bring, the codex and the help.

use super::{Inner, Part, Widgets, arms::balance_icon, button::Look, facts};
use crate::{
    app::{App, Browsing, Entry, Shelf},
    assets::{Guide, Phrase, Picture, Sprite, Topic},
};
use castle_rules::{Loadout, Order, content::Twist};
use fyrox::core::color::Color;

pub(crate) const SHELVES: [(Shelf, Part); 7] = [
    (Shelf::Wardens, Part::WardensTab),
    (Shelf::Cards, Part::CardsTab),
    (Shelf::Weapons, Part::WeaponsTab),
    (Shelf::Passives, Part::PassivesTab),
    (Shelf::Souls, Part::SoulsTab),
    (Shelf::Codex, Part::CodexTab),
    (Shelf::Help, Part::HelpTab),
];
pub(crate) const CELLS: [Part; 18] = {
    use Part::*;
    [
        Cell1, Cell2, Cell3, Cell4, Cell5, Cell6, Cell7, Cell8, Cell9, Cell10, Cell11, Cell12,
        Cell13, Cell14, Cell15, Cell16, Cell17, Cell18,
    ]
};
pub(crate) const OFFERS: [Part; 3] = [Part::FirstOffer, Part::SecondOffer, Part::ThirdOffer];
const NOT_OWNED: Color = Color::opaque(96, 88, 96);

pub(super) fn loadout(app: &App, Browsing { shelf, entry }: Browsing, widgets: &mut Widgets) {
    let (strings, loadout, entries) = (app.strings(), app.loadout(), app.entries(shelf));
    widgets.text(Part::LoadoutTitle, title(app, shelf, &loadout));
    for (other, tab) in SHELVES {
        widgets.show(tab, app.has_shelf(other));
        widgets.look(tab, if other == shelf { Look::Own } else { Look::Plain });
    }
    let (page, pages) = (entry / CELLS.len(), entries.len().div_ceil(CELLS.len()));
    widgets.show(Part::NextPage, pages > 1);
    widgets.text((Part::NextPage, Inner::Label), format!("{}/{pages}", page + 1));
    widgets.text(Part::LoadoutGold, app.gold());

    for (cell, index) in CELLS.into_iter().zip(page * CELLS.len()..) {
        widgets.show(cell, index < entries.len());
        let Some(&it) = entries.get(index) else { continue };
        widgets.look(cell, if index == entry { Look::Own } else { Look::Plain });
        widgets.picture((cell, Inner::Picture), Some(picture(app, it)));
        widgets.tint((cell, Inner::Picture), if app.owns(it) { Color::WHITE } else { NOT_OWNED });
        widgets.show((cell, Inner::Tick), it.is_in(&loadout));
        widgets.say((cell, Inner::Badge), (cell, Inner::BadgeText), badge(app, it));
    }

    let chosen = entries.get(entry).copied();
    let [name, about, facts] = chosen.map(|it| facts::describe(app, it)).unwrap_or_default();
    widgets.text(Part::EntryName, name);
    widgets.text(Part::EntryAbout, about);
    widgets.say(Part::EntryFacts, Part::EntryFacts, (!facts.is_empty()).then_some(facts));
    let is_taken = chosen.is_some_and(|it| it.is_in(&loadout));
    for button in OFFERS {
        let order = app.offer_of(button);
        widgets.show(button, order.is_some());
        let Some(order) = order else { continue };
        let price = app.outfit().price(&app.assets.content, &order);
        let (phrase, look) = match order {
            Order::ToggleCard(_) | Order::TogglePassive(_) | Order::ToggleWeapon(_) if is_taken => {
                (Phrase::OfferLeave, Look::Plain)
            }
            Order::ToggleCard(_) | Order::TogglePassive(_) | Order::ToggleWeapon(_) => {
                (Phrase::OfferTake, Look::Own)
            }
            Order::Refund(_) => (Phrase::OfferRefund, Look::Plain),
            Order::Evolve(_) => (Phrase::OfferEvolve, Look::Own),
            Order::Forge(_) | Order::TrainSoul(_) if price == 0 => {
                (Phrase::OfferLevelUp, Look::Own)
            }
            Order::Forge(_) if chosen.is_some_and(|it| app.owns(it)) => {
                (Phrase::OfferForge, Look::Own)
            }
            Order::Forge(_) | Order::BuyCard(_) | Order::BuyPassive(_) => {
                (Phrase::OfferBuy, Look::Own)
            }
            _ => (Phrase::OfferChoose, Look::Own),
        };
        widgets.text((button, Inner::Label), strings.fill(phrase, [price.into()]));
        widgets.look(button, app.why_not(button).map_or(look, |_| Look::Disabled));
    }
}

fn title(app: &App, shelf: Shelf, loadout: &Loadout) -> String {
    let (strings, content) = (app.strings(), &app.assets.content);
    let unlocks = app.outfit().unlocks(content);
    let (phrase, count) = match shelf {
        Shelf::Wardens => (Phrase::ShelfWardens, None),
        Shelf::Cards => {
            (Phrase::ShelfCards, Some((loadout.deck.len(), content.arsenal().deck_size())))
        }
        Shelf::Weapons => {
            (Phrase::ShelfWeapons, Some((loadout.weapons.len(), unlocks.weapon_slots)))
        }
        Shelf::Passives => {
            (Phrase::ShelfPassives, Some((loadout.passives.len(), unlocks.passive_slots)))
        }
        Shelf::Souls => (Phrase::ShelfSouls, None),
        Shelf::Codex => {
            let captured = app.entries(shelf).into_iter().filter(|&it| app.owns(it)).count();
            (Phrase::ShelfCodex, Some((captured, content.bestiary().len())))
        }
        Shelf::Help => (Phrase::ShelfHelp, None),
    };
    let name = strings.get(phrase);
    match count {
        Some((taken, room)) => {
            strings.fill(Phrase::ShelfCount, [name.into(), taken.into(), room.into()])
        }
        None => name,
    }
}

/// A card's cost, or a weapon's or soul's level.
fn badge(app: &App, entry: Entry) -> Option<u32> {
    let (content, outfit) = (&app.assets.content, app.outfit());
    match entry {
        Entry::Card(card) => Some(card.cost.get()),
        Entry::Weapon(weapon) => Some(outfit.weapon(content, weapon.id())?.level.get()),
        Entry::Soul(soul) => {
            app.owns(entry).then(|| outfit.armoury().soul_level(content, &soul.id))
        }
        _ => None,
    }
}

fn picture<'a>(app: &'a App, entry: Entry) -> &'a Sprite {
    let art = &app.assets.art;
    let icon = match entry {
        Entry::Species(species) => return art.species(&species.id),
        Entry::Help(Topic::Guide(guide)) => match guide {
            Guide::Damage => Picture::IconSword,
            Guide::Warden => Picture::IconHeart,
            Guide::Block => Picture::IconShield,
            Guide::Statuses => Picture::MarkPoison,
            Guide::Intents => Picture::MarkAttack,
            Guide::Bosses => Picture::MarkCrown,
            Guide::Cards => Picture::IconCards,
            Guide::Weapons => Picture::IconBag,
            Guide::Passives => Picture::IconCharm,
            Guide::Souls => Picture::IconSoul,
            Guide::Gauge => Picture::IconTaegeuk,
            Guide::Capture => Picture::IconCapture,
            Guide::Summon => Picture::IconSummon,
        },
        Entry::Help(Topic::Balance(balance)) => balance_icon(Some(balance)),
        Entry::Help(Topic::Twist(Twist::Wind)) => Picture::IconWind,
        Entry::Help(Topic::Twist(Twist::Fog)) => Picture::IconFog,
        Entry::Help(_) => Picture::IconFlank,
        _ => return art.of(facts::topic(app, entry)),
    };
    &art[icon]
}
