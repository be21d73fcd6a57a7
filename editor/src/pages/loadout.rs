//! What the warden brings: to the whole pack, or to one round.

use super::sheet::{Edit, PackAction as Action, Sheet, number, toggle};
use crate::panel::form::{Control, Field, Row};
use castle_game::tooling::ContentKey;
use castle_rules::{Difficulty, Level, Loadout, RoundId, SoulChoice, WeaponChoice};

/// The round's own, or else the pack's.
fn loadout(edit: &mut Edit) -> &mut Loadout {
    let round = &mut edit.file.stages[edit.stage].rounds[edit.cursor.round];
    round.loadout.as_mut().unwrap_or(&mut edit.file.loadout)
}

pub fn rows(sheet: &Sheet) -> Vec<Row<Action>> {
    let own = sheet.round().loadout.as_ref();
    let (shown, arsenal) = (own.unwrap_or(&sheet.file.loadout), sheet.game.arsenal());
    let picture = |key: ContentKey, is_on: bool, name: &str, change: Box<dyn Fn(&mut Loadout)>| {
        let face = Control::Picture(sheet.kit.art.of(key).clone(), key.key(), is_on);
        Field::new(key.key(), face, Action::change(name, move |edit| change(loadout(edit))))
    };

    let mut picker = sheet.round_picker();
    let split = Action::change("Set Round's Loadout", |edit| {
        let shared = edit.file.loadout.clone();
        edit.round().loadout = edit.round().loadout.is_none().then_some(shared);
    });
    picker.push(Field::switch("This round has its own", own.is_some(), split));
    let free = Action::change("Set Own Loadout", |edit| edit.file.own_loadout ^= true);
    picker.push(Field::switch("Players bring their own", sheet.file.own_loadout, free));

    let game = sheet.game.clone();
    let usual = Action::try_change("Set Usual Loadout", move |edit, text| {
        let id: RoundId = text.parse()?;
        game.campaign().require(id)?;
        *loadout(edit) = game.usual_loadout(id, Difficulty::Normal).for_pack();
        Ok(())
    });
    let level = Level::of(shown.xp, sheet.game).number;
    let start = vec![
        Field::label(format!(
            "Level {level}, {} relics, {} pieces of gear. Start over from the usual loadout of round",
            shown.relics.len(),
            shown.gear.len()
        )),
        Field::text("Usual for", "", 52.0, usual),
        Field::button(
            "Bare hands",
            Action::change("Clear Loadout", |edit| *loadout(edit) = Loadout::default()),
        ),
    ];

    let weapons = arsenal.weapons().iter().map(|weapon| {
        let (id, is_on) =
            (weapon.id().clone(), shown.weapons.iter().any(|it| it.id == *weapon.id()));
        picture(
            ContentKey::Weapon(weapon.id()),
            is_on,
            "Set Weapons",
            Box::new(move |all| {
                all.weapons.retain(|it| it.id != id);
                let mount = (0..)
                    .find(|&mount| all.weapons.iter().all(|it| it.mount != mount))
                    .unwrap_or(0);
                let new = WeaponChoice {
                    id: id.clone(),
                    level: Default::default(),
                    evolved: false,
                    role: None,
                    mount,
                };
                all.weapons.extend((!is_on).then_some(new));
            }),
        )
    });
    let levels = shown.weapons.iter().enumerate().flat_map(|(place, it)| {
        number(&format!("{} level", it.id), it.level, move |edit| {
            &mut loadout(edit).weapons[place].level
        })
    });
    let cards = arsenal.cards().iter().map(|card| {
        let id = card.id.clone();
        picture(
            ContentKey::Card(&card.id),
            shown.deck.contains(&id),
            "Set Deck",
            Box::new(move |all| toggle(&mut all.deck, &id)),
        )
    });
    let passives = arsenal.passives().iter().map(|passive| {
        let id = passive.id.clone();
        picture(
            ContentKey::Passive(&passive.id),
            shown.passives.contains(&id),
            "Set Passives",
            Box::new(move |all| toggle(&mut all.passives, &id)),
        )
    });
    let souls = arsenal.souls().iter().map(|soul| {
        let (id, is_on) = (soul.id.clone(), shown.soul.as_ref().is_some_and(|it| it.id == soul.id));
        picture(
            ContentKey::Soul(&soul.id),
            is_on,
            "Set Soul",
            Box::new(move |all| {
                let level = all.soul.as_ref().map(|it| it.level).unwrap_or_default();
                all.soul = (!is_on).then(|| SoulChoice {
                    id: id.clone(),
                    level,
                    set_pieces: Default::default(),
                });
            }),
        )
    });
    let titled = |title: &str, fields: Row<Action>| {
        [Field::label(title)].into_iter().chain(fields).collect()
    };
    vec![
        picker,
        start,
        titled("Weapons", weapons.collect()),
        levels.collect(),
        titled("Cards", cards.collect()),
        titled("Passives", passives.collect()),
        titled("Soul", souls.collect()),
    ]
}
