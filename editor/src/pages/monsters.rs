//! The pack's own species: a look, a few numbers, and traits.

use super::sheet::{Edit, PackAction as Action, Sheet, free_id, note, number, optional, words};
use crate::{
    panel::form::{Control, Field, Row},
    request::Cursor,
};
use castle_rules::{
    Rank, SpeciesId,
    content::{Behaviour, Species, TraitKind, Traits},
    pack::{Media, PackMonster},
};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

fn monster(edit: &mut Edit) -> &mut PackMonster {
    &mut edit.file.monsters[edit.cursor.monster]
}

pub fn rows(sheet: &Sheet) -> Vec<Row<Action>> {
    let mut list = Vec::from_iter(sheet.file.monsters.iter().enumerate().map(|(monster, it)| {
        let turn = Action::turn(Cursor { monster, ..sheet.cursor });
        sheet.species("Monster", &it.species, monster == sheet.cursor.monster, turn)
    }));
    list.push(Field::button("New monster", add(sheet)));
    let Some(chosen) = sheet.file.monsters.get(sheet.cursor.monster) else {
        return vec![
            list,
            note(
                "A monster of your own can look like any of the game's, or like a picture that you have added under Files.",
            ),
        ];
    };
    list.push(Field::button(
        "Remove monster",
        Action::change("Remove Monster", |edit| {
            drop(edit.file.monsters.remove(edit.cursor.monster))
        }),
    ));

    let species = &chosen.species;
    // A summoner needs a minion, which only the file can name.
    let behaviours = || Behaviour::iter().filter(|&it| it != Behaviour::Summoner);
    let set = Action::try_change("Set Behaviour", move |edit, name| {
        monster(edit).species.behaviour =
            behaviours().find(|&it| <&str>::from(it) == name).unwrap_or_default();
        Ok(())
    });
    let names = behaviours().map(|it| <&str>::from(it).into()).collect();
    let mut numbers = vec![
        Field::label("Moves"),
        Field::choice("Behaviour", names, species.behaviour.into(), 100.0, set),
    ];
    numbers.extend(number("Speed", species.speed, |edit| &mut monster(edit).species.speed));
    numbers.extend(optional("Toughness", species.toughness, |edit| {
        &mut monster(edit).species.toughness
    }));
    numbers.extend(optional("Size", species.size, |edit| &mut monster(edit).species.size));
    numbers.extend(number("Blow", species.blow, |edit| &mut monster(edit).species.blow));

    let name = words("Monster name", Some(&chosen.name), 220.0, |edit, tag, words| {
        monster(edit).name.set(tag, words)
    });
    vec![list, name, numbers, looks(sheet, chosen), traits(sheet, species), trait_numbers(species)]
}

fn add(sheet: &Sheet) -> Action {
    let (model, taken) =
        (sheet.game.bestiary().first().cloned(), Vec::from_iter(sheet.content.species().cloned()));
    Action::try_change("New Monster", move |edit, _| {
        let mut species = model.clone().ok_or("the game has no species to start from")?;
        let look = Media::try_from(species.id.to_string())?;
        species.id = free_id("my-monster", |id: &SpeciesId| taken.contains(id))?;
        edit.cursor.monster = edit.file.monsters.len();
        edit.file.monsters.push(PackMonster { name: "My monster".into(), look, species });
        Ok(())
    })
}

fn looks(sheet: &Sheet, chosen: &PackMonster) -> Row<Action> {
    let own = sheet
        .own_files
        .iter()
        .filter_map(|(file, sprite)| Some((Media::Own(file.clone()), sprite.clone()?)));
    let ordinary = sheet.game.bestiary().iter().filter(|it| it.rank == Rank::Normal);
    let of_game = ordinary.filter_map(|it| {
        Some((it.id.to_string().try_into().ok()?, sheet.kit.art.species(&it.id).clone()))
    });
    let button = |(look, sprite): (Media, _)| {
        let (name, is_on) = (String::from(look.clone()), look == chosen.look);
        let set = Action::change("Set Look", move |edit| monster(edit).look = look.clone());
        Field::new(format!("Look {name}"), Control::Picture(sprite, name, is_on), set)
    };
    [Field::label("Looks")].into_iter().chain(own.chain(of_game).map(button)).collect()
}

/// Every trait has other numbers, so they are edited as the file has them.
fn change_traits(edit: &mut Edit, change: impl FnOnce(&mut Value)) -> Result<(), String> {
    let traits: &mut Traits = &mut monster(edit).species.traits;
    let mut json = json!(traits);
    change(&mut json);
    serde_json::from_value(json).map(|new| *traits = new).map_err(|error| error.to_string())
}

/// A new trait starts with the numbers of the game's first species that has it.
fn traits(sheet: &Sheet, species: &Species) -> Row<Action> {
    let button = |kind: TraitKind| {
        let has_it = |it: &Species| it.traits.kinds().any(|it| it == kind);
        let (name, is_on) = (<&str>::from(kind), has_it(species));
        let key = name.replace('-', "_");
        let model = sheet.game.bestiary().iter().find(|it| has_it(it))?;
        let new = if is_on { Value::Null } else { json!(model.traits)[&key].take() };
        let set =
            move |edit: &mut Edit, _: &str| change_traits(edit, |all| all[&key] = new.clone());
        Some(Field::switch(name, is_on, Action::try_change("Set Trait", set)))
    };
    [Field::label("Traits")].into_iter().chain(TraitKind::iter().filter_map(button)).collect()
}

fn trait_numbers(species: &Species) -> Row<Action> {
    let (traits, mut row) = (json!(species.traits), Vec::new());
    for (kind, fields) in traits.as_object().into_iter().flatten() {
        for (key, value) in fields.as_object().into_iter().flatten().filter(|it| it.1.is_number()) {
            let (name, kind, key) =
                (format!("{kind} {key}").replace('_', " "), kind.clone(), key.clone());
            let set = move |edit: &mut Edit, text: &str| {
                let number: f64 = text.trim().parse().map_err(|_| "it must be a number")?;
                change_traits(edit, |all| all[&kind][&key] = json!(number))
            };
            row.extend([
                Field::label(&name),
                Field::text(&name, value, 52.0, Action::try_change("Set Trait", set)),
            ]);
        }
    }
    row
}
