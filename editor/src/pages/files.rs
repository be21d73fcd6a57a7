//! The pack's own pictures and tunes, and what each can become.

use super::sheet::{PackAction as Action, Sheet, note};
use crate::{
    panel::form::{Control, Field, Row},
    request::{Errand, Request},
};
use castle_rules::pack::Media;

pub fn rows(sheet: &Sheet) -> Vec<Row<Action>> {
    let mut rows = vec![
        vec![Field::button("Add a picture or tune...", Action::ask(Request::Ask(Errand::AddFile)))],
        note(
            "Files that you drop into the pack's pictures or music folder show here too. A picture becomes a monster on the Monsters page.",
        ),
    ];
    for (file, sprite) in sheet.own_files {
        let button =
            |text: &str, action| Field::button(text, action).named(format!("{text}: {file}"));
        let mut row = Vec::from_iter(
            sprite
                .iter()
                .map(|it| Field::plain(Control::Picture(it.clone(), file.to_string(), false))),
        );
        row.push(Field::label(file));
        match sprite {
            Some(_) => row.extend([
                button("Use as backdrop", Action::ask(Request::SetBackdrop(file.clone()))),
                button("Place as prop", Action::ask(Request::PlaceProp(file.clone()))),
            ]),
            None if file.is_picture() => {
                row.push(Field::label("It is too large or damaged. Add it with the button above."))
            }
            None => {
                let tune = Media::Own(file.clone());
                row.push(button(
                    "Use as music",
                    Action::change("Set Music", move |edit| {
                        edit.file.stages[edit.stage].music = Some(tune.clone())
                    }),
                ));
            }
        }
        rows.push(row);
    }
    rows
}
