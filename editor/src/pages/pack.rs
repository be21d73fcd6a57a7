//! The pack's name and author, its stages, and the open stage's numbers and music.

use super::sheet::{Edit, PackAction as Action, Sheet, free_id, number, shifted, words};
use crate::{
    panel::form::{Field, Row},
    request::{Errand, Request},
};
use castle_rules::{
    RoundId, StageId,
    pack::{Media, PackStage},
};

fn open_stage(edit: &mut Edit) -> &mut PackStage {
    &mut edit.file.stages[edit.stage]
}

pub fn rows(sheet: &Sheet) -> Vec<Row<Action>> {
    let (file, stage) = (sheet.file, &sheet.file.stages[sheet.stage]);
    let author = Action::try_change("Set Author", |edit, name| {
        edit.file.author = name.trim().into();
        Ok(())
    });
    let mut numbers = vec![Field::label("Music"), music(sheet)];
    numbers.extend(number("Seconds between monsters", stage.spawn_interval, |edit| {
        &mut open_stage(edit).spawn_interval
    }));
    numbers.extend(number("Defence", stage.defence, |edit| &mut open_stage(edit).defence));
    numbers.extend(number("Attack", stage.attack, |edit| &mut open_stage(edit).attack));
    vec![
        words("Pack's name", Some(&file.name), 240.0, |edit: &mut Edit, tag, words| {
            edit.file.name.set(tag, words)
        }),
        vec![
            Field::label("Author"),
            Field::text("Pack's author", &file.author, 200.0, author),
            Field::button("Export pack...", Action::ask(Request::Ask(Errand::ExportPack))),
            Field::button("Copy its code", Action::ask(Request::CopyCode)),
        ],
        vec![Field::label(format!("Stage {} of {}", sheet.stage + 1, file.stages.len()))],
        words("Stage's name", Some(&stage.name), 240.0, |edit, tag, words| {
            open_stage(edit).name.set(tag, words)
        }),
        numbers,
        stage_tools(sheet),
    ]
}

fn music(sheet: &Sheet) -> Field<Action> {
    let own = sheet.own_files.keys().filter(|it| !it.is_picture());
    let tunes = own.map(ToString::to_string).chain(sheet.kit.tunes.clone()).collect();
    let usual = || sheet.content.campaign().stages[sheet.stage].music.to_string();
    let chosen = sheet.file.stages[sheet.stage].music.clone().map_or_else(usual, String::from);
    let set = Action::try_change("Set Music", |edit, name| {
        Media::try_from(name.to_owned()).map(|it| open_stage(edit).music = Some(it))
    });
    Field::choice("Music", tunes, &chosen, 170.0, set)
}

fn stage_tools(sheet: &Sheet) -> Row<Action> {
    let shift = |step: isize| {
        Action::try_change("Move Stage", move |edit, _| {
            shifted(&mut edit.file.stages, edit.stage, step).map(drop)
        })
    };
    let remove = Action::try_change("Remove Stage", |edit, _| {
        if edit.file.stages.len() == 1 {
            return Err("a pack needs a stage".into());
        }
        edit.file.stages.remove(edit.stage);
        Ok(())
    });
    let game = sheet.game.clone();
    let add = Action::try_change("Add Stage", move |edit, id| {
        let first = RoundId::new(game.campaign().stage_number(id).unwrap_or(1), 1);
        let name = format!("Stage {}", edit.file.stages.len() + 1);
        let id = free_id(id, |id: &StageId| edit.file.stages.iter().any(|it| it.id == *id))?;
        edit.file
            .stages
            .push(PackStage { id, ..PackStage::copy_of(&game, first, name.as_str().into())? });
        Ok(())
    });
    let stages = sheet.game.campaign().stages.iter().map(|it| it.id.to_string()).collect();
    vec![
        Field::button("Move stage earlier", shift(-1)),
        Field::button("Move stage later", shift(1)),
        Field::button("Remove stage", remove),
        Field::label("Add a stage that looks like"),
        Field::choice("Add stage", stages, "", 110.0, add),
    ]
}
