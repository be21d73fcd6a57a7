//! Under the table: adding and ordering rounds, and a round's hint and boss.

use super::sheet::{Action, Edit, Sheet, optional, words};
use crate::panel::form::{Field, Row};
use castle_rules::{Rank, content::RoundChampion};

pub fn rows(sheet: &Sheet) -> Vec<Row<Action>> {
    let add = Action::change("Add Round", |edit| {
        let copy = edit.round().clone();
        edit.cursor.round += 1;
        edit.file.stages[edit.stage].rounds.insert(edit.cursor.round, copy);
    });
    let remove = Action::try_change("Remove Round", |edit, _| {
        let rounds = &mut edit.file.stages[edit.stage].rounds;
        if rounds.len() == 1 {
            return Err("a stage needs a round".into());
        }
        rounds.remove(edit.cursor.round);
        Ok(())
    });
    let shift = |step: isize| {
        Action::try_change("Move Round", move |edit, _| {
            let (rounds, from) = (&mut edit.file.stages[edit.stage].rounds, edit.cursor.round);
            let to = from.checked_add_signed(step).filter(|&it| it < rounds.len());
            edit.cursor.round = to.ok_or("it can go no farther")?;
            rounds.swap(from, edit.cursor.round);
            Ok(())
        })
    };
    let mut picker = sheet.round_picker();
    picker.extend([
        Field::button("Add round", add),
        Field::button("Remove round", remove),
        Field::button("Earlier", shift(-1)),
        Field::button("Later", shift(1)),
    ]);
    let hint = words("Round's hint", sheet.round().hint.as_ref(), 280.0, |edit, tag, words| {
        let mut hint = edit.round().hint.take().unwrap_or("".into());
        hint.set(tag, words);
        edit.round().hint = Some(hint).filter(|it| !it.all().is_empty());
    });
    vec![picker, hint, champions(sheet)]
}

/// A click on the round's own takes it away.
fn champions(sheet: &Sheet) -> Row<Action> {
    let round = sheet.round();
    let all = sheet.content.bestiary().iter().filter(|it| it.rank != Rank::Normal);
    let buttons = all.map(|species| {
        let champion = RoundChampion::new(species.id.clone(), species.rank);
        let is_on = round.champion == champion;
        let set = move |edit: &mut Edit| {
            let round = edit.round();
            round.champion = champion.clone().filter(|_| !is_on);
            if is_on {
                round.waves.iter_mut().for_each(|wave| wave.champion = None);
                round.waves.retain(|wave| !wave.groups.is_empty());
            }
        };
        sheet.species("Boss", species, is_on, Action::change("Set Boss", set))
    });
    let hp = optional("Boss HP", round.champion_hp, |edit| &mut edit.round().champion_hp);
    [Field::label("Boss")].into_iter().chain(buttons).chain(hp).collect()
}
