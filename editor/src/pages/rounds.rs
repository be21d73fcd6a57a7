//! Under the table: adding and ordering rounds, and a round's hint and boss.

use super::{
    book::Book,
    sheet::{Action, Edit, Sheet, optional, shifted, words},
};
use crate::panel::form::{Field, Row};
use castle_rules::{
    Rank,
    content::{Round, RoundChampion},
    pack::PackFile,
};

fn loose_rounds<B: Book>(edit: &mut Edit<B>) -> &mut Vec<Round> {
    edit.file.loosen(edit.stage);
    edit.file.rounds_mut(edit.stage)
}

pub fn picker<B: Book>(sheet: &Sheet<B>) -> Row<Action<B>> {
    let place = sheet.cursor.round;
    let add = Action::change("Add Round", move |edit| {
        let rounds = loose_rounds(edit);
        rounds.insert(place + 1, rounds[place].clone());
        edit.cursor.round += 1;
    });
    let remove = Action::try_change("Remove Round", move |edit, _| {
        let rounds = loose_rounds(edit);
        if rounds.len() == 1 {
            return Err("a stage needs a round".into());
        }
        rounds.remove(place);
        Ok(())
    });
    let shift = |step: isize| {
        Action::try_change("Move Round", move |edit, _| {
            shifted(loose_rounds(edit), place, step).map(|to| edit.cursor.round = to)
        })
    };
    let mut picker = sheet.round_picker();
    picker.extend([
        Field::button("Add round", add),
        Field::button("Remove round", remove),
        Field::button("Earlier", shift(-1)),
        Field::button("Later", shift(1)),
    ]);
    picker
}

pub fn hint(sheet: &Sheet) -> Row<Action<PackFile>> {
    words("Round's hint", sheet.round().hint.as_ref(), 280.0, |edit, tag, words| {
        let mut hint = edit.round().hint.take().unwrap_or("".into());
        hint.set(tag, words);
        edit.round().hint = Some(hint).filter(|it| !it.all().is_empty());
    })
}

/// A click on the round's own takes it away.
pub fn champions<B: Book>(sheet: &Sheet<B>) -> Row<Action<B>> {
    let id = sheet.round_id();
    let chosen = sheet.content.campaign().plan(id).and_then(|plan| plan.champion);
    let all = sheet.content.bestiary().iter().filter(|it| it.rank != Rank::Normal);
    let buttons = all.map(|species| {
        let champion = RoundChampion::new(species.id.clone(), species.rank);
        let is_on = chosen.is_some_and(|(id, ..)| *id == species.id);
        let set = move |edit: &mut Edit<B>| {
            edit.file.set_champion(id, champion.clone().filter(|_| !is_on));
            if is_on {
                let waves = &mut edit.round().waves;
                waves.iter_mut().for_each(|wave| wave.champion = None);
                waves.retain(|wave| !wave.groups.is_empty());
            }
        };
        sheet.species("Boss", species, is_on, Action::change("Set Boss", set))
    });
    let hp = optional("Boss HP", sheet.round().champion_hp, |edit| &mut edit.round().champion_hp);
    [Field::label("Boss")].into_iter().chain(buttons).chain(hp).collect()
}
