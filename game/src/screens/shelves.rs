//! The panel of shelves: the loadout, the bag, the help and the residents' counters.

use super::{Inner, Part, Widgets, button::Look, facts, tiles::Tile};
use crate::{
    app::{App, Browsing, Counter, Entry, Offer, Shelf},
    assets::{Phrase, Picture, Topic},
};
use castle_rules::{Loadout, Order};
use fyrox::core::color::Color;
use strum::IntoEnumIterator;

pub(crate) const CELLS: [Part; 18] = {
    use Part::*;
    [
        Cell1, Cell2, Cell3, Cell4, Cell5, Cell6, Cell7, Cell8, Cell9, Cell10, Cell11, Cell12,
        Cell13, Cell14, Cell15, Cell16, Cell17, Cell18,
    ]
};
pub(crate) const OFFERS: [Part; 3] = [Part::FirstOffer, Part::SecondOffer, Part::ThirdOffer];
const NOT_OWNED: Color = Color::opaque(120, 110, 118);

pub(crate) fn tab_of(shelf: Shelf) -> Part {
    match shelf {
        Shelf::Wardens => Part::WardensTab,
        Shelf::Cards => Part::CardsTab,
        Shelf::Weapons => Part::WeaponsTab,
        Shelf::Passives => Part::PassivesTab,
        Shelf::Souls => Part::SoulsTab,
        Shelf::Consumables => Part::ConsumablesTab,
        Shelf::Forge => Part::ForgeTab,
        Shelf::Bag => Part::BagTab,
        Shelf::Worn => Part::WornTab,
        Shelf::Presets => Part::PresetsTab,
        Shelf::Relics => Part::RelicsTab,
        Shelf::Codex => Part::CodexTab,
        Shelf::Achievements => Part::AchievementsTab,
        Shelf::Curses => Part::CursesTab,
        Shelf::Blessings => Part::BlessingsTab,
        Shelf::Grounds => Part::GroundsTab,
        Shelf::Help => Part::HelpTab,
    }
}

pub(super) fn shelves(app: &App, browsing: Browsing, widgets: &mut Widgets) {
    let Browsing { counter, shelf, page, entry } = browsing;
    let (content, loadout, entries) = (&app.assets.content, app.loadout(), app.entries(shelf));
    widgets.text(Part::LoadoutTitle, title(app, shelf, &entries, &loadout));
    for other in Shelf::iter() {
        widgets.show(tab_of(other), counter.shelves().contains(&other) && app.is_stocked(other));
        widgets.show((tab_of(other), Inner::Alert), other != shelf && app.calls(counter, other));
        widgets.look(tab_of(other), if other == shelf { Look::Own } else { Look::Plain });
    }
    let emblem = &app.assets.art[Picture::EmblemHunt];
    widgets.picture((Part::GroundsTab, Inner::Picture), Some(emblem));
    let pages = entries.len().div_ceil(CELLS.len());
    widgets.show(Part::NextPage, pages > 1);
    widgets.text((Part::NextPage, Inner::Label), format!("{}/{pages}", page + 1));
    let (purse, amount) = match shelf {
        Shelf::Blessings | Shelf::Curses => (Picture::IconHonbaek, app.outfit().honbaek(content)),
        _ => (Picture::IconCoin, app.gold()),
    };
    widgets.picture(Part::LoadoutPurse, Some(&app.assets.art[purse]));
    widgets.text(Part::LoadoutGold, amount);

    let is_waiting = |index| shelf == Shelf::Bag && index >= content.items().bag_slots();
    for (cell, index) in CELLS.into_iter().zip(page * CELLS.len()..) {
        widgets.show(cell, index < entries.len());
        let Some(&it) = entries.get(index) else { continue };
        widgets.look(cell, if Some(index) == entry { Look::Own } else { Look::Plain });
        Tile::of_entry(app, it).show(cell, widgets);
        // What is on sale keeps its colours, and shows its price.
        let is_on_sale = matches!(it, Entry::Card(_) | Entry::Weapon(_) | Entry::Passive(_))
            && matches!(counter, Counter::Resident(_));
        let is_locked_away = matches!(it, Entry::Gear(owned) if app.is_locked_away(owned));
        let is_dim = !app.owns(it) && !is_on_sale || is_waiting(index) || is_locked_away;
        for inner in [Inner::Picture, Inner::Rim] {
            widgets.tint((cell, inner), if is_dim { NOT_OWNED } else { Color::WHITE });
        }
        widgets.show((cell, Inner::Tick), app.is_taken(it, &loadout));
        widgets.say((cell, Inner::Badge), (cell, Inner::BadgeText), badge(app, it));
        let is_better =
            matches!(it, Entry::Gear(owned) if app.outfit().is_improvement(content, &owned.gear));
        widgets.show((cell, Inner::Alert), is_better);
        let price =
            purchase(it).filter(|_| matches!(it, Entry::Ware(_)) || is_on_sale && !app.owns(it));
        widgets.say(
            (cell, Inner::Price),
            (cell, Inner::Label),
            price.map(|it| app.outfit().cost(content, &it).gold),
        );
    }
    details(app, browsing, entry.is_some_and(is_waiting), widgets);
    OFFERS.into_iter().for_each(|button| offer(app, button, &loadout, widgets));
}

fn purchase(entry: Entry) -> Option<Order> {
    Some(match entry {
        Entry::Card(card) => Order::BuyCard(card.id.clone()),
        Entry::Passive(passive) => Order::BuyPassive(passive.id.clone()),
        Entry::Weapon(weapon) => Order::Forge(weapon.id().clone()),
        Entry::Ware(item) => Order::BuyItem(item.id.clone()),
        _ => return None,
    })
}

fn details(app: &App, browsing: Browsing, is_waiting: bool, widgets: &mut Widgets) {
    let (strings, shelf, chosen) =
        (app.strings(), Topic::Shelf(browsing.shelf), app.chosen_entry());
    let speaker = match browsing.counter {
        Counter::Resident(trade) if chosen.is_none() => Some(trade),
        _ => None,
    };
    let [name, mut about, facts] = match (chosen, speaker) {
        (Some(entry), _) => facts::describe(app, entry, browsing),
        (None, Some(it)) => [
            strings.name(Topic::Resident(it)),
            strings.greeting(it, app.hub.line),
            strings.about(shelf),
        ],
        (None, None) => [strings.name(shelf), strings.about(shelf), String::new()],
    };
    if is_waiting {
        about = strings.get(Phrase::FactWaiting);
    }
    let portrait = app.hub.stalls.iter().find(|stall| Some(stall.trade) == speaker);
    // These have too much to say to leave room for a picture.
    let is_wordy = |it: &Entry| {
        matches!(
            it,
            Entry::Help(_) | Entry::Gear(_) | Entry::Outfit(_) | Entry::Preset(_) | Entry::Slot(..)
        )
    };
    let picture = chosen.filter(|it| !is_wordy(it)).map(|it| Tile::of_entry(app, it).picture);
    widgets.picture(Part::EntryPortrait, picture.or(portrait.map(|stall| &stall.portrait)));
    widgets.text(Part::EntryName, name);
    widgets.text(Part::EntryAbout, about);
    widgets.say(Part::EntryFacts, Part::EntryFacts, (!facts.is_empty()).then_some(facts));
}

fn offer(app: &App, button: Part, loadout: &Loadout, widgets: &mut Widgets) {
    use {Order::*, Phrase::*};
    let offer = app.offer_of(button);
    widgets.show(button, offer.is_some());
    let (phrase, price) = match offer {
        None => return,
        Some(Offer::Use(_)) => (OfferUse, 0),
        Some(Offer::Hunt) if app.offers_resume() => (OfferResume, 0),
        Some(Offer::Hunt) => (OfferHunt, 0),
        Some(Offer::Order(order)) => {
            let (cost, chosen) =
                (app.outfit().cost(&app.assets.content, &order), app.chosen_entry());
            let is_taken = match chosen {
                Some(Entry::Gear(piece)) => app.is_worn(piece),
                _ => chosen.is_some_and(|it| app.is_taken(it, loadout)),
            };
            let phrase = match order {
                ToggleCurse(_) if is_taken => OfferLift,
                ToggleCurse(_) => OfferAccept,
                ToggleCard(_) | TogglePassive(_) | ToggleWeapon(_) | ToggleGear(_) => {
                    if is_taken {
                        OfferLeave
                    } else {
                        OfferTake
                    }
                }
                Refund(_) => OfferRefund,
                Evolve(_) => OfferEvolve,
                Forge(_) | TrainSoul(_) | UpgradeGear(_) if cost.gold == 0 => OfferLevelUp,
                Forge(_) | UpgradeGear(_) if chosen.is_some_and(|it| app.owns(it)) => OfferForge,
                Forge(_) | BuyCard(_) | BuyPassive(_) | BuyItem(_) => OfferBuy,
                DropItems(..) | DropGear(_) => OfferDrop,
                ScrapGear(_) => OfferScrap,
                ScrapSpares => OfferScrapSpares,
                WearBest => OfferWearBest,
                RefineGear(_) => OfferRefine,
                Bless(_) => OfferBless,
                Respec => OfferRespec,
                SavePreset(_) => OfferSave,
                WearPreset(_) => OfferSwitch,
                _ => OfferChoose,
            };
            (phrase, cost.gold.max(cost.honbaek))
        }
    };
    let is_undoing = matches!(
        phrase,
        OfferLeave | OfferLift | OfferRefund | OfferDrop | OfferScrap | OfferRespec | OfferSave
    );
    let look = if is_undoing { Look::Plain } else { Look::Own };
    widgets.text((button, Inner::Label), app.strings().fill(phrase, [price.into()]));
    widgets.look(button, app.why_not(button).map_or(look, |_| Look::Disabled));
}

fn title(app: &App, shelf: Shelf, entries: &[Entry], loadout: &Loadout) -> String {
    let (strings, content, outfit) = (app.strings(), &app.assets.content, app.outfit());
    let name = strings.name(Topic::Shelf(shelf));
    let (taken, room) = match shelf {
        Shelf::Cards => (loadout.deck.len(), content.arsenal().deck_size()),
        Shelf::Weapons => (loadout.weapons.len(), outfit.weapon_slots(content, loadout)),
        Shelf::Passives => (loadout.passives.len(), app.unlocks().passive_slots),
        Shelf::Bag => (outfit.bag(content).count(), content.items().bag_slots()),
        Shelf::Curses => (loadout.curses.len(), entries.len()),
        Shelf::Codex | Shelf::Relics | Shelf::Achievements => {
            (entries.iter().filter(|&&it| app.owns(it)).count(), entries.len())
        }
        _ => return name,
    };
    strings.fill(Phrase::ShelfCount, [name.into(), taken.into(), room.into()])
}

/// A card's cost, a level or a rank, or how many there are.
fn badge(app: &App, entry: Entry) -> Option<u32> {
    let (content, outfit) = (&app.assets.content, app.outfit());
    match entry {
        Entry::Card(card) => Some(card.cost.get()),
        Entry::Weapon(weapon) => Some(outfit.weapon(content, weapon.id())?.level.get()),
        Entry::Soul(soul) => {
            app.owns(entry).then(|| outfit.armoury().soul_level(content, &soul.id))
        }
        Entry::Gear(owned) => Some(owned.gear.level.get()),
        Entry::Stack(item, count) => (item.stack() > 1).then_some(count),
        Entry::Ware(item) => Some(outfit.count_of(&item.id)).filter(|&count| count > 0),
        Entry::Blessing(blessing) => Some(outfit.blessing_rank(blessing)).filter(|&rank| rank > 0),
        Entry::Preset(place) => Some(place as u32 + 1),
        _ => None,
    }
}
